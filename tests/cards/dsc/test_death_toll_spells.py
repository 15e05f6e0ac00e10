import pytest

from game.abilities.terms import Happening, Keyword
from tests.cards.arc.kit import in_view
from tests.cards.dsc.haunt import DELIRIOUS, SANE, at_end, at_upkeep, cast, game, lives, resolved, token, used
from tests.cards.props import attached, keywords, logged, not_offered, seat, with_counters

SLIME = "Convert to Slime"
INSCRIPTION = "Inscription of Abundance"
GENESIS = "Formless Genesis"
BINDING = "Binding the Old Gods"
COVENANT = "Demonic Covenant"
TAMPERING = "Cemetery Tampering"
WHIP = "Whip of Erebos"


@pytest.mark.parametrize(("graveyard", "ooze"), [(DELIRIOUS, {"Ooze Token": "11/11"}), (SANE, {})])
def test_slime_destroys_three_kinds_and_with_delirium_adds_them_up(graveyard, ooze):
    foe = seat("Mind Stone", "Whale", "Into the Pit", "Bear")
    table = resolved(SLIME, "Mind Stone", "Whale", "Into the Pit", foe=foe, graveyard=graveyard)
    table.expect("Nissa", battlefield=["Bear"]).expect("Bolas", battlefield=list(ooze), stats=ooze)


def test_slime_counts_your_own_victims_for_delirium_and_one_hit_twice_once():
    table = resolved(SLIME, "Burnished Hart", "Burnished Hart", beside=["Burnished Hart"], graveyard=["Nothing", "Bog"])
    table.expect("Bolas", stats={"Ooze Token": "3/3"})


def test_slime_does_not_count_what_survives_or_escapes():
    foe = seat("Mind Stone", "Whale", "Mogis, God of Slaughter", hand=["Bounce"])
    table = cast(SLIME, "Mind Stone", "Whale", "Mogis, God of Slaughter", foe=foe, graveyard=DELIRIOUS)
    table.cast("Nissa", "Bounce", "Whale").resolve().expect("Bolas", stats={"Ooze Token": "2/2"})


def test_slime_may_have_no_targets():
    resolved(SLIME, [], foe=seat("Bear"), graveyard=DELIRIOUS).expect("Bolas", battlefield=[]).expect(
        "Nissa", graveyard=0
    )


def test_arachnogenesis_counts_only_those_attacking_you_and_lets_spiders_bite():
    foe = seat("Giant", "Rat", "Ox", "Bear", "Nyx Weaver")
    table = game("Walker", "3 Forest", hand=["Arachnogenesis"], foe=foe, rival={}, active="Nissa")
    table.attack(("Giant", "Bolas"), ("Rat", "Bolas"), ("Nyx Weaver", "Bolas"), ("Ox", "Walker"), ("Bear", "Gideon"))
    table.cast("Bolas", "Arachnogenesis").resolve().block(("Spider Token", "Rat")).until("main2")
    table.expect("Bolas", battlefield=["Walker", "3 Forest", "3 Spider Token"], stats={"Spider Token": "1/2"})
    table.expect("Bolas", counters={"Walker": {"loyalty": 5}}).expect("Nissa", graveyard=["Rat"])
    assert lives(table) == [38, 40, 40]
    assert keywords(table, "Spider Token") == {Keyword.REACH}


def test_arachnogenesis_shields_latecomers_but_only_from_combat():
    table = resolved("Arachnogenesis", beside=["Giant"], hand=["Bolt"], foe=seat(hand=["Summon"]))
    table.cast("Nissa", "Summon").resolve().attack(("Giant", "Nissa")).block(("Elf Token", "Giant")).until("main2")
    table.cast("Bolas", "Bolt", "Nissa").resolve().expect("Nissa", battlefield=["Elf Token"], life=37)


def test_binding_tells_its_three_chapters():
    foe = seat("Relic", "Forest")
    table = resolved(BINDING, beside=["Bear"], foe=foe, library=["Swamp", "Grove", "5 Swamp"])
    table.expect("Nissa", battlefield=["Forest"]).expect("Bolas", counters={BINDING: {"lore": 1}})
    table.choose("Bolas", "Grove").until("main1", of="Bolas").resolve().expect("Bolas", tapped=["Grove"])
    table.until("main1", of="Bolas").expect("Bolas", graveyard=[]).resolve().expect("Bolas", graveyard=[BINDING])
    assert keywords(table, "Bear") == {Keyword.DEATHTOUCH}
    assert keywords(table.until("upkeep"), "Bear") == set()


