import pytest

from tests.cards.props import board, seat

DRAGON = "Look Skyward and Despair"
ROOTS = "Roots of All Evil"
SOIL = "The Very Soil Shall Shake"


def attack_on(defender, *house_rules):
    table = board(house_rules=house_rules, Bolas=seat("Bear"), Nissa=seat("Ox", "Gideon Jura"), Gideon=seat("Giant"))
    return table.attack(["Bear", defender])


@pytest.mark.parametrize("defender", ["Nissa", "Gideon Jura"])
def test_under_the_old_blocking_rule_heroes_defend_only_their_own(defender):
    table = attack_on(defender, "no_blocks_for_teammates").block(["Giant", "Bear"], refused=True).block(["Ox", "Bear"])
    table.until("main2").expect("Bolas", graveyard=["Bear"])


@pytest.mark.parametrize("defender", ["Nissa", "Gideon Jura"])
def test_the_old_blocking_rule_is_off_by_default(defender):
    attack_on(defender).block(["Giant", "Bear"]).until("main2").expect("Bolas", graveyard=["Bear"])


def test_the_old_blocking_rule_excuses_a_teammate_from_a_forced_block():
    bolas = seat("Bear", vanguard="Sisters of Stone Death Avatar")
    table = board(house_rules=["no_blocks_for_teammates"], Bolas=bolas, Nissa={}, Gideon=seat("Giant"))
    table.attack(["Bear", "Nissa"]).block().until("main2").expect("Nissa", life=18)


def passing(*vanguards, variant="vanguard", house_rules=("pass_vanguards",), each=None, **keys):
    names = ("Bolas", "Nissa", "Gideon")
    seats = {name: {"vanguard": vanguard, **(each or {})} for name, vanguard in zip(names, vanguards, strict=False)}
    return board(variant=variant, house_rules=house_rules, **seats, **keys)


def holders(table):
    return [table.game.name(card) for player in sorted(table.game.players) for card in table.game.vanguards(player)]


def test_vanguards_pass_left_when_the_round_is_over_and_life_stays():
    table = passing("Serra", "Gix", "Urza")
    assert holders(table.until("end", "Gideon")) == ["Serra", "Gix", "Urza"]
    assert holders(table.until("upkeep")) == ["Urza", "Serra", "Gix"]
    assert holders(table.until("upkeep", "Bolas")) == ["Gix", "Urza", "Serra"]
    table.expect("Bolas", life=21).expect("Nissa", life=38).expect("Gideon", life=30)


def test_vanguards_stay_put_by_default():
    assert holders(passing("Serra", "Gix", house_rules=[]).until("upkeep", "Bolas")) == ["Serra", "Gix"]


@pytest.mark.parametrize(("first", "second"), [("Bolas", "Nissa"), ("Nissa", "Bolas")])
def test_the_first_pass_comes_after_everybodys_first_turn_whoever_starts(first, second):
    table = passing("Serra", "Takara", step="pregame", active=first)
    assert holders(table) == holders(table.until("upkeep", second)) == ["Serra", "Takara"]
    assert holders(table.until("upkeep", first)) == ["Takara", "Serra"]


def test_abilities_and_maximum_hand_size_move_with_the_card():
    each = seat("Bear", "3 Island", hand=["9 Plains"])
    table = passing("Serra", "Urza", each=each, active="Nissa").until("upkeep")
    table.expect("Bolas", stats={"Bear": "2/2"}).expect("Nissa", stats={"Bear": "2/4"}, hand=6)
    table.activate("Nissa", "Urza", refused=True).activate("Bolas", "Urza", "Nissa").until("upkeep")
    table.expect("Bolas", hand=6).expect("Nissa", life=29)


def test_a_passed_vanguard_triggers_for_its_new_holder():
    table = passing("Serra", "Royal Assassin Avatar", active="Nissa").until("upkeep").resolve()
    table.expect("Bolas", hand=1, life=20).expect("Nissa", hand=0, life=20)


