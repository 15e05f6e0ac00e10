import pytest

from game.abilities.terms import Zone
from game.engine.view import view_of
from game.session.positions.script import ScriptError
from tests.cards.props import attached, board, hero_turn, keywords, not_offered, seat, tapped, with_counters

WALKER = "Nicol Bolas, Planeswalker"
ICEFALL = "Icefall Regent"
FAMILIAR = "Nightscape Familiar"
ULTIMATUM_MANA = ("2 Island", "3 Swamp", "2 Mountain")


def test_bolas_destroys_a_noncreature_permanent():
    table = board(Bolas=seat(WALKER), Nissa=seat("Forest")).activate("Bolas", WALKER, "Forest").resolve()
    table.expect("Nissa", graveyard=["Forest"]).expect("Bolas", counters={WALKER: {"loyalty": 8}})


def test_bolas_cannot_destroy_a_creature():
    with not_offered("Bear"):
        board(Bolas=seat(WALKER), Nissa=seat("Forest", "Bear")).activate("Bolas", WALKER, "Bear")


def test_bolas_takes_a_creature_for_good():
    table = board(Bolas=seat(WALKER), Nissa=seat("Bear")).activate("Bolas", WALKER, ability=2).until("upkeep")
    table.expect("Bolas", battlefield=[WALKER, "Bear"], counters={WALKER: {"loyalty": 3}})


def ultimate(aim, nissa):
    table = board(Bolas=seat(with_counters(WALKER, 10, "loyalty")), Nissa=nissa)
    return table.activate("Bolas", WALKER, aim, ability=3).expect("Bolas", counters={WALKER: {"loyalty": 1}})


def test_bolas_takes_seven_of_everything():
    table = ultimate("Nissa", seat("8 Forest", hand=["8 Bear"])).resolve()
    table.expect("Nissa", life=13, hand=1, battlefield=1, graveyard=14)


def test_bolas_aimed_at_a_planeswalker_strips_its_controller():
    table = ultimate("Gideon Jura", seat("7 Forest", with_counters("Gideon Jura", 9, "loyalty"), hand=["2 Bear"]))
    table.choose("Nissa", ["7 Forest"]).resolve()
    table.expect("Nissa", life=20, hand=0, battlefield=1, counters={"Gideon Jura": {"loyalty": 2}})


def test_bolas_strips_a_player_whose_damage_is_prevented():
    table = ultimate("Nissa", seat("2 Forest", hand=["Shield", "Bear"])).cast("Nissa", "Shield", "Nissa").resolve()
    table.expect("Nissa", life=20, hand=0, battlefield=0)


def test_bolas_strips_nobody_if_the_planeswalker_is_gone():
    table = ultimate("Gideon Jura", seat("Gideon Jura", "Forest", hand=["Bounce"]))
    table.cast("Nissa", "Bounce", "Gideon Jura").resolve().expect("Nissa", hand=1, battlefield=1)


def test_tyrant_drains_everybody_in_its_own_upkeep_and_grows_by_the_total():
    table = board(Bolas=seat("Blood Tyrant"), Nissa={}, Gideon={}).until("draw", of="Bolas")
    table.expect("Bolas", life=39, stats={"Blood Tyrant": "8/8"}).expect("Nissa", life=19).expect("Gideon", life=19)


def test_tyrant_grows_when_a_player_concedes_or_dies():
    table = board(Bolas=seat("Blood Tyrant", hand=["Ping"]), Nissa={}, Gideon=seat(life=1), Chandra={})
    table.concede("Nissa").resolve().expect("Bolas", stats={"Blood Tyrant": "10/10"})
    table.cast("Bolas", "Ping", "Gideon").resolve().expect("Bolas", stats={"Blood Tyrant": "15/15"})


@pytest.mark.parametrize(("bears", "survivors"), [(4, 0), (3, 3)])
def test_deathbringer_sweeps_five_others_or_more(bears, survivors):
    table = board(Bolas=seat("7 Swamp", "Rat", hand=["Deathbringer Regent"]), Nissa=seat(f"{bears} Bear"))
    table.cast("Bolas", "Deathbringer Regent").resolve().expect("Nissa", battlefield=survivors)
    table.expect("Bolas", graveyard=[] if survivors else ["Rat"])


def test_deathbringer_put_into_play_sweeps_nothing():
    table = board(Bolas=seat(hand=["Sprout"], library=["Deathbringer Regent"]), Nissa=seat("5 Bear"))
    table.cast("Bolas", "Sprout").resolve().expect("Bolas", battlefield=1).expect("Nissa", battlefield=5)


