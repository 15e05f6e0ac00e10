"""What is printed on a card."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

Kind = Literal["card", "token", "scheme", "vanguard"]
Size = tuple[int, int]

# A door is locked or unlocked on the battlefield. A past chapter is idle, and so is the half that was not cast.
Standing = Literal["", "locked", "unlocked", "present", "idle"]


class Section(NamedTuple):
    """A half, a door, an Adventure or a chapter. With no `heading`, it is the card's own text."""

    heading: str
    text: str
    mana_cost: str = ""
    standing: Standing = ""


class Original(NamedTuple):
    """A card's English words, by which its picture and its scan are chosen in any language."""

    name: str
    type_line: str
    text: str


@dataclass(frozen=True, slots=True)
class CardFace:
    name: str
    kind: Kind = "card"
    mana_cost: str = ""  # like "{2}{U/R}"
    type_line: str = ""
    text: str = ""  # one paragraph a line, with symbols such as {T} inline
    colors: str = ""  # letters of WUBRG
    power: str | None = None
    toughness: str | None = None
    loyalty: str | None = None
    keywords: tuple[str, ...] = ()
    produces: str = ""  # the letters of the mana that it makes
    hand_modifier: int | None = None
    life_modifier: int | None = None
    halves: tuple[Section, ...] = ()
    # The text again, as it is set out for a Saga or an adventurer.
    sections: tuple[Section, ...] = ()
    face_down: bool = False
    # For whoever may look at a face-down card: its name, and the least that turning it up costs, if it can be.
    true_name: str = ""
    turning_cost: str | None = None
    # Of a face in another language: what it was made from, and whose words it has.
    original: Original | None = None
    printed_in: str = ""  # the language of a printing on Scryfall
    is_unofficial: bool = False

    @property
    def english(self) -> Original:
        return self.original or Original(self.name, self.type_line, self.text)

    @property
    def may_have_scan(self) -> bool:
        return not self.face_down and self.english.type_line != "Emblem"

    @property
    def is_land(self) -> bool:
        return "Land" in self.english.type_line.split()
