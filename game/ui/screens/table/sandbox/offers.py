"""Which tools suit what is selected. A new tool needs an offer here, and a case in engine/sandbox."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.abilities.terms import Zone
from game.engine.game import Game
from game.engine.state import Id, Ids, is_player
from game.engine.tool import Tool, ToolKind
from game.i18n import _, pgettext
from game.ui.screens.table.sandbox import forms
from game.ui.screens.table.sandbox.forms import Form

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


class Offer(NamedTuple):
    """`clue` is a pattern for the text of a card that may need it, in which # stands for the amount.

    With no `form`, a click uses the tool at once.
    """

    kind: ToolKind
    label: str
    clue: str = ""
    form: Form | None = None
    zone: Zone | None = None

    @property
    def name(self) -> str:
        return "new token" if self.form is forms.new_token else self.zone or _NAMES.get(self.form, self.kind)

    def amount_in(self, text: str) -> int | None:
        """What a card's text suggests, or None if it does not seem to call for this tool."""
        found = self.clue and re.search(self.clue.replace("#", r"(\w+)"), text, re.IGNORECASE)
        if not found:
            return None
        word = next(filter(None, found.groups()), "").lower()
        return int(word) if word.isdecimal() else _NUMBERS.index(word) + 1 if word in _NUMBERS else 1

    def tool(self, you: Id, things: Ids, source: Id, text: str) -> Tool:
        return Tool(
            self.kind, you, self.amount_in(text) or 1, zone=self.zone or Zone.HAND, things=things, source=source
        )


_NAMES: dict[Form | None, str] = {
    forms.life: "life",
    forms.counters: "counters",
    forms.size: "size",
    forms.rare: "more",
    forms.abilities: "abilities",
}


def offers(view: Game, things: Ids, source: Id) -> list[Offer]:
    """`things` are players and objects, and there is at least one."""
    players, objects = [*filter(is_player, things)], [thing for thing in things if not is_player(thing)]
    zones = {view.object(thing).zone for thing in objects}
    damage = Offer("damage", _("Damage…"), r"deals? # damage|deals? damage", forms.damage)
    counters = Offer("add counters", _("Counters…"), r"(?:put|get|remove)s? # \S+ counter|\{E\}", forms.counters)
    if not objects:
        return [*_for_players(view, players), damage, counters]
    attach = [Offer("attach", _("Attach 1 to 2"), "attach|equip")] * (len(things) == 2)
    copying = [Offer("become copy", _("1 copies 2…"), "copy of", forms.lasting)] * (len(objects) == 2)
    if players:
        return [damage, counters, *attach] if zones == {Zone.BATTLEFIELD} else []
    if zones == {Zone.BATTLEFIELD}:
        return [*_for_permanents(view, things, source), damage, counters, *attach, *copying]
    if Zone.COMMAND in zones:  # schemes, vanguards and emblems stay where they are
        return [counters]
    if Zone.STACK in zones:
        return list(_for_the_stack(view, things)) if len(zones) == 1 else []
    return [
        *_for_cards(zones),
        *[counters] * (zones == {Zone.EXILE}),
        *copying * view.is_in(things[0], Zone.BATTLEFIELD),
    ]


def _for_players(view: Game, players: list[Id]) -> Iterator[Offer]:
    amount = forms.amount
    yield Offer("draw", _("Draw…"), r"draws? (?:up to )?#", amount)
    yield Offer("gain life", _("Life…"), r"(?:gain|lose|pay)s? # life|life equal|life total", forms.life)
    yield Offer("search", _("Search library"), "search")
    yield Offer("look", _("Look at the top…"), r"top # card|top card|manifest", amount)
    yield Offer("scry", _("Scry…"), "scry #", amount)
    yield Offer("surveil", _("Surveil…"), "surveil #", amount)
    yield Offer("mill", _("Mill…"), "mills? #", amount)
    yield Offer("shuffle", _("Shuffle"), "may shuffle")
    yield Offer("look at hand", _("Look at hand"), r"reveals their hand|'s hand\b(?<!owner's hand)")
    yield Offer("discard at random", _("Random discard…"), "discards? # cards? at random", amount)
    yield Offer("add token", _("Known token…"), r"creates? # (?:tapped )?\w+ token|investigate", forms.known_token)
    yield Offer("add token", _("New token…"), r"creates? # [^.]*creature token", forms.new_token)
    yield Offer("add mana", _("Add mana…"), r"\badds? ", forms.add_mana)
    yield Offer("pay mana", _("Pay mana…"), r"pays? \{|^[\w ]+ \{", forms.pay_mana)
    yield Offer("flip coin", _("Flip a coin"), "flip")
    yield Offer("roll die", _("Roll a die…"), r"\broll", forms.die)
    yield Offer("extra turn", _("Turns and more…"), "|".join(forms.RARE_CLUES.values()), forms.rare)
    yield Offer("add card", _("Add a card…"), "outside the game", forms.add_card)
    if all(view.variant.scheme_deck(view, player) for player in players):
        yield Offer("next scheme", _("Next scheme"))


