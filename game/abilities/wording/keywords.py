"""Keywords that are printed whole, with a reminder of their own, in place of the abilities that make them."""

from collections.abc import Sequence

from game.abilities import definitions as d
from game.abilities import effects as e
from game.abilities.terms import TIME, Keyword
from game.abilities.vocabulary import card_keywords as cards
from game.abilities.vocabulary import keywords as built
from game.abilities.vocabulary import permanent_keywords as permanents
from game.abilities.wording.english import number_word


def leading(abilities: Sequence[d.Ability]) -> tuple[int, str]:
    """How many of the first abilities are exactly one such keyword, if any are, and its paragraph."""
    whole: tuple[d.Ability, ...]
    match abilities[0]:
        case d.FromGraveyard((e.PayMana(cost),)):
            whole = built.flashback(cost)
            text = f"Flashback {cost} (You may pay this cost to cast it from your graveyard. It is exiled afterwards.)"
        case Keyword.FLANKING:
            whole = permanents.FLANKING
            text = "Flanking (A creature without flanking that blocks it gets -1/-1 until end of turn.)"
        case d.Triggered(label="Evolve"):
            whole = (permanents.EVOLVE,)
            text = "Evolve (It gets a +1/+1 counter when a creature of yours enters with greater power or toughness.)"
        case d.Static(label=label) if label.startswith("Dredge "):
            whole = (cards.dredge(count := int(label.split()[1])),)
            text = (
                f"{label} (In place of a draw, you may mill {count} to return this from your graveyard to your hand.)"
            )
        case d.FromGraveyard(label="Jump-start"):
            whole = cards.JUMP_START
            text = (
                "Jump-start (You may cast it from your graveyard if you also discard a card. It is exiled afterwards.)"
            )
        case d.Static(label="Riot"):
            whole, text = permanents.RIOT, "Riot (It enters with a +1/+1 counter or with haste, as you choose.)"
        case d.Static(label="Unleash"):
            whole = permanents.UNLEASH
            text = "Unleash (You may unleash it, and it enters with a +1/+1 counter. With one, it can't block.)"
        case d.FromGraveyard(label="Aftermath"):
            whole, text = (
                cards.AFTERMATH,
                "Aftermath (Cast this half from your graveyard only. It is exiled afterwards.)",
            )
        case d.AlternativeCost((e.PayMana(cost),), label="Warp"):
            whole = cards.warp(cost)
            text = (
                f"Warp {cost} (You may cast it from your hand for this cost. Then it is exiled at the beginning of the "
                "next end step, and from the next turn on its owner may cast it from there.)"
            )
        case d.Suspend(count, cost):
            whole = built.suspend(count, cost)
            text = (
                f"Suspend {count}—{cost} ({suspending(count, cost)} Remove one in each of your upkeeps. When the last "
                "is removed, you may play it without paying its mana cost, and a creature has haste.)"
            )
        case d.AlternativeCost((e.PayMana(cost),)):
            whole = built.blitz(cost)
            text = (
                f"Blitz {cost} (You may cast it for this cost. Then it has haste, you draw a card when it dies, "
                "and you sacrifice it at the beginning of the next end step.)"
            )
        case _:
            return 0, ""
    return (len(whole), text) if tuple(abilities[: len(whole)]) == whole else (0, "")


def suspending(count: int, cost: str) -> str:
    counters = f"a {TIME} counter" if count == 1 else f"{number_word(count)} {TIME} counters"
    return f"Whenever you could cast it, you may pay {cost} to exile it from your hand with {counters}."