def test_binding_spares_a_teammate():
    foe = seat(hand=[BINDING], mana="CCBG")
    table = game("Rat", foe=foe, ally=seat("Bear"), active="Nissa").cast("Nissa", BINDING).resolve()
    table.expect("Bolas", graveyard=["Rat"]).expect("Gideon", battlefield=["Bear"])


def tampering(hidden, graveyard):
    library = ["2 Swamp", hidden, "2 Swamp", "10 Island"]
    return resolved(TAMPERING, hidden, library=library, graveyard=[f"{graveyard} Bog"])


def test_tampering_hides_one_of_five_from_the_opponent():
    table = tampering("Whale", 1).expect("Bolas", exile=["Whale"], library=["10 Island", "4 Swamp"])
    assert in_view(table, "Bolas", "Whale")
    assert not in_view(table, "Nissa", "Whale")


@pytest.mark.parametrize("hidden", ["Whale", "Forest"])
@pytest.mark.parametrize(
    ("graveyard", "answers", "played"),
    [(17, [True, True], True), (16, [True], False), (20, [False, True], True), (20, [False, False], False)],
)
def test_tampering_frees_its_card_at_twenty(hidden, graveyard, answers, played):
    table = tampering(hidden, graveyard).choose("Bolas", *answers).until("upkeep", of="Bolas").resolve()
    table.expect("Bolas", battlefield=[TAMPERING] + [hidden] * played, graveyard=graveyard + 3 * answers[0])


@pytest.mark.parametrize(("mills", "insects"), [(True, 1), (False, 0)])
def test_sensation_makes_one_insect_for_two_lands(mills, insects):
    table = at_upkeep("Crawling Sensation", choices=[mills])
    table.expect("Bolas", graveyard=2 * mills, battlefield=["Crawling Sensation"] + ["Insect Token"] * insects)


def test_sensation_works_once_in_each_players_turn():
    table = game("Crawling Sensation", "Bog", hand=["2 Dig", "Slay"], foe=seat(hand=["Dig"]))
    table.cast("Nissa", "Dig").resolve().expect("Bolas", battlefield=2)
    table.cast("Bolas", "Dig").resolve().cast("Bolas", "Dig").resolve().expect("Bolas", battlefield=3)
    table.until("upkeep").cast("Bolas", "Slay", "Bog").resolve()
    table.expect("Bolas", battlefield=["Crawling Sensation", "2 Insect Token"], stats={"Insect Token": "1/1"})


def test_sensation_misses_the_turn_if_a_land_went_before_it_came():
    table = game(mana="2G", hand=["Crawling Sensation", "2 Dig"]).cast("Bolas", "Dig").resolve()
    table.cast("Bolas", "Crawling Sensation").resolve().cast("Bolas", "Dig").resolve().expect("Bolas", battlefield=1)


@pytest.mark.parametrize("mana", ["BBB", "BBG", "GGG"])
def test_culling_ritual_gives_any_mix_for_what_it_destroys(mana):
    foe = seat("Mind Stone", token("Bear"), "Statue", "Whale", "Forest", "Into the Pit")
    table = resolved("Culling Ritual", mana, beside=["Rat"], foe=foe)
    assert table.expect("Nissa", battlefield=["Statue", "Whale", "Forest", "Into the Pit"]).pool("Bolas") == mana


def test_culling_ritual_with_nothing_to_destroy():
    assert resolved("Culling Ritual").expect("Bolas", graveyard=1).pool("Bolas") == ""


def test_chant_mills_ten():
    resolved("Deadbridge Chant").expect("Bolas", graveyard=10, library=10)


def test_chant_brings_back_a_random_card():
    tables = [at_upkeep("Deadbridge Chant", graveyard=["Bear", "Relic"], seed=seed) for seed in range(8)]
    outcomes = {(*table.names("Bolas", "battlefield")[1:], "|", *table.names("Bolas", "hand")) for table in tables}
    assert outcomes == {("Bear", "|"), ("|", "Relic")}
    at_upkeep("Deadbridge Chant", foe=seat(graveyard=["Bear"])).expect("Bolas", hand=0, battlefield=1)