def _for_permanents(view: Game, things: Ids, source: Id) -> Iterator[Offer]:
    yield Offer("destroy", _("Destroy"), "destroy")
    yield Offer("sacrifice", _("Sacrifice"), "sacrifice")
    yield from _moves({Zone.BATTLEFIELD})
    if view.is_in(source, Zone.BATTLEFIELD) and source not in things:
        yield Offer("exile until gone", _("Exile until it goes"), "until .* leaves")
    yield Offer("regenerate", _("Regenerate"), "regenerate ")
    yield Offer("phase out", _("Phase out"), "phases? out")
    yield Offer("tap", _("Tap"), r"\btap |enters tapped")
    yield Offer("untap", _("Untap"), r"\buntap ")
    yield Offer("change", _("Size…"), r"gets? [+-]|base power|becomes? a|^Size", forms.size)
    yield Offer(
        "change", _("Abilities…"), r"\b(?:gains?|ha(?:s|ve)|loses?) (?!\w+ life|life|control)|can't", forms.abilities
    )
    yield Offer("control", _("Control…"), "gains? control", forms.control)
    yield Offer("copy", _("Token copy…"), r"creates? # tokens? that|populate", forms.amount)
    if all(view.object(thing).face_down for thing in things):
        yield Offer("turn over", _("Turn face up"), "face up")
    elif all(view.real_card(thing).back for thing in things):
        yield Offer("turn over", _("Transform"), "transform|bound")
    if len(things) == 2:
        yield Offer("fight", _("Fight"), "fight")


def _for_the_stack(view: Game, things: Ids) -> Iterator[Offer]:
    yield Offer("counter", _("Counter it"), "counter (?:target|it|that|all)")
    if all(view.object(thing).ability is None for thing in things):
        yield Offer("copy", _("Copy…"), "copy|storm", forms.amount)
        yield from _moves({Zone.STACK, Zone.BATTLEFIELD})


def _for_cards(zones: set[Zone]) -> Iterator[Offer]:
    if zones == {Zone.HAND}:
        yield Offer("discard", pgettext("a tool", "Discard"), "discard")
    yield from _moves(zones)
    if zones <= {Zone.HAND, Zone.LIBRARY}:
        yield Offer("reveal", _("Reveal"), "reveal")
    if Zone.BATTLEFIELD not in zones:
        yield Offer("cast", pgettext("a tool", "Cast for free"), "without paying|rather than pay")
    if zones <= {Zone.GRAVEYARD, Zone.EXILE}:
        yield Offer("allow play", _("May be played…"), "may (?:play|cast)", forms.lasting)


def _moves(zones: set[Zone]) -> Iterator[Offer]:
    """To anywhere that none of them is, though a library's cards can change places."""
    moves = (
        Offer("move", _("To hand"), "(?:in)?to [^.]*hand", zone=Zone.HAND),
        Offer("move", _("To battlefield…"), "to the battlefield|manifest", forms.onto_battlefield, Zone.BATTLEFIELD),
        Offer("move", _("To graveyard"), r"into \S+ (?:owner's )?graveyard", zone=Zone.GRAVEYARD),
        Offer("move", _("To exile"), "exile", zone=Zone.EXILE),
        Offer("move", _("To library…"), "on top|bottom|into [^.]*library|back in", forms.into_library, Zone.LIBRARY),
    )
    return (offer for offer in moves if offer.zone is Zone.LIBRARY or offer.zone not in zones)
