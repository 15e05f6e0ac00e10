import json

import pytest

from game.decks import load_deck
from tests.invented import LEGEND, card

SECTIONS = ("main", "sideboard", "commander", "schemes", "vanguard")


CARDS = [
    card("Plain Elf"),
    card("Æther Zoë", "Whistle a tune."),
    card("1001 Elves"),
    card("Dawn // Gloom", card_faces=[card("Dawn"), card("Gloom")], layout="transform"),
    card("Tidal Elf", "Hum for {U}.", identity="GU"),
    card("Outlaw Elf", legality="banned"),
    card("Elf Horde", "A deck can have any number of cards named Elf Horde."),
    card("Elf Band", "A deck can have up to seven cards named Elf Band."),
    card("Chief Elf, the Wise", type_line=LEGEND),
    card("Walker", "Walker can be your commander.", "Legendary Planeswalker — Walker"),
    card("Left", "Partner with Right (A reminder.)", LEGEND),
    card("Right", "Partner with Left", LEGEND),
    card("Loner", "Partner", LEGEND),
    card("Pal", "Partner—Pals", LEGEND),
    card("Chum", "Partner—Pals", LEGEND),
    card("Seeker", "Choose a Background", LEGEND),
    card("Past", type_line="Legendary Enchantment — Background"),
]


@pytest.fixture
def deck(command, tmp_path):
    (tmp_path / "bulk").write_text("\n".join(map(json.dumps, CARDS)))
    assert command("sync", "--from", tmp_path / "bulk").stdout == f"Stored {len(CARDS)} cards.\n"

    def read(text, *options):
        (tmp_path / "list").write_text(text, encoding="utf-8")
        result = command("deck", tmp_path / "list", "--json", *options)
        assert (result.returncode, result.stderr) == (0, "")
        return json.loads(result.stdout)

    return read


def test_every_real_list_gives_its_counts(command, shared):
    for name, expected in json.loads((shared / "decklists" / "expected.json").read_bytes()).items():
        facts = json.loads(command("deck", shared / "decklists" / name, "--json").stdout)
        assert {key: sum(facts[key].values()) for key in SECTIONS} == {key: expected[key] for key in SECTIONS}, name
        assert not any("understood" in problem for problem in facts["problems"]), name


def test_names_are_spelt_as_their_cards_are(deck):
    facts = deck("2 aether zoe\n1001 Elves\nplain elf\n1 A-Plain Elf (Abc) 1\n1 Dawn/Gloom\n1 gloom\n3 FOREST")
    assert facts["main"] == {"Æther Zoë": 2, "1001 Elves": 1, "Plain Elf": 2, "Dawn // Gloom": 2, "Forest": 3}
    assert facts["unknown"] == facts["problems"] == []
    assert "Æther Zoë" in facts["assisted"]
    assert not {"Plain Elf", "Forest"} & set(facts["assisted"])


def test_schemes_and_vanguards_go_to_their_own_sections(deck):
    facts = deck("1 Know Evil\n1 Forest\nSideboard\n1 Urza")
    assert [facts[key] for key in SECTIONS] == [{"Forest": 1}, {}, {}, {"Know Evil": 1}, {"Urza": 1}]


def test_unknown_cards_count_but_stray_words_do_not(deck):
    facts = deck("my best deck\n2 Plian Elf\n1 Chief Elf\n1 Plain Dragon\n1 Forest / 1 Island")
    assert facts["unknown"] == list(facts["main"]) == ["Plian Elf", "Chief Elf", "Plain Dragon", "Forest / 1 Island"]
    assert facts["suggestions"] == {"Plian Elf": "Plain Elf", "Chief Elf": "Chief Elf, the Wise"}
    stray, misspelt, _short, offline = facts["problems"]
    assert stray == "Line 1: “my best deck” was not understood."
    assert misspelt.startswith("Line 2:")
    assert all(words in offline for words in ("Plain Dragon", "GRAND_SCHEME_SCRYFALL", "sync --from"))


