from game.abilities.terms import Zone
from game.cards import find_card
from tests.cards.props import attached, seat
from tests.cards.vanguards.leading import SEEDS, Led, before_her_turn, in_his_turn, with_pool

EFREET = "Frenetic Efreet Avatar"
RAINBOW = ("Plains", "Island", "Swamp", "Mountain", "Forest")


def test_the_overseers_two_counters_have_their_own_targets_and_answers():
    table = Led("Arcbound Overseer Avatar", "Bear", "Ox", "Forest").through("upkeep", "Forest", "Ox", False, True)
    table.expect("Nissa", counters={"Forest": {"charge": 1}, "Ox": {}})


def test_the_doll_can_choose_a_dead_source_whose_ability_is_on_the_stack():
    table = in_his_turn("Stuffy Doll Avatar", Bolas=seat("Archer", hand=["Slay"])).activate("Bolas", "Archer", "Nissa")
    table.cast("Bolas", "Slay").resolve("top").use("Archer").expect("Bolas", life=39)


def test_a_phased_out_aura_leaves_with_its_owner():
    table = before_her_turn(EFREET, "Bear", Gideon=seat(attached("Rancor", "Bear"))).until("upkeep").concede("Gideon")
    table.until("upkeep", "Nissa").expect("Nissa", stats={"Bear": "2/2"})


def test_a_stolen_creature_phases_with_her_and_stays_hers():
    table = Led(EFREET, hand=["Steal"], Bolas=seat("Ox")).spell("Nissa", "Steal").until("upkeep", "Nissa")
    table.expect("Bolas", battlefield=0).expect("Nissa", battlefield=0)
    table.until("upkeep", "Nissa").expect("Nissa", battlefield=["Ox"])


def test_the_etched_oracles_cost_leaves_x_at_zero():
    table = Led("Etched Oracle Avatar", *RAINBOW, "3 Forest", hand=["Feral Hydra"]).spell("Nissa", "Feral Hydra", True)
    table.expect("Nissa", tapped=5, graveyard=["Feral Hydra"])


def test_hannas_discount_pays_for_x():
    table = Led("Hanna", "Forest", hand=["Feral Hydra"]).spell("Nissa", "Feral Hydra", 1)
    table.expect("Nissa", stats={"Feral Hydra": "1/1"})


def test_a_creature_that_karona_took_goes_home_when_she_leaves():
    table = Led("Karona, False God Avatar", "Bear", Bolas=seat("Ox")).through("upkeep").concede("Nissa")
    table.expect("Bolas", battlefield=["Ox"])


def test_the_kavus_creature_deals_its_damage_even_if_it_has_died():
    survivors = set()
    for seed in SEEDS:
        table = Led("Flametongue Kavu Avatar", hand=["Golem", "Slay"], Bolas=seat("Bear"), seed=seed)
        table.cast("Nissa", "Golem", "Bear").resolve("top").spell("Nissa", "Slay", "Golem")
        survivors.add(len(table.names("Bolas", "battlefield")))
    assert survivors == {0, 1}


def test_the_redcaps_creature_shoots_with_its_last_power():
    table = Led("Murderous Redcap Avatar", "3 Forest", hand=["Fertilid", "Slay"]).cast("Nissa", "Fertilid", "Bolas")
    table.resolve("top").spell("Nissa", "Slay", "Fertilid", True).expect("Bolas", life=38)


def test_malfegor_shuffles_in_an_unearthed_creature_that_is_destroyed():
    table = Led("Malfegor Avatar", "Swamp", graveyard=["Dregscape Zombie"], hand=["Wipe"])
    table.activate("Nissa", "Dregscape Zombie").resolve().spell("Nissa", "Wipe").expect("Nissa", exile=0, library=21)


def test_the_mirror_entity_for_nothing_kills_the_chosen_type():
    Led("Mirror Entity Avatar", "Bear", "Ox").use("Bear").expect("Nissa", graveyard=["Bear"])


def test_nekrataal_discounts_a_hybrid_symbol():
    table = Led("Nekrataal Avatar", "Mountain", hand=["Rakdos Guildmage"]).spell("Nissa", "Rakdos Guildmage")
    table.expect("Nissa", battlefield=["Mountain", "Rakdos Guildmage"])


def test_nocturnus_gives_and_shows_nothing_from_an_empty_library():
    table = Led("Vampire Nocturnus Avatar", "Rat", library=[]).expect("Nissa", stats={"Rat": "1/1"})
    assert table.seen("Bolas", "Nissa", Zone.LIBRARY) == []


def test_the_peacekeepers_arrest_is_not_made_for_a_creature_with_protection_from_white():
    fox = "Eight-and-a-Half-Tails Avatar"
    table = Led("Peacekeeper Avatar", "3 Plains", Bolas=seat("5 Plains", "Rat", vanguard=fox))
    for _color in "WUBRG":
        table.activate("Bolas", fox, "Rat").resolve()
    table.use().expect("Nissa", battlefield=["3 Plains"], graveyard=0)


def test_the_queen_takes_a_changeling_for_a_sliver():
    table = Led("Sliver Queen Avatar", "4 Forest", hand=["Chameleon Colossus"]).spell("Nissa", "Chameleon Colossus")
    table.expect("Nissa", exile=0, battlefield=["4 Forest", "Chameleon Colossus"])


def test_seshiros_type_reaches_a_creature_card_in_the_command_zone():
    table = Led("Seshiro the Anointed Avatar", step="pregame", choices=["Snake"])
    commander = table.game.create(find_card("Thragtusk"), table.seat("Nissa"), Zone.COMMAND)
    assert table.game.is_a(commander, "Snake")


def test_sisay_adds_just_one_mana_to_a_land_that_makes_two():
    table = Led("Sisay", "Rakdos Carnarium", hand=["Brute", "Vampire Nighthawk"]).cast("Nissa", "Brute", refused=True)
    table.spell("Nissa", "Vampire Nighthawk").expect("Nissa", hand=["Brute"])


def test_unused_copies_cease_to_exist():
    table = with_pool(Led("Jhoira of the Ghitu Avatar", "3 Island", hand=["Forest"]), "Fog").use(False)
    assert [each.card.name for each in table.game.state.objects.values() if each.is_copy] == []
