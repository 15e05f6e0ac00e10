"""A deck made from its sections."""

import re
from collections import Counter
from collections.abc import Mapping

from msgspec.structs import replace

from game.abilities.identity import color_identity
from game.cards import CARDS
from game.decks.deck import Catalogued, Deck, Section, Sections
from game.decks.titles import printable
from game.i18n import _

LONGEST_TITLE = 48
LONGEST_PLAYER_NAME = 13  # letters that fit a seat at the table
COLORS = ("W", "U", "B", "R", "G")
_EPITHET = re.compile(r",| the | of ")


def make_deck(key: str, title: str, sections: Sections, printed: Mapping[str, Catalogued]) -> Deck:
    """It carries only so much of `printed` as it uses."""
    parts = {section: +Counter(sections.get(section, {})) for section in Section}
    deck = Deck(
        key=key,
        title=title,
        player_name=_player_name(title),
        colors="",
        cards=dict(parts[Section.MAIN]),
        schemes=dict(parts[Section.SCHEMES]),
        commanders=tuple(parts[Section.COMMANDER].elements()),
        vanguards=tuple(parts[Section.VANGUARD].elements()),
        # A companion begins in the sideboard (702.139a), where Arena lists it a second time.
        sideboard=dict(parts[Section.SIDEBOARD] | parts[Section.COMPANION]),
        companions=tuple(parts[Section.COMPANION].elements()),
        left_out=dict(parts[Section.LEFT_OUT]),
    )
    used = {name: printed[name] for name in deck.names if name in printed}
    return replace(deck, printed=used, colors=_colors(parts[Section.COMMANDER] + parts[Section.MAIN], used))


def clean_title(text: str) -> str:
    return " ".join(printable(text).split())[:LONGEST_TITLE].rstrip()


def _player_name(title: str) -> str:
    """As many of the first words as fit. A slash would read as "player/card" in a position."""
    head = _EPITHET.split(title)[0]
    first, *others = head.replace("/", " ").replace("_", " ").split() or [_("Player")]
    name = first[:LONGEST_PLAYER_NAME]
    while others and len(longer := f"{name} {others.pop(0)}") <= LONGEST_PLAYER_NAME:
        name = longer
    return name


def _colors(cards: Counter[str], printed: Mapping[str, Catalogued]) -> str:
    uses: Counter[str] = Counter()
    for name, count in cards.items():
        if name in CARDS or name in printed:
            identity = color_identity(CARDS[name]) if name in CARDS else printed[name].color_identity
            uses.update({color: count for color in COLORS if color in identity})
    return "".join(color for color, _count in uses.most_common())
