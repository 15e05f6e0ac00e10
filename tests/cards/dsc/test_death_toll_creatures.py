import pytest

from game.abilities.terms import Keyword
from game.cards import find_card
from game.engine.combat.attacking import attack_question
from game.session.positions.script import ScriptError
from tests.cards.dsc.haunt import DELIRIOUS, SANE, at_end, at_upkeep, cast, game, lives, resolved, token, used
from tests.cards.props import keywords, not_offered, seat, with_counters

WINTER = "Winter, Cynical Opportunist"
ISHKANAH = "Ishkanah, Grafwidow"
RENDMAW = "Rendmaw, Creaking Nest"
TITANIA = "Titania, Nature's Force"
MONSTROSITY = "Moldgraf Monstrosity"
URSINE = "Ursine Monstrosity"
STICKFINGERS = "Old Stickfingers"
GEARHULK = "Noxious Gearhulk"
OOZE = "Scavenging Ooze"
SKINNER = "Obsessive Skinner"
KEYWORDS = {
    WINTER: {Keyword.DEATHTOUCH},
    "Demolisher Spawn": {Keyword.TRAMPLE, Keyword.HASTE},
    "Giant Adephage": {Keyword.TRAMPLE},
    "Gnarlwood Dryad": {Keyword.DEATHTOUCH},
    "Grim Flayer": {Keyword.TRAMPLE},
    "Hornet Queen": {Keyword.FLYING, Keyword.DEATHTOUCH},
    ISHKANAH: {Keyword.REACH},
    MONSTROSITY: {Keyword.TRAMPLE},
    GEARHULK: {Keyword.MENACE},
    "Nyx Weaver": {Keyword.REACH},
    RENDMAW: {Keyword.MENACE, Keyword.REACH},
    "Suspicious Bookcase": {Keyword.DEFENDER},
    URSINE: {Keyword.TRAMPLE},
    "Vile Mutilator": {Keyword.FLYING, Keyword.TRAMPLE},
}


def test_keywords():
    assert {name: set(find_card(name).keywords) for name in KEYWORDS} == KEYWORDS


def test_winter_mills_on_attack():
    game(WINTER).attack((WINTER, "Nissa")).resolve().expect("Bolas", graveyard=3)


def test_winter_trades_four_types_for_a_permanent_that_will_not_come_back():
    table = at_end(WINTER, graveyard=[*DELIRIOUS, "Whale"], hand=["Slay"], choices=[True, DELIRIOUS, "Robot"])
    table.expect("Bolas", graveyard=["Whale"], exile=["Nothing", "Bog"], counters={"Robot": {"finality": 1}})
    table.cast("Bolas", "Slay", "Robot").resolve().expect("Bolas", exile=DELIRIOUS)


def test_winter_needs_four_types_among_the_exiled():
    at_end(WINTER, graveyard=SANE).expect("Bolas", exile=0)
    at_end(WINTER, graveyard=DELIRIOUS, choices=[False]).expect("Bolas", exile=0)
    with pytest.raises(ScriptError, match="types"):
        at_end(WINTER, graveyard=[*DELIRIOUS, "Whale"], choices=[True, ["Whale", "Nothing", "Bog"], "Whale"])


def test_winter_returns_only_a_permanent_card_just_exiled():
    for wrong in ("Nothing", "Whale"):
        with not_offered(wrong):
            at_end(WINTER, graveyard=[*DELIRIOUS, "Rat"], exile=["Whale"], choices=[True, DELIRIOUS, wrong])


def test_hart_finds_two_tapped_basics():
    table = used("Burnished Hart", ["Forest", "Swamp"], mana="3", library=["Forest", "Bog", "Swamp"])
    table.expect("Bolas", tapped=["Forest", "Swamp"], graveyard=["Burnished Hart"])


