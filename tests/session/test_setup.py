import pytest
from msgspec.structs import replace

from game.abilities.terms import Zone
from game.cards import VANGUARDS
from game.decks import Deck, load_deck
from game.decks.scheme_decks import SchemeDeck
from game.engine.state import HouseRules
from game.errors import InputError
from game.session.dealing import deal
from game.session.setup import RANDOM, HouseRule, Seat, Setup, default_setup
from game.session.solo import Difficulty
from game.session.vanguards import find_vanguard

BOLAS = load_deck("bolas")
GIDEON = load_deck("gideon")
SPELLS_ONLY = Deck("burn", "Burn", "Burner", "R", {"Lightning Bolt": 30, "Mountain": 30})


def table(count=4, variant="archenemy", rules=(), seed=1, deck=GIDEON, **each_seat):
    seats = (Seat("random", deck, **each_seat),) * count
    return Setup(variant=variant, seats=seats, house_rules=frozenset(rules), seed=seed)


def lives(setup):
    return [player.life for player in deal(setup).state.players]


def vanguards(setup):
    game = deal(setup)
    return [game.name(card) for player in game.players for card in game.vanguards(player)]


def test_the_default_is_a_human_bolas_against_three_computers():
    setup = default_setup()
    assert setup.names == ("Nicol Bolas", "Gideon", "Chandra", "Nissa")
    assert [seat.who for seat in setup.seats] == ["human", "normal", "normal", "normal"]


def test_players_of_the_same_deck_get_different_names():
    seats = tuple(Seat("normal", deck) for deck in (GIDEON, BOLAS, GIDEON, GIDEON))
    assert Setup(seats=seats).names == ("Gideon", "Nicol Bolas", "Gideon 2", "Gideon 3")


def test_an_unknown_player_is_refused():
    with pytest.raises(InputError, match=r"'wizard'.*human, easy, normal, hard, random"):
        Seat("wizard", GIDEON)


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        (table(0), "1 to 5 heroes. Seats given: 0"),
        (table(7), "1 to 5 heroes. Seats given: 7"),
        (table(1, "rumble"), "2 to 6 seats. Seats given: 1"),
        (table(variant="chess"), "no variant called 'chess'"),
        (table(variant="vanguard"), "every seat needs a vanguard"),
        (table(schemes=RANDOM), "Seat 2, Gideon 2: This seat has no scheme deck"),
        (table(2, "rumble", schemes=SchemeDeck("Thin", {"Know Evil": 2})), "“Thin” is not legal: 2 schemes"),
        (table(vanguard="Ral's Vanguard"), "only these types: Instant, Sorcery, Land. This deck has Aegis Angel"),
        (table(vanguard="Ashnod", life=8), "Ashnod would make the starting life 0"),
        (table(life=0), "from 1 to"),
    ],
)
def test_what_cannot_be_played_is_not_dealt(setup, cause):
    with pytest.raises(InputError, match=cause):
        deal(setup)


def test_a_vanguard_modifies_whatever_life_the_seat_has():
    assert lives(table(2, vanguard="Maraxus")) == [42, 22]
    assert lives(table(2, vanguard="Ashnod", life=9)) == [1, 1]


@pytest.mark.parametrize(("heroes", "life"), [(1, 40), (3, 40), (4, 50), (5, 60)])
def test_extra_life_counts_the_heroes_beyond_the_third(heroes, life):
    assert lives(table(heroes + 1, rules=[HouseRule.EXTRA_LIFE])) == [life] + [20] * heroes


def test_house_rules_reach_the_game():
    rules = [HouseRule.NO_BLOCKS_FOR_TEAMMATES, HouseRule.PASS_VANGUARDS]
    game = deal(table(rules=rules, vanguard=RANDOM))
    assert game.state.house_rules == HouseRules(no_blocks_for_teammates=True, pass_vanguards=True)


def test_a_common_scheme_deck_is_the_only_one():
    game = deal(table(3, "rumble", [HouseRule.COMMON_SCHEMES]))
    assert (len(game.zone(Zone.COMMON_DECK)), len(game.zone(Zone.SCHEME_DECK))) == (20, 0)


def test_each_seat_is_dealt_its_own_random_schemes():
    game = deal(table(3, "rumble", schemes=RANDOM))
    decks = {tuple(sorted(map(game.name, game.zone(Zone.SCHEME_DECK, player)))) for player in game.players}
    assert [len(deck) for deck in decks] == [20, 20, 20]


def test_random_vanguards_follow_the_seed():
    first, again, other = (vanguards(table(vanguard=RANDOM, seed=seed)) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize(
    ("deck", "life", "expected"),
    [
        (GIDEON, 20, {"Ashnod", "Karn", "Serra"}),
        (GIDEON, 8, {"Karn", "Serra"}),
        (SPELLS_ONLY, 8, {"Karn", "Serra", "Ral's Vanguard"}),
    ],
)
def test_a_random_vanguard_is_one_that_is_free_and_that_the_seat_may_use(monkeypatch, deck, life, expected):
    pile = [find_vanguard(name) for name in ("Ashnod", "Karn", "Maraxus", "Ral's Vanguard", "Serra")]
    monkeypatch.setattr("game.session.dealing.VANGUARDS", pile)
    seen = set()
    for seed in range(12):
        setup = table(2, seed=seed, deck=deck, vanguard=RANDOM, life=life)
        first, second, _chosen = vanguards(replace(setup, seats=(*setup.seats, Seat("random", deck, None, "Maraxus"))))
        assert first != second
        seen |= {first, second}
    assert seen == expected


def test_every_vanguard_is_found_with_or_without_avatar():
    for card in VANGUARDS:
        assert find_vanguard(card.name) is find_vanguard(card.name.removesuffix(" Avatar").upper()) is card


@pytest.mark.parametrize(("difficulty", "lives"), [("normal", [40, 40]), ("hard", [50, 150])])
def test_only_the_hard_automaton_has_more_life_against_more_heroes(difficulty, lives):
    automaton, hero = default_setup(variant="solo").seats
    setups = (Setup(variant="solo", seats=(automaton, *[hero] * n), difficulty=Difficulty(difficulty)) for n in (1, 3))
    assert [setup.base_life(0) for setup in setups] == lives
