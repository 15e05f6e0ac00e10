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
    signet("Golgari Signet", "BG"),
    signet("Orzhov Signet", "WB"),
    signet("Simic Signet", "GU"),
    borderpost("Fieldmist Borderpost", "{1}{W}{U}", "WU"),
    borderpost("Mistvein Borderpost", "{1}{U}{B}", "UB"),
    card("Dreamstone Hedron", "{6}", "Artifact", taps_for("CCC"), activated(("{3}", TAP, sacrifice()), draw(3))),
    card("Everflowing Chalice", "{0}", "Artifact", kicker("{2}", repeats=True),
        enters_with(TimesMarked(KICKED.mark), "charge"),
        activated(TAP, AddMana(("C",), CountersOn("charge", THIS)))),
    card("Obelisk of Esper", "{3}", "Artifact", taps_for("W", "U", "B")),
    card("Thran Dynamo", "{4}", "Artifact", taps_for("CCC")),
    artifact("Arcane Signet", "{2}", activated(TAP, AddMana((), colors="commander's identity"))),
    artifact("Commander's Sphere", "{3}",
        activated(TAP, AddMana((), colors="commander's identity")), activated(sacrifice(), draw())),
    artifact("Fellwar Stone", "{2}", activated(TAP, AddMana((), colors="opponents' lands"))),
    artifact("Mind Stone", "{2}", taps_for("C"), activated(("{1}", TAP, sacrifice()), draw())),
    artifact("Sol Ring", "{1}", taps_for("CC")),
    artifact("Talisman of Resilience", "{2}", taps_for("C"), activated(TAP, add("B", "G"), damage(1, YOU))),
    artifact("Thought Vessel", "{2}", static(YOU, NoHandLimit()), taps_for("C")),
)
