from dataclasses import replace

import pytest

from game.ui.art import frames, ornate
from game.ui.art.canvas import Canvas
from game.ui.art.cards import draw_back, draw_card, draw_mana
from game.ui.art.face import CardFace

BATTLEFIELD, HAND, PREVIEW = (92, 129), (164, 229), (304, 425)
LONG_TEXT = "\n".join(["{2}{U/R}, {T}: The ox wanders far over the hills, and comes home again by another road."] * 9)
OX = CardFace("Wandering Ox", mana_cost="{2}{G}", type_line="Creature — Ox", colors="G", power="2", toughness="4")


@pytest.mark.parametrize(("layout", "kind"), [(frames, "card"), (ornate, "scheme"), (ornate, "vanguard")])
def test_long_text_is_whole_at_preview_size(layout, kind):
    _top, box, passage = layout.lay_out_text(Canvas(PREVIEW), replace(OX, kind=kind, text=LONG_TEXT))
    assert [word for line in passage.lines for word in line.words] == LONG_TEXT.split()
    assert passage.height <= box.height
    assert passage.width <= box.width


def test_long_text_ends_in_an_ellipsis_at_hand_size():
    _top, box, passage = frames.lay_out_text(Canvas(HAND), replace(OX, text=LONG_TEXT))
    assert passage.lines[-1].words[-1].endswith("…")
    assert passage.height <= box.height


def test_loyalty_costs_and_bullets_hang_in_the_margin():
    _top, _box, passage = frames.lay_out_text(Canvas(PREVIEW), replace(OX, text="+1: Moo.\n−X: Low.\n• Graze.\nRest."))
    assert [line.marker for line in passage.lines] == ["+1", "−X", "•", ""]


@pytest.mark.parametrize(
    ("size", "compact", "printed"),
    [(BATTLEFIELD, None, False), (HAND, None, True), (BATTLEFIELD, False, True), (HAND, True, False)],
)
def test_only_the_full_layout_prints_power(size, compact, printed):
    weak, strong = (draw_card(replace(OX, power=power), size, compact).tobytes() for power in "27")
    assert (weak != strong) == printed


@pytest.mark.parametrize("kind", ["card", "token", "scheme", "vanguard"])
@pytest.mark.parametrize("size", [(20, 28), (44, 61), HAND])
def test_cards_are_solid_with_round_corners(kind, size):
    faces = (CardFace("", kind), replace(OX, kind=kind, name="Бык " * 30, text="{ {} {?/}\n+1: \n•"))
    for image in (draw_back(kind, size), *(draw_card(face, size) for face in faces)):
        alpha = image.getchannel("A")
        assert image.size == size
        assert alpha.getpixel((0, 0)) < 255
        assert alpha.crop((4, 4, size[0] - 4, size[1] - 4)).getextrema() == (255, 255)


def test_a_compact_card_counts_the_keywords_that_it_has_no_room_for():
    one, two = (replace(OX, keywords=("first strike", "vigilance")[:count]) for count in (1, 2))
    assert draw_card(one, BATTLEFIELD) != draw_card(two, BATTLEFIELD)


def test_mana_symbols_differ():
    symbols = ["W", "U", "C", "2", "10", "X", "T", "Q", "U/R", "2/U", "U/P"]
    assert len({draw_mana(symbol, 20).tobytes() for symbol in symbols}) == len(symbols)
    assert draw_mana("{R}", 20) == draw_mana("R", 20)


def test_keywords_without_room_are_not_summed_up_as_a_bonus():
    assert frames._summary(replace(OX, keywords=("flying", "vigilance", "lifelink")), 70) == "Flying etc."
