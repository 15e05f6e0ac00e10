import pytest

from game.abilities.mana import parse_cost
from tests.cards.arc.kit import cast, duel, face_down, in_log, in_view, nonlands, resolved, size
from tests.cards.props import keywords, logged, not_offered, seat

CRAGHORN = "Battering Craghorn"
HELLKITE = "Imperial Hellkite"
HERMIT = "Thelonite Hermit"
RAIDERS = "Gathan Raiders"
COMMANDO = "Skirk Commando"
MARAUDER = "Skirk Marauder"
MORPH_COSTS = {CRAGHORN: "1RR", HELLKITE: "6RR", COMMANDO: "2R", MARAUDER: "2R", HERMIT: "3GG"}


def is_secret(table, name):
    return not in_view(table, "Nissa", name) and not in_log(table, "Nissa", name)


@pytest.mark.parametrize("card", [*MORPH_COSTS, RAIDERS])
def test_three_mana_buys_a_blank_two_two(card):
    cast(card, mana="2", refused=True)
    table = resolved(card, mana="3")
    traits = table.traits(card)
    assert (size(table, card), traits.colors, traits.subtypes, traits.abilities) == ("2/2", "", (), ())
    assert traits.mana_cost == parse_cost("")


@pytest.mark.parametrize("hidden", [True, False])
def test_a_player_who_can_pay_either_way_chooses(hidden):
    assert size(resolved(CRAGHORN, hidden), CRAGHORN) == ("2/2" if hidden else "3/1")


@pytest.mark.parametrize(("card", "mana"), MORPH_COSTS.items())
def test_turning_up_needs_the_whole_morph_cost(card, mana):
    duel(face_down(card), mana=str(int(mana[0]) - 1) + mana[1:]).turn_up("Bolas", card, refused=True)
    duel(face_down(card), mana="9").turn_up("Bolas", card, refused=True)
    duel(card, mana=mana).turn_up("Bolas", card, refused=True)


def test_a_morph_is_secret_on_the_stack_on_the_battlefield_and_in_combat():
    table = cast(HELLKITE, mana="3", foe=seat("Rat", hand=["Pump"]))
    assert is_secret(table, HELLKITE) and in_view(table, "Bolas", HELLKITE)
    assert is_secret(table.resolve(), HELLKITE) and in_view(table, "Bolas", HELLKITE)
    table.until("main1", of="Bolas").cast("Nissa", "Pump", HELLKITE).attack([HELLKITE, "Nissa"]).block(
        ["Rat", HELLKITE]
    )
    assert is_secret(table.until("main2"), HELLKITE)


def test_a_morph_is_shown_once_turned_up():
    table = duel(face_down(CRAGHORN), mana="1RR").turn_up("Bolas", CRAGHORN).expect(stack=0)
    assert in_view(table, "Nissa", CRAGHORN) and in_log(table, "Nissa", CRAGHORN)


@pytest.mark.parametrize("spell", ["Slay", "Bounce"])
def test_a_morph_is_shown_as_it_leaves_and_triggers_nothing(spell):
    table = duel(face_down(HELLKITE), hand=[spell]).cast("Bolas", spell).resolve()
    assert in_log(table, "Nissa", HELLKITE) and not logged(table, "trigger")


def test_a_morph_is_shown_as_it_goes_into_a_library():
    assert in_log(resolved("Spin into Myth", [], beside=[face_down(HELLKITE)]), "Nissa", HELLKITE)


def test_a_morph_is_shown_when_its_owner_leaves_the_game():
    table = duel(foe=seat(face_down(HELLKITE)), ally={}).concede("Nissa")
    assert in_log(table, "Bolas", HELLKITE)


def test_a_morph_is_shown_when_the_game_ends():
    table = duel(face_down(HELLKITE)).concede("Nissa").expect(winners=["Bolas"])
    assert in_view(table, "Nissa", HELLKITE) or in_log(table, "Nissa", HELLKITE)


def test_a_morph_turns_up_in_response_and_stays_the_same_permanent():
    morph = face_down(CRAGHORN) | {"counters": {"+1/+1": 1}, "tapped": True}
    table = duel(morph, mana="1RR", foe=seat(hand=["Pump"]), active="Nissa").cast("Nissa", "Pump")
    table.turn_up("Bolas", CRAGHORN).resolve().expect("Bolas", stats={CRAGHORN: "6/4"}, tapped=4)


def test_a_countered_morph_is_shown():
    table = cast(HELLKITE, mana="3", foe=seat(hand=["Cancel"])).cast("Nissa", "Cancel").resolve()
    assert in_view(table, "Nissa", HELLKITE) and in_log(table, "Nissa", HELLKITE)