@pytest.mark.parametrize("active", ["Bolas", "Nissa"])
def test_deathreap_draws_one_card_in_any_turn_with_deaths(active):
    table = game("Deathreap Ritual", "Rat", hand=["Wrath"], foe=seat(token("Bear")), ally={}, active=active)
    table.cast("Bolas", "Wrath", True).until("end").resolve().expect("Bolas", hand=1)
    table.until("end").expect(stack=0)


def test_deathreap_ignores_exile_and_other_permanents():
    table = game("Deathreap Ritual", "Rat", "Relic", hand=["Slay", "Banish"])
    table.cast("Bolas", "Slay", "Relic").cast("Bolas", "Banish", "Rat").until("end").expect(stack=0)


def test_deluge_counts_types_once_and_not_itself():
    table = resolved("Deluge of Doom", beside=["Giant"], graveyard=SANE, foe=seat("Ox", "Whale", graveyard=["Relic"]))
    table.expect("Bolas", stats={"Giant": "2/2"}).expect("Nissa", graveyard=["Relic", "Ox"], stats={"Whale": "3/3"})
    table.until("upkeep").expect("Bolas", stats={"Giant": "5/5"})


@pytest.mark.parametrize("third", ["ally", "rival"])
@pytest.mark.parametrize(("second", "cards"), [("Nissa", 1), ("Gideon", 2), ("Walker", 1)])
def test_covenant_draws_for_each_player_that_demons_attack(third, second, cards):
    table = game(COVENANT, "2 Imp", "Bear", life=30, **{third: seat("Walker")})
    table.attack(("Imp", "Nissa"), ("Imp", second), ("Bear", "Gideon")).resolve()
    table.expect("Bolas", hand=cards, life=30 - cards)


@pytest.mark.parametrize(
    ("library", "stays"),
    [
        (["Bear", "Ox"], False),
        (["Forest", "Bog"], False),
        (["Robot", "Haywire Mite"], False),
        (["Robot", "Bear"], True),
        (["Bear", "Robot"], True),
        (["Rite", GENESIS], True),
        (["Bear"], True),
    ],
)
def test_covenant_ends_when_two_milled_cards_have_the_same_types(library, stays):
    table = at_end(COVENANT, library=library)
    table.expect("Bolas", battlefield=["Demon Token"] + [COVENANT] * stays, library=0, stats={"Demon Token": "5/5"})
    assert keywords(table, "Demon Token") == {Keyword.FLYING}


def test_genesis_counts_the_land_discarded_to_retrace_and_the_size_stays():
    table = game(mana="4GG", graveyard=[GENESIS, "2 Bog"], hand=["Forest", "Bear", "Purge"])
    table.cast("Bolas", GENESIS).resolve().expect("Bolas", graveyard=[GENESIS, "2 Bog", "Forest"])
    table.cast("Bolas", GENESIS, refused=True).cast("Bolas", "Purge").resolve()
    table.expect("Bolas", stats={"Shapeshifter Token": "3/3"})
    assert Keyword.DEATHTOUCH in keywords(table, "Shapeshifter Token")
    assert table.game.is_a(table.find("Shapeshifter Token"), "Spider")
    assert table.traits("Shapeshifter Token").colors == ""


@pytest.mark.parametrize(
    ("answers", "hand"), [([True, "Bear"], ["Bear"]), ([True, "Bog"], ["Bog"]), ([False], [])], ids=str
)
def test_grapple_takes_an_old_or_a_new_card(answers, hand):
    table = resolved("Grapple with the Past", *answers, graveyard=["Bog"], library=["Bear", "2 Relic", "Ox"])
    table.expect("Bolas", hand=hand, library=["Ox"], graveyard=5 - len(hand))


@pytest.mark.parametrize(
    ("answers", "hand"), [([True, "Bear"], ["Bear"]), ([True, "Bog"], ["Bog"]), ([False], [])], ids=str
)
def test_salvage_keeps_at_most_one_of_five(answers, hand):
    table = resolved("Grisly Salvage", *answers, library=["Bear", "Bog", "3 Relic", "Ox"])
    table.expect("Bolas", hand=hand, library=["Ox"], graveyard=6 - len(hand))
    assert len(logged(table, Happening.REVEAL)) == 5