def test_vanguards_pass_between_teams_too():
    table = passing("Serra", "Gix", "Urza", variant="archenemy").until("upkeep", "Bolas")
    assert holders(table) == ["Urza", "Serra", "Gix"]


@pytest.mark.parametrize(("leaver", "first", "held"), [("Gideon", "Bolas", "Serra"), ("Bolas", "Nissa", "Urza")])
def test_passing_goes_on_among_those_who_are_left(leaver, first, held):
    table = passing("Serra", "Gix", "Urza", active="Nissa").concede(leaver).until("upkeep", first)
    assert [table.game.name(card) for card in table.game.vanguards(table.seat("Nissa"))] == [held]
    assert len(holders(table)) == 2


def test_a_leaver_takes_the_vanguard_that_they_hold_now():
    assert holders(passing("Serra", "Gix", "Urza").until("upkeep", "Bolas").concede("Nissa")) == ["Urza", "Gix"]


def test_an_extra_turn_does_not_end_a_round():
    bolas = {"vanguard": "Serra", "schemes": ["All in Good Time"]}
    table = board(house_rules=["pass_vanguards"], step="draw", Bolas=bolas, Nissa={"vanguard": "Gix"})
    assert holders(table.until("upkeep").expect(active="Bolas")) == ["Serra", "Gix"]


def rumble(*schemes, **seats):
    return board(variant="rumble", step="draw", shared_schemes=schemes, **{"Nissa": {}, "Gideon": {}} | seats)


def test_players_take_turns_at_the_common_deck_and_finished_schemes_go_under_it():
    table = rumble(DRAGON, ROOTS, SOIL).until("main2").expect(shared_schemes=[ROOTS, SOIL, DRAGON])
    table.until("main2").expect(shared_schemes=[SOIL, DRAGON, ROOTS])
    table.expect("Bolas", battlefield=["Dragon Token"], schemes=0).expect("Nissa", battlefield=["5 Saproling Token"])


def test_an_ongoing_common_scheme_serves_who_set_it_in_motion_until_abandoned():
    table = rumble(SOIL, ROOTS, Bolas=seat("Bear", hand=["Slay"]), Nissa=seat("Ox")).until("main2")
    table.expect("Bolas", ongoing=[SOIL], stats={"Bear": "4/4"}).expect("Nissa", stats={"Ox": "3/3"})
    table.cast("Bolas", "Slay", "Bear").resolve().expect(shared_schemes=[ROOTS, SOIL]).expect("Bolas", ongoing=0)


def test_an_empty_common_deck_sets_nothing_in_motion():
    rumble(SOIL).until("main2", "Nissa").expect(shared_schemes=[]).expect("Nissa", ongoing=0)


def test_a_conceding_players_ongoing_scheme_goes_under_the_deck_for_others_to_use():
    table = rumble(SOIL, ROOTS, Gideon=seat("Ox")).until("main2").concede("Bolas").expect(shared_schemes=[ROOTS, SOIL])
    table.until("main2", "Gideon").expect("Gideon", ongoing=[SOIL], stats={"Ox": "5/5"})


def test_a_beaten_players_scheme_goes_back_and_other_players_schemes_stay():
    table = rumble(ROOTS, Bolas=seat(hand=["Ping"]), Nissa=seat(life=1, ongoing=[SOIL]), Gideon=seat(ongoing=[SOIL]))
    table.cast("Bolas", "Ping", "Nissa").resolve().expect(shared_schemes=[ROOTS, SOIL]).expect("Gideon", ongoing=[SOIL])


def test_a_scheme_whose_player_leaves_before_it_resolves_goes_back_unused():
    table = rumble(DRAGON, ROOTS).until("main1").expect(stack=1).concede("Bolas")
    table.expect(stack=0, shared_schemes=[ROOTS, DRAGON])


def test_a_finished_scheme_stays_in_the_deck_when_its_last_user_leaves():
    table = rumble(DRAGON).until("main2").concede("Bolas").until("main2", "Nissa")
    table.expect(shared_schemes=[DRAGON]).expect("Nissa", battlefield=["Dragon Token"])
