"""What the lobby says about a variant and a set-up."""

from typing import NamedTuple

from game.decks import Deck
from game.decks.built_in import KEYS
from game.i18n import _, deck_title, listed, ngettext, player_name
from game.session.setup import WITH_HEROES, Setup


class VariantWords(NamedTuple):
    title: str
    blurb: str


def variant_words() -> dict[str, VariantWords]:
    archenemy = _("One archenemy with a scheme deck goes first; the heroes share a turn and win together.")
    rumble = _("A free-for-all in which everybody has 40 life and sets a scheme in motion every turn.")
    vanguard = _("A free-for-all with no schemes: each player's vanguard bends the rules all game.")
    solo = _("One to three heroes race a scheme deck that plays itself. The score is the turn of your win.")
    commander = _("A free-for-all with 100-card decks, 40 life, and a commander that keeps coming back.")
    team = _("Commander decks: an archenemy with schemes and 60 life, against heroes who share 60.")
    gladiator = _("Free-for-all Commander in which trials earn you schemes from one common deck.")
    return {
        "archenemy": VariantWords(_("Archenemy"), archenemy),
        "rumble": VariantWords(_("Supervillain Rumble"), rumble),
        "vanguard": VariantWords(_("Vanguard"), vanguard),
        "commander": VariantWords(_("Commander"), commander),
        "archenemy-commander": VariantWords(_("Archenemy Commander"), team),
        "gladiator": VariantWords(_("Gladiator"), gladiator),
        "solo": VariantWords(_("Solo"), solo),
    }


def variant_titles() -> dict[str, str]:
    return {name: words.title for name, words in variant_words().items()}


def one_word_title(deck: Deck) -> str:
    return deck_title(deck.key.partition("-")[0].title()) if deck.key in KEYS else deck.player_name


def summary(setup: Setup) -> str:
    if not any(seat.is_human for seat in setup.seats):
        return _("The computer plays every seat while you watch.")
    if setup.is_solo:
        return _solo_summary(setup)
    has_sides = setup.variant in WITH_HEROES
    return _archenemy_summary(setup) if has_sides else _free_for_all_summary(setup)


def warning(setup: Setup) -> str | None:
    """This compiles the decks."""
    seats = {place: setup.seats[place] for place in setup.player_seats}
    illegal = [place for place in seats if setup.deck_problems(place)]
    unchecked = [place for place in seats if place not in illegal and setup.deck_warning(place)]
    skipping = [place for place, seat in seats.items() if not seat.is_human and seat.deck.assisted]
    told = (
        (
            illegal,
            ngettext(
                "The deck of seat {numbers} is not legal, but can be played.",
                "The decks of seats {numbers} are not legal, but can be played.",
                len(illegal),
            ),
        ),
        (
            skipping,
            ngettext(
                "In seat {numbers}, the computer will not play the assisted lines.",
                "In seats {numbers}, the computer will not play the assisted lines.",
                len(skipping),
            ),
        ),
        (unchecked, _("Sync cards, under Decks, to check the format.")),
    )
    sentences = (
        words.format(numbers=listed(str(setup.seat_number(place)) for place in places))
        for places, words in told
        if places
    )
    return " ".join(sentences) or None


def _solo_summary(setup: Setup) -> str:
    heroes = len(setup.player_seats)
    if setup.scheme_seats:
        words = ngettext(
            "{hero} races the automaton and its schemes.", "{heroes} heroes race the automaton and its schemes.", heroes
        )
    else:
        words = ngettext(
            "{hero} races a goldfish that never fights back.",
            "{heroes} heroes race a goldfish that never fights back.",
            heroes,
        )
    return words.format(hero=player_name(setup.names[1]), heroes=heroes)


def _archenemy_summary(setup: Setup) -> str:
    archenemy, *team = setup.seats
    heroes, humans = len(team), sum(hero.is_human for hero in team)
    if not humans:
        words = ngettext(
            "You are {archenemy}, against {heroes} computer hero.",
            "You are {archenemy}, against {heroes} computer heroes.",
            heroes,
        )
    elif archenemy.is_human:
        words = ngettext(
            "{archenemy} faces {heroes} hero. Both sides share this screen.",
            "{archenemy} faces {heroes} heroes. Both sides share this screen.",
            heroes,
        )
    elif humans == heroes:
        words = ngettext(
            "You lead {heroes} hero against {archenemy}, played by the computer.",
            "You lead {heroes} heroes against {archenemy}, played by the computer.",
            heroes,
        )
    else:
        words = _("You lead {humans} of the {heroes} heroes against {archenemy}, played by the computer.")
    return words.format(archenemy=player_name(setup.names[0]), heroes=heroes, humans=humans)


def _free_for_all_summary(setup: Setup) -> str:
    humans = [name for name, seat in zip(setup.names, setup.seats, strict=True) if seat.is_human]
    if len(humans) > 1:
        words = _("A free-for-all of {seats} players, of whom {humans} share this screen.")
        return words.format(seats=len(setup.seats), humans=len(humans))
    rivals = len(setup.seats) - 1
    words = ngettext(
        "You are {player}, against {rivals} computer rival.",
        "You are {player}, in a free-for-all with {rivals} computer rivals.",
        rivals,
    )
    return words.format(player=player_name(humans[0]), rivals=rivals)
