"""Many seeded games over every variant, deck, scheme, vanguard and house rule: `python -m benchmarks.soak`."""

import multiprocessing
import random
import signal
import sys
import traceback
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple, NoReturn

from msgspec.structs import replace

from benchmarks.bulk import commander_legal
from game.abilities.definitions import Card
from game.abilities.terms import BASIC_LAND_MANA, Happening, Zone
from game.cards import POOL, SCHEMES, VANGUARDS
from game.decks import Deck, built_in_decks, load_deck
from game.decks.deck import Catalogued
from game.decks.scheme_decks import SchemeDeck, scheme_rules
from game.engine.game import Game
from game.engine.state import NOBODY, Id
from game.session.session import Session
from game.session.setup import AUTOMATON_SEAT, FEWEST_GLADIATORS, MAX_SEATS, MIN_SEATS, RANDOM, HouseRule, Seat, Setup
from game.session.simulation import Outcome, play_out
from game.session.solo import MOST_HEROES, SOLO
from game.session.vanguards import required_types
from game.variants import VARIANTS

GAMES = 2_000
CPU_SECONDS_A_GAME = 120
FRAMES_SHOWN = 12
VANGUARD_CHANCE = 0.8
HOUSE_RULE_CHANCE = 0.25
CUSTOM_LIFE_CHANCE = 0.1
# No vanguard takes as much as the least of these.
CUSTOM_LIVES = range(10, 51)
SPELLS, LANDS_OF_A_KIND, LANDS_OF_A_COLOR = 36, 5, 12
# Vanguards that do nothing with most decks: a built-in deck for each, and cards to add to it.
NEEDS: dict[str, tuple[str, dict[str, int]]] = {
    "Diamond Faerie Avatar": ("nissa", {"Snow-Covered Forest": 10}),
    "Enigma Sphinx Avatar": ("doomsday-machine", {}),
    "Kresh the Bloodbraided Avatar": (
        "dragonfire",
        {"Gorger Wurm": 20, "Dragon Fodder": 10, "Forest": 20, "Mountain": 20},
    ),
    "Malfegor Avatar": ("undead-apocalypse", {}),
}
SCHEME_ZONES = (Zone.SCHEME_DECK, Zone.COMMON_DECK, Zone.COMMAND)
USES = (Happening.ACTIVATE, Happening.TRIGGER, Happening.ADD_MANA)


class Result(NamedTuple):
    outcome: Outcome
    # The names of the schemes set in motion and the vanguards used.
    used: set[str]


class AuditedSession(Session):
    """It fails at the first decision at which a scheme is missing or one too many."""

    _dealt: Counter[tuple[Id, str]] | None = None

    def play_computer(self) -> bool:
        game = self.match.game
        is_common = self.setup is not None and self.setup.has_common_schemes
        found = [game.object(each) for zone in SCHEME_ZONES for each in game.zone(zone)]
        schemes = Counter(
            (NOBODY if is_common else each.owner, each.card.name) for each in found if "Scheme" in each.card.types
        )
        self._dealt = self._dealt or schemes
        due = Counter({key: count for key, count in self._dealt.items() if is_common or game.exists(key[0])})
        assert schemes == due, f"Missing: {due - schemes}. Too many: {schemes - due}."
        return super().play_computer()


class Terms(NamedTuple):
    variant: str | None = None
    most_seats: int = MAX_SEATS
    # A bulk file, from which decks are made up in place of the built-in ones.
    cards: Path | None = None


def make_setup(seed: int, terms: Terms) -> Setup:
    """The first seat takes each vanguard in turn, so that none is left to luck."""
    chance = random.Random(f"{seed}/soak")
    variant = terms.variant or chance.choice(list(VARIANTS))
    decks = [deck for deck in built_in_decks() if deck.commanders or not VARIANTS[variant].has_commanders]
    vanguard = RANDOM if variant == "vanguard" or chance.random() < VANGUARD_CHANCE else None
    rules = {rule for rule in HouseRule if rule.suits(variant) and chance.random() < HOUSE_RULE_CHANCE}
    fewest = FEWEST_GLADIATORS if variant == "gladiator" else MIN_SEATS
    seats = [
        Seat(chance.choice(("normal", "random")), chance.choice(decks), vanguard=vanguard)
        for _seat in range(chance.randint(fewest, max(fewest, terms.most_seats)))
    ]
    if terms.cards:
        seats = [replace(seat, deck=_any_cards(chance, terms.cards)) for seat in seats]
    if vanguard:
        card = VANGUARDS[seed % len(VANGUARDS)]
        deck = _deck_for(card, chance) or seats[0].deck
        seats[0] = replace(seats[0], vanguard=card.name, deck=deck)
    else:
        rules.discard(HouseRule.PASS_VANGUARDS)
    if HouseRule.EXTRA_LIFE not in rules and chance.random() < CUSTOM_LIFE_CHANCE:
        lives = {team: chance.choice(CUSTOM_LIVES) for team in map(VARIANTS[variant].team_of, range(len(seats)))}
        seats = [replace(seat, life=lives[VARIANTS[variant].team_of(place)]) for place, seat in enumerate(seats)]
    if variant == SOLO:
        seats = [AUTOMATON_SEAT, *seats[: chance.randint(1, MOST_HEROES)]]
        rules.discard(HouseRule.PASS_VANGUARDS)
    setup = Setup(variant=variant, seats=tuple(seats), house_rules=frozenset(rules), seed=seed)
    for place in setup.scheme_seats:
        seats[place] = replace(seats[place], schemes=_any_schemes(chance, variant))
    return replace(setup, seats=tuple(seats))