@pytest.mark.parametrize(
    ("commanders", "cards", "problem"),
    [
        (["Chief Elf, the Wise"], {"Elf Horde": 30, "Elf Band": 7}, None),
        (["Walker"], {}, None),
        (["Left", "Right"], {}, None),
        (["Pal", "Chum"], {}, None),
        (["Past", "Seeker"], {}, None),
        (["Past"], {}, "“Past” cannot be a commander"),
        (["Left", "Loner"], {}, "“Left” lacks partner"),
        (["Loner"], {"Elf Band": 8}, "at most 7"),
        (["Loner"], {"Plain Elf": 2}, "2 copies"),
        (["Loner"], {"Tidal Elf": 1}, "has {U}"),
        (["Loner"], {"Outlaw Elf": 1}, "banned"),
    ],
)
def test_commander_legality(deck, commanders, cards, problem):
    cards = cards | {"Forest": 100 - len(commanders) - sum(cards.values())}
    lines = [*(f"1 {name} *CMDR*" for name in commanders), *(f"{count} {name}" for name, count in cards.items())]
    facts = deck("\n".join(lines), "--variant", "commander")
    assert [problem in found for found in facts["problems"]] == ([True] if problem else [])
    assert facts["legal"] is (problem is None)


@pytest.mark.parametrize(
    ("text", "variant", "problem"),
    [
        ("59 Forest", "archenemy", "at least 60"),
        ("60 Forest\n4 Plain Elf\nSB: 1 Plain Elf", "rumble", "5 copies"),
        ("60 Forest\nSB: 16 Forest", "solo", "at most 15"),
        ("60 Elf Horde\n2 Know Evil", "archenemy", "at least 20"),
        ("60 Forest\n2 Know Evil", "vanguard", "no schemes"),
        ("60 Forest\n2 Urza", "vanguard", "2 vanguards"),
    ],
)
def test_legality_elsewhere(deck, text, variant, problem):
    [found] = deck(text, "--variant", variant)["problems"]
    assert problem in found


def test_half_a_word_suggests_nothing(deck):
    assert deck("1 Outla")["suggestions"] == {}


def test_a_deck_with_unknown_cards_is_not_called_legal(deck):
    assert deck("60 Nobody Knows", "--variant", "archenemy")["legal"] is None


@pytest.mark.parametrize("text", ["1 Loner\n99 Forest", "99 Forest\n\n1 Loner"])
def test_an_unlabelled_commander_is_only_suggested(deck, text):
    facts = deck(text)
    assert (facts["commander"], facts["likely_commanders"]) == ({}, ["Loner"])
    assert deck(text.replace("99", "59"))["likely_commanders"] == []


def test_built_in_cards_need_no_database(command, tmp_path):
    bolas = load_deck("bolas")
    lines = (f"{count} {name}" for name, count in (bolas.cards | bolas.schemes).items())
    (tmp_path / "list").write_text("\n".join(lines), encoding="utf-8")
    shown = command("deck", tmp_path / "list", "--variant", "archenemy").stdout
    assert all(words in shown for words in ("Main deck (60)", "Schemes (20)", "is legal in archenemy"))


@pytest.mark.parametrize(
    ("arguments", "content", "cause"),
    [
        (["deck"], None, "no such file"),
        (["deck"], b"", "lists no cards"),
        (["deck"], b"PK\3\4\0\0\x81\0\1", "not a text file"),
        (["deck", "--variant", "chess"], b"1 Forest", "no variant"),
        (["sync", "--from"], None, "cannot be read"),
        (["sync", "--from"], b"1 Forest", "holds no cards"),
        (["sync", "--from"], b"\x1f\x8b\x08", "unchanged"),
        (["sync", "--images"], None, "no deck"),
        (["sync", "--images"], b"1 Forest", "turned off"),
    ],
)
def test_bad_input(command, tmp_path, arguments, content, cause):
    if content is not None:
        (tmp_path / "file").write_bytes(content)
    result = command(*arguments, tmp_path / "file")
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr
