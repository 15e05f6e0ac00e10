import threading

import pygame
import pytest

from game.abilities.definitions import Card
from game.abilities.terms import Zone
from game.decks import catalogue, load_deck, syncing
from game.decks.imported import import_deck
from game.decks.kept import KeptDecks, decks_folder
from game.decks.reading import read_list
from game.session.dealing import deal
from game.ui.screens.decks import DeckScreen, desk
from game.ui.screens.decks.figures import mana_curve
from game.ui.screens.lobby import LobbyScreen
from game.ui.screens.table import TableScreen, thinking
from tests.invented import bulk_file, fill_database, lose_database

ELVES = "4 Plain Elf\n3 Humming Elf\n1 Dawn\n52 Forest"


@pytest.fixture(autouse=True)
def started(app):
    fill_database()
    setups = []
    app.sprites.close()  # painting pictures would take most of the time
    app.push(LobbyScreen(app, setups.append, Card("A Scheme", types=("Scheme",))))
    return setups


@pytest.fixture
def paste(user, monkeypatch):
    def paste(text=ELVES):
        monkeypatch.setattr(pygame.scrap, "get_text", lambda: text)
        user.post(pygame.KEYDOWN, scancode=pygame.KSCAN_V, key=pygame.K_UNKNOWN, mod=pygame.KMOD_CTRL)
        user.wait()

    return paste


@pytest.fixture
def drop(user, tmp_path):
    def drop(name, content):
        (tmp_path / name).write_bytes(content)
        user.post(pygame.DROPFILE, file=str(tmp_path / name))
        user.wait()
        user.wait()

    return drop


def type_in(user, field, words):
    user.click(field)
    user.post(pygame.TEXTINPUT, text=words)
    user.wait()


def kept():
    return {deck.title: deck for deck in KeptDecks().by_title}


def test_a_pasted_list_is_named_kept_seated_and_remembered(user, app, paste, started, written):
    paste()
    assert {"Main deck (60)", "CREATURES (8)", "LANDS (52)", "57 automated cards", "3 assisted cards"} <= written
    assert mana_curve(app.screen.desk.deck) == [0, 8, 0, 0, 0, 0, 0, 0]
    user.click("tab:assisted")
    assert "Hum a tune." in written
    type_in(user, "deck.name", "../Elves")
    user.click("deck.play", "start")
    game = deal(started[0])
    assert [game.name(card) for card in game.zone(Zone.LIBRARY, 0)].count("Humming Elf") == 3
    assert app.settings.last_setup().seats[0].deck == kept()["../Elves"]
    assert len(list(decks_folder().iterdir())) == 1


def test_a_seats_chooser_leads_to_the_screen_and_the_lobby_warns_of_a_computers_assisted_cards(
    user, app, paste, written
):
    user.click("seat2.deck", "seat2.deck:more")
    assert app.screen.desk.deck.key == "chandra"
    paste()
    user.click("deck.play")
    user.wait()
    assert [seat.deck.title for seat in app.screen.choices.setup.seats[1:]] == ["Gideon", "My deck", "Nissa"]
    assert "3 assisted" in written
    assert "the computer will not play their unread lines" in app.controls["seat2.cards"].tooltip
    assert "In seat 3, the computer will not play" in " ".join(written)


def test_lists_and_positions_are_both_dropped(user, app, drop):
    drop("Elves.dek", ELVES.encode("utf-16"))
    assert (app.screen.desk.deck.title, app.screen.desk.deck.card_count) == ("Elves", 60)
    drop("board.toml", b"[players.Ada]\n[players.Bo]")
    user.click("question.yes")
    assert [type(screen) for screen in app.screens] == [LobbyScreen, TableScreen]


def test_what_is_no_list_is_refused_and_the_screen_stays_usable(user, app, paste, drop):
    paste("")
    assert app.screen.message == "The clipboard holds no deck list."
    user.click("notice.close")
    drop("picture.png", b"\x89PNG\0\0\0\xff")
    assert "not a text file" in app.screen.message
    user.click("notice.close", "back")
    assert isinstance(app.screen, LobbyScreen)


def test_names_are_mended_and_each_stray_line_is_told(user, app, paste, written):
    paste("2 Plain Elff\n3 Nobody\n1 Nothing\nHumming Elff\nsome notes\n1 Plain Elf")
    assert {"Line 2: No card called “Nobody” is known.", "Line 5: “some notes” was not understood."} <= written
    assert app.controls["deck.play"].on_click is None
    user.click("mend:Plain Elff", "drop:Nothing", "meant:4", "ignore:5", "find:Nobody")
    user.post(pygame.TEXTINPUT, text="gloo")
    user.click("search:Dawn // Gloom")
    assert app.screen.desk.deck.cards == {"Plain Elf": 3, "Humming Elf": 1, "Dawn // Gloom": 3}
    assert not app.screen.desk.found.lost_lines
    assert app.controls["deck.play"].on_click


def test_counts_are_changed_and_cards_added_and_moved(user, app, paste):
    paste()
    user.click("card:main:Humming Elf", "card.copies.less", "card.move", "card:main:Forest", "card.copies.more")
    for words, name in (
        ("bolt light", "Lightning Bolt"),
        ("all in good", "All in Good Time"),
        ("outlaw", "Outlaw Elf"),
    ):
        type_in(user, "search", words)
        user.click(f"search:{name}")
    deck = app.screen.desk.deck
    assert (deck.cards["Humming Elf"], deck.sideboard, deck.cards["Forest"]) == (1, {"Humming Elf": 1}, 53)
    assert (deck.cards["Lightning Bolt"], deck.schemes) == (1, {"All in Good Time": 1})
    user.click("check.format", "check.format:modern")
    assert "“Outlaw Elf” is banned in Modern" in app.screen.desk.problems


