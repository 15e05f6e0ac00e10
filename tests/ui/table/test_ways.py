"""Cards that can be cast or used in more than one way."""

from game.abilities.terms import Zone
from game.engine.decisions import Why


def board(mine, hand="", theirs="", graveyard=""):
    """The land in hand keeps the window from passing on to the next turn."""
    return f"""
[players.Ann]
hand = ["Island", {hand}]
battlefield = [{mine}]
graveyard = [{graveyard}]
[players.Bob]
battlefield = [{theirs}]
"""


def test_a_split_card_names_the_half_that_can_be_cast(sitter):
    sitter.sit_at(board('"Forest", "Thragtusk"', '"Wax // Wane"'))
    sitter.touch("Wax // Wane")
    assert sitter.choices == ["Cast Wax for {G}"]
    sitter.click("choice:0")
    assert sitter.view.power(sitter.named("Thragtusk")[0]) == 7


def test_evoke_is_offered_beside_the_mana_cost(sitter):
    sitter.sit_at(board('"5 Swamp"', '"Shriekmaw"'))
    sitter.touch("Shriekmaw")
    assert sitter.choices[0] == "Cast Shriekmaw for {4}{B}"
    assert sitter.choices[1].startswith("Evoke: cast Shriekmaw for {1}{B}")
    sitter.click("choice:1")
    assert sitter.question.why is Why.TRIGGER_ORDER
    sitter.space()
    assert sitter.names_in(Zone.GRAVEYARD, 0) == ["Shriekmaw"]


def test_a_morph_is_cast_face_down_and_turned_up(sitter):
    sitter.sit_at(board('"6 Mountain"', '"Battering Craghorn"'))
    sitter.touch("Battering Craghorn")
    assert sitter.choices[1] == "Morph: cast face down for {3}"
    sitter.click("choice:1")
    sitter.touch("Face-down creature")
    sitter.click("choice:0")
    assert "Battering Craghorn" in sitter.names_in(Zone.BATTLEFIELD, 0)


def test_only_its_controller_reads_a_face_down_card(sitter, drawn):
    mine, theirs = (f'{{ card = "{name}", face_down = true }}' for name in ("Skirk Commando", "Imperial Hellkite"))
    sitter.sit_at(board(mine, theirs=theirs))
    assert "Skirk Commando" not in drawn
    for thing in sitter.view.battlefield:
        sitter.user.move_to(sitter.point_on(thing))
    assert drawn & {"Skirk Commando", "Imperial Hellkite"} == {"Skirk Commando"}


def test_a_kicker_is_paid_several_times(sitter):
    sitter.sit_at(board('"6 Swamp"', '"Everflowing Chalice"'))
    sitter.touch("Everflowing Chalice")
    assert sitter.title == "Pay the extra cost?"
    sitter.space()
    assert sitter.title == "Pay it how many times?"
    sitter.click("prompt.less", "prompt.main")
    assert sitter.view.object(sitter.named("Everflowing Chalice")[0]).counters == {"charge": 2}


def test_one_mode_of_two_is_enough(sitter):
    sitter.sit_at(board('"2 Mountain", "Forest"', '"Branching Bolt"', '"Thragtusk", "Vampire Nighthawk"'))
    sitter.touch("Branching Bolt")
    sitter.click("choice:1")
    assert sitter.choices[-1] == "No more modes"
    sitter.click("choice:done")
    assert sitter.names_in(Zone.GRAVEYARD, 1) == ["Vampire Nighthawk"]


def test_abilities_in_the_graveyard_and_on_an_opponents_permanent(sitter):
    hydra = '{ card = "Feral Hydra", counters = { "+1/+1" = 1 } }'
    sitter.sit_at(board('"4 Swamp"', theirs=hydra, graveyard='"Dregscape Zombie"'))
    for name in ("Dregscape Zombie", "Feral Hydra"):
        sitter.touch(name)
        sitter.click("choice:0")
    assert "Dregscape Zombie" in sitter.names_in(Zone.BATTLEFIELD, 0)
    assert sitter.view.power(sitter.named("Feral Hydra")[0]) == 2


def test_one_creature_blocks_two(sitter):
    sitter.sit_at(board('"Flametongue Kavu", "Youthful Knight"', theirs='"Two-Headed Dragon"'), ("human", "human"))
    sitter.space(2)
    sitter.click("prompt.all", "prompt.main")
    assert sitter.question.why is Why.BLOCK
    sitter.touch("Two-Headed Dragon", "Flametongue Kavu", "Two-Headed Dragon")
    assert sitter.table.reply.prompt().main.label == "Confirm 2 blocks"
    sitter.space()
    assert [len(attackers) for attackers in sitter.view.state.combat.blockers.values()] == [2]
