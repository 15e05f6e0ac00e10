"""What a team can see. The window and the computer players get only this."""

from game.abilities.terms import Deed, Happening, Zone
from game.engine.decisions import Decision, Pick
from game.engine.game import NOTHING, Game, Record
from game.engine.permissions import allowances
from game.engine.selection import present
from game.engine.state import HIDDEN, HIDDEN_ZONES, Id


def view_of(game: Game, team: int | None, decision: Decision | None = None) -> Game:
    """A copy of the game without what is hidden from a team, or with None from any onlooker.

    In hidden zones, each unseen card is HIDDEN. Cards that the team's decision shows can be looked up by their
    numbers, but keep no place in their library. The seed is gone, and the log is empty: see `seen_by`.
    """
    members = [seat for seat, player in enumerate(game.state.players) if player.team == team]
    in_place: set[Id] = set()
    for player in members:
        in_place.update(game.zone(Zone.HAND, player))
        for rule in allowances(game, player, Deed.LOOK):
            in_place.update(present(game, rule.change.what, rule.context) if rule.change.what else ())
    visible = set(in_place)
    if decision is not None and decision.player in members:
        visible.update(decision.shown, decision.options if isinstance(decision, Pick) else ())

    state = game.state.copy()
    state.seed = state.rolls = 0
    state.objects = {
        thing: found for thing, found in state.objects.items() if found.zone not in HIDDEN_ZONES or thing in visible
    }
    state.objects[HIDDEN] = NOTHING
    state.last_known = {thing: known for thing, known in state.last_known.items() if known.zone not in HIDDEN_ZONES}
    for zones in state.owned:
        for zone in HIDDEN_ZONES:
            cards = zones[zone]
            if in_place.isdisjoint(cards):
                zones[zone] = (HIDDEN,) * len(cards)
            else:
                zones[zone] = tuple(card if card in in_place else HIDDEN for card in cards)
    return Game(state, game.variant)


def seen_by(game: Game, record: Record, team: int | None) -> Record:
    """A log record without the card, if it went from one hidden zone to another unseen by the team."""
    event = record.event
    unseen = event.kind is Happening.MOVE and event.origin in HIDDEN_ZONES and event.destination in HIDDEN_ZONES
    if unseen and (game.team_of(event.player) != team or Zone.HAND not in (event.origin, event.destination)):
        hidden = (event.subject, event.became)
        return Record(event, {thing: card for thing, card in record.cards.items() if thing not in hidden})
    return record