def test_deathbringer_cast_from_exile_sweeps_nothing():
    table = board(Bolas=seat("Chandra, Pyromaster", "7 Swamp", library=["Deathbringer Regent"]), Nissa=seat("5 Bear"))
    table.activate("Bolas", "Chandra, Pyromaster", ability=2).resolve().cast("Bolas", "Deathbringer Regent").resolve()
    table.expect("Nissa", battlefield=5)


@pytest.mark.parametrize(
    ("creature", "team", "seen"), [("Sphinx of Jwar Isle", 0, 1), ("Sphinx of Jwar Isle", 1, 0), ("Rat", 0, 0)]
)
def test_jwar_sphinx_shows_the_top_card_to_its_controller_alone(creature, team, seen):
    view = view_of(board(Bolas=seat(creature, library=["2 Ox"]), Nissa={}).game, team)
    assert [view.name(card) == "Ox" for card in view.zone(Zone.LIBRARY, 0)] == [seen, False]


def test_jwar_sphinx_is_no_target_even_for_its_controller():
    board(Bolas=seat("Sphinx of Jwar Isle", hand=["Pump"]), Nissa={}).cast("Bolas", "Pump", refused=True)


def test_kavu_deals_four_on_arrival():
    table = board(Bolas=seat("4 Mountain", hand=["Flametongue Kavu"]), Nissa=seat("Giant"))
    table.cast("Bolas", "Flametongue Kavu", "Giant").resolve()
    assert table.game.object(table.find("Giant")).damage == 4


def test_kavu_alone_burns_itself():
    table = board(Bolas=seat("4 Mountain", hand=["Flametongue Kavu"]), Nissa={})
    table.cast("Bolas", "Flametongue Kavu").resolve().expect("Bolas", graveyard=["Flametongue Kavu"])


def test_archfiend_leaves_each_opponent_up_to_two_creatures_in_their_end_step():
    table = board(Bolas=seat("Archfiend of Depravity", "2 Rat"), Nissa=seat("Bear", "Ox", "Giant"), Gideon=seat("Ox"))
    table.until("main2", of="Nissa").choose("Nissa", ["Ox", "Giant"]).choose("Gideon", []).until("upkeep")
    table.expect("Nissa", graveyard=["Bear"]).expect("Gideon", graveyard=["Ox"]).expect("Bolas", battlefield=3)


def test_archfiend_spares_no_third_creature():
    table = hero_turn(Bolas=seat("Archfiend of Depravity"), Nissa=seat("3 Bear", choices=[["3 Bear"]]))
    with pytest.raises(ScriptError, match="at most 2"):
        table.until("upkeep")


@pytest.mark.parametrize(
    ("familiars", "spell", "paid"),
    [
        (1, "Vision Skeins", 1),
        (1, "Guttersnipe", 2),
        (2, "Guttersnipe", 1),
        (3, "Guttersnipe", 1),
        (1, "Bone Picker", 4),
        (1, "Blood Tyrant", 6),
    ],
)
def test_familiar_takes_one_generic_mana_off_a_blue_or_red_spell(familiars, spell, paid):
    table = board(Bolas=seat(f"{familiars} {FAMILIAR}", *ULTIMATUM_MANA, hand=[spell]), Nissa={})
    table.cast("Bolas", spell).expect("Bolas", tapped=paid)


def test_familiar_helps_no_teammate():
    table = board(Nissa=seat(FAMILIAR), Gideon=seat("Island", hand=["Vision Skeins"]))
    table.cast("Gideon", "Vision Skeins", refused=True)


@pytest.mark.parametrize("removal", ["Slay", "Ping"])
def test_familiar_regenerates_once(removal):
    table = (
        board(Bolas=seat(FAMILIAR, "2 Swamp"), Nissa=seat(hand=[f"2 {removal}"])).activate("Bolas", FAMILIAR).resolve()
    )
    table.cast("Nissa", removal, FAMILIAR).resolve().expect("Bolas", tapped=[FAMILIAR, "2 Swamp"])
    table.cast("Nissa", removal, FAMILIAR).resolve().expect("Bolas", graveyard=[FAMILIAR])


@pytest.mark.parametrize("sphinx", ["Prognostic Sphinx", tapped("Prognostic Sphinx")])
def test_prognostic_sphinx_dodges_removal_for_a_card(sphinx):
    table = board(Bolas=seat(sphinx, hand=["Rat"]), Nissa=seat(hand=["Slay"])).cast("Nissa", "Slay")
    table.activate("Bolas", "Prognostic Sphinx").resolve().activate("Bolas", "Prognostic Sphinx", refused=True)
    table.expect("Bolas", tapped=["Prognostic Sphinx"], graveyard=["Rat"])
    assert keywords(table.until("upkeep"), "Prognostic Sphinx") == {"flying"}