def _any_schemes(chance: random.Random, variant: str) -> SchemeDeck:
    """Unlike a player's random deck, it may hold the schemes that need a commander in any variant."""
    rules = scheme_rules(variant)
    names = [card.name for card in SCHEMES] * rules.most_copies
    return SchemeDeck("Any schemes", dict(Counter(chance.sample(names, rules.fewest))))


def _any_cards(chance: random.Random, bulk_file: Path) -> Deck:
    colors = "".join(chance.sample("WUBRG", 2))
    fitting = _cards_of(bulk_file, frozenset(colors))
    legends = [card for card in fitting if card.type_line.startswith("Legendary Creature")]
    printed = {card.name: card for card in (chance.choice(legends), *chance.sample(fitting, SPELLS))}
    commander, *spells = printed
    lands = {land: LANDS_OF_A_COLOR for land, color in BASIC_LAND_MANA.items() if color in colors}
    cards = dict.fromkeys(spells, 1) | lands
    return Deck("made-up", "Made up", "Stranger", colors, cards, commanders=(commander,), printed=printed)


@cache
def _cards_of(bulk_file: Path, colors: frozenset[str]) -> list[Catalogued]:
    return [card for card in commander_legal(bulk_file) if colors.issuperset(card.color_identity)]


def _deck_for(vanguard: Card, chance: random.Random) -> Deck | None:
    if vanguard.name in NEEDS:
        key, extra = NEEDS[vanguard.name]
        return replace(load_deck(key), cards=load_deck(key).cards | extra)
    if not (types := required_types(vanguard)):
        return None
    spells = [card.name for card in POOL if not card.type_words.isdisjoint(types) and "Land" not in card.types]
    cards = Counter(chance.sample(spells, SPELLS)) + Counter(dict.fromkeys(BASIC_LAND_MANA, LANDS_OF_A_KIND))
    return Deck("made-up", "Made up", "Stranger", "WUBRG", dict(cards))


def play(seed: int, terms: Terms) -> Result:
    signal.signal(signal.SIGVTALRM, _give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, CPU_SECONDS_A_GAME)
    try:
        session = AuditedSession.start(make_setup(seed, terms))
        game = session.match.game
        dealt = [game.object(thing).card for thing in game.zone(Zone.COMMAND) if game.is_a(thing, "Vanguard")]
        return Result(play_out(session), _used(game, dealt))
    except Exception:  # finding these is the point
        return Result(Outcome(seed, error=traceback.format_exc(limit=-FRAMES_SHOWN)), set())
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def _give_up(*_signal: object) -> NoReturn:
    raise TimeoutError(f"The game took more than {CPU_SECONDS_A_GAME} CPU-seconds.")


def _used(game: Game, vanguards: Iterable[Card]) -> set[str]:
    """A vanguard with abilities that trigger or are activated must use one. Any other need only be dealt."""
    used = {card.name for card in vanguards if not (card.activated or card.triggers)}
    for event, cards in game.log:
        if event.kind is Happening.SET_IN_MOTION:
            used.add(cards[event.subject].name)
        elif event.kind in USES and event.source in cards and "Vanguard" in cards[event.source].types:
            used.add(cards[event.source].name)
    return used


def report(results: Iterable[Result], *, needs_all_used: bool) -> bool:
    """Prints each fault as it comes, then the totals. Returns whether there was none."""
    games = 0
    errors, unfinished, used = [], [], set()
    for outcome, names in results:
        games += 1
        used |= names
        if outcome.error:
            errors.append(outcome.seed)
            print(f"Seed {outcome.seed} stopped on an error:\n{outcome.error}", flush=True)
        elif outcome.winners is None:
            unfinished.append(outcome.seed)
            print(f"Seed {outcome.seed} was given up in turn {outcome.turns}.", flush=True)
    faults: dict[str, Sequence[object]] = {
        "Seeds with errors": errors,
        "Seeds of unfinished games": unfinished,
    }
    if needs_all_used:
        faults["Schemes never set in motion"] = [card.name for card in SCHEMES if card.name not in used]
        faults["Vanguards never used"] = [card.name for card in VANGUARDS if card.name not in used]
    print(f"Games: {games}")
    for title, found in faults.items():
        print(f"{title} ({len(found)}): {'; '.join(map(str, found))}")
    return not any(faults.values())


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--seed", type=int, default=0, help="The first game's seed. The rest count up from it.")
    parser.add_argument("--jobs", type=int, help="How many games at once. The default is one per core.")
    parser.add_argument("--variant", choices=VARIANTS, help="Only this one. Unused cards are then no fault.")
    parser.add_argument("--most-seats", type=int, default=MAX_SEATS, help="Where the variant allows so few.")
    parser.add_argument("--cards", type=Path, metavar="BULK_FILE", help="Make up decks of any Commander-legal cards.")
    arguments = parser.parse_args()
    terms = Terms(arguments.variant, arguments.most_seats, arguments.cards)
    with multiprocessing.Pool(arguments.jobs) as pool:
        seeds = range(arguments.seed, arguments.seed + arguments.games)
        results = pool.imap_unordered(partial(play, terms=terms), seeds)
        return 0 if report(results, needs_all_used=arguments.variant is None) else 1


if __name__ == "__main__":
    sys.exit(main())