def test_grub_follows_the_strongest_creature_in_your_graveyard():
    library = ["Ox", "Bear", "2 Bog", "Whale"]
    table = resolved("Carrion Grub", library=library, hand=["Purge"], foe=seat(graveyard=["Giant"]))
    table.expect("Bolas", stats={"Carrion Grub": "3/5"}, library=["Whale"])
    table.cast("Bolas", "Purge").resolve().expect("Bolas", stats={"Carrion Grub": "0/5"})


@pytest.mark.parametrize(("graveyard", "power"), [([STICKFINGERS, "2 Rat"], 3), (["Carrion Grub", "Rat"], 1)])
def test_grub_reads_sizes_as_they_are_in_the_graveyard(graveyard, power):
    game("Carrion Grub", graveyard=graveyard).expect("Bolas", stats={"Carrion Grub": f"{power}/5"})


@pytest.mark.parametrize(("color", "letter"), [("black", "B"), ("green", "G")])
def test_cultivator_makes_mana(color, letter):
    assert used("Deathcap Cultivator", color).pool("Bolas") == letter


@pytest.mark.parametrize(("graveyard", "dryad", "flayer"), [(DELIRIOUS, "3/3", "4/4"), (SANE, "1/1", "2/2")])
def test_delirium_strengthens(graveyard, dryad, flayer):
    table = game("Deathcap Cultivator", "Gnarlwood Dryad", "Grim Flayer", graveyard=graveyard)
    table.expect("Bolas", stats={"Gnarlwood Dryad": dryad, "Grim Flayer": flayer})
    assert (Keyword.DEATHTOUCH in keywords(table, "Deathcap Cultivator")) == (graveyard is DELIRIOUS)


def test_cultivator_gets_no_deathtouch_from_a_death_in_the_same_blow():
    table = game("Deathcap Cultivator", "Rat", graveyard=["Relic", "Nothing", "Bog"], foe=seat("Whale", "Ox"))
    table.attack(("Deathcap Cultivator", "Nissa"), ("Rat", "Nissa"))
    table.block(("Whale", "Deathcap Cultivator"), ("Ox", "Rat")).until("main2").expect("Nissa", graveyard=[])


def test_flayer_surveils_after_a_hit():
    table = game("Grim Flayer", library=["Rat", "Bear", "Ox", "Whale"], choices=[["Rat", "Ox"]])
    table.attack(("Grim Flayer", "Nissa")).until("main2")
    table.expect("Bolas", graveyard=["Rat", "Ox"], library=["Bear", "Whale"])


@pytest.mark.parametrize(("graveyard", "bear"), [(DELIRIOUS, "6/6"), (SANE, "2/2")])
def test_spawn_pumps_the_other_attackers(graveyard, bear):
    table = game("Demolisher Spawn", "Bear", "Rat", graveyard=graveyard)
    table.attack(("Demolisher Spawn", "Nissa"), ("Bear", "Nissa")).resolve()
    table.expect("Bolas", stats={"Demolisher Spawn": "7/7", "Bear": bear, "Rat": "1/1"})


def test_spawn_pumps_a_teammates_attacker():
    table = game(foe=seat("Demolisher Spawn", graveyard=DELIRIOUS), ally=seat("Bear"), active="Nissa")
    table.attack(("Demolisher Spawn", "Bolas"), ("Bear", "Bolas")).until("main2").expect("Bolas", life=47)


def test_adephage_copies_itself_without_counters_even_if_it_died():
    table = game(with_counters("Giant Adephage", 1), foe=seat("Gnarlwood Dryad"))
    table.attack(("Giant Adephage", "Nissa")).block(("Gnarlwood Dryad", "Giant Adephage")).until("main2")
    table.expect("Bolas", graveyard=1, battlefield=1, stats={"Giant Adephage": "7/7"}).expect("Nissa", life=33)
    table.until("main1", of="Bolas").attack(("Giant Adephage", "Nissa")).until("main2").expect("Bolas", battlefield=2)