def test_prognostic_sphinx_scries_three_on_attacking():
    table = board(Bolas=seat("Prognostic Sphinx", library=["Rat", "Bear", "Ox", "Giant"], choices=[["Ox"]]), Nissa={})
    table.attack(["Prognostic Sphinx", "Nissa"]).resolve().expect("Bolas", library=["Rat", "Bear", "Giant", "Ox"])


def frozen(bear="Bear"):
    table = board(Bolas=seat("7 Island", hand=[ICEFALL, "Steal"]), Nissa=seat(bear, "2 Forest", hand=["Steal", "Slay"]))
    return table.cast("Bolas", ICEFALL).resolve()


@pytest.mark.parametrize("bear", ["Bear", tapped("Bear")])
def test_icefall_keeps_a_creature_tapped_while_it_stays(bear):
    table = frozen(bear).until("upkeep").expect("Nissa", tapped=["Bear"]).cast("Nissa", "Slay", ICEFALL).resolve()
    table.expect("Nissa", tapped=["Bear", "2 Forest"]).until("upkeep", of="Nissa").expect("Nissa", tapped=[])


def test_icefall_lets_go_for_good_once_it_changes_sides():
    table = frozen().cast("Nissa", "Steal", ICEFALL).resolve().cast("Bolas", "Steal", ICEFALL).resolve()
    table.until("upkeep").expect("Nissa", tapped=[])


def test_icefall_holds_a_creature_that_changes_sides():
    frozen().cast("Bolas", "Steal", "Bear").resolve().until("upkeep", of="Bolas").expect("Bolas", tapped=["Bear"])


def test_icefall_taxes_only_opponents_spells_aimed_at_it():
    table = board(Bolas=seat(ICEFALL, hand=["Ping"]), Nissa=seat("Gideon's Lawkeeper", "3 Plains", hand=["Ping"]))
    table.cast("Bolas", "Ping", ICEFALL).cast("Nissa", "Ping", "Bolas").activate("Nissa", "Gideon's Lawkeeper", ICEFALL)
    table.resolve().expect("Nissa", tapped=["Gideon's Lawkeeper", "Plains"]).expect("Bolas", tapped=[ICEFALL])


def test_icefall_taxes_an_aura():
    table = hero_turn(Bolas=seat(ICEFALL), Nissa=seat("4 Forest", hand=["Sixth Sense"]))
    table.cast("Nissa", "Sixth Sense").expect("Nissa", tapped=3)


def test_icefall_cannot_be_aimed_at_by_one_who_cannot_pay():
    board(Bolas=seat(ICEFALL), Nissa=seat("Forest", hand=["Pump"])).cast("Nissa", "Pump", refused=True)


@pytest.mark.parametrize(("victim", "too_dear"), [("Bear", False), ("Forest", True)])
def test_picker_is_cheap_after_a_creature_dies(victim, too_dear):
    table = board(Bolas=seat("Swamp", hand=["Bone Picker", "Slay"]), Nissa=seat(victim))
    table.cast("Bolas", "Slay", victim).resolve().cast("Bolas", "Bone Picker", refused=too_dear)


def test_picker_forgets_the_last_turns_death():
    table = hero_turn(Bolas=seat("3 Swamp", hand=["Bone Picker", "Slay"]), Nissa=seat("Bear"))
    table.cast("Bolas", "Slay", "Bear").until("main1").cast("Bolas", "Bone Picker", refused=True)


@pytest.mark.parametrize("draws", [True, False])
def test_harvester_may_draw_for_other_nontoken_creatures_dying_with_it(draws):
    table = board(Bolas=seat("Harvester of Souls", "Rat"), Nissa=seat("Bear", "Forest", hand=["Summon", "Wipe"]))
    table.cast("Nissa", "Summon").resolve().choose("Bolas", draws, draws).cast("Nissa", "Wipe").resolve()
    table.expect("Bolas", hand=2 * draws)


def test_overseer_destroys_on_arrival_and_gets_a_tapped_zombie():
    table = board(Bolas=seat("7 Swamp", hand=["Overseer of the Damned"]), Nissa=seat("Bear"))
    table.cast("Bolas", "Overseer of the Damned", "Bear", True).resolve().expect("Nissa", graveyard=["Bear"])
    table.expect("Bolas", tapped=["7 Swamp", "Zombie Token"], stats={"Zombie Token": "2/2"})
    assert table.traits("Zombie Token").colors == "B"


