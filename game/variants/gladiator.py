"""Gladiator: free-for-all Commander in which schemes are earned from a common deck."""

from msgspec.structs import replace

from game.abilities.terms import Cause, Deed, Happening, Zone
from game.engine.actions import set_in_motion, under_scheme_deck
from game.engine.decisions import Confirm, Pick, Steps, Why, ask_pick
from game.engine.events import perform
from game.engine.game import Game
from game.engine.outcomes import move
from game.engine.permissions import is_forbidden
from game.engine.state import Event, Id, Ids
from game.variants.archenemy import WithSchemes
from game.variants.commander import COMMANDER_LIFE
from game.variants.trials import completed


class Gladiator(WithSchemes):
    name = "gladiator"
    has_commanders = True
    has_common_deck = True

    def starting_life(self, seat: Id) -> int:
        return COMMANDER_LIFE

    def has_schemes(self, seat: Id) -> bool:
        return True

    def spent_schemes_zone(self, game: Game) -> Zone:
        return Zone.COMMON_DECK

    def begin_scheming(self, game: Game, player: Id) -> Steps[None]:
        can = self.scheme_deck(game, player) and not is_forbidden(game, player, Deed.SET_IN_MOTION)
        if can and (yield Confirm(why=Why.SET_IN_MOTION, player=player)):
            yield from set_in_motion(game, player)

    def clean_up(self, game: Game) -> Steps[None]:
        """A turn can have several cleanup steps, but each trial earns only once."""
        earned = {event.amount for event in game.state.history if event.kind is Happening.COMPLETE_TRIAL}
        for player in game.active_players:
            for trial in completed(game, player):
                if trial not in earned:
                    yield from perform(game, [Event(Happening.COMPLETE_TRIAL, player=player, amount=int(trial))])
                    yield from _take_scheme(game, player)

    def before_leaving(self, game: Game, players: Ids) -> Steps[None]:
        schemes = [scheme for player in players for scheme in game.zone(Zone.SCHEME_DECK, player)]
        for scheme in game.zone(Zone.COMMAND):
            found = game.object(scheme)
            chosen = found.noted if game.is_a(scheme, "Ongoing") else ()
            if game.is_a(scheme, "Scheme") and not {found.owner, *chosen}.isdisjoint(players):
                schemes.append(scheme)
        above = game.zone(Zone.COMMON_DECK)
        yield from perform(game, [under_scheme_deck(game, scheme, Cause.RULE) for scheme in schemes])
        # Shuffled only now, so that the log does not give their order away.
        game.state.shared[Zone.COMMON_DECK] = above + game.shuffled(game.zone(Zone.COMMON_DECK)[len(above) :])
        game.changed()


def _take_scheme(game: Game, player: Id) -> Steps[None]:
    deck = game.zone(Zone.COMMON_DECK)
    rivals = tuple(rival for rival in game.opponents(player) if game.zone(Zone.SCHEME_DECK, rival))
    if not deck and rivals and (yield Confirm(why=Why.TAKE_SCHEME, player=player)):
        (rival,) = yield from ask_pick(Pick(why=Why.TAKE_SCHEME, player=player, options=rivals, fewest=1, most=1))
        deck = game.zone(Zone.SCHEME_DECK, rival)
    taking = [move(game, scheme, Zone.SCHEME_DECK, Cause.TRIAL, game.object(scheme).owner) for scheme in deck[:1]]
    yield from perform(game, [replace(event, player=player, bottom=True) for event in taking])
