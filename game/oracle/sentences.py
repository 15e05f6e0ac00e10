"""Instructions joined into sentences, and sentences into an ability's <effect>."""

from typing import Any

from msgspec.structs import replace

from game.abilities.vocabulary import *
from game.oracle import actions  # noqa: F401  (for its rules)
from game.oracle.binding import Later, with_x
from game.oracle.grammar import rules


def _in_turn(*effects: Any) -> Effect:
    return do(*(part for effect in effects for part in (effect.effects if isinstance(effect, Sequence) else (effect,))))


def _if_you_do(offer: Any, then: Effect) -> Effect | None:
    is_open = isinstance(offer, May) and (offer.then, offer.otherwise, offer.who) == (None, None, YOU)
    return replace(offer, then=then) if is_open else None


def _beyond_regeneration(effect: Any) -> Effect | None:
    return replace(effect, beyond_regeneration=True) if isinstance(effect, Destroy) else None


def _fixed_price(mana: str) -> Effect | None:
    """On resolution, the payer would be asked for X."""
    return None if "X" in mana else PayMana(mana)


def _unless_they_pay(effect: Effect, who: Selector, mana: str) -> Effect | None:
    return (price := _fixed_price(mana)) and unless(price, effect, who)


rules("payment", {"pay <mana>": _fixed_price, "pay <whole_number> life": lose_life})

rules(
    "chain",
    {
        "<timed>": lambda action: action,
        "<timed> [,] and|then <chain>": _in_turn,
        "<timed> , <timed> , and|then <timed>": _in_turn,
        "<single> deals <number> damage to <victim> and <number> damage to <victim>": (
            lambda source, first, victim, second, other: do(
                Damage(source, first, victim), Damage(source, second, other)
            )
        ),
    },
)
rules(
    "statement",
    {
        "<chain>": lambda effect: effect,
        "<next_step> , <chain>": Later,
        "you may <chain>": may,
        "you may <payment>": may,
        "you may have <one_player> <deed>": lambda who, deed: may(deed(who)),
        "you may have <single> deal <number> damage to <victim>": lambda *parts: may(Damage(*parts)),
        "you may have <thing> <growths> <duration>": lambda *parts: may(Apply(*parts)),
        "you may have <single> fight <single>": lambda *fighters: may(Fight(*fighters)),
        "<timed> , then you may <chain>": lambda first, second: _in_turn(first, may(second)),
        "<action> unless you <payment>": lambda effect, price: unless(price, effect),
        "<action> unless you <deed>": lambda effect, deed: unless(deed(YOU), effect),
        "<action> unless <one_player> pays <mana>": _unless_they_pay,
    },
)
rules(
    "sentence",
    {
        "[then] <statement> .": lambda effect: effect,
        "[then] if <condition> , <statement> .": If,
        "<statement> , where X is <amount> .": with_x,
        "<statement> . if you do , <statement> .": _if_you_do,
        "<action> . it|they can't be regenerated .": _beyond_regeneration,
    },
)
rules("sentences", {"<sentence>": lambda effect: effect, "<sentence> <sentences>": _in_turn})
rules("modes", {"• <sentences>": lambda mode: (mode,), "• <sentences> <modes>": lambda mode, modes: (mode, *modes)})
rules(
    "effect",
    {
        "<sentences>": lambda effect: effect,
        "choose one — <modes>": Modal,
        "choose two — <modes>": lambda modes: Modal(modes, 2),
        "choose one or both|more — <modes>": lambda modes: Modal(modes, 1, len(modes)),
    },
)