@pytest.mark.parametrize("card", ["Grisly Salvage", "Grapple with the Past"])
def test_only_creatures_and_lands_can_be_taken(card):
    with not_offered("Relic"):
        resolved(card, True, "Relic", library=["Bear", "Bog", "Relic"])


def test_harrow_trades_a_land_for_two_untapped_basics():
    cast("Harrow", refused=True)
    table = cast("Harrow", beside=["Bog"], hand=["Plains"], library=["Forest", "Grove", "Swamp"])
    table.expect("Bolas", graveyard=["Bog"]).choose("Bolas", ["Forest", "Swamp"]).resolve().play("Bolas", "Plains")
    table.expect("Bolas", battlefield=["Forest", "Swamp", "Plains"], tapped=0)


def test_rampant_growth_finds_a_tapped_basic():
    resolved("Rampant Growth", "Swamp", library=["Bog", "Swamp"]).expect("Bolas", tapped=["Swamp"])
    with not_offered("Bog"):
        resolved("Rampant Growth", "Bog", library=["Bog", "Swamp"])


def test_mulch_sorts_four_cards():
    table = resolved("Mulch", library=["Bog", "Bear", "Vault", "Relic", "Forest"])
    table.expect("Bolas", hand=["Bog", "Vault"], graveyard=["Bear", "Relic", "Mulch"], library=["Forest"])


def test_nights_whisper():
    resolved("Night's Whisper").expect("Bolas", hand=2, life=38)


def test_putrefy_destroys_an_artifact_or_a_regenerating_creature():
    resolved("Putrefy", foe=seat("Relic", "Charm")).expect("Nissa", graveyard=["Relic"])
    table = cast("Putrefy", foe=seat("Troll")).activate("Nissa", "Troll").resolve()
    table.expect("Nissa", graveyard=["Troll"])


@pytest.mark.parametrize(
    ("answers", "bear", "life", "dead"),
    [([1, "Bear"], "4/4", 40, 0), ([2, "Nissa"], "2/2", 41, 0), ([3], "2/2", 40, 1)],
)
def test_inscription_unkicked_has_one_mode(answers, bear, life, dead):
    table = resolved(INSCRIPTION, *answers, beside=["Bear"], foe=seat("Rat"))
    table.expect("Bolas", stats={"Bear": bear}, life=40).expect("Nissa", life=life, graveyard=dead)


def kicked_inscription(modes=(1, 2, 3)):
    foe = seat("Ox", hand=["Bounce"])
    return cast(INSCRIPTION, True, *modes, "Bear", "Bolas", mana="3GG", beside=["Bear"], foe=foe)


def test_inscription_kicked_goes_in_printed_order():
    table = kicked_inscription().resolve()
    table.expect("Bolas", stats={"Bear": "4/4"}, life=44).expect("Nissa", graveyard=["Ox"])


def test_any_number_of_modes_may_be_written_as_a_list():
    kicked_inscription([[1, 2, 3]]).resolve().expect("Bolas", life=44)


def test_inscription_does_the_rest_when_a_fighter_is_gone():
    table = kicked_inscription().cast("Nissa", "Bounce", "Ox").resolve().expect("Bolas", life=44)
    assert table.game.object(table.find("Bear")).damage == 0


def test_inscription_gives_nothing_for_negative_power():
    table = cast(INSCRIPTION, 2, "Bolas", beside=["Bear"], hand=["Sap"]).cast("Bolas", "Sap").resolve()
    table.expect("Bolas", life=40)


def test_the_pit_casts_from_the_top_for_a_nonland_permanent():
    table = game("Into the Pit", "Relic", "Bog", mana="GG", library=["Bear", "Forest", "Ox"])
    assert [in_view(table, "Bolas", "Bear"), in_view(table, "Nissa", "Bear")] == [True, False]
    table.cast("Bolas", "Bear", "Relic").resolve().play("Bolas", "Forest", refused=True)
    assert table.expect("Bolas", battlefield=["Into the Pit", "Bog", "Bear"]).pool("Bolas") == "G"