def test_overseer_need_not_destroy():
    table = board(Bolas=seat("7 Swamp", hand=["Overseer of the Damned"]), Nissa={})
    table.cast("Bolas", "Overseer of the Damned", False).resolve().expect("Bolas", graveyard=[])


@pytest.mark.parametrize("victim", ["Rat", "Elf Token"])
def test_overseer_gets_nothing_for_a_token_or_its_own_side(victim):
    table = board(Bolas=seat("Overseer of the Damned", "Rat"), Nissa=seat(hand=["Summon", "Slay"]))
    table.cast("Nissa", "Summon").resolve().cast("Nissa", "Slay", victim).resolve("top").expect(stack=0)


def test_strix_draws_on_arrival():
    table = board(Bolas=seat("Island", "Swamp", hand=["Baleful Strix"]), Nissa={})
    table.cast("Bolas", "Baleful Strix").resolve().expect("Bolas", hand=["Plains"])


def test_ultimatum_takes_from_one_opponent_and_gives_to_its_caster():
    bolas = seat(*ULTIMATUM_MANA, hand=["Cruel Ultimatum"], graveyard=["Rat", "Swamp"])
    nissa = seat("Bear", "Ox", hand=["4 Forest"], choices=["Ox"])
    table = board(Bolas=bolas, Nissa=nissa, Gideon={}).cast("Bolas", "Cruel Ultimatum", "Nissa").resolve()
    table.expect("Nissa", life=15, graveyard=["Ox", "3 Forest"]).expect("Bolas", life=45, hand=["Rat", "3 Plains"])


def test_ultimatum_returns_the_stolen_creature_that_it_just_took():
    table = board(Bolas=seat(*ULTIMATUM_MANA, "Rat", hand=["Cruel Ultimatum"]), Nissa=seat(hand=["Steal"]))
    table.cast("Nissa", "Steal", "Rat").resolve().cast("Bolas", "Cruel Ultimatum").resolve()
    table.expect("Bolas", hand=["Rat", "3 Plains"])


def test_ultimatum_can_draw_the_game():
    table = board(Bolas=seat(*ULTIMATUM_MANA, hand=["Cruel Ultimatum"], library=["2 Swamp"]), Nissa=seat(life=5))
    assert table.cast("Bolas", "Cruel Ultimatum").resolve().game.state.winners == ()


def test_ultimatum_gives_nothing_if_the_opponent_is_gone():
    table = board(Bolas=seat(*ULTIMATUM_MANA, hand=["Cruel Ultimatum"]), Nissa={}, Gideon={})
    table.cast("Bolas", "Cruel Ultimatum", "Nissa").concede("Nissa").resolve().expect("Bolas", life=40, hand=0)


@pytest.mark.parametrize("creature", ["Bear", "Ox"])
def test_extract_mills_everybody_and_raises_any_creature(creature):
    nissa = seat(library=["Forest", "Bear", "Giant"], graveyard=["Ox"])
    table = board(Bolas=seat("4 Swamp", "Island", hand=["Extract from Darkness"]), Nissa=nissa)
    table.cast("Bolas", "Extract from Darkness", creature).resolve().expect("Nissa", library=["Giant"])
    table.expect("Bolas", library=18, battlefield=["4 Swamp", "Island", creature])


def test_extract_only_mills_when_there_is_no_creature():
    table = board(Bolas=seat("4 Swamp", "Island", hand=["Extract from Darkness"]), Nissa={})
    table.cast("Bolas", "Extract from Darkness").resolve().expect("Bolas", battlefield=5).expect("Nissa", graveyard=2)


@pytest.mark.parametrize("land", ["Island", "Mountain"])
def test_slave_borrows_a_creature_for_one_attack_and_sacrifices_it(land):
    table = board(Bolas=seat("4 Swamp", land, hand=["Slave of Bolas"]), Nissa=seat(tapped("Ox")))
    table.cast("Bolas", "Slave of Bolas").attack(["Ox", "Nissa"]).until("end").expect("Nissa", life=17, graveyard=[])
    table.resolve().expect("Nissa", graveyard=["Ox"])


def test_slave_spares_a_creature_that_was_taken_back():
    table = board(Bolas=seat("4 Swamp", "Island", hand=["Slave of Bolas"]), Nissa=seat("Ox", hand=["Steal"]))
    table.cast("Bolas", "Slave of Bolas").resolve().cast("Nissa", "Steal", "Ox").until("upkeep", of="Bolas")
    assert keywords(table.expect("Nissa", battlefield=["Ox"]), "Ox") == set()


