import pytest

from tests.cards.arc.kit import cast, duel, nonlands, resolved, size, used
from tests.cards.props import keywords, logged, not_offered, seat

ARTISAN = "Artisan of Kozilek"
DREGSCAPE = "Dregscape Zombie"
KAERVEK = "Kaervek the Merciless"
SCION = "Scion of Darkness"
ABOMINATION = "Twisted Abomination"
VAMPIRE = "Vampiric Dragon"
UNEARTH = {DREGSCAPE: "B", "Extractor Demon": "2B", "Corpse Connoisseur": "3B"}


def unearthed(*battlefield, mana="B", **keys):
    return duel(*battlefield, mana=mana, graveyard=[DREGSCAPE], **keys).activate("Bolas", DREGSCAPE).resolve()


@pytest.mark.parametrize("wanted", [True, False])
def test_artisan_may_raise_a_creature_even_if_countered(wanted):
    table = cast(ARTISAN, graveyard=["Bear", "Relic"], foe=seat(hand=["Cancel"], graveyard=["Ox"]))
    assert nonlands(table.cast("Nissa", "Cancel").choose("Bolas", wanted).resolve()) == ["Bear"] * wanted


def test_artisan_raises_nothing_unless_cast():
    assert nonlands(resolved("Zombify", ARTISAN, graveyard=[ARTISAN, "Bear"])) == [ARTISAN]


@pytest.mark.parametrize("defender", ["Nissa", "Gideon Jura"])
def test_artisan_costs_only_the_defending_player_two_permanents(defender):
    table = duel(ARTISAN, foe=seat("Bear", "Forest", "Gideon Jura", choices=[["Bear", "Gideon Jura"]]), ally=seat("Ox"))
    table.attack([ARTISAN, defender]).resolve().expect("Nissa", battlefield=["Forest"]).expect("Gideon", battlefield=1)
    table.until("main2").expect("Nissa", life=10 if defender == "Nissa" else 20)


@pytest.mark.parametrize(
    ("cards", "answers", "left", "stays"), [(2, [True], 0, True), (2, [False], 2, False), (1, [], 1, False)]
)
def test_discord_stays_only_for_two_cards(cards, answers, left, stays):
    table = resolved("Avatar of Discord", *answers, mana="BRR", hand=["Rat"] * cards).expect("Bolas", hand=left)
    assert nonlands(table) == ["Avatar of Discord"] * stays


@pytest.mark.parametrize(("tenth", "refused"), [("Rat", False), ("Relic", True)])
def test_woe_is_cheap_with_ten_dead_creatures_anywhere(tenth, refused):
    cast("Avatar of Woe", mana="BB", graveyard=["4 Rat"], foe=seat(graveyard=["5 Ox", tenth]), refused=refused)


def test_woe_kills_through_regeneration():
    table = duel("Avatar of Woe", foe=seat(ABOMINATION, "Swamp")).activate("Bolas", "Avatar of Woe", ABOMINATION)
    table.activate("Nissa", ABOMINATION).resolve().expect("Nissa", graveyard=[ABOMINATION]).expect("Bolas", tapped=1)


@pytest.mark.parametrize(("blocker", "refused"), [("Rat", False), ("Robot", False), ("Bear", True), ("Golem", True)])
def test_fear_lets_only_black_and_artifact_creatures_block(blocker, refused):
    duel("Shriekmaw", foe=seat(blocker)).attack(["Shriekmaw", "Nissa"]).block([blocker, "Shriekmaw"], refused=refused)


def test_witch_turns_a_card_into_three_mana_without_the_stack():
    table = duel("Bog Witch", mana="B", hand=["Ox"]).activate("Bolas", "Bog Witch").expect(stack=0)
    assert table.expect("Bolas", graveyard=["Ox"], tapped=2).pool("Bolas") == "BBB"
    used("Bog Witch", mana="B", refused=True)


def test_reaper_strengthens_its_players_other_zombies():
    table = duel("Cemetery Reaper", DREGSCAPE, "Bear", foe=seat("Festering Goblin"))
    assert [size(table, name) for name in ("Cemetery Reaper", DREGSCAPE, "Bear")] == ["2/2", "3/2", "2/2"]
    assert size(table, "Festering Goblin") == "1/1"


def test_reaper_turns_a_dead_creature_into_a_zombie():
    table = used("Cemetery Reaper", mana="2B", foe=seat(graveyard=["Robot", "Relic"])).expect("Nissa", exile=["Robot"])
    assert size(table, "Zombie Token") == "3/3"


def test_reaper_makes_nothing_if_the_card_is_gone():
    table = duel("Cemetery Reaper", mana="2B", foe=seat(hand=["Raise"], graveyard=["Ox"]))
    assert nonlands(table.activate("Bolas", "Cemetery Reaper").cast("Nissa", "Raise").resolve()) == ["Cemetery Reaper"]


@pytest.mark.parametrize("answers", [[True, "Ox"], [False]])
def test_connoisseur_may_bury_a_creature(answers):
    table = resolved("Corpse Connoisseur", *answers, library=["Relic", "Ox"]).expect("Bolas", graveyard=answers[1:])
    assert len(logged(table, "shuffle")) == answers[0]


