import pytest

from tests.cards.arc.kit import cast, duel, nonlands, resolved, size, used
from tests.cards.props import keywords, logged, not_offered, seat

KAMAHL = "Kamahl, Fist of Krosa"
MOLIMO = "Molimo, Maro-Sorcerer"
SHINEN = "Shinen of Life's Roar"
VERDELOTH = "Verdeloth the Ancient"
WICKERBOUGH = "Wickerbough Elder"


def test_hydra_arrives_with_x_counters_and_any_player_feeds_it():
    table = resolved("Feral Hydra", 2, mana="2G", foe=seat("3 Plains")).activate("Bolas", "Feral Hydra", refused=True)
    assert size(table, "Feral Hydra") == "2/2"
    assert size(table.activate("Nissa", "Feral Hydra").resolve().expect("Nissa", tapped=3), "Feral Hydra") == "3/3"


def test_moa_gives_a_counter_on_arriving_and_on_dying():
    table = resolved("Hunting Moa", "Bear", beside=["Bear"], hand=["Slay"])
    assert (size(table, "Bear"), size(table.cast("Bolas", "Slay", "Hunting Moa").resolve(), "Bear")) == ("3/3", "4/4")


@pytest.mark.parametrize("paid", [True, False])
def test_echo_is_due_once_in_its_players_next_upkeep(paid):
    table = resolved("Hunting Moa").until("draw").choose("Bolas", paid).until("draw").expect("Bolas", tapped=3 * paid)
    assert nonlands(table.until("draw", of="Bolas")) == ["Hunting Moa"] * paid


def test_echo_is_due_again_for_a_new_controller():
    table = duel("Hunting Moa", foe=seat(hand=["Steal"])).until("draw", of="Bolas").expect("Bolas", battlefield=1)
    table.cast("Nissa", "Steal").until("draw").expect("Bolas", graveyard=["Hunting Moa"])


def test_kamahl_wakes_a_land_for_the_turn():
    table = used(KAMAHL, "Island", mana="G", foe=seat("Island")).activate("Nissa", "Island")
    assert (size(table, "Island"), set(table.traits("Island").types)) == ("1/1", {"Land", "Creature"})
    assert table.until("upkeep").traits("Island").types == ("Land",)


def test_a_new_land_woken_by_kamahl_gives_no_mana():
    table = duel(KAMAHL, mana="G", hand=["Island"]).play("Bolas", "Island").activate("Bolas", KAMAHL, "Island")
    table.resolve().activate("Bolas", "Island", refused=True)


def test_kamahl_overruns_with_the_creatures_that_he_has_now():
    table = used(KAMAHL, ability=2, mana="2GGG", beside=["Bear"], hand=["Summon"], foe=seat("Ox"))
    table.cast("Bolas", "Summon").resolve().expect("Bolas", stats={KAMAHL: "7/6", "Bear": "5/5", "Elf Token": "1/1"})
    assert (keywords(table, "Bear"), size(table, "Ox")) == ({"trample"}, "3/3")


@pytest.mark.parametrize("answers", [[True, "Forest"], [False]])
def test_a_cycled_tusker_may_find_a_land_before_the_draw(answers):
    table = duel(mana="2G", hand=["Krosan Tusker"], library=["Bog", "Forest"]).activate(
        "Bolas", "Krosan Tusker", *answers
    )
    table.resolve("top").expect("Bolas", hand=answers[1:]).resolve().expect("Bolas", hand=["Bog", *answers[1:]])


def test_a_tusker_discarded_otherwise_finds_nothing():
    assert not logged(used("Bog Witch", mana="B", hand=["Krosan Tusker"]), "trigger")


def test_cycling_another_card_does_not_wake_a_tusker():
    table = duel("Krosan Tusker", mana="B", hand=["Barren Moor", "Krosan Tusker"], graveyard=["Krosan Tusker"])
    table.activate("Bolas", "Barren Moor", ability=2).expect(stack=1)


def test_gilder_gives_green_once_it_has_settled():
    assert used("Leaf Gilder").pool("Bolas") == "G"
    resolved("Leaf Gilder").activate("Bolas", "Leaf Gilder", refused=True)


def test_molimo_is_as_big_as_its_players_lands():
    table = duel(MOLIMO, mana="GG", hand=["Bog"], foe=seat("Forest"))
    assert (size(table, MOLIMO), size(table.play("Bolas", "Bog"), MOLIMO)) == ("2/2", "3/3")


@pytest.mark.parametrize(
    ("ability", "found", "other"), [(1, "Forest", "Plains"), (2, "Plains", "Forest"), (2, "Grove", "Bog")]
)
def test_recluse_cycles_for_the_land_type_named(ability, found, other):
    def cycle(answer):
        table = duel(mana="2", hand=["Pale Recluse"], library=[other, found])
        return table.activate("Bolas", "Pale Recluse", answer, ability=ability).resolve()

    cycle(found).expect("Bolas", hand=[found])
    with not_offered(other):
        cycle(other)


def test_tribe_elder_trades_itself_for_a_tapped_basic_land():
    table = used("Sakura-Tribe Elder", "Island", library=["Bog", "Island"])
    table.expect("Bolas", battlefield=["Island"], tapped=1, graveyard=1)
    with not_offered("Bog"):
        used("Sakura-Tribe Elder", "Bog", library=["Bog", "Island"])


def test_guildmage_makes_saprolings_and_strengthens_its_side():
    table = used("Selesnya Guildmage", mana="6GW", foe=seat("Ox")).activate("Bolas", "Selesnya Guildmage", ability=2)
    table.resolve().expect("Bolas", stats={"Saproling Token": "2/2", "Selesnya Guildmage": "3/3"}, tapped=8)
    assert (size(table, "Ox"), size(table.until("upkeep"), "Saproling Token")) == ("3/3", "1/1")