def test_sudden_demise_burns_one_colour_chosen_on_resolving():
    bolas = seat("3 Mountain", "Baleful Strix", hand=["Sudden Demise"])
    table = board(Bolas=bolas, Nissa=seat("Windrider Eel", "Bear", ICEFALL)).cast("Bolas", "Sudden Demise", 2)
    table.expect(stack=1).choose("Bolas", "blue").resolve()
    table.expect("Nissa", graveyard=["Windrider Eel"]).expect("Bolas", graveyard=["Baleful Strix", "Sudden Demise"])


@pytest.mark.parametrize("victim", ["Rat", "Gideon Jura"])
def test_dreadbore_destroys_a_creature_or_planeswalker(victim):
    table = board(Bolas=seat("Swamp", "Mountain", hand=["Dreadbore"]), Nissa=seat(victim, "Forest"))
    table.cast("Bolas", "Dreadbore").resolve().expect("Nissa", graveyard=[victim])


def test_spite_destroys_two_nonblack_creatures_for_five_life():
    table = board(Bolas=seat("3 Swamp", hand=["Reckless Spite"]), Nissa=seat("Bear", "Ox", "Rat"))
    table.cast("Bolas", "Reckless Spite").resolve().expect("Nissa", battlefield=["Rat"]).expect("Bolas", life=35)


def test_spite_needs_two_targets():
    table = board(Bolas=seat("3 Swamp", hand=["Reckless Spite"]), Nissa=seat("Bear", "Rat"))
    table.cast("Bolas", "Reckless Spite", refused=True)


def test_doom_blade_destroys_only_a_nonblack_creature():
    table = board(Bolas=seat("4 Swamp", hand=["2 Doom Blade"]), Nissa=seat("Bear", "Baleful Strix"))
    table.cast("Bolas", "Doom Blade").resolve().cast("Bolas", "Doom Blade", refused=True)
    table.expect("Nissa", graveyard=["Bear"])


@pytest.mark.parametrize("spell", ["Lightning Bolt", "Searing Spear"])
def test_a_three_damage_spell_hits_players_creatures_and_planeswalkers(spell):
    table = board(Bolas=seat("6 Mountain", hand=[f"3 {spell}"]), Nissa=seat("Ox", "Gideon Jura"))
    for aim in ("Nissa", "Ox", "Gideon Jura"):
        table.cast("Bolas", spell, aim).resolve()
    table.expect("Nissa", life=17, graveyard=["Ox"], counters={"Gideon Jura": {"loyalty": 3}})


@pytest.mark.parametrize(
    ("artifact", "ability", "answers", "mana", "life"),
    [
        ("Obelisk of Grixis", 1, ["blue"], "U", 40),
        ("Obelisk of Grixis", 1, ["black"], "B", 40),
        ("Obelisk of Grixis", 1, ["red"], "R", 40),
        ("Talisman of Indulgence", 1, [], "C", 40),
        ("Talisman of Indulgence", 2, ["black"], "B", 39),
        ("Talisman of Indulgence", 2, ["red"], "R", 39),
        ("Talisman of Dominance", 1, [], "C", 40),
        ("Talisman of Dominance", 2, ["blue"], "U", 39),
        ("Talisman of Dominance", 2, ["black"], "B", 39),
    ],
)
def test_an_artifact_gives_mana_and_a_talismans_colours_hurt(artifact, ability, answers, mana, life):
    table = board(Bolas=seat(artifact), Nissa={}).activate("Bolas", artifact, *answers, ability=ability)
    assert table.expect("Bolas", life=life, tapped=[artifact]).expect(stack=0).pool("Bolas") == mana


def test_ransom_takes_a_creature_until_any_opponent_pays_two_cards():
    bolas = seat("3 Swamp", "Island", hand=["Soul Ransom", "2 Rat"])
    table = board(Bolas=bolas, Nissa=seat("Bear", hand=["Forest"]), Gideon=seat(hand=["2 Ox"]))
    table.cast("Bolas", "Soul Ransom").resolve().expect("Nissa", battlefield=[])
    table.activate("Bolas", "Soul Ransom", refused=True).activate("Nissa", "Soul Ransom", refused=True)
    table.activate("Gideon", "Soul Ransom").resolve().expect("Gideon", hand=0).expect("Nissa", battlefield=["Bear"])
    table.expect("Bolas", hand=4, graveyard=["Soul Ransom"])


def test_ransom_draws_even_if_it_is_already_gone():
    table = board(Bolas=seat(attached("Soul Ransom", "Bear"), hand=["Slay"]), Nissa=seat("Bear", hand=["2 Ox"]))
    table.activate("Nissa", "Soul Ransom").cast("Bolas", "Slay", "Soul Ransom").resolve().expect("Bolas", hand=2)