def test_the_pit_can_be_its_own_price_but_waives_no_cost_or_timing():
    game("Into the Pit", mana="G", library=["Bear"]).cast("Bolas", "Bear").resolve().expect(
        "Bolas", battlefield=["Bear"]
    )
    game("Into the Pit", library=["Bear"]).cast("Bolas", "Bear", refused=True)
    game("Into the Pit", library=["Golem"], step="end").cast("Bolas", "Golem", refused=True)


@pytest.mark.parametrize(("library", "types"), [(["Robot", "Bear", "Bog"], 3), (["3 Bog"], 1)])
def test_cistern_drains_each_opponent_for_the_types_milled(library, types):
    table = resolved("Polluted Cistern", mana="1B", hand=["Dig"], library=library, graveyard=["Rite"], rival={})
    assert lives(table.cast("Bolas", "Dig").resolve()) == [40, 40 - types, 40 - types]


def test_cistern_ignores_other_graveyards_and_other_origins():
    table = resolved("Polluted Cistern", mana="1B", beside=["Rat"], hand=["Wrath"], foe=seat(hand=["Dig"]))
    assert lives(table.cast("Bolas", "Wrath").cast("Nissa", "Dig").resolve()) == [40, 40]


def test_unlocking_the_oubliette_mills_revives_and_feeds_the_cistern():
    table = resolved("Polluted Cistern", mana="5BB", library=["Whale", "Bog", "Relic"], graveyard=["Rat"])
    table.unlock("Bolas", "Dim Oubliette", "Whale").resolve()
    assert lives(table.expect("Bolas", graveyard=["Rat", "Bog", "Relic"], battlefield=2)) == [40, 37]


def test_the_oubliette_alone_drains_nobody():
    table = resolved("Dim Oubliette", mana="4B", graveyard=["Rat"])
    assert lives(table.expect("Bolas", graveyard=["3 Plains"], stats={"Rat": "1/1"})) == [40, 40]


def whipped(card="Giant", **keys):
    return used(WHIP, mana="2BB", graveyard=[card], **keys)


def test_the_whip_lends_a_hasty_lifelinker_until_the_end_step():
    table = whipped().attack(("Giant", "Nissa")).until("end").resolve()
    assert lives(table.expect("Bolas", exile=["Giant"], tapped=[WHIP])) == [45, 35]
    whipped(step="end", refused=True)


@pytest.mark.parametrize("removal", ["Slay", "Bounce"])
def test_a_whipped_creature_can_only_be_exiled(removal):
    table = whipped("Haywire Mite", hand=[removal]).cast("Bolas", removal, "Haywire Mite").resolve()
    table.expect("Bolas", exile=["Haywire Mite"], life=40)


def test_a_whipped_commander_goes_home_from_exile():
    table = whipped(commander="Giant").choose("Bolas", True).until("end").resolve()
    table.expect("Bolas", exile=[], graveyard=[], battlefield=[WHIP])


def test_the_cloak_hides_from_blockers_and_all_spells():
    table = used("Whispersilk Cloak", mana="2", beside=["Bear"], hand=["Pump"], foe=seat("Ox"))
    table.cast("Bolas", "Pump").resolve().expect("Nissa", stats={"Ox": "5/5"})
    table.attack(("Bear", "Nissa")).block(("Ox", "Bear"), refused=True).until("main2").expect("Nissa", life=38)


def test_the_collar_gives_deathtouch_and_lifelink():
    table = used("Basilisk Collar", mana="2", beside=["Bear"], foe=seat("Whale"))
    table.attack(("Bear", "Nissa")).block(("Whale", "Bear")).until("main2")
    table.expect("Bolas", life=42).expect("Nissa", graveyard=["Whale"])


def test_the_mask_gives_flying_and_lifelink():
    table = used("Mask of Griselbrand", mana="3", beside=["Bear"])
    assert keywords(table, "Bear") == {Keyword.FLYING, Keyword.LIFELINK}


@pytest.mark.parametrize("removal", [["Slay", "Bear"], ["Wipe"]])
@pytest.mark.parametrize(("life", "answers", "cards"), [(40, [True], 4), (40, [False], 0), (3, [], 0)])
def test_the_mask_sells_cards_for_the_last_known_power(removal, life, answers, cards):
    table = game(with_counters("Bear", 2), attached("Mask of Griselbrand", "Bear"), hand=removal[:1], life=life)
    table.cast("Bolas", *removal, *answers).resolve().expect("Bolas", hand=cards, life=life - cards)
