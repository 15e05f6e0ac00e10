"""Cards in two parts, drawn and over a scan."""

import pytest
from PIL import Image

from game.cards import CARDS, find_card
from game.ui.art import halves, sections
from game.ui.art.cards import draw_card
from game.ui.faces import face_of

ROOM = find_card("Bottomless Pool // Locker Room")
IN_PARTS = [name for name, card in CARDS.items() if card.halves or card.adventure or card.final_chapter]
SMALLEST_PREVIEW = (203, 284)
RED, BLUE = (255, 0, 0, 255), (0, 0, 255, 255)


def sideways_scan():
    """The first door is red. As on a printed card, it is the lower one."""
    scan = Image.new("RGBA", (100, 140), BLUE)
    scan.paste(RED, (0, 70, 100, 140))
    return scan


def test_a_locked_door_is_darkened_over_a_scan():
    card = draw_card(face_of(ROOM.with_unlocked((0,))), (100, 140), True, sideways_scan())
    assert card.getpixel((50, 125)) == RED
    assert card.getpixel((50, 12))[2] < 128


def test_a_scan_is_turned_to_be_read():
    card = draw_card(face_of(ROOM), (200, 280), False, sideways_scan())
    assert (card.getpixel((40, 60)), card.getpixel((160, 60))) == (RED, BLUE)


@pytest.mark.parametrize("name", IN_PARTS)
def test_every_part_is_written_in_full_in_the_preview(name, monkeypatch):
    face, written = face_of(CARDS[name]), []
    for module in (halves, sections):
        monkeypatch.setattr(module, "write_passage", lambda _canvas, passage, *_how: written.append(passage))
    draw_card(face, SMALLEST_PREVIEW)
    words = [word for passage in written for line in passage.lines for word in line.words]
    assert words == " ".join(part.text for part in face.halves + face.sections).split()
