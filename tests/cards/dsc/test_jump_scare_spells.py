import pytest

from game.abilities import vocabulary as v
from tests.cards.arc.kit import nonlands
from tests.cards.dsc.manor import holding, manifested, manor, played, token
from tests.cards.props import keywords, seat, tapped, with_counters

BEAST = "Phyrexian Beast Token"
CACKLE = "Cackling Counterpart"
DIG = "Dig Through Time"
CHOICE = "Disorienting Choice"


def test_aether_gale_needs_six_targets_and_survives_losing_one():
    holding("Aether Gale", foe=seat("5 Ox", "Forest")).cannot_cast("Aether Gale")
    table = holding("Aether Gale", "Relic", foe=seat("4 Ox", "Rat", hand=["Slay"])).cast("Jace", "Aether Gale")
    table.does("Slay", "Rat", by="Bolas").theirs(hand=["4 Ox"]).mine(hand=["Relic"])


@pytest.mark.parametrize(("victim", "left"), [("Forest", []), ("Statue", ["Statue"])])
def test_beast_within_pays_the_controller_even_if_nothing_is_destroyed(victim, left):
    table = played("Beast Within", f"Bolas/{victim}", foe=seat(victim))
    table.theirs(battlefield=["Beast Token", *left], stats={"Beast Token": "3/3"})


def test_beast_within_gives_nothing_for_a_lost_target():
    table = holding("Beast Within", foe=seat("Ox", hand=["Bounce"])).cast("Jace", "Beast Within", "Ox")
    table.does("Bounce", "Ox", by="Bolas").theirs(battlefield=0)


def test_biomass_mutation_sets_base_sizes_of_those_present_for_the_turn():
    table = holding("Biomass Mutation", with_counters("Rat", 1), mana="4GU", hand=["Golem"], ally=seat("Ox"))
    table.does("Biomass Mutation", 4).does("Golem").mine(stats={"Rat": "5/5", "Golem": "2/2"})
    table.expect("Gideon", stats={"Ox": "3/3"}).until("upkeep").mine(stats={"Rat": "2/2"})


def test_the_counterpart_copies_what_is_printed_then_flashes_back_into_exile():
    table = played(CACKLE, beside=[with_counters("Greeter", 2)], mana="6UUUU", foe=seat("Ox"))
    table.mine(life=43, stats={"Greeter": "2/1"}, tapped=3).does(CACKLE).mine(life=46, exile=[CACKLE], tapped=10)


def test_the_counterpart_of_a_face_down_creature_is_blank():
    table = played(CACKLE, beside=[manifested("Giant")])
    made = table.game.battlefield[-1]
    assert not table.game.object(made).face_down and table.game.power(made) == 2 and table.hides("Giant")


def test_counterspell_counters_and_a_commander_may_go_home():
    table = holding("Counterspell", active="Bolas", foe=seat(commander="Boss", choices=[True])).cast("Bolas", "Boss")
    table.does("Counterspell").theirs(battlefield=0, graveyard=0)


def test_dig_through_time_delves_and_takes_two_of_seven():
    library = ["Ox", "Rat", "Giant", "4 Forest", "Whale"]
    table = played(DIG, ["Rat", "Giant"], mana="UU", graveyard=["6 Bear"], library=library)
    assert table.mine(hand=["Rat", "Giant"], exile=6, library=6).names("Jace", "library")[0] == "Whale"
    assert table.hides("Giant")


@pytest.mark.parametrize(("mana", "buried"), [("UU", 5), ("1U", 9)])
def test_delve_pays_only_generic_mana_and_only_from_ones_own_graveyard(mana, buried):
    holding(DIG, mana=mana, graveyard=[f"{buried} Bear"], ally=seat(graveyard=["9 Ox"])).cannot_cast(DIG)


@pytest.mark.parametrize(("bolas", "nissa"), [(True, True), (True, False), (False, False)])
def test_disorienting_choice_fetches_a_land_for_each_permanent_kept(bolas, nissa):
    kept = 2 - bolas - nissa
    foe, rival = seat("Relic", "Robot", choices=[bolas]), seat("Charm", choices=[nissa])
    table = played(CHOICE, ["Relic", "Charm"], *[["Bog"] * kept][:kept], foe=foe, rival=rival, library=["5 Bog"])
    table.mine(tapped=4 + kept).theirs(exile=int(bolas)).expect("Nissa", exile=int(nissa))


def test_disorienting_choice_takes_one_target_from_each_opponent_at_most():
    holding(CHOICE, foe=seat("Relic", "Robot"), rival=seat("Charm")).cannot_cast(CHOICE, ["Relic", "Robot"])
    holding(CHOICE, foe=seat("Relic"), ally=seat("Charm")).cannot_cast(CHOICE, ["Charm"])
    played(CHOICE, [], foe=seat("Relic")).mine(library=20)