@pytest.mark.parametrize("victim", ["Relic", "Charm"])
def test_mite_exiles_a_noncreature_and_gains_life(victim):
    table = used("Haywire Mite", mana="G", foe=seat(victim, "Robot", "Nyx Weaver"))
    table.expect("Nissa", exile=[victim]).expect("Bolas", life=42, battlefield=0)


def test_hornet_queen_brings_four():
    table = resolved("Hornet Queen").expect("Bolas", battlefield=5, stats={"Insect Token": "1/1"})
    assert keywords(table, "Insect Token") == KEYWORDS["Hornet Queen"]


@pytest.mark.parametrize(("graveyard", "spiders"), [(DELIRIOUS, 4), (SANE, 1)])
def test_ishkanah_brings_spiders_and_drains_for_each(graveyard, spiders):
    table = resolved(ISHKANAH, mana="10BG", graveyard=graveyard, rival=seat("Nyx Weaver"))
    assert lives(table.activate("Bolas", ISHKANAH, "Gideon").resolve()) == [40, 40, 40 - spiders]


def test_ishkanah_checks_delirium_again():
    table = cast(ISHKANAH, graveyard=DELIRIOUS, hand=["Purge"]).resolve("top").expect(stack=1)
    table.cast("Bolas", "Purge").resolve().expect("Bolas", battlefield=1)


def test_millipede_counts_old_and_new_creatures():
    table = resolved("Moldgraf Millipede", graveyard=["Rat"], library=["Bear", "Bog", "Ox", "Whale"])
    table.expect("Bolas", counters={"Moldgraf Millipede": {"+1/+1": 3}})


def test_monstrosity_leaves_two_random_creatures():
    outcomes = set()
    for seed in range(5):
        table = game(MONSTROSITY, hand=["Wrath"], graveyard=["Rat", "Bear", "Ox", "Bog"], seed=seed)
        table.cast("Bolas", "Wrath").resolve().expect("Bolas", exile=[MONSTROSITY], battlefield=2)
        outcomes |= set(table.names("Bolas", "battlefield"))
    assert outcomes == {"Rat", "Bear", "Ox"}


def test_one_monstrosity_returns_the_other_which_then_stays():
    table = game(f"2 {MONSTROSITY}", hand=["Wrath"], graveyard=["Rat"]).cast("Bolas", "Wrath").resolve()
    table.expect("Bolas", exile=[MONSTROSITY], battlefield=[MONSTROSITY, "Rat"])


def test_a_monstrosity_that_goes_home_still_returns_creatures():
    table = game(MONSTROSITY, commander=MONSTROSITY, hand=["Wrath"], graveyard=["Rat", "Ox"])
    table.cast("Bolas", "Wrath", True).resolve().expect("Bolas", exile=[], battlefield=["Rat", "Ox"])


@pytest.mark.parametrize(
    ("victim", "wants", "life", "left"),
    [
        (with_counters("Ox", 2), True, 45, 0),
        (token("Bear"), True, 42, 0),
        (with_counters("Ox", 1, "finality"), True, 43, 0),
        ("Statue", True, 40, 1),
        ("Ox", False, 40, 1),
    ],
)
def test_noxious_gearhulk_gains_only_for_what_it_destroys(victim, wants, life, left):
    resolved(GEARHULK, wants, foe=seat(victim)).expect("Bolas", life=life).expect("Nissa", battlefield=left)


def test_weaver_mills_and_trades_itself_for_a_card():
    at_upkeep("Nyx Weaver").expect("Bolas", graveyard=2)
    table = used("Nyx Weaver", mana="1BG", graveyard=["Rite"], foe=seat(graveyard=["Ox"]))
    table.expect("Bolas", hand=["Rite"], exile=["Nyx Weaver"])


def test_skinner_can_grow_itself():
    resolved(SKINNER).expect("Bolas", stats={SKINNER: "2/2"})


