from game.abilities.printed import Printed
from game.oracle import read_card
from tests.table import Table


def invented(name, text):
    return read_card(Printed(name=name, type_line="Creature — Elf", oracle_text=text, power="1", toughness="1")).card


def test_copies_add_up_for_their_controller_and_each_lord_leaves_itself_out():
    cards = [invented("Lord", "Other Elves you control get +1/+2."), invented("Bard", "Elves you control get +1/+0.")]
    table = Table(cards, Bolas={"battlefield": ["3 Lord", "2 Bard"]}, Nissa={"battlefield": ["Lord", "Watchwolf"]})
    sizes = [(table.game.power(each), table.game.toughness(each)) for each in table.game.battlefield]
    assert sizes == [(5, 5)] * 3 + [(6, 7)] * 2 + [(1, 1), (3, 3)]
