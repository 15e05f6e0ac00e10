"""A table with one invented card, "Thing", read from its text."""

from tests.oracle.test_reading import reading
from tests.table import Table

OX = "Creature — Ox"
EXTRAS = {
    "Ox": ("", OX),
    "Yak": ("", OX),
    "Zap": ("Zap deals 2 damage to any target.", "Instant"),
    "Grow": ("Put a +1/+1 counter on target creature.", "Instant"),
    "Calf": ("This creature enters with a +1/+1 counter on it.", OX),
    "Herald": ("When this creature enters, you gain 1 life.", OX),
    "Study": ("Draw a card.", "Sorcery"),
    "Leaf": ("Cycling {0}", "Sorcery"),
}


def lay(text, type_line=OX, where="battlefield", ann=None, bob=None, variant="vanguard", cy=None, **facts):
    read = reading(text, type_line, **facts)
    assert read.is_automated, read.refusals
    cards = [read.card, *(reading(*extra, name).card for name, extra in EXTRAS.items())]
    ann = {"library": ["8 Plains"], **(ann or {})}
    ann[where] = ["Thing", *ann.get(where, [])]
    third = {} if cy is None else {"Cy": cy}
    return Table(cards, variant=variant, Ann=ann, Bob={"library": ["8 Plains"], **(bob or {})}, **third)
