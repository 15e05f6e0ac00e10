"""What is so of a card, but not printed on it: goaded, monstrous, what it has chosen and what it holds."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from game.abilities.changes import Goaded
from game.abilities.definitions import Card
from game.abilities.effects import Mark
from game.abilities.node import walk
from game.abilities.terms import TIME, Zone
from game.engine.combat.attacking import goaders
from game.engine.game import Game
from game.engine.state import Id, Ids, is_player
from game.i18n import _, ngettext
from game.ui import glossary, theme
from game.ui.card_words import card_name, keyword_name, name_of, names_of, type_name
from game.ui.theme import Color

MONSTROUS = "monstrous"
LEVEL = "level "  # a Class's marks, before their numbers


class Marker(NamedTuple):
    """`label` goes on the card, `note` under the preview, and `meaning` in the tooltip."""

    label: str
    note: str
    meaning: str
    color: Color = theme.DECISION


def markers(view: Game, thing: Id) -> tuple[Marker, ...]:
    """Asked of every permanent after every move, so the usual answer, none, comes quickly."""
    found = view.object(thing)
    remembers = found.noted or found.noted_type or found.noted_number or found.noted_color or found.arrival.marks
    is_plain = not remembers and view.traits(thing).types == found.card.types
    if is_plain and not (view.state.exiled_until_gone or view.board.rules(Goaded)):
        return ()
    return tuple(_markers(view, thing))


def _markers(view: Game, thing: Id) -> Iterator[Marker]:
    found, tips = view.object(thing), glossary.badges()
    marks = [mark for mark in found.arrival.marks if mark in _own_marks(found.card)]
    if found.zone is Zone.BATTLEFIELD and (players := goaders(view, thing)):
        names = _(", ").join(names_of(view, sorted(players)))
        note = _("Goaded by {names}").format(names=names)
        yield Marker(_("Goaded"), note, tips["goaded"].format(names=names), theme.MANA["R"])
    if MONSTROUS in marks:
        yield Marker(_("Monstrous"), _("Monstrous"), tips["monstrous"], theme.MANA["G"])
    if "Creature" in found.card.types and not view.is_a(thing, "Creature"):
        yield Marker(_("Not a creature"), _("Not a creature now"), tips["no creature"], theme.MUTED)
    if levels := [int(mark.removeprefix(LEVEL)) for mark in marks if mark.startswith(LEVEL)]:
        level = _("Level {number}").format(number=max(levels))
        yield Marker(level, level, tips["level"], theme.GOLD)
    choices = [name_of(view, each) for each in found.noted if is_player(each)]
    choices += [type_name(str(choice)) for choice in (found.noted_type, found.noted_number) if choice]
    choices += [glossary.color_names()[letter] for letter in found.noted_color]
    for choice in choices + [keyword_name(mark) for mark in marks if not mark.startswith((MONSTROUS, LEVEL))]:
        yield Marker(choice, _("Chosen: {names}").format(names=choice), tips["choice"])
    if held := _held_by(view, thing):
        names = _(", ").join(card_name(view.real_card(card).name) for card in held)
        label, note = _("Holds {count}").format(count=len(held)), _("Holds {names}").format(names=names)
        yield Marker(label, note, tips["holds"].format(names=names), theme.MANA["B"])


def exile_note(view: Game, thing: Id) -> str:
    found = view.object(thing)
    if found.zone is not Zone.EXILE:
        return ""
    if count := found.counters.get(TIME):
        return ngettext("{count} time counter", "{count} time counters", count).format(count=count)
    return _("Face down") if found.face_down and found.printed else ""


def _held_by(view: Game, thing: Id) -> Ids:
    cards = view.object(thing).noted
    for keeper, kept in view.state.exiled_until_gone:
        cards += kept if keeper == thing else ()
    return tuple(card for card in cards if view.is_in(card, Zone.EXILE))


@cache
def _own_marks(card: Card) -> frozenset[str]:
    """Those that its abilities give it. The rest only tell how it was cast."""
    nodes = (node for ability in (*card.statics, *card.triggers, *card.activated) for node in walk(ability))
    return frozenset(node.mark for node in nodes if isinstance(node, Mark))
