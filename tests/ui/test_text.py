import pytest

from game.ui import text, theme
from game.ui.text import Run

pytestmark = pytest.mark.usefixtures("app")


def lines(paragraph):
    tops = sorted({rect.top for _run, rect in paragraph.pieces})
    return ["".join(run.text for run, rect in paragraph.pieces if rect.top == top) for top in tops]


@pytest.mark.parametrize("width", [90, 150, 400])
def test_wrapping_keeps_every_word_within_the_width(width):
    words = "Three heroes stand against one dragon and his twenty schemes."
    paragraph = text.wrap((Run(words, theme.BODY),), width)
    assert " ".join(lines(paragraph)) == words
    assert all(rect.right <= width for _run, rect in paragraph.pieces)


def test_a_full_stop_stays_with_the_name_before_it():
    runs = text.sentence("Hail {hero}.", theme.BODY, hero=Run("Nissa", theme.STRONG, link=7))
    just_too_narrow = text.wrap(runs, 1000).pieces[-1][1].right - 1
    paragraph = text.wrap(runs, just_too_narrow)
    assert lines(paragraph) == ["Hail", "Nissa."]
    assert [run.link for run, _rect in paragraph.pieces] == [None, 7, None]


def test_mana_symbols_become_discs_but_a_value_stays_text():
    discs = text.wrap(text.with_mana("Pay {2}{U/R} now", theme.BODY), 500).pieces
    assert [run.text for run, _rect in discs if run.mana] == ["2", "U/R"]
    assert text.sentence("{name}", theme.BODY, name="{R}") == (Run("{R}", theme.BODY),)


def test_a_name_among_mana_symbols_stays_text():
    runs = text.with_mana("{T} 2 pays {R} to {T}.", theme.BODY, ["Ann", "{T}", "{T} 2"])
    assert [run.text for run in runs] == ["{T} 2", " pays ", "R", " to ", "{T}", "."]
    assert [run.text for run in runs if run.mana] == ["R"]


def test_only_a_line_that_is_too_long_is_elided():
    assert text.elide("Gideon", theme.BODY, 200) == "Gideon"
    short = text.elide("Archenemy Nicol Bolas", theme.BODY, 100)
    assert short.startswith("Arch") and short.endswith("…")
    assert text.width_of(short, theme.BODY) <= 100


def test_text_grows_with_the_window_and_never_falls_below_13_pixels():
    assert theme.LABEL.scaled(theme.Scale.of((1280, 720))).size == 13
    assert theme.LABEL.scaled(theme.Scale.of((3840, 2160))).size == 2 * theme.LABEL.size
