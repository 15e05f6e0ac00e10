import pytest

from game.errors import InputError
from game.session.positions import check_position, read_position

BOLT = '{ player = "Tyrant", cast = "Lightning Bolt" }'
RESOLVE = '{ resolve = "all" }'
ATTACK = '{ attack = [["Flametongue Kavu", "Ada"]] }'


def position(steps=(BOLT, RESOLVE), choices='"Ada"', expect="[expect.Ada]\nlife = 17", top=""):
    return f"""
{top}
steps = [{", ".join(steps)}]

[players.Tyrant]
hand = ["Lightning Bolt", "Doom Blade", "2 Swamp"]
battlefield = ["Mountain", "Flametongue Kavu", {{ card = "Island", tapped = true }}]
library = ["Island", "Swamp"]
choices = [{choices}]

[players.Ada]
[players.Bo]
battlefield = ["Vampire Nighthawk"]

{expect}
"""


@pytest.fixture
def problems(tmp_path):
    def play(content):
        path = tmp_path / "position.toml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return check_position(read_position(path))

    return play


def test_a_true_position_has_no_problems(problems):
    expect = """
[expect]
winners = []
active = "Tyrant"
step = "main1"
stack = 0
[expect.Tyrant]
hand = ["Swamp", "Doom Blade", "Swamp"]
tapped = ["Island", "Mountain"]
graveyard = 1
stats = { "Flametongue Kavu" = "4/2" }
[expect.Ada]
life = 17
library = ["20 Plains"]
"""
    assert problems(position(expect=expect)) == []


@pytest.mark.parametrize(
    ("expect", "problem"),
    [
        ("[expect.Ada]\nlife = 20", "Ada.life: expected 20, found 17"),
        ("[expect.Ada]\nlost = true", "Ada.lost: expected True, found False"),
        ("[expect.Tyrant]\nhand = 0", "Tyrant.hand: expected 0, found 3"),
        ("[expect.Tyrant]\ngraveyard = []", "Tyrant.graveyard: expected [], found ['Lightning Bolt']"),
        (
            '[expect.Tyrant]\nlibrary = ["Swamp", "Island"]',
            "Tyrant.library: expected ['Swamp', 'Island'], found ['Island', 'Swamp']",
        ),
        ('[expect.Bo.stats]\n"Vampire Nighthawk" = "3/3"', "Bo.stats.Vampire Nighthawk: expected 3/3, found 2/3"),
        ('[expect]\nwinners = ["Tyrant"]', "winners: expected ['Tyrant'], found []"),
        ('[expect]\nactive = "Bo"', "active: expected Bo, found Tyrant"),
        ('[expect]\nstep = "end"', "step: expected end, found main1"),
        ("[expect]\nstack = 1", "stack: expected 1, found 0"),
    ],
)
def test_a_wrong_expectation_names_both_values(problems, expect, problem):
    assert problems(position(expect=expect)) == [problem]


@pytest.mark.parametrize(
    ("choices", "problem"),
    [
        ("", "No answer is left for Tyrant's decision"),
        ('"Mountain"', "'Mountain' does not answer"),
        ("true", "True does not answer"),
        ('["Ada", "Bo"]', "Choose at most 1"),
        ('"Ada", "Bo"', "Tyrant has answers left over: ['Bo']"),
    ],
)
def test_a_missing_illegal_or_spare_answer_fails(problems, choices, problem):
    [found] = problems(position(choices=choices))
    assert problem in found


def test_an_illegal_step_fails(problems):
    [found] = problems(position(steps=[BOLT, '{ player = "Tyrant", cast = "Doom Blade" }']))
    assert found.startswith("Step 2") and "do not allow" in found


def test_a_refused_step_changes_nothing_and_uses_no_answer(problems):
    refused = '{ player = "Tyrant", cast = "Doom Blade", refused = true }'
    assert problems(position(steps=[refused, BOLT, RESOLVE])) == []


def test_a_legal_step_marked_as_refused_fails(problems):
    [found] = problems(position(steps=['{ player = "Tyrant", play = "Swamp", refused = true }']))
    assert "Expected it to be refused" in found


def test_a_refused_attack_is_still_to_be_declared(problems):
    refused = '{ attack = [["Flametongue Kavu", "Tyrant"]], refused = true }'
    steps = [refused, ATTACK, '{ until = "main2" }']
    assert problems(position(steps, choices="", expect="[expect.Ada]\nlife = 16")) == []


def test_a_teammate_blocks(problems):
    steps = [ATTACK, '{ block = [["Bo/Vampire Nighthawk", "Flametongue Kavu"]] }', '{ until = "main2" }']
    expect = '[expect.Ada]\nlife = 20\n[expect.Bo]\nlife = 22\ngraveyard = ["Vampire Nighthawk"]'
    assert problems(position(steps, choices="", expect=expect)) == []


def test_a_file_as_notepad_saves_it(problems):
    assert problems(position().replace("\n", "\r\n").encode("utf-8-sig")) == []


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "players"),
        ("title = ", "Invalid value"),
        (position().encode("utf-16"), "UTF-8"),
        (position(top="version = 2"), "version 2"),
        (position(top="titel = 'x'"), "titel"),
        (position(top="variant = 'chess'"), "chess"),
        (position(top="active = 'Cy'"), "Cy"),
        (position(top="step = 'lunch'"), "lunch"),
        (position(top="turn = 0"), "turn"),
        (position(expect="[expect.Cy]\nlife = 1"), "Cy"),
        (position(expect="[expect.Ada]\nlives = 1"), "lives"),
        (position(expect="[players.Cy]\nwho = 'wizard'"), "wizard"),
        (position(expect="[players.Cy]\nhand = ['Doom Blad']"), "Did you mean “Doom Blade”"),
        (position(expect="[players.Cy]\nhand = ['999999 Swamp']"), "at most"),
        (position(expect="[players.Cy]\nbattlefield = ['Doom Blade']"), "battlefield"),
        (position(expect="[players.Cy]\nongoing = ['Know Evil']"), "ongoing"),
        (position(steps=['{ cast = "Doom Blade" }']), "names a player"),
        (position(steps=["{ refused = true }"]), "just one of"),
        (position(steps=['{ player = "Tyrant", cast = "Lightnin Bolt", refused = true }']), "Lightnin Bolt"),
        (position(steps=['{ player = "Tyrant", cast = "Lightning-Bolt", refused = true }']), "Lightning-Bolt"),
        (position(steps=['{ attack = [["Flametongue Kavu", "Adda"]], refused = true }']), "Adda"),
    ],
    ids=lambda value: value if len(value) < 30 else "file",
)
def test_a_broken_file_is_bad_input(problems, content, cause):
    with pytest.raises(InputError, match=cause):
        problems(content)


@pytest.mark.parametrize("folder", ["bolas", "schemes", "commander"])
def test_the_reference_positions_hold(shared, folder):
    paths = sorted((shared / "positions" / folder).glob("*.toml"))
    assert paths
    assert {path.name: found for path in paths if (found := check_position(read_position(path)))} == {}
