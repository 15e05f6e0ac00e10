"""Plays every Commander-legal card as it is compiled: `python -m benchmarks.compiled BULK_FILE [--assisted]`.

Each gets a two-player game among invented props, from its owner's main phase to their next at most. Whatever the
card offers is taken once, both sides cast their props and attack, and every other answer is random. All that the
window would say of the game is put into words.
"""

import argparse
import sys
import time
import traceback
from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from benchmarks.bulk import commander_legal
from game.abilities import vocabulary as v
from game.abilities.definitions import Card
from game.abilities.terms import BASIC_LAND_MANA, Cause, Happening, Step, Zone
from game.ai.computer import is_legal
from game.ai.random_player import RandomPlayer
from game.decks.deck import compiled
from game.engine.decisions import PASS, Action, Answer, Attackers, Blockers, Confirm, Decision, Pick, Priority
from game.engine.game import Game
from game.engine.match import Match
from game.engine.state import Id
from game.session.positions import Position, build_game
from game.ui.log_lines import log_lines
from game.ui.screens.table.replies.words import explanation
from game.ui.screens.table.stack_rows import what_it_does

MOST_DECISIONS = 1_000
# A card that is not cast in its first game gets more, with rarer things to aim at, in which it is not cycled.
TRIES = 8

_EVERY_COLOR = "{W}{U}{B}{R}{G}"
_CHIMERA = v.creature(
    "Chimera", _EVERY_COLOR, "Ox", 4, 5, v.CHANGELING, v.FLYING, also="Legendary Artifact Enchantment"
)
_RARE = (v.DEFENDER, v.Keyword.HORSEMANSHIP, v.static(v.THIS, v.Must(v.Deed.BLOCK)))
_COSTLESS = v.IN_YOUR_HAND & ~v.LAND & v.mana_value("==", 0)
PROPS = {
    prop.name: prop
    for prop in (
        v.card("Prism", "", f"Snow Land — {' '.join(BASIC_LAND_MANA)}", v.taps_for("C")),
        _CHIMERA,
        v.card("Forest", "", "Basic Land — Forest"),
        v.creature("Calf", "{0}", "Ox", 1, 1),
        v.creature("Yak", "{G}", "Ox", 2, 3),
        v.planeswalker("Herder", "{3}", "Herder", 5),
        v.artifact("Goad", "{1}", v.static(v.ARMY, v.has(v.HASTE))),
        msgspec.structs.replace(v.instant("Snack", "{0}", v.gain_life(1), v.draw()), colors="WUBRG"),
        msgspec.structs.replace(_CHIMERA, name="Mimic", supertypes=(), abilities=(*_CHIMERA.abilities, *_RARE)),
        v.aura("Garland", "{1}", v.CREATURE),
        v.card("Yoke", "{1}", "Artifact — Equipment"),
        v.instant("Pat", "{1}", v.Untap(v.target(v.CREATURE & v.THEIRS))),
        v.instant("Prod", "{2}", v.Untap(v.target(v.CREATURE & v.THEIRS))),
        v.instant("Nod", "{0}", v.gain_life(1, v.target(v.OPPONENT))),
        v.sorcery("Gift", "{0}", v.grow(v.ARMY), v.create(v.token("Ox", "W", 1, 1)), v.CastFree(_COSTLESS, 1)),
        v.sorcery("Flood", "{0}", v.Destroy(~v.LAND & v.PERMANENT)),
    )
}


class Trial(NamedTuple):
    was_played: bool = False
    activated: int = 0
    triggered: int = 0
    error: str = ""


def lay_out(tested: Card, seed: int, *, is_retry: bool) -> Game:
    both = {
        "library": ["Yak", "Prism", "Snack", "Chimera", "Forest", "Goad", "14 Calf"],
        "graveyard": ["Chimera", "Yak", "Calf", "Snack", "Flood", "Prism"],
    }
    board = ["Chimera", "Yak", "Calf", "Goad", "Forest"]
    lands = f"{max(6, tested.mana_cost.value + 2)} Prism"
    players: dict[str, dict[str, Any]] = {
        "Ann": {**both, "hand": ["Tested", "Prism", "Calf", "Snack"], "battlefield": [*board, lands]},
        "Bob": {**both, "hand": ["Calf", "Snack", "Flood"], "battlefield": [*board, "Herder", "2 Prism"]},
    }
    if is_retry:
        players["Ann"]["hand"].insert(1, "Gift")
        players["Ann"]["battlefield"] += ["3 Mimic", "Yoke", {"card": "Garland", "attached_to": "Yak"}]
        players["Bob"]["hand"][:0] = ["Chimera", "Pat", "Prod", "Nod"]
        players["Bob"]["battlefield"] += ["8 Prism", "Mimic", "Yoke"]
    if seed % TRIES == TRIES - 1:
        players["Ann"]["life"] = 4
    cards = {**PROPS, "Tested": tested}
    position = {"variant": "vanguard", "seed": seed, "players": players}
    return build_game(msgspec.convert(position, Position), cards.__getitem__)