def test_only_its_controller_sees_a_morph_or_turns_it_up():
    table = duel(face_down(CRAGHORN), mana="1RR", foe=seat("3 Mountain", hand=["Steal"]))
    table.turn_up("Nissa", CRAGHORN, refused=True).cast("Nissa", "Steal", CRAGHORN).resolve()
    assert in_view(table, "Nissa", CRAGHORN)
    assert size(table.turn_up("Bolas", CRAGHORN, refused=True).turn_up("Nissa", CRAGHORN), CRAGHORN) == "3/1"


def test_a_face_down_spell_is_no_dragon_and_has_no_mana_value():
    cast(HELLKITE, mana="2", beside=["Dragonspeaker Shaman"], refused=True)
    resolved(HELLKITE, mana="3", foe=seat("Kaervek the Merciless", choices=["Bolas"])).expect("Bolas", life=40)


def test_a_face_down_spell_is_taxed_and_keeps_a_creatures_timing():
    cast(HELLKITE, mana="3", beside=["Lodestone Golem"], refused=True)
    cast(HELLKITE, mana="3", active="Nissa", refused=True)


def test_craghorn_turned_up_after_blocks_strikes_first():
    table = duel(face_down(CRAGHORN), mana="1RR", foe=seat("Ox")).attack([CRAGHORN, "Nissa"]).block(["Ox", CRAGHORN])
    table.turn_up("Bolas", CRAGHORN).until("main2").expect("Nissa", graveyard=["Ox"]).expect("Bolas", graveyard=0)


@pytest.mark.parametrize(("hand", "grown"), [(["Ox"], "5/5"), (["2 Ox"], "3/3")])
def test_raiders_turn_up_for_a_card_and_grow_on_an_empty_hand(hand, grown):
    table = duel(face_down(RAIDERS), hand=hand).turn_up("Bolas", RAIDERS).expect("Bolas", graveyard=["Ox"])
    assert size(table, RAIDERS) == grown


def test_raiders_stay_down_and_small_without_a_card():
    assert size(duel(face_down(RAIDERS)).turn_up("Bolas", RAIDERS, refused=True), RAIDERS) == "2/2"


def test_wounded_raiders_die_when_a_card_is_drawn():
    table = (
        duel(RAIDERS, "Aether Spellbomb", mana="1", foe=seat("Ox")).attack([RAIDERS, "Nissa"]).block(["Ox", RAIDERS])
    )
    assert RAIDERS in nonlands(table.until("main2"))
    assert nonlands(table.activate("Bolas", "Aether Spellbomb", ability=2).resolve()) == []


@pytest.mark.parametrize("answers", [[True, "Furnace Whelp"], [True, "Taurean Mauler"], [False]])
def test_hellkite_turned_up_may_find_a_dragon(answers):
    table = duel(face_down(HELLKITE), mana="6RR", library=["Ox", "Furnace Whelp", "Taurean Mauler"])
    table.turn_up("Bolas", HELLKITE, *answers).resolve().expect("Bolas", hand=answers[1:])
    assert logged(table, "reveal") == answers[1:] and keywords(table, HELLKITE) == {"flying"}


def test_hellkite_finds_only_dragons():
    with not_offered("Ox"):
        duel(face_down(HELLKITE), mana="6RR", library=["Ox", HELLKITE]).turn_up("Bolas", HELLKITE, True, "Ox").resolve()


@pytest.mark.parametrize("card", [HELLKITE, MARAUDER, HERMIT])
def test_casting_face_up_is_not_turning_up(card):
    assert not logged(resolved(card, *[False] * (card != MARAUDER)), "trigger")


@pytest.mark.parametrize("wanted", [True, False])
def test_commando_may_shoot_a_creature_of_the_player_that_it_hit(wanted):
    table = duel(face_down(COMMANDO), mana="2R", foe=seat("Bear"), ally=seat("Rat")).attack([COMMANDO, "Nissa"]).block()
    table.turn_up("Bolas", COMMANDO, wanted).until("main2").expect("Nissa", life=18, graveyard=["Bear"] * wanted)


def test_a_face_down_commando_shoots_nothing():
    duel(face_down(COMMANDO), foe=seat("Bear")).attack([COMMANDO, "Nissa"]).until("main2").expect("Nissa", graveyard=0)


def test_marauder_turned_up_deals_two():
    duel(face_down(MARAUDER), mana="2R").turn_up("Bolas", MARAUDER, "Nissa").resolve().expect("Nissa", life=18)


def test_hermit_turned_up_brings_four_saprolings_and_strengthens_everybodys():
    table = duel(face_down(HERMIT), mana="3GG", foe=seat("Chameleon Colossus")).expect(
        "Nissa", stats={"Chameleon Colossus": "4/4"}
    )
    table.turn_up("Bolas", HERMIT).resolve().expect("Nissa", stats={"Chameleon Colossus": "5/5"})
    assert (
        nonlands(table.expect("Bolas", stats={"Saproling Token": "2/2", HERMIT: "1/1"})).count("Saproling Token") == 4
    )
