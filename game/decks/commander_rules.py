"""The rules that a Commander deck must meet (903.3, 903.5, 702.124)."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence

from game.abilities.definitions import Card
from game.abilities.identity import color_identity
from game.abilities.terms import Keyword
from game.i18n import _, ngettext

DECK_SIZE = 100
MOST_COMMANDERS = 2


def commander_deck_problems(
    commanders: Sequence[Card], library: Sequence[Card], may_repeat: Container[str] = ()
) -> list[str]:
    """The rules that a deck breaks, as clauses with no full stop. `library` has every copy of the other cards."""
    problems = list(commander_problems(commanders))
    cards = [*commanders, *library]
    if len(cards) != DECK_SIZE:
        size = ngettext(
            "{count} card, commanders included; exactly {needed} are needed",
            "{count} cards, commanders included; exactly {needed} are needed",
            len(cards),
        )
        problems.append(size.format(count=len(cards), needed=DECK_SIZE))
    for name, count in Counter(card.name for card in cards if not {"Basic", "Land"} <= card.type_words).items():
        if count > 1 and name not in may_repeat:
            problems.append(_("{count} copies of “{name}”; only basic lands may repeat").format(count=count, name=name))
    return problems + list(_color_problems(commanders, library))


def can_be_commander(card: Card) -> bool:
    has_body = "Creature" in card.types or "Vehicle" in card.subtypes
    return "Legendary" in card.supertypes and (has_body or ("Spacecraft" in card.subtypes and card.power is not None))


def commander_problems(commanders: Sequence[Card]) -> Iterator[str]:
    if not commanders:
        yield _("no commander is named")
    elif len(commanders) > MOST_COMMANDERS:
        yield _("{count} commanders; at most {most} are allowed").format(count=len(commanders), most=MOST_COMMANDERS)
    for card in commanders:
        if not can_be_commander(card):
            yield _("“{name}” cannot be a commander, as it is no legendary creature or Vehicle").format(name=card.name)
        elif len(commanders) == MOST_COMMANDERS and Keyword.PARTNER not in card.keywords:
            yield _("“{name}” lacks partner, so it cannot be one of two commanders").format(name=card.name)


def _color_problems(commanders: Sequence[Card], library: Sequence[Card]) -> Iterator[str]:
    allowed = "".join(map(color_identity, commanders))
    for card in {card.name: card for card in library}.values() if commanders else ():
        if outside := [f"{{{color}}}" for color in color_identity(card) if color not in allowed]:
            message = _("“{name}” has {symbols}, which is outside the commander's color identity")
            yield message.format(name=card.name, symbols="".join(outside))