@pytest.mark.parametrize("card", UNEARTH)
def test_an_unearthed_creature_attacks_at_once_and_is_exiled_at_the_end(card):
    declined = [False] * (card == "Corpse Connoisseur")
    table = duel(mana=UNEARTH[card], graveyard=[card]).activate("Bolas", card, *declined).resolve()
    table.expect("Bolas", tapped=table.names("Bolas", "battlefield")[:-1]).attack([card, "Nissa"])
    assert not logged(table, "cast")
    table.until("end").expect("Bolas", exile=0).resolve().expect("Bolas", exile=[card])


def test_unearth_works_only_from_the_graveyard_and_as_a_sorcery():
    duel(mana="B", graveyard=[DREGSCAPE]).until("end").activate("Bolas", DREGSCAPE, refused=True)
    duel(DREGSCAPE, mana="B", hand=[DREGSCAPE]).activate("Bolas", DREGSCAPE, refused=True)


@pytest.mark.parametrize("spell", ["Slay", "Bounce"])
def test_an_unearthed_creature_leaves_only_for_exile(spell):
    unearthed(hand=[spell]).cast("Bolas", spell, DREGSCAPE).resolve().expect("Bolas", exile=[DREGSCAPE], hand=0)


def test_an_unearthed_creature_that_is_exiled_and_returned_stays():
    table = unearthed("Synod Sanctum", mana="4B").activate("Bolas", "Synod Sanctum", DREGSCAPE).resolve()
    assert nonlands(table.activate("Bolas", "Synod Sanctum", ability=2).until("upkeep")) == [DREGSCAPE]


def test_unearth_does_nothing_if_the_card_has_left():
    table = duel(mana="B", graveyard=[DREGSCAPE], foe=seat(hand=["Raise"])).activate("Bolas", DREGSCAPE)
    table.cast("Nissa", "Raise").until("upkeep").expect("Nissa", battlefield=[DREGSCAPE])


@pytest.mark.parametrize(("spell", "wanted"), [("Bounce", True), ("Slay", False)])
def test_demon_may_mill_anybody_when_another_creature_leaves(spell, wanted):
    table = duel("Extractor Demon", "Bear", hand=[spell]).cast("Bolas", spell, "Bear", "Nissa", wanted)
    table.resolve().expect("Nissa", graveyard=2 * wanted)


def test_demon_sees_a_creature_leave_with_it_but_not_itself_or_an_artifact():
    table = duel("Extractor Demon", "Bear", "Relic", hand=["Wipe"]).cast("Bolas", "Wipe", "Nissa", True)
    table.resolve().expect("Nissa", graveyard=2)


def test_goblin_shrinks_a_creature_only_by_dying():
    table = duel("2 Festering Goblin", hand=["Bounce", "Slay"], foe=seat("Ox"))
    table.cast("Bolas", "Bounce", "Festering Goblin").resolve().cast("Bolas", "Slay", "Festering Goblin").resolve()
    assert (size(table, "Ox"), size(table.until("upkeep"), "Ox")) == ("2/2", "3/3")


def test_horror_drains_every_opponent_when_it_attacks():
    table = duel("Infectious Horror", "Bear", ally={}).attack(["Infectious Horror", "Nissa"], ["Bear", "Nissa"])
    table.resolve().expect("Nissa", life=18).expect("Gideon", life=18).expect("Bolas", life=40)


def test_kaervek_answers_only_opponents_spells_and_counts_x():
    table = duel(KAERVEK, mana="G", hand=["Fog"], foe=seat("4 Forest", hand=["Feral Hydra"]), active="Nissa")
    table.choose("Bolas", "Nissa").cast("Nissa", "Feral Hydra", 3).cast("Bolas", "Fog").expect(stack=3)
    table.resolve().expect("Nissa", life=16)


def test_kaervek_counts_the_printed_cost_of_a_countered_spell():
    table = duel(KAERVEK, hand=["Cancel"], foe=seat("2 Swamp", hand=["Shriekmaw"]), active="Nissa")
    table.choose("Bolas", "Nissa").cast("Nissa", "Shriekmaw").cast("Bolas", "Cancel").resolve().expect("Nissa", life=15)


def test_guildmage_discards_to_shrink_a_creature():
    table = used("Rakdos Guildmage", "Ox", mana="3B", hand=["Rat"], foe=seat("Ox")).expect("Bolas", graveyard=["Rat"])
    assert (size(table, "Ox"), size(table.until("upkeep"), "Ox")) == ("1/1", "3/3")
    used("Rakdos Guildmage", mana="3B", refused=True)


def test_guildmages_goblin_attacks_at_once_and_goes_at_the_end():
    table = used("Rakdos Guildmage", ability=2, mana="3R").attack(["Goblin Token", "Nissa"]).until("end").resolve()
    assert nonlands(table.expect("Nissa", life=18)) == ["Rakdos Guildmage"]


