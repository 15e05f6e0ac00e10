import pytest

from game.abilities.terms import Happening, Zone
from game.engine.game import Record
from game.engine.state import Event
from game.session.harm import Harm, harm_by_scheme
from tests.cards.schemes.staging import motion, resolved

KNIGHT = "Youthful Knight"


def harm(table, player="Nissa"):
    return harm_by_scheme(table.game, table.seat(player))


def against_a_knight(scheme, *answers):
    table = motion(scheme, *answers, Nissa={"battlefield": [KNIGHT]})
    # In a dealt game, the log tells how each permanent came.
    arrival = Event(Happening.MOVE, player=1, destination=Zone.BATTLEFIELD, became=table.find(KNIGHT))
    table.game.log.insert(0, Record(arrival, {}))
    return table.resolve()


def test_life_counts_for_the_victim_and_the_archenemy_but_not_for_a_teammate():
    table = resolved("I Delight in Your Convulsions", Gideon={})
    assert harm(table) == {"I Delight in Your Convulsions": Harm(1, life=3 + 6)}
    assert harm(table, "Bolas") == {}


def test_cards_count_when_drawn_by_the_archenemy_or_discarded_by_the_victim():
    drawn = resolved("Your Puny Minds Cannot Fathom", Bolas={"library": ["9 Island"]})
    discarded = resolved("Every Hope Shall Vanish", Nissa={"hand": [KNIGHT]})
    assert [*harm(drawn).values(), *harm(discarded).values()] == [Harm(1, cards=4), Harm(1, cards=1)]


@pytest.mark.parametrize(
    ("scheme", "answers", "permanents"),
    [("Tooth, Claw, and Tail", [KNIGHT], 1), ("There Is No Refuge", [KNIGHT], 2), ("What's Yours Is Now Mine", [], 2)],
)
def test_permanents_count_when_destroyed_burnt_made_or_stolen(scheme, answers, permanents):
    assert harm(against_a_knight(scheme, *answers)) == {scheme: Harm(1, permanents=permanents)}


def test_a_borrowed_creature_counts_only_for_its_hit():
    table = against_a_knight("Your Will Is Not Your Own").attack((KNIGHT, "Nissa")).until("upkeep", of="Nissa")
    assert harm(table) == {"Your Will Is Not Your Own": Harm(1, life=5)}


def test_points_are_a_mean_over_the_times_in_motion():
    assert (Harm(1, life=4, cards=1) + Harm(3, life=-2, permanents=2)).mean_points == (2 + 2 + 6) / 4