@pytest.mark.parametrize(
    ("graveyard", "third", "size"), [(DELIRIOUS, "rival", "3/3"), (DELIRIOUS, "ally", "2/2"), (SANE, "rival", "1/1")]
)
def test_skinner_triggers_once_in_each_opposing_upkeep(graveyard, third, size):
    game(SKINNER, graveyard=graveyard, **{third: {}}).until("main1", of="Bolas").expect("Bolas", stats={SKINNER: size})


def test_stickfingers_buries_x_creatures():
    table = resolved(STICKFINGERS, 2, mana="2BG", graveyard=["Rat"], library=["Bog", "Bear", "Bog", "Ox", "Whale"])
    table.expect("Bolas", graveyard=["Rat", "Bear", "Ox"], library=["Whale", "2 Bog"], stats={STICKFINGERS: "3/3"})


def test_stickfingers_digs_even_if_countered():
    table = cast(STICKFINGERS, 2, mana="2BG", library=["Bog", "Bear"], foe=seat(hand=["Cancel"]))
    table.cast("Nissa", "Cancel").resolve().expect("Bolas", graveyard=[STICKFINGERS, "Bear"], library=["Bog"])


def test_stickfingers_for_nothing_dies():
    resolved(STICKFINGERS, mana="BG", library=["Bear"]).expect("Bolas", graveyard=[STICKFINGERS], library=["Bear"])


def test_rendmaw_gives_everyone_a_tapped_bird_that_must_attack_elsewhere():
    table = resolved(RENDMAW, rival={})
    for player in ("Bolas", "Nissa", "Gideon"):
        table.expect(player, tapped=["Bird Token"], stats={"Bird Token": "2/2"})
    assert keywords(table, "Bird Token") == {Keyword.FLYING}
    table.until("main1", of="Nissa").attack(refused=True).attack(("Bird Token", "Bolas"), refused=True)
    table.attack(("Bird Token", "Gideon")).until("main1", of="Bolas").attack(refused=True)
    assert lives(table.until("main1", of="Gideon")) == [40, 36, 36]


def test_rendmaws_birds_attack_their_maker_if_there_is_nobody_else():
    resolved(RENDMAW, ally={}).until("main2", of="Nissa").expect("Bolas", life=56)


@pytest.mark.parametrize(
    ("card", "birds"), [("Robot", 1), ("Formless Genesis", 1), ("Grist, the Hunger Tide", 1), ("Golem", 0)]
)
def test_rendmaw_sees_spells_of_two_types(card, birds):
    resolved(card, beside=[RENDMAW]).expect("Nissa", battlefield=birds)


def test_rendmaw_sees_only_cards_that_you_play():
    table = game(RENDMAW, hand=["Vault", "Sprout"], library=["Robot", "5 Bog"], foe=seat(hand=["Robot"]))
    table.cast("Bolas", "Sprout").resolve().expect("Nissa", battlefield=0)
    table.play("Bolas", "Vault").resolve().expect("Nissa", battlefield=1)
    table.until("main1").cast("Nissa", "Robot").resolve().expect("Nissa", battlefield=2)
    game(RENDMAW, hand=["Forest"]).play("Bolas", "Forest").expect(stack=0)


@pytest.mark.parametrize(("card", "gain"), [("Bear", 1), ("Grist, the Hunger Tide", 1), ("Relic", 0)])
def test_ooze_grows_on_a_creature_card_once(card, gain):
    table = game(OOZE, mana="GG", foe=seat(graveyard=[card])).activate("Bolas", OOZE).activate("Bolas", OOZE).resolve()
    table.expect("Bolas", life=40 + gain, counters={OOZE: {"+1/+1": gain}}).expect("Nissa", exile=[card])


def test_grovedancer_gains_for_each_of_your_land_cards():
    table = used("Skola Grovedancer", mana="2G", hand=["Dig"], library=["2 Bog", "Ox", "Bog"], foe=seat(hand=["Dig"]))
    table.expect("Bolas", life=41, graveyard=1).cast("Bolas", "Dig").cast("Nissa", "Dig").resolve()
    table.expect("Bolas", life=43)