def test_shinen_draws_every_able_blocker_of_the_team():
    table = duel(SHINEN, "Giant", foe=seat("Bear", {"card": "Rat", "tapped": True}), ally=seat("Ox"))
    table.attack([SHINEN, "Nissa"], ["Giant", "Nissa"]).block(["Bear", SHINEN], refused=True)
    table.block(["Bear", "Giant"], ["Ox", SHINEN], refused=True).block(["Bear", SHINEN], ["Ox", SHINEN])


def test_a_channelled_shinen_lures_for_one_turn():
    table = duel("Giant", mana="2GG", hand=[SHINEN], foe=seat("Statue")).activate("Bolas", SHINEN, "Giant")
    table.expect("Bolas", graveyard=[SHINEN]).attack(["Giant", "Nissa"]).block(refused=True).block(["Statue", "Giant"])
    table.until("main1", of="Bolas").attack(["Giant", "Nissa"]).block()


def test_a_lured_two_headed_dragon_may_also_block_another():
    dragon = "Two-Headed Dragon"
    table = duel(SHINEN, "Bear", foe=seat(dragon)).attack([SHINEN, "Nissa"], ["Bear", "Nissa"])
    table.block([dragon, "Bear"], refused=True).block([dragon, "Bear"], [dragon, SHINEN])


@pytest.mark.parametrize(("answers", "tokens"), [([True, 2], 2), ([False], 0)])
def test_verdeloth_brings_a_saproling_for_each_mana_of_its_kicker(answers, tokens):
    table = resolved(VERDELOTH, *answers, mana="7GG").expect("Bolas", tapped=6 + tokens)
    assert nonlands(table) == ["Saproling Token"] * tokens + [VERDELOTH]


def test_verdeloth_strengthens_all_saprolings_and_other_treefolk_once():
    table = resolved(VERDELOTH, True, 1, mana="5GG", foe=seat(WICKERBOUGH, "Chameleon Colossus", "Bear"))
    table.expect("Bolas", stats={VERDELOTH: "4/7", "Saproling Token": "2/2"})
    table.expect("Nissa", stats={WICKERBOUGH: "5/5", "Chameleon Colossus": "5/5", "Bear": "2/2"})


def test_a_raised_verdeloth_is_not_kicked():
    assert not logged(resolved("Zombify", mana="9B", graveyard=[VERDELOTH]), "trigger")


@pytest.mark.parametrize("victim", ["Relic", "Charm"])
def test_wickerbough_sheds_its_counter_to_destroy_once(victim):
    table = resolved(WICKERBOUGH, mana="3GGG", foe=seat("Relic", "Charm")).expect("Bolas", stats={WICKERBOUGH: "3/3"})
    table.activate("Bolas", WICKERBOUGH, victim).resolve().expect("Nissa", graveyard=[victim])
    assert size(table.activate("Bolas", WICKERBOUGH, refused=True), WICKERBOUGH) == "4/4"


def test_wickerbough_needs_a_target():
    resolved(WICKERBOUGH, mana="3GG", foe=seat("Bear")).activate("Bolas", WICKERBOUGH, refused=True)


@pytest.mark.parametrize("player", ["Bolas", "Nissa"])
def test_dryad_may_give_any_player_a_tapped_forest(player):
    table = resolved("Yavimaya Dryad", player, True, "Grove", library=["Bog", "Grove"])
    assert "Grove" in table.names(player, "tapped") and logged(table, "shuffle") == ["Bolas"]


def test_dryad_may_decline():
    assert not logged(
        resolved("Yavimaya Dryad", "Nissa", False, library=["Forest"]).expect("Bolas", library=1), "shuffle"
    )


def test_a_forest_from_the_dryad_is_exiled_when_its_holder_leaves():
    table = resolved("Yavimaya Dryad", "Nissa", True, "Grove", library=["Grove"], ally={})
    table.concede("Nissa").expect("Bolas", exile=["Grove"])


@pytest.mark.parametrize(("defender", "refused"), [("Nissa", True), ("Gideon", False)])
def test_forestwalk_looks_at_the_attacked_players_lands(defender, refused):
    table = duel("Yavimaya Dryad", "Forest", foe=seat("Grove", "Bear"), ally={}).attack(["Yavimaya Dryad", defender])
    table.block(["Bear", "Yavimaya Dryad"], refused=refused)


def test_roots_give_mana_at_once_but_once_in_each_turn():
    table = (
        resolved("Wall of Roots").activate("Bolas", "Wall of Roots").activate("Bolas", "Wall of Roots", refused=True)
    )
    assert (table.pool("Bolas"), size(table, "Wall of Roots")) == ("G", "0/4")
    assert size(table.until("upkeep").activate("Bolas", "Wall of Roots"), "Wall of Roots") == "0/3"


def test_automatic_payment_uses_roots_once_and_last():
    table = cast("Fog", beside=["Wall of Roots"], hand=["2 Fog"]).expect("Bolas", stats={"Wall of Roots": "0/5"})
    table.cast("Bolas", "Fog").cast("Bolas", "Fog", refused=True).expect("Bolas", stats={"Wall of Roots": "0/4"})


def test_roots_pay_with_their_last_toughness():
    roots = {"card": "Wall of Roots", "counters": {"-0/-1": 4}}
    resolved("Fog", mana="", beside=[roots]).expect("Bolas", graveyard=["Wall of Roots", "Fog"])
