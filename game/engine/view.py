"""What a team can see. The window and the computer players get only this."""

from msgspec.structs import replace

from game.abilities.changes import Can
from game.abilities.terms import Deed, Happening, Zone
from game.engine.decisions import Decision, Pick
from game.engine.game import NOTHING, Game, Record
from game.engine.selection import present
from game.engine.state import HIDDEN, HIDDEN_ZONES, Id, Ids, is_player


def view_of(game: Game, team: int | None, decision: Decision | None = None) -> Game:
    """A copy of the game without what is hidden from a team, or with None from any onlooker.

    In hidden zones, each unseen card is HIDDEN. Cards that the team's decision shows can be looked up by their
    numbers, but keep no place in their library. The seed is gone, and the log is empty: see `seen_by`.
    """
    members = [seat for seat, player in enumerate(game.state.players) if player.team == team]
    in_place: set[Id] = set()
    for player in members:
        in_place.update(game.zone(Zone.HAND, player))
    for rule in game.board.rules(Can):
        if rule.change.deed is Deed.LOOK and rule.change.what is not None:
            seats = range(len(game.state.players))
            allowed = [player for player in seats if rule.affects(game, player)]
            if len(allowed) == len(seats) or any(player in members for player in allowed):
                in_place.update(present(game, rule.change.what, rule.context))
    if any(_is_leaving_a_library(game, spell) for spell in game.board.spells(game)):  # 401.5
        in_place = {card for card in in_place if not game.is_in(card, Zone.LIBRARY)}
    visible = set(in_place)
    if decision is not None and decision.player in members:
        visible.update(decision.shown, decision.options if isinstance(decision, Pick) else ())

    state = game.state.copy()
    state.seed = state.rolls = 0
    objects = state.objects
    visible = objects.keys() & visible
    visible.update(*(zones[zone] for zones in (*state.owned, state.shared) for zone in zones.keys() - HIDDEN_ZONES))
    state.objects = {thing: objects[thing] for thing in sorted(visible)}
    state.objects[HIDDEN] = NOTHING
    state.last_known = {thing: known for thing, known in state.last_known.items() if known.zone not in HIDDEN_ZONES}
    # 702.75a: whoever controls a permanent may look at the card that it has hidden away.
    hidden_away = {card for player in members for each in game.permanents(player) for card in objects[each].noted}
    for objects in (state.objects, state.last_known):
        for thing in [thing for thing, found in objects.items() if found.face_down]:
            if game.controller(thing) not in members and not (thing in hidden_away and game.is_in(thing, Zone.EXILE)):
                objects[thing] = replace(objects[thing], printed=None)
    for zones in (*state.owned, state.shared):
        for zone in HIDDEN_ZONES.intersection(zones):
            cards = zones[zone]
            if in_place.isdisjoint(cards):
                zones[zone] = (HIDDEN,) * len(cards)
            else:
                zones[zone] = tuple(card if card in in_place else HIDDEN for card in cards)
    view = Game(state, game.variant, game.pool)
    # Characteristics can depend on hidden zones, so they are taken from the real game.
    view.derived = game.board.without(lambda thing: thing not in state.objects and not is_player(thing))
    return view


def _is_leaving_a_library(game: Game, spell: Id) -> bool:
    """Whether it comes from one, and is not yet cast."""
    return game.object(spell).arrival.cast_from is Zone.LIBRARY and not any(
        event.kind is Happening.CAST and event.subject == spell for event in game.state.history
    )


def seen_by(game: Game, record: Record, team: int | None) -> Record:
    """A log record without the card, if it moved or was looked at unseen by the team."""
    event = record.event
    if event.kind is Happening.LOOK and game.team_of(event.player) != team:
        return Record(event, {thing: card for thing, card in record.cards.items() if thing != event.subject})
    if event.kind is not Happening.MOVE or event.origin not in HIDDEN_ZONES:
        return record
    hidden: Ids = ()
    if event.face_down:
        hidden = (event.subject,)
    elif event.destination in HIDDEN_ZONES:
        held = Zone.HAND in (event.origin, event.destination) and game.team_of(event.player) == team
        hidden = () if held else (event.subject, event.became)
    return Record(event, {thing: card for thing, card in record.cards.items() if thing not in hidden})