class Driver:
    """Answers for both players."""

    def __init__(self, game: Game, tested: Card, seed: int, *, is_retry: bool) -> None:
        self.is_retry = is_retry
        self.game, self.tested, self.first_turn = game, tested, game.state.turn
        self.chance = RandomPlayer(f"{seed}/{tested.name}")
        self.taken: set[tuple[str, int, Zone]] = set()

    def is_done(self) -> bool:
        """The other player's turn is played only if the card may still have something to do."""
        game = self.game
        turns = game.state.turn - self.first_turn
        if game.stack or not turns:
            return False
        if turns == 1 and game.state.step is Step.UPKEEP:
            so_far = _outcome(game, self.tested)
            return so_far.was_played and so_far.triggered >= len(self.tested.triggers)
        return turns > 1 and game.state.step is Step.MAIN1

    def decide(self, decision: Decision) -> Answer:
        if isinstance(decision, Priority):
            return self._action(decision.actions)
        if isinstance(decision, Attackers):
            everyone = tuple((attacker, defenders[0]) for attacker, defenders in decision.options.items())
            if is_legal(decision, everyone):
                return everyone
        if self.game.name(decision.source) == "Gift":
            if isinstance(decision, Pick) and (own := [each for each in decision.options if self._is_tested(each)]):
                return tuple(own)
            if isinstance(decision, Confirm):
                return True
        return self.chance.decide(self.game, decision)

    def _is_tested(self, card: Id) -> bool:
        return self.game.real_card(card) is self.tested

    def _action(self, actions: tuple[Action, ...]) -> Action:
        own = [each for each in actions if self._is_tested(each.card) and self._is_new(each)]
        if own:
            action = self.chance.chance.choice(own)
            self.taken.add((action.kind, action.way, self.game.object(action.card).zone))
            return action
        return next(filter(self._is_props_cue, actions), PASS)

    def _is_new(self, action: Action) -> bool:
        zone = self.game.object(action.card).zone
        if self.is_retry and zone is Zone.HAND and action.kind not in ("cast", "play"):
            return False
        return (action.kind, action.way, zone) not in self.taken

    def _is_props_cue(self, action: Action) -> bool:
        game, name = self.game, self.game.name(action.card)
        if action.kind not in ("cast", "play") or game.stack or action.player not in game.active_players:
            return False
        return name in ("Prism", "Calf", "Snack", "Chimera", "Pat", "Prod", "Nod", "Gift") or (
            name == "Flood" and game.state.step is Step.MAIN2
        )


def play(tested: Card, seed: int, *, is_retry: bool) -> Trial:
    try:
        assert msgspec.json.decode(msgspec.json.encode(tested), type=Card) == tested, "A save could not hold it."
        game = lay_out(tested, seed, is_retry=is_retry)
        match, driver = Match(game), Driver(game, tested, seed, is_retry=is_retry)
        for _decision in range(MOST_DECISIONS):
            if match.decision is None or driver.is_done():
                log_lines(game.log, ["Ann", "Bob"])
                return _outcome(game, tested)
            _put_into_words(game, match.decision)
            match.answer(driver.decide(match.decision))
    except Exception:  # finding these is what this is for
        return Trial(error=traceback.format_exc(limit=-2))
    return Trial(error=f"The game was still going after {MOST_DECISIONS} decisions.")


def _put_into_words(game: Game, decision: Decision) -> None:
    for thing in game.stack[-1:] + game.zone(Zone.WAITING):
        what_it_does(game, thing)
    if not isinstance(decision, Priority | Attackers | Blockers):
        explanation(game, decision)


def _outcome(game: Game, tested: Card) -> Trial:
    kinds: Counter[Happening | Cause] = Counter()
    for event, cards in game.log:
        actor = event.source if event.kind in (Happening.ACTIVATE, Happening.TRIGGER) else event.subject
        if actor in cards and cards[actor].name in tested.names:
            kinds[event.cause or event.kind] += 1
    was_played = bool(kinds[Happening.CAST] or kinds[Cause.PLAY])
    return Trial(was_played, kinds[Happening.ACTIVATE], kinds[Happening.TRIGGER])


def try_out(tested: Card, seed: int) -> Trial:
    for attempt in range(TRIES):
        trial = play(tested, seed + attempt, is_retry=attempt > 0)
        if trial.was_played or trial.error:
            break
    return trial


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bulk_file", type=Path)
    parser.add_argument("--every", type=int, default=1, help="take only every Nth card")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--assisted", action="store_true", help="play the assisted cards, not the automated ones")
    parser.add_argument("--only", nargs="+", metavar="NAME")
    options = parser.parse_args()
    printed = [each for each in commander_legal(options.bulk_file) if each.name in (options.only or [each.name])]
    cards = [card for card in map(compiled, printed[:: options.every]) if bool(card.assisted_lines) == options.assisted]
    start = time.process_time()
    trials = [(tested, try_out(tested, options.seed)) for tested in cards]
    each = 1000 * (time.process_time() - start) / max(1, len(cards))
    errors = [f"{tested.name}: {trial.error}" for tested, trial in trials if trial.error]
    unplayed = [tested.name for tested, trial in trials if not (trial.was_played or trial.error)]
    usable = [trial for tested, trial in trials if any(not ability.mana_added for ability in tested.activated)]
    watching = [trial for tested, trial in trials if tested.triggers]
    print(*errors, f"Never cast or played: {'; '.join(unplayed)}", sep="\n")
    print(f"{len(cards)} cards at {each:.0f} CPU-ms each: {len(errors)} errors, {len(unplayed)} never cast or played")
    print(f"Activated: {sum(bool(trial.activated) for trial in usable)} of {len(usable)} that can be, mana aside")
    print(f"Triggered: {sum(bool(trial.triggered) for trial in watching)} of {len(watching)} that can")
    return bool(errors)


if __name__ == "__main__":
    sys.exit(main())
