import json

import pytest

from game.abilities import vocabulary as v
from game.cards import VANGUARDS, find_card
from game.engine.starting import Entrant, new_game
from game.variants import find_variant
from tests.cards.props import board, seat
from tests.table import Table


def duel(vanguard, *choices, **keys):
    return board(variant="vanguard", Bolas={"vanguard": vanguard, "choices": list(choices)}, Nissa={}, **keys)


def test_every_vanguard_starts_with_its_printed_modifiers(shared):
    printed = json.loads((shared / "data/cards/vanguards.json").read_text(encoding="utf-8"))
    modifiers = {card["name"]: (int(card["hand_modifier"]), int(card["life_modifier"])) for card in printed}
    assert {card.name: (card.hand_modifier, card.life_modifier) for card in VANGUARDS} == modifiers


@pytest.mark.parametrize(("vanguard", "life", "hand"), [("Gix", 38, 5), ("Takara", 12, 10), ("Gerrard", 20, 3)])
def test_the_modifiers_set_their_owners_life_and_opening_hand(vanguard, life, hand):
    duel(vanguard, step="pregame").expect("Bolas", life=life, hand=hand).expect("Nissa", life=20, hand=7)


@pytest.mark.parametrize(("variant", "lives"), [("archenemy", (58, 12)), ("rumble", (58, 32))])
def test_the_life_modifier_applies_to_another_variants_life(variant, lives):
    table = board(variant=variant, Bolas={"vanguard": "Gix"}, Nissa={"vanguard": "Takara"})
    table.expect("Bolas", life=lives[0]).expect("Nissa", life=lives[1])


def test_the_life_modifier_applies_to_a_chosen_starting_life():
    entrants = [Entrant("Bolas", [], vanguard=find_card("Gix"), life=5), Entrant("Nissa", [], life=7)]
    assert [player.life for player in new_game(find_variant("vanguard"), entrants, 0).state.players] == [23, 7]


def test_anybody_may_go_first():
    entrants = [Entrant(name, []) for name in ("Bolas", "Nissa", "Gideon")]
    assert {new_game(find_variant("vanguard"), entrants, seed).state.active_team for seed in range(20)} == {0, 1, 2}


def test_two_seats_have_no_free_mulligan():
    duel("Takara", "mulligan", step="pregame").expect("Bolas", hand=9, library=11)


@pytest.mark.parametrize(("mulligans", "hand"), [(1, 10), (2, 9)])
def test_three_seats_have_one_free_mulligan(mulligans, hand):
    duel("Takara", *["mulligan"] * mulligans, step="pregame", Gideon={}).expect("Bolas", hand=hand)


def test_a_mulligan_tucks_the_chosen_card_from_a_hand_of_the_modified_size():
    bolas = seat(vanguard="Gerrard", library=["Rat", "Bear", "Ox"], choices=["mulligan", "Bear", "keep"])
    table = board(variant="vanguard", step="pregame", Bolas=bolas, Nissa={})
    table.expect("Bolas", hand=["Rat", "Ox"], library=["Bear"])


def test_mulligans_end_with_an_empty_hand():
    table = duel("Gerrard", *["mulligan"] * 4, step="pregame")
    assert (table.names("Bolas", "hand"), list(table.script.answers.left[0])) == ([], ["mulligan"])


def test_opening_abilities_wait_for_the_mulligans():
    table = board(
        variant="vanguard",
        step="pregame",
        Bolas={"vanguard": "Ink-Eyes, Servant of Oni Avatar"},
        Nissa={"library": ["20 Rat"], "choices": ["mulligan"]},
    )
    table.expect("Nissa", hand=5, graveyard=1)


def test_the_first_of_two_seats_skips_the_whole_draw_step():
    table = duel("Gerrard", step="pregame").until("main1").expect("Bolas", hand=3)
    table.until("main1", "Nissa").expect("Nissa", hand=8)


def test_the_first_of_three_seats_draws():
    duel("Gerrard", step="pregame", Gideon={}).until("main1").expect("Bolas", hand=5)


@pytest.mark.parametrize(("vanguard", "kept"), [("Gerrard", 3), ("Takara", 10)])
def test_the_hand_modifier_sets_its_owners_maximum_hand_size(vanguard, kept):
    table = board(active="Nissa", Nissa=seat(vanguard=vanguard, hand=["12 Rat"]), Gideon=seat(hand=["12 Rat"]))
    table.until("upkeep").expect("Nissa", hand=kept).expect("Gideon", hand=7)


def test_a_vanguard_is_no_permanent_to_target_or_sweep_away():
    table = board(Bolas=seat(hand=["Slay", "Wipe"]), Nissa=seat(vanguard="Serra", hand=["Summon"]))
    table.cast("Bolas", "Slay", refused=True).cast("Bolas", "Wipe").resolve().cast("Nissa", "Summon").resolve()
    table.expect("Nissa", battlefield=["Elf Token"], stats={"Elf Token": "1/3"})


def test_a_vanguard_stays_in_the_command_zone_whatever_would_move_it():
    purge = v.instant("Purge", "{0}", v.exile(v.InZone(v.Zone.COMMAND)))
    table = Table([purge], Bolas=seat(hand=["Purge"]), Nissa=seat("Watchwolf", vanguard="Serra"))
    table.cast("Bolas", "Purge").resolve().expect("Nissa", exile=0, stats={"Watchwolf": "3/5"})


def test_a_vanguard_cannot_be_cast_or_sacrificed():
    table = board(Bolas=seat(vanguard="Barrin"), Nissa=seat("Ox"))
    table.cast("Bolas", "Barrin", refused=True).activate("Bolas", "Barrin", refused=True)


def test_a_vanguard_is_a_colorless_source():
    table = board(Bolas=seat("3 Island", vanguard="Urza"), Nissa=seat("Fiendslayer Paladin"))
    table.activate("Bolas", "Urza", "Fiendslayer Paladin").resolve()
    assert table.game.object(table.find("Fiendslayer Paladin")).damage == 1
    assert {card.colors for card in VANGUARDS} == {""}


def test_only_its_owner_activates_a_vanguard():
    table = board(Bolas=seat("3 Island"), Nissa=seat(vanguard="Urza"), Gideon=seat("3 Island"))
    table.activate("Bolas", "Urza", refused=True).activate("Gideon", "Urza", refused=True)


def test_a_vanguard_leaves_with_its_owner():
    table = board(
        Bolas=seat(hand=["Nothing"]), Nissa=seat(vanguard="Heartwood Storyteller Avatar"), Gideon=seat()
    ).cast("Bolas", "Nothing", refused=True)
    table.concede("Nissa").cast("Bolas", "Nothing").expect(stack=1)
