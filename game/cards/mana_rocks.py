"""Artifacts that make mana."""

from game.abilities.vocabulary import *


def signet(name: str, mana: str) -> Card:
    return card(name, "{2}", "Artifact", activated(("{1}", TAP), add(mana)))


def borderpost(name: str, cost: str, colors: str) -> Card:
    return card(name, cost, "Artifact",
        AlternativeCost((PayMana("{1}"), to_hand(one(BASIC & LAND & YOURS)))), enters_tapped(), taps_for(*colors))


CARDS = (
    signet("Azorius Signet", "WU"),
    signet("Dimir Signet", "UB"),
    signet("Gruul Signet", "RG"),
    signet("Rakdos Signet", "BR"),
    borderpost("Fieldmist Borderpost", "{1}{W}{U}", "WU"),
    borderpost("Mistvein Borderpost", "{1}{U}{B}", "UB"),
    card("Dreamstone Hedron", "{6}", "Artifact", taps_for("CCC"), activated(("{3}", TAP, sacrifice()), draw(3))),
    card("Everflowing Chalice", "{0}", "Artifact", kicker("{2}", repeats=True),
        enters_with(TimesMarked(KICKED.mark), "charge"),
        activated(TAP, AddMana(("C",), CountersOn("charge", THIS)))),
    card("Obelisk of Esper", "{3}", "Artifact", taps_for("W", "U", "B")),
    card("Thran Dynamo", "{4}", "Artifact", taps_for("CCC")),
)