@pytest.mark.parametrize(("spell", "drawn"), [("Eureka Moment", 2), ("Growth Spiral", 1)])
@pytest.mark.parametrize("wanted", [True, False])
def test_a_land_just_drawn_may_be_put_down_on_any_turn(spell, drawn, wanted):
    played(spell, wanted, active="Bolas").mine(hand=drawn - wanted, library=20 - drawn, tapped=2 * drawn)


def test_explosive_vegetation_fetches_two_tapped_basics():
    played("Explosive Vegetation", ["2 Plains"]).mine(tapped=6, library=18)


def test_ezuris_beasts_each_fight_one_opposing_creature():
    table = played("Ezuri's Predation", beside=["Rat"], foe=seat("Ox", "Giant"), rival=seat("Bear"))
    table.theirs(battlefield=["Giant"]).expect("Nissa", battlefield=0).mine(stats={BEAST: "4/4"})
    assert nonlands(table, "Jace") == [BEAST, BEAST, "Rat"]


def test_ezuris_predation_spares_a_teammate():
    assert nonlands(played("Ezuri's Predation", ally=seat("Ox")).expect("Gideon", battlefield=1), "Jace") == []


def test_oversimplify_sums_each_players_last_powers():
    mine = [with_counters("Ox", 2), token("Bear")]
    table = played("Oversimplify", beside=mine, foe=seat("Boss", commander="Boss", choices=[True]), rival={})
    table.mine(stats={"Fractal Token": "7/7"}, exile=["Ox"]).theirs(stats={"Fractal Token": "3/3"}, exile=0)
    assert set(table.expect("Nissa", battlefield=0).traits("Fractal Token").colors) == {"G", "U"}


def test_oversimplify_credits_the_controller_and_counts_negative_power():
    weak = v.creature("Weakling", "{0}", "Rat", -1, 3)
    table = holding("Oversimplify", "Weakling", cards=[weak], hand=["Steal"], foe=seat("Giant")).does("Steal", "Giant")
    table.does("Oversimplify").mine(stats={"Fractal Token": "4/4"}).theirs(battlefield=0)


def test_the_stampede_fixes_its_bonus_once():
    table = played("Overwhelming Stampede", beside=["Rat", "Ox"], hand=["Pump"], ally=seat("Giant")).does("Pump", "Ox")
    assert keywords(table.mine(stats={"Rat": "4/4", "Ox": "8/8"}), "Rat") == {"trample"}
    table.expect("Gideon", stats={"Giant": "5/5"})


@pytest.mark.parametrize(
    ("answers", "down"), [((1, "Ox", True, "tap"), 2), ((1, "Rat", True, "untap"), 0), ((1, "Ox", False), 1)]
)
def test_the_retreat_taps_or_untaps(answers, down):
    table = manor("Retreat to Coralhelm", hand=["Forest"], foe=seat("Ox", tapped("Rat")))
    table.drops("Forest", *answers).theirs(tapped=down)


def test_the_retreat_scries():
    table = manor("Retreat to Coralhelm", "Bear", hand=["Forest"], library=["Ox", "Rat"])
    table.drops("Forest", 2, "Ox").mine(library=["Rat", "Ox"])


def test_the_convergence_stops_fliers_for_its_controller_alone():
    table = manor("Sandwurm Convergence", "Gideon Jura", active="Bolas", foe=seat("Bird", "Ox"), ally={})
    table.attack(["Bird", "Jace"], refused=True).attack(["Bird", "Gideon Jura"], refused=True)
    table.attack(["Bird", "Gideon"], ["Ox", "Jace"]).until("end").expect(stack=0)
    table.reaches("end").mine(stats={"Wurm Token": "5/5"}, life=56)


def test_the_reclamation_untaps_only_its_controllers_lands():
    table = manor("Wilderness Reclamation", tapped("2 Forest"), tapped("Ox"), ally=seat(tapped("Forest")))
    table.reaches("end").mine(tapped=["Ox"]).expect("Gideon", tapped=1)


@pytest.mark.parametrize(
    ("answers", "left"),
    [((False, "odd"), ["Bear", "Wall"]), ((False, "even"), ["Ox"]), ((True, "Bear", "odd"), ["Wall"])],
)
def test_the_hypothesis_returns_odd_or_even_creatures(answers, left):
    played("Zimone's Hypothesis", *answers, foe=seat("Ox", "Bear", "Wall")).theirs(battlefield=left, hand=3 - len(left))
