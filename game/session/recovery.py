"""Going on with a game after an exception, by giving up as little of what is automatic as will do."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from msgspec.structs import replace

from game.abilities.definitions import Ability, Activated, Card, Spell, Triggered, Unread
from game.abilities.effects import ByHand
from game.abilities.terms import Step, Zone
from game.abilities.wording import ability_text
from game.engine.decisions import PASS, Action, Answer, IllegalAnswerError
from game.engine.game import Game
from game.engine.match import Checkpoint, Match
from game.engine.state import HIDDEN_ZONES, Combat, GameObject, State
from game.engine.view import view_of
from game.session.session import PlayError, Session
from game.variants import VARIANTS

# A trial gives at most this many default answers, to reach the next moment of priority.
MOST_DEFAULTS = 200
# Where a card is likeliest to be at fault comes first.
_ZONES = (Zone.STACK, Zone.WAITING, Zone.BATTLEFIELD, Zone.COMMAND, Zone.HAND, Zone.GRAVEYARD, Zone.EXILE)


class Remedy(Enum):
    BY_HAND = auto()  # this spell or ability, this time
    UNREAD = auto()  # an ability of a card, for the rest of the game
    EFFECT_ENDED = auto()
    TAKEN_BACK = auto()
    REMOVED = auto()  # from the stack
    STEP_SKIPPED = auto()
    NONE = auto()


class Recovery(NamedTuple):
    """`card` and `text` say which ability it is about, if any. A card that is hidden has no name here."""

    remedy: Remedy
    card: str = ""
    text: str = ""


class _Candidate(NamedTuple):
    recovery: Recovery
    state: State
    # Whether it changes the very thing that is being done, so that the later answers need not fit any more.
    is_direct: bool = False


def recover(session: Session, error: PlayError) -> Recovery:
    """Tries each remedy on a copy of the game, and applies the first with which the rules no longer fail."""
    start = session.match.checkpoint
    answers = (*start.answers, error.answer)
    for candidates in (_direct_changes(start.state, answers[0]), _changes_to_bystanders(start.state)):
        if recovery := _apply_first(session, candidates, answers):
            return recovery
    decision = session.match.decision
    if answers[0] != PASS and start.state.step is not Step.PREGAME:
        session.conceding.clear()
        session.cancel()
        session.bar(answers[0])
        return Recovery(Remedy.TAKEN_BACK)
    if decision is not None and error.answer != decision.default:
        session.bar(error.answer)
        return Recovery(Remedy.TAKEN_BACK)
    return _apply_first(session, _omissions(start.state), answers[:1]) or Recovery(Remedy.NONE)


def _apply_first(session: Session, candidates: Iterator[_Candidate], answers: Sequence[Answer]) -> Recovery | None:
    live, log_length = session.match.game, session.match.checkpoint.log_length
    for recovery, state, is_direct in candidates:
        fitting = _trial(Game(state.copy(), live.variant, live.pool), answers)
        if fitting == len(answers) or (fitting and is_direct):
            session.failed.update(filter(None, [recovery.text]))
            session.go_to(Checkpoint(state, log_length, tuple(answers[:fitting])))
            return recovery
    return None


def _trial(game: Game, answers: Sequence[Answer]) -> int:
    """How many of the answers still fit, or 0 if the rules fail before anyone next has priority."""
    fitting = 0
    try:
        match = Match(game)
        try:
            for answer in answers:
                match.answer_again(answer)
                fitting += 1
        except IllegalAnswerError:
            pass
        for _default in range(MOST_DEFAULTS):
            if match.decision is None or not match.checkpoint.answers:
                break
            match.answer(match.decision.default)
        view_of(game, None)
    except Exception:
        return 0
    return fitting


# What to try.


def _direct_changes(state: State, first: Answer) -> Iterator[_Candidate]:
    """To what is resolving, or is being cast or activated."""
    if first == PASS and (stack := state.shared[Zone.STACK]):
        top = state.objects[stack[-1]]
        for ability in (top.ability,) if top.ability else top.card.having(Spell):
            by_hand = replace(ability, effect=ByHand(_text(ability, top.card)))
            if top.ability is None:
                changed = replace(top, card=_swapped(top.card, ability, by_hand), printed=top.printed or top.card)
            else:
                changed = replace(top, ability=replace(by_hand, condition=None) if _has_if(ability) else by_hand)
            recovery = Recovery(Remedy.BY_HAND, top.card.name, _text(ability, top.card))
            yield _Candidate(recovery, replace(state, objects={**state.objects, top.id: changed}), is_direct=True)
    elif isinstance(first, Action) and (found := state.objects.get(first.card)):
        for candidate in _changes_to_card(state, found):
            yield candidate._replace(is_direct=True)


def _has_if(ability: Ability) -> bool:
    return isinstance(ability, Triggered) and ability.condition is not None


def _changes_to_bystanders(state: State) -> Iterator[_Candidate]:
    seen: set[Card] = set()
    for found in sorted(state.objects.values(), key=lambda found: (*_ZONES, found.zone).index(found.zone)):
        if (card := found.printed or found.card) not in seen:
            seen.add(card)
            yield from _changes_to_card(state, found)
    for part in ("lasting", "delayed"):
        effects = getattr(state, part)
        for place, effect in enumerate(effects):
            source = state.objects.get(effect.context.source) or state.last_known.get(effect.context.source)
            recovery = Recovery(Remedy.EFFECT_ENDED, source.card.name if source else "")
            yield _Candidate(recovery, replace(state, **{part: effects[:place] + effects[place + 1 :]}))


def _changes_to_card(state: State, found: GameObject) -> Iterator[_Candidate]:
    """Every copy of the card changes, since any one of them could fail in the same way."""
    card, is_shown = found.printed or found.card, not found.face_down and found.zone not in HIDDEN_ZONES
    for face in (card, *card.parts):
        for ability in face.abilities:
            text = _text(ability, face)
            recovery = Recovery(Remedy.UNREAD, card.name if is_shown else "", text)
            for stand_in in _stand_ins(ability, text):
                objects = {
                    thing: _with_stand_in(each, ability, stand_in) if (each.printed or each.card) == card else each
                    for thing, each in state.objects.items()
                }
                yield _Candidate(recovery, replace(state, objects=objects))


def _stand_ins(ability: Ability, text: str) -> Iterator[Ability]:
    """The one that keeps the most of it comes first."""
    if isinstance(ability, Spell | Triggered | Activated) and not isinstance(ability.effect, ByHand):
        yield replace(ability, effect=ByHand(text))
    if isinstance(ability, Activated):
        yield Activated((), ByHand(text), zone=ability.zone)
    if not isinstance(ability, Unread):
        yield Unread(text)


def _with_stand_in(found: GameObject, old: Ability, new: Ability) -> GameObject:
    return replace(
        found, card=_swapped(found.card, old, new), printed=found.printed and _swapped(found.printed, old, new)
    )


def _swapped(card: Card, old: Ability, new: Ability) -> Card:
    return replace(
        card,
        abilities=tuple(new if each == old else each for each in card.abilities),
        halves=tuple(_swapped(half, old, new) for half in card.halves),
        adventure=card.adventure and _swapped(card.adventure, old, new),
        back=card.back and _swapped(card.back, old, new),
    )


def _omissions(state: State) -> Iterator[_Candidate]:
    """For when even passing fails, and no card is to blame."""
    if stack := state.shared[Zone.STACK]:
        game = Game(state.copy(), VARIANTS[state.variant])
        top = game.remove(stack[-1])
        if top.ability is None and not top.is_copy:
            game.create(top.printed or top.card, top.owner, Zone.GRAVEYARD, commander=top.commander)
        yield _Candidate(Recovery(Remedy.REMOVED, top.card.name), game.state)
    elif state.step is not Step.PREGAME:
        steps = state.steps_left
        for skipped in range(1, len(steps) + 1):
            left = steps[skipped:]
            combat = state.combat if Step.END_OF_COMBAT in left else Combat()
            yield _Candidate(Recovery(Remedy.STEP_SKIPPED), replace(state, steps_left=left, combat=combat))


def _text(ability: Ability, card: Card) -> str:
    try:
        return ability_text(ability, card)
    except Exception:  # what cannot be played may have no words either
        return card.name
