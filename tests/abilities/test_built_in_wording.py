"""What must hold for the text of every built-in card."""

import re
from contextlib import suppress

import msgspec
import pytest

from game.abilities import queries as q
from game.abilities.definitions import Card, Triggered
from game.abilities.effects import AddMana, CastFree, Create, Effect, Note
from game.abilities.node import Node
from game.abilities.terms import Cause, Happening, Zone
from game.abilities.wording import WordingError, ability_text, card_text, effect_text
from game.cards import CARDS

# Leftovers of the printer, and the stopgaps for things that the text never introduced.
FLAW = re.compile(r"[<>_\[\]]|None|  | [.,]|\.\.|\{[a-z]*\}|what was chosen|the target\b(?! of)|that this is")
# Parts of a description that a verb or another part can make needless.
IMPLIED = (
    q.InZone(Zone.HAND),
    q.InZone(Zone.BATTLEFIELD),
    q.HasStatus(q.Status.SPELL),
    q.ControlledBy(q.Recall(q.Memo.CHOOSER)),
)
# The ability that uses what is noted speaks for it: "the cards exiled with this".
TACIT = Note(q.Recall(q.Memo.RESULT))
FACES = [face for card in CARDS.values() for face in (*(card.halves or [card]), card.adventure) if face]
FIRST_WITH = {ability: card for card in reversed(FACES) for ability in card.abilities}
each_card = pytest.mark.parametrize("card", FACES, ids=lambda card: card.name)


def nodes_in(value):
    if isinstance(value, Node):
        yield value
        value = msgspec.structs.astuple(value)
    if isinstance(value, tuple):
        for part in value:
            yield from nodes_in(part)


@each_card
def test_every_ability_and_instruction_prints_cleanly(card):
    texts = [ability_text(ability, card) for ability in card.abilities]
    instructions = [effect_text(node, card) for node in nodes_in(card) if isinstance(node, Effect) and node != TACIT]
    for text in texts + instructions:
        assert text and not text[0].islower() and not FLAW.search(text), text
    assert all(text.endswith((".", '."', ".)", '.)"')) for text in instructions)


def test_different_abilities_print_differently():
    meanings = {}
    for card in FACES:
        for ability in card.abilities:
            text = ability_text(ability, card)
            assert meanings.setdefault(text, ability) == ability, text


def is_bookkeeping(node, name):
    """Whether changing this field would leave the meaning as it is."""
    if isinstance(node, q.Pattern):
        only_permanents = name == "origin" and node.cause in (Cause.DESTROY, Cause.SACRIFICE)
        only_creatures = node.kind is Happening.GO_UNBLOCKED and getattr(node, name) == q.HasType("Creature")
        is_permanent = node.cause is Cause.SACRIFICE or node.kind is Happening.TURN_FACE_UP
        only_permanents |= is_permanent and getattr(node, name) == q.InZone(Zone.BATTLEFIELD)
        return only_permanents or only_creatures or getattr(node, name) == q.IsPlayer()
    if isinstance(node, CastFree) and name == "count":
        # Only one card was chosen or revealed.
        return node.among == q.Recall(q.Memo.CHOSEN) or (node.among == q.Recall(q.Memo.CARDS) and node.count == 1)
    if isinstance(node, AddMana) and name == "mixed":
        # There is no second choice to make.
        return node.times == 1 or len(node.options) == 1
    if isinstance(node, Triggered) and name == "per_subject":
        # A reflexive trigger has no events to sort.
        return not node.events
    if isinstance(node, q.Choice) and name == "up_to":
        return node.count is None
    if isinstance(node, q.Choice) and name == "adding":
        # Keeping earlier choices matters only where there are some, and those cards already say so.
        return not node.adding
    if isinstance(node, Create) and name == "token":
        # A copy of a real card is told by that card's name.
        return isinstance(node.token, Card) and node.token.name in CARDS
    if isinstance(node, Triggered) and name == "batched":
        # Your step begins only once, and a delayed trigger waits for just one.
        return all(event.kind is Happening.BEGIN_STEP and event.player in (q.You(), None) for event in node.events)
    if isinstance(node, Card) and name == "is_modal":
        return node.back is None
    # Whether two instructions that are joined by "and" happen at once is not printed.
    return name in ("slot", "with_previous")


def altered(value):
    """Copies of a tree, each with one number, flag, optional field or list entry changed."""
    if isinstance(value, bool):
        yield not value
    elif isinstance(value, int):
        yield value + 1
    elif isinstance(value, tuple):
        for place, part in enumerate(value):
            if len(value) > 1 and part not in IMPLIED:
                yield (*value[:place], *value[place + 1 :])
            yield from ((*value[:place], other, *value[place + 1 :]) for other in altered(part))
    elif isinstance(value, Node):
        for field in msgspec.structs.fields(value):
            current = getattr(value, field.name)
            reset = [field.default] if field.default not in (msgspec.NODEFAULT, current) else []
            for other in () if is_bookkeeping(value, field.name) else (*reset, *altered(current)):
                yield msgspec.structs.replace(value, **{field.name: other})


@each_card
def test_no_field_is_dropped_silently(card):
    for place, ability in enumerate(card.abilities):
        for other in altered(ability) if FIRST_WITH[ability] is card else ():
            with suppress(WordingError):
                if ability_text(other, card) == ability_text(ability, card):  # Another ability may show the change.
                    abilities = (*card.abilities[:place], other, *card.abilities[place + 1 :])
                    assert card_text(msgspec.structs.replace(card, abilities=abilities)) != card_text(card), other
