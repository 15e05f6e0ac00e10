"""A card's text, printed in English from its definition, so that it says just what the engine will do.

To give a new node its words:

- an instruction: a `@words_for` function in `flow`, `choosing`, `resources`, `cards`, `libraries`, `spells`,
  `permanents`, `standing` or `turns`; a run of instructions that is said as one: a case in `sequences._as_one`;
- a selector: a case in `nouns._introduce` if it names, or in `descriptions.adjective` or `qualifiers` if it describes;
- an amount, a condition or an event: a case in `amounts.value`, `conditions.condition` or `events._happening`;
- a continuous change: a case in `continuous.predicates_of` or `rules.rule`; a deed: a row in `rules._DEEDS`;
- a keyword that is printed whole: a case in `keywords.leading`.

Whatever has no words raises WordingError.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import takewhile

from game.abilities import queries as q
from game.abilities.definitions import Ability, AdditionalCost, Card, Protection
from game.abilities.effects import Effect
from game.abilities.terms import BASIC_LAND_MANA, Keyword
from game.abilities.wording import (  # noqa: F401  (they register)
    abilities,
    cards,
    choosing,
    descriptions,
    keywords,
    libraries,
    permanents,
    resources,
    sequences,
    spells,
    standing,
    turns,
)
from game.abilities.wording.english import capitalised, listed, sentence, spaced, uncapitalised
from game.abilities.wording.instructions import passage
from game.abilities.wording.phrases import Known, Phrase, Scope, WordingError

__all__ = ["WordingError", "ability_text", "card_text", "cost_text", "effect_text"]

_AFTER_AN_ADVENTURE = "Then exile this card. You may cast it from exile later, but not as an Adventure."
# What one ability can speak of that another has introduced.
_SHARED = (q.Noted(), q.Recall(q.Memo.PAID))
# What a card calls itself: the first of these that it is.
_SELF_NAMES = ("Creature", "Aura", "Equipment", "Saga", "Room", "Land", "Artifact", "Enchantment", "Planeswalker",
               "Scheme", "Vanguard")  # fmt: skip


@cache
def card_text(card: Card) -> str:
    """One paragraph a line."""
    if card.halves:
        printed = {ability for half in card.halves for ability in half.abilities}
        gained = _paragraphs([ability for ability in card.abilities if ability not in printed], card)
        return "\n".join([*(f"{half.name} {half.cost} — {card_text(half)}" for half in card.halves), *gained])
    mana = [f"{{{BASIC_LAND_MANA[subtype]}}}" for subtype in card.subtypes if subtype in BASIC_LAND_MANA]
    paragraphs = [f"({{T}}: Add {listed(mana, 'or')}.)"] if mana else []
    paragraphs += _paragraphs(card.abilities, card)
    if adventure := card.adventure:
        heading = f"{adventure.name} {adventure.cost} ({adventure.type_line})"
        paragraphs.append(f"{heading} — {card_text(adventure)} ({_AFTER_AN_ADVENTURE})")
    if back := card.back:
        size = "" if back.power is None else f"{back.power}/{back.toughness}"
        heading = spaced("Or play its back:" if card.is_modal else "Its back:", back.name, back.cost)
        paragraphs.append(
            spaced(f"{heading} ({spaced(back.type_line, size)})", card_text(back) and "—", card_text(back))
        )
    return "\n".join(paragraphs)


def _paragraphs(left: Sequence[Ability], card: Card) -> list[str]:
    paragraphs: list[str] = []
    while left:
        taken, text = keywords.leading(left)
        if not taken and (simple := list(takewhile(_is_one_word, left))):
            taken, text = (
                len(simple),
                capitalised(", ".join(uncapitalised(ability_text(each, card)) for each in simple)),
            )
        elif len(left) > 1 and (joint := abilities.joint_statics(left[0], left[1], _scope(card))):
            taken, text = 2, joint
        text = text or ability_text(left[0], card)
        words, _, reminder = text.rpartition(" (")
        is_repeated = words.endswith((".", '."')) and any(f"({reminder}" in earlier for earlier in paragraphs)
        keyword, _, meaning = text.partition(" (")
        if _continues_keyword(paragraphs, left[0], keyword, meaning):
            paragraphs[-1] = f"{paragraphs[-1].removesuffix(')')} {meaning}"
        else:
            paragraphs.append(words if is_repeated else text)
        left = left[taken or 1 :]
    return paragraphs


def _is_one_word(ability: Ability) -> bool:
    return isinstance(ability, Keyword | Protection) and ability is not Keyword.FLANKING


def _continues_keyword(paragraphs: list[str], ability: Ability, keyword: str, meaning: str) -> bool:
    """Whether it is a further ability of the keyword in the last paragraph."""
    if not paragraphs or getattr(ability, "label", "") != keyword or keyword in ("Equip", "Ward"):
        return False
    return paragraphs[-1].startswith(f"{keyword} (") and meaning not in paragraphs[-1]


@cache
def ability_text(ability: Ability, card: Card) -> str:
    return abilities.ability(ability, _scope(card))


@cache
def effect_text(effect: Effect, card: Card) -> str:
    """Any one instruction, to be read without the rest of its ability."""
    scope = _scope(card)
    scope.known.update(_read_through(card).known_before.get(effect, {}))
    scope.expect_targets(effect)
    return sentence(passage(effect, scope))


@cache
def cost_text(cost: Effect, card: Card) -> str:
    """What the payer does, such as "discard a land card"."""
    return abilities.payment(cost, _scope(card))


def _bare_scope(card: Card) -> Scope:
    kind = next((descriptions.type_word(word) for word in _SELF_NAMES if word in card.type_words), "spell")
    has_proper_name = card.name and (kind == "spell" or "Legendary" in card.supertypes)
    name = card.name.partition(", ")[0] if "Legendary" in card.supertypes else card.name
    scope = Scope(Phrase(name if has_proper_name else f"this {kind}", kind, key=q.This()))
    scope.doors = card.names
    if card.enchants is not None:
        host = descriptions.describe(card.enchants, replace(scope), descriptions.ONE).kind
        scope.known[q.Host()] = Phrase(f"enchanted {host}", host, key=q.Host())
    elif "Equipment" in card.subtypes:
        scope.known[q.Host()] = Phrase("equipped creature", "creature", key=q.Host())
    return scope


@cache
def _read_through(card: Card) -> Scope:
    """What is known after reading the whole card: one ability can speak of what another has noted."""
    whole = _bare_scope(card)
    faces = (card, *card.parts)
    for ability in dict.fromkeys(ability for face in faces for ability in face.abilities):
        scope = replace(whole, known=dict(whole.known), targets={}, reminders=[])
        abilities.ability(ability, scope)
        lasting = _SHARED if isinstance(ability, AdditionalCost) else (q.Noted(),)
        whole.known.update(_only(lasting, scope.known))
    return whole


def _only(keys: tuple[q.Selector, ...], known: Known) -> Known:
    return {key: phrase for key, phrase in known.items() if key in keys}


def _scope(card: Card) -> Scope:
    scope = _bare_scope(card)
    scope.known.update(_only(_SHARED, _read_through(card).known))
    return scope
