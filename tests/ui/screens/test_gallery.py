import errno
from pathlib import Path

import pygame
import pytest

from game.decks.scheme_decks import find_scheme_deck, scheme_decks
from game.folders import data_folder
from game.ui.screens.gallery import GalleryScreen, VanguardPicker
from game.ui.screens.gallery.deck_panel import legality

MAKE_FOLDER = Path.mkdir


@pytest.fixture
def gallery(app):
    app.push(GalleryScreen(app))
    return app.screen


def write(user, words):
    user.post(pygame.TEXTINPUT, text=words)
    user.wait()


def found(gallery):
    return [card.name for card in gallery.browser.found]


def test_the_tabs_hold_every_card(user, gallery):
    for kind, count in (("all", 209), ("vanguards", 107), ("schemes", 102)):
        user.click(f"kind:{kind}")
        assert len(found(gallery)) == count
    user.click("kind:ongoing")
    assert "Bow to My Command" in found(gallery)
    assert "Know Evil" not in found(gallery)


def test_typing_searches_names_and_text(user, gallery):
    write(user, "DOOM counter")
    assert found(gallery) == ["Your Inescapable Doom"]
    write(user, "zzz")
    assert found(gallery) == []


def test_a_card_is_previewed_on_hover_and_opens_at_full_size(user, gallery):
    second, third = found(gallery)[1:3]
    user.hover(f"card:{second}")
    assert gallery.browser.previewed.name == second
    user.click(f"card:{second}", "viewer.next", f"copies:{third}.more", "viewer.close")
    assert gallery.bench.deck.schemes == {third: 1}
    assert user.app.screen is gallery


def test_an_illegal_deck_is_refused_and_is_still_there_next_time(app, user, gallery):
    first, second, third = list(find_scheme_deck("bolas").schemes)[:3]
    user.click("deck", "deck:bolas", f"row:{first}.less", f"row:{second}.less", f"row:{third}.more", "deck.name")
    write(user, "Козни/1")
    user.click("deck.save")
    assert "19 schemes; at least 20 are needed" in gallery.bench.refusal
    assert [deck.size for deck in scheme_decks()] == [20] * 5

    app.replace(GalleryScreen(app))
    user.click(f"copies:{first}.more", f"copies:{first}.more", "deck.save")
    schemes = find_scheme_deck("козни/1").schemes
    assert (schemes[first], second in schemes) == (2, False)


def test_a_deck_is_dealt_copied_reverted_and_deleted(user, gallery):
    user.click("deck.random", "deck.save", "deck.copy", "deck.save")
    dealt, copy = scheme_decks()[5:]
    assert (copy.name, copy.schemes) == ("Random schemes 2", dealt.schemes)
    user.click(f"row:{next(iter(copy.schemes))}.less", "deck.revert")
    assert gallery.bench.deck == copy
    user.click("deck.delete", "question.no")
    assert len(scheme_decks()) == 7
    user.click("deck.delete", "question.yes")
    assert scheme_decks()[5:] == (dealt,)


def test_a_commander_deck_of_ten_is_checked_and_saved(user, gallery):
    user.click("deck.random_commander")
    first = next(iter(gallery.bench.deck.schemes))
    user.click(f"row:{first}.more", "deck.save")
    assert "only 1 is allowed" in gallery.bench.refusal
    user.click(f"row:{first}.less", "deck.save")
    assert scheme_decks("archenemy-commander")[-1] == gallery.bench.deck
    assert [words for words, _color in legality(gallery.bench.deck)] == [
        "Archenemy, Rumble, Gladiator and Solo: 10 schemes; at least 20 are needed",
        "10 schemes: legal for Archenemy Commander",
    ]


def test_a_damaged_file_is_reported_and_kept(app, user):
    damaged = data_folder() / "scheme-decks" / "old.json"
    damaged.parent.mkdir(parents=True)
    damaged.write_text("{")
    app.push(GalleryScreen(app))
    user.click("fault.dismiss", "deck.random", "deck.save")
    assert "fault.dismiss" not in app.controls
    assert (len(scheme_decks()), damaged.read_text()) == (6, "{")


def test_a_read_only_folder_warns_at_once_and_before_leaving(app, user, gallery, monkeypatch):
    def refuse(*arguments, **options):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(Path, "mkdir", refuse)
    user.click("deck.random")
    assert "Read-only" in gallery.bench.refusal
    user.click("deck.save", "back", "question.no")
    assert (gallery.bench.deck.size, app.running) == (20, True)
    monkeypatch.setattr(Path, "mkdir", MAKE_FOLDER)
    user.click("deck.save", "back")
    assert (len(scheme_decks()), app.running) == (6, False)


def test_the_name_field_edits_at_the_caret_and_keeps_to_one_short_line(user, gallery):
    user.click("deck.name")
    write(user, "ab\x00\ncd")
    for key in (pygame.KSCAN_LEFT, pygame.KSCAN_BACKSPACE, pygame.KSCAN_HOME, pygame.KSCAN_DELETE):
        user.press(key)
    assert gallery.bench.deck.name == "bd"
    write(user, "я" * 100)
    assert gallery.bench.deck.name == "я" * 46 + "bd"
    user.click("search")
    write(user, "know evil")
    assert found(gallery)[0] == "Know Evil"
    assert len(gallery.bench.deck.name) == 48


def test_the_picker_gives_only_an_allowed_vanguard(app, user, gallery):
    picked = []
    app.push(VanguardPicker(app, picked.append, lambda card: None if card.name == "Serra" else "Too grand."))
    write(user, "serra")
    user.click("card:Serra Angel Avatar", "card:Serra")
    assert [card.name for card in picked] == ["Serra"]
    assert app.screen is gallery
