"""Solo's automaton: its difficulties, and the schemes that it brings."""

from enum import StrEnum
from typing import NamedTuple

from game.decks import Deck
from game.decks.scheme_decks import MOST_COPIES, SchemeDeck
from game.engine.state import State
from game.i18n import _
from game.variants.solo import AUTOMATON, Solo

SOLO = Solo.name
MOST_HEROES = 3
AUTOMATON_DECK = Deck("automaton", "The automaton", "Automaton", "G", {})


class Difficulty(StrEnum):
    """The values are those of `--difficulty`."""

    GOLDFISH = "goldfish"
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"

    @property
    def label(self) -> str:
        return {"goldfish": _("Goldfish"), "easy": _("Easy"), "normal": _("Normal"), "hard": _("Hard")}[self]


class Strength(NamedTuple):
    """Each scheme does something with no hand, library or commander. Those `for_teams` join against several heroes."""

    life: int
    grace: int
    schemes: tuple[str, ...] = ()
    for_teams: tuple[str, ...] = ()
    life_per_extra_hero: int = 0


STRENGTHS = {
    Difficulty.GOLDFISH: Strength(life=20, grace=0),
    Difficulty.EASY: Strength(
        life=30,
        grace=3,
        schemes=(
            "Delight in the Hunt",
            "Every Dream a Nightmare",
            "Evil Comes to Fruition",
            "I Bask in Your Silent Awe",
            "I Delight in Your Convulsions",
            "Know Evil",
            "Nothing Can Stop Me Now",
            "Only Blood Ends Your Nightmares",
            "Rotted Ones, Lay Siege",
            "Your Will Is Not Your Own",
        ),
        for_teams=("Surrender Your Thoughts", "The Fate of the Flammable"),
    ),
    Difficulty.NORMAL: Strength(
        life=40,
        grace=2,
        schemes=(
            "Delight in the Hunt",
            "Every Dream a Nightmare",
            "Every Hope Shall Vanish",
            "For Each of You, a Gift",
            "I Delight in Your Convulsions",
            "Know Evil",
            "Make Yourself Useful",
            "Nothing Can Stop Me Now",
            "Rotted Ones, Lay Siege",
            "The Iron Guardian Stirs",
            "Which of You Burns Brightest?",
        ),
        for_teams=("Feed the Machine", "May Civilization Collapse", "The Fate of the Flammable"),
    ),
    Difficulty.HARD: Strength(
        life=50,
        life_per_extra_hero=50,
        grace=1,
        schemes=(
            "Every Hope Shall Vanish",
            "For Each of You, a Gift",
            "I Delight in Your Convulsions",
            "Look Skyward and Despair",
            "My Forces Are Innumerable",
            "Pay Tribute to Me",
            "Roots of All Evil",
            "The Iron Guardian Stirs",
            "The Mighty Will Fall",
            "There Is No Refuge",
            "What's Yours Is Now Mine",
        ),
        for_teams=("Behold the Power of Destruction", "Feed the Machine", "Mortal Flesh Is Weak"),
    ),
}


def automaton_schemes(difficulty: Difficulty, heroes: int) -> SchemeDeck:
    strength = STRENGTHS[difficulty]
    names = strength.schemes + (strength.for_teams if heroes > 1 else ())
    title = _("Automaton: {difficulty}").format(difficulty=difficulty.label)
    return SchemeDeck(title, dict.fromkeys(sorted(names), MOST_COPIES))


def score(state: State) -> int | None:
    """The heroes' own turn on which they won a game of Solo. None in any other case."""
    if state.variant != SOLO or not state.winners or AUTOMATON in state.winners:
        return None
    return max(state.players[hero].turns for hero in state.winners)