def test_a_commander_is_confirmed_and_given_a_partner(user, app, paste, started):
    user.click("variant:commander")
    paste("1 Loner\n97 Forest\n1 Drifter\n1 Chief Elf, the Wise")
    assert app.screen.desk.deck.commanders == ()
    user.click("commander.yes", "card:main:Chief Elf, the Wise")
    assert "card.partner" not in app.controls
    user.click("card:main:Drifter", "card.partner")
    assert app.screen.desk.problems == ()
    user.click("deck.play", "start")
    assert started[0].seats[0].deck.commanders == ("Loner", "Drifter")


def test_unkept_work_is_never_lost_without_asking(user, app, paste):
    paste()
    for leave in ("back", "new", "paste", "shelf:gideon"):
        user.click(leave, "question.no")
    user.post(pygame.QUIT)
    user.click("question.no")
    assert app.running
    assert app.screen.desk.deck.card_count == 60
    user.click("deck.keep", "shelf:gideon", "back")
    assert isinstance(app.screen, LobbyScreen)
    paste()
    user.post(pygame.QUIT)
    user.click("question.yes")
    assert not app.running


def test_a_built_in_deck_is_copied_and_a_seat_follows_its_copy(user, app):
    lobby = app.screen
    user.click("decks", "shelf:nissa")
    assert not {"search", "card.copies.more"} & set(app.controls.names)
    user.click("deck.copy", "deck.play")
    assert kept()["Nissa 2"].cards == load_deck("nissa").cards
    user.click("seat0.cards", "card.copies.more", "deck.keep", "back")
    assert lobby.choices.setup.seats[0].deck.card_count == 61
    user.click("decks", "deck.delete", "question.yes", "back")
    assert not kept()
    assert lobby.choices.setup.seats[0].deck == load_deck(lobby.choices.setup.seats[0].deck.key)


def test_a_name_that_is_taken_is_refused_and_the_work_stays(user, app, paste):
    paste()
    type_in(user, "deck.name", "GIDEON")
    user.click("deck.play")
    assert app.screen.message == "Another deck is called “GIDEON” already."
    user.click("notice.close")
    assert app.screen.desk.has_unkept_work


def test_the_lobbys_format_limit_warns_and_is_remembered(user, app, paste, started):
    paste(ELVES + "\n1 Outlaw Elf")
    user.click("deck.play", "format", "format:modern")
    while not app.screen.reader.all_ready:
        user.wait()
    user.click("start")
    assert "“Outlaw Elf” is banned in Modern" in app.controls["seat0.warning"].tooltip
    assert "cannot be checked against Modern" in app.controls["seat1.warning"].tooltip
    assert started[0].format_limit == app.settings.last_setup().format_limit == "modern"


def test_a_lists_own_vanguard_is_seated_in_vanguard(user, app, paste):
    paste(ELVES + "\n1 Serra")
    user.click("deck.play", "variant:vanguard")
    assert [seat.vanguard for seat in app.screen.choices.setup.seats[:2]] == ["Serra", "random"]
    user.click("variant:archenemy")
    assert app.screen.choices.setup.seats[0].vanguard is None


def test_offline_a_dropped_bulk_file_brings_the_missing_cards(user, app, paste, drop, written):
    lose_database()
    paste()
    user.click("unknown.sync")
    assert "Downloads are turned off by GRAND_SCHEME_SCRYFALL." in written
    drop("cards.jsonl", bulk_file())
    user.click("sync.close")
    assert (app.screen.desk.deck.unknown, app.screen.desk.deck.cards["Dawn // Gloom"]) == ((), 1)


def test_a_cancelled_sync_leaves_the_database_as_it_was(user, app, drop, monkeypatch, written):
    halfway, go_on, before = threading.Event(), threading.Event(), catalogue.known_names()

    def pausing(source, downloading, storing):
        def report(done, total):
            if done > total / 2:
                halfway.set()
                go_on.wait(30)
            storing(done, total)

        return syncing.sync_cards(source, downloading, report)

    user.click("decks")
    monkeypatch.setattr("game.ui.screens.decks.sync.sync_cards", pausing)
    monkeypatch.setattr(thinking, "PATIENCE", 0)
    drop("cards.jsonl", bulk_file([{"oracle_id": str(each), "name": f"Elf {each}"} for each in range(600)]))
    job = app.screen.sync.job
    assert halfway.wait(30)
    user.click_at((5, 5))
    assert "Storing cards: 42%" in written
    user.click("sync.cancel")
    go_on.set()
    assert job.exception(30) is not None
    assert catalogue.known_names() == before


def test_the_window_goes_on_while_cards_are_looked_up(user, app, paste, monkeypatch, written):
    answered = threading.Event()
    monkeypatch.setattr(desk, "import_deck", lambda listing: answered.wait(30) and import_deck(read_list(ELVES)))
    monkeypatch.setattr(thinking, "PATIENCE", 0)
    paste()
    assert isinstance(app.screen, DeckScreen)
    assert "Looking up cards…" in written
    user.click("back")
    answered.set()
    assert isinstance(app.screen, LobbyScreen)