@pytest.mark.parametrize(("removal", "life"), [(["Slay", "Bog"], 41), (["Wipe"], 40)])
def test_grovedancer_must_outlive_the_land(removal, life):
    game("Skola Grovedancer", "Bog", hand=removal[:1]).cast("Bolas", *removal).resolve().expect("Bolas", life=life)


def test_simulacrum_may_ramp_and_may_draw():
    table = resolved("Solemn Simulacrum", True, "Plains", hand=["Wrath"]).expect("Bolas", tapped=["Plains"])
    table.cast("Bolas", "Wrath", True).resolve().expect("Bolas", hand=1)
    table = resolved("Solemn Simulacrum", False, hand=["Wrath"]).cast("Bolas", "Wrath", False).resolve()
    table.expect("Bolas", library=20)


def test_supplier_mills_coming_and_going():
    table = resolved("Stitcher's Supplier", hand=["Wrath"]).expect("Bolas", library=17)
    table.cast("Bolas", "Wrath").resolve().expect("Bolas", library=14)


def test_bookcase_opens_a_way_before_blocks_only():
    table = used("Suspicious Bookcase", "Bear", mana="3", beside=["Bear"], foe=seat("Ox"))
    table.attack(("Bear", "Nissa")).block(("Ox", "Bear"), refused=True)
    table = game("Suspicious Bookcase", "Bear", "3 Waste", foe=seat("Wall")).attack(("Bear", "Nissa"))
    table.block(("Wall", "Bear")).activate("Bolas", "Suspicious Bookcase", "Bear").until("main2")
    table.expect("Nissa", life=40)


def test_titania_replays_one_forest_a_turn_for_an_elemental():
    table = game(TITANIA, graveyard=["Grove", "Forest", "Bog"]).play("Bolas", "Bog", refused=True)
    table.play("Bolas", "Grove").resolve().play("Bolas", "Forest", refused=True)
    table.expect("Bolas", battlefield=[TITANIA, "Grove", "Elemental Token"], stats={"Elemental Token": "5/3"})


def test_titania_may_mill_for_each_of_your_elementals_herself_too():
    table = game(TITANIA, "Bear", hand=["Forest", "Wrath"], foe=seat("Tectonic Giant")).play("Bolas", "Forest")
    table.resolve().cast("Bolas", "Wrath", True, True).resolve().expect("Bolas", library=14)


def test_ursine_grows_by_types_and_must_attack_the_random_opponent():
    victims = set()
    for seed in range(6):
        table = game(URSINE, graveyard=["Robot"], foe=seat("Walker"), rival={}, seed=seed).until("combat").resolve()
        assert Keyword.INDESTRUCTIBLE in keywords(table, URSINE)
        table.attack(refused=True).attack((URSINE, "Walker"), refused=True)
        assert len(attack_question(table.game).options[table.find(URSINE)]) == 1
        victims.add(tuple(lives(table.until("upkeep").expect("Bolas", stats={URSINE: "3/3"}))))
    assert victims == {(40, 34, 40), (40, 40, 34)}


def test_ursine_needs_no_library_and_keeps_its_bonus():
    table = game(URSINE, graveyard=["Robot"], library=[], hand=["Purge"]).until("combat").resolve()
    table.cast("Bolas", "Purge").resolve().expect("Bolas", stats={URSINE: "5/5"})


def test_mutilator_takes_an_enchantment_then_a_creature_from_each_opponent():
    cast("Vile Mutilator", beside=["Relic"], refused=True)
    foe = seat("Nyx Weaver", "Bear", token("Ox"), token("Charm"))
    rival = seat("Rat", "Whale", choices=["Rat"])
    table = resolved("Vile Mutilator", "Charm", beside=["Charm", "Ox"], foe=foe, rival=rival)
    table.expect("Nissa", graveyard=["Nyx Weaver", "Bear"]).expect("Gideon", graveyard=["Rat"])
    table.expect("Bolas", battlefield=["Ox", "Vile Mutilator"])
