"""What one change does to a set of characteristics."""

from functools import lru_cache, reduce

from msgspec.structs import replace

from game.abilities import changes as c
from game.abilities.creature_types import CREATURE_TYPES
from game.abilities.definitions import Ability, Card, Static
from game.abilities.terms import HEXPROOF_FROM, Keyword


@lru_cache(maxsize=10_000)
def with_change(card: Card, change: c.Change) -> Card:
    """A change that asks nothing more of the game. The same Card comes back each time, with all that it has cached."""
    match change:
        case c.ModifySize(int(power), int(toughness)) if "Creature" in card.types:
            return replace(card, power=(card.power or 0) + power, toughness=(card.toughness or 0) + toughness)
        case c.SetSize(int(power), int(toughness)) if "Creature" in card.types:
            return replace(card, power=power, toughness=toughness)
        case c.Grant(ability):
            return replace(card, abilities=(*card.abilities, ability))
        case c.LoseAbilities():
            return replace(card, abilities=(), lost_abilities=True)
        case c.LoseManaCost():
            return replace(card, cost="")
        case c.LoseKeyword(keyword):
            return replace(
                card, abilities=tuple(ability for ability in card.abilities if not is_form_of(ability, keyword))
            )
        case c.AddTypes(types, subtypes):
            return replace(
                card,
                types=tuple(dict.fromkeys(card.types + types)),
                subtypes=tuple(dict.fromkeys(card.subtypes + subtypes)),
            )
        case c.SetTypes(types):
            typed = replace(card, types=types)
            if "Creature" in types:
                return typed
            sizeless = replace(typed, power=None, toughness=None)
            return sizeless if "Kindred" in types else with_change(sizeless, c.SetCreatureTypes(()))  # 205.1a
        case c.StopBeingCreature():
            return with_change(card, c.SetTypes(tuple(word for word in card.types if word != "Creature")))
        case c.CannotHave(keyword):
            abilities = tuple(ability for ability in card.abilities if not is_form_of(ability, keyword))
            return replace(card, abilities=abilities, barred_keywords=(*card.barred_keywords, keyword))
        case c.AddEveryCreatureType():
            return replace(card, every_creature_type=True)
        case c.SetCreatureTypes(subtypes):
            others = tuple(word for word in card.subtypes if word not in CREATURE_TYPES)
            return replace(card, subtypes=tuple(dict.fromkeys(others + subtypes)), every_creature_type=False)
        case c.SetColors(colors):
            return replace(card, colors=colors)
        case c.CopyOf(Card() as original, keeps_name):
            return replace(original, name=card.name) if keeps_name else original
    return card


def as_copied(card: Card, but: tuple[c.Change, ...], not_legendary: bool) -> Card:
    if not_legendary:
        card = replace(card, supertypes=tuple(each for each in card.supertypes if each != "Legendary"))
    return reduce(_with_exception, but, card)


def _with_exception(card: Card, change: c.Change) -> Card:
    """707.9d: a copy that is given a size does not get the ability that defined one."""
    if not isinstance(change, c.SetSize):
        return with_change(card, change)
    abilities = tuple(each for each in card.abilities if not (isinstance(each, Static) and each.defines_size))
    return replace(card, abilities=abilities, power=change.power, toughness=change.toughness)


def is_form_of(ability: Ability, keyword: Keyword) -> bool:
    """702.11e: "hexproof from" is hexproof too."""
    is_narrowed = isinstance(ability, Static) and ability.label.startswith(HEXPROOF_FROM)
    return ability == keyword or (is_narrowed and keyword is Keyword.HEXPROOF)