def test_a_goblin_made_in_the_end_step_lasts_until_the_next():
    table = duel("Rakdos Guildmage", mana="3R").until("end").activate("Bolas", "Rakdos Guildmage", ability=2)
    assert size(table.until("end"), "Goblin Token") == "2/1"
    assert nonlands(table.resolve()) == ["Rakdos Guildmage"]


def test_skeleton_returns_tapped_at_any_time_and_alone():
    table = duel(mana="1B", graveyard=["2 Reassembling Skeleton"], active="Nissa")
    table.activate("Bolas", "Reassembling Skeleton").resolve().expect("Bolas", tapped=3, graveyard=1)


@pytest.mark.parametrize("wanted", [True, False])
def test_scion_may_take_the_blocker_that_it_trampled(wanted):
    table = duel(SCION, graveyard=["Rat"], choices=[wanted], foe=seat("Bear"), ally=seat(graveyard=["Ox"]))
    table.attack([SCION, "Nissa"]).block(["Bear", SCION]).until("main2").expect("Nissa", life=16)
    assert nonlands(table) == ["Bear"] * wanted + [SCION]


def test_scion_takes_nothing_if_stopped():
    table = duel(SCION, foe=seat("Whale", graveyard=["Ox"])).attack([SCION, "Nissa"]).block(["Whale", SCION])
    assert not logged(table.until("main2"), "trigger")


def test_scion_cycles():
    duel(mana="3", hand=[SCION]).activate("Bolas", SCION).resolve().expect("Bolas", hand=["Plains"], tapped=3)


@pytest.mark.parametrize(("evoked", "paid"), [(True, 2), (False, 5)])
def test_shriekmaw_kills_a_nonblack_nonartifact_and_stays_unless_evoked(evoked, paid):
    table = resolved("Shriekmaw", evoked, foe=seat("Rat", "Robot", "Bear")).expect("Nissa", graveyard=["Bear"])
    table.expect("Bolas", tapped=paid, graveyard=["Shriekmaw"] * evoked)


def test_evoke_is_taxed_like_any_cost():
    cast("Shriekmaw", mana="1B", beside=["Lodestone Golem"], refused=True)
    cast("Shriekmaw", mana="2B", beside=["Lodestone Golem"]).expect("Bolas", tapped=3)


def test_an_evoked_shriekmaw_stays_when_raised():
    table = resolved("Shriekmaw", mana="1B", hand=["Raise"]).cast("Bolas", "Raise").resolve()
    assert nonlands(table) == ["Shriekmaw"]


def test_regeneration_taps_heals_and_removes_from_combat():
    table = duel(ABOMINATION, mana="B", foe=seat(hand=["4 Ping"])).attack([ABOMINATION, "Nissa"])
    table.activate("Bolas", ABOMINATION).resolve()
    for _ping in range(4):
        table.cast("Nissa", "Ping", ABOMINATION).resolve()
    table.until("main2").expect("Nissa", life=20).expect("Bolas", tapped=[ABOMINATION, "Swamp"])


def test_a_regeneration_shield_ends_with_the_turn():
    table = used(ABOMINATION, mana="B", hand=["Slay"]).until("upkeep").cast("Bolas", "Slay", ABOMINATION)
    assert nonlands(table.resolve()) == []


@pytest.mark.parametrize("found", [["Bog"], []])
def test_swampcycling_may_find_any_swamp_and_draws_nothing(found):
    table = duel(mana="2", hand=[ABOMINATION], library=["Forest", "Bog"]).activate(
        "Bolas", ABOMINATION, found, ability=2
    )
    assert logged(table.resolve().expect("Bolas", hand=found, graveyard=1), "reveal") == found


def test_swampcycling_finds_no_other_land():
    with not_offered("Forest"):
        duel(mana="2", hand=[ABOMINATION], library=["Forest", "Bog"]).activate(
            "Bolas", ABOMINATION, "Forest", ability=2
        ).resolve()


def test_syphon_mage_gains_all_that_the_others_lose():
    table = used("Urborg Syphon-Mage", mana="2B", hand=["Ox"], ally={}).expect("Bolas", life=44, hand=0, tapped=4)
    table.expect("Nissa", life=18).expect("Gideon", life=18)


def test_vampire_grows_when_a_creature_that_it_hurt_this_turn_dies():
    table = used(VAMPIRE, "Ox", mana="1R", hand=["2 Slay"], foe=seat("Ox", "Bear"))
    assert size(table.cast("Bolas", "Slay", "Bear").resolve(), VAMPIRE) == "5/5"
    assert size(table.cast("Bolas", "Slay", "Ox").resolve(), VAMPIRE) == "6/6"


def test_vampire_forgets_last_turns_victims():
    table = used(VAMPIRE, "Ox", mana="1R", hand=["Slay"], foe=seat("Ox")).until("upkeep")
    assert size(table.cast("Bolas", "Slay", "Ox").resolve(), VAMPIRE) == "5/5"


def test_vampire_grows_on_a_combat_kill():
    table = duel(VAMPIRE, foe=seat("Bird")).attack([VAMPIRE, "Nissa"]).block(["Bird", VAMPIRE]).until("main2")
    assert size(table, VAMPIRE) == "6/6" and keywords(table, VAMPIRE) == {"flying"}
