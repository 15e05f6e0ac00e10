"""What a position leaves out of the game that it was captured from."""

from collections import Counter

from game.abilities.definitions import Card
from game.abilities.terms import Zone
from game.decks.finding import find_playable
from game.engine.game import Game
from game.engine.state import Id, Lasting
from game.engine.turns import TURN
from game.i18n import _
from game.session.positions.board import build_game
from game.session.positions.capture import emblem_giver, imported_cards, is_theft, kept_fighters, unmade_tokens
from game.session.positions.format import Position


def losses(game: Game, position: Position) -> list[str]:
    """A sentence for each kind of thing that the game has, and the position that was captured from it has not."""
    cards = imported_cards(game)
    state, opened = game.state, build_game(position, lambda name: cards.get(name) or find_playable(name))
    effects = [each.context.source for each in state.lasting if not is_theft(each) and _still_applies(game, each)]
    changed = _permanents(game) - _permanents(opened)
    named = {
        _("The stack is left out, and the cards on it with it: {names}."): map(game.name, game.stack),
        _("The effects of these spells and abilities end: {names}."): map(game.name, effects),
        _("What these were still to do later is left out: {names}."): [
            game.name(each.context.source) for each in state.delayed
        ],
        _("These will not be quite as they are now: {names}."): [card.name for _player, card in changed],
        _("No card makes these tokens, so they are left out: {names}."): map(game.name, unmade_tokens(game)),
        _("The cards that gave these emblems are gone, so they are left out: {names}."): [
            game.name(each)
            for each in game.zone(Zone.COMMAND)
            if game.is_a(each, "Emblem") and not emblem_giver(game, each)
        ],
        _("These leave combat: {names}."): map(
            game.name, sorted({*state.combat.attackers, *state.combat.blockers} - kept_fighters(game))
        ),
        _("Each player keeps only one vanguard, so these are left out: {names}."): [
            game.name(each) for player in game.players for each in game.vanguards(player)[1:]
        ],
    }
    sentences = [
        words.format(names=", ".join(names))
        for words, listed in named.items()
        if (names := list(dict.fromkeys(name or _("an earlier effect") for name in listed)))
    ]
    if any(player.restricted for player in state.players):
        sentences.append(_("Floating mana that can pay only for some things is left out."))
    if state.extra_turns or state.regular_team != state.active_team:
        sentences.append(_("Extra turns are left out: play goes on round the table from this turn."))
    if state.steps_left != TURN[TURN.index(position.step) + 1 :]:
        sentences.append(_("The rest of this turn will have the usual steps."))
    return sentences


def _still_applies(game: Game, lasting: Lasting) -> bool:
    return not isinstance(lasting.affected, tuple) or any(map(game.exists, lasting.affected))


def _permanents(game: Game) -> Counter[tuple[Id, Card]]:
    return Counter((game.controller(thing), game.traits(thing)) for thing in game.battlefield)
