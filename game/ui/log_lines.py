"""The game log, put into sentences."""

from collections.abc import Collection, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from textwrap import shorten

from game.abilities.definitions import FACE_DOWN_CARD, FACE_DOWN_CREATURE, Card
from game.abilities.terms import LOYALTY, Cause, Happening, Step, Zone
from game.abilities.wording.english import capitalised
from game.engine.game import Record
from game.engine.state import NOBODY, Event, Id, is_player
from game.i18n import _, ngettext, player_name
from game.ui.card_words import (
    FACE_DOWN_PREFIX,
    TOKEN_SUFFIX,
    card_name,
    counter_name,
    keyword_name,
    token_name,
    type_name,
)
from game.ui.log_sentences import Run, sentence_for
from game.ui.quoting import quoted

# A draw is told by the move that follows it, a target by its spell or ability, and being blocked by the blocks.
_TOLD_BY_OTHERS = (Happening.DRAW, Happening.TARGET, Happening.GO_UNBLOCKED, Happening.BECOME_BLOCKED)
# Enough to tell which line is meant. Pointing at the card's name shows it whole.
LONGEST_QUOTATION = 60


@dataclass(frozen=True, slots=True)
class Mention:
    """What fills a placeholder: a card, a player, or with neither plain words."""

    text: str
    card: Card | None = None
    player: int | None = None


@dataclass(frozen=True, slots=True)
class LogLine:
    template: str
    parts: dict[str, Mention]
    player: int | None
    heading: bool
    # The index of its first record, among those that were given.
    record: int

    @property
    def text(self) -> str:
        return self.template.format_map({name: part.text for name, part in self.parts.items()})


def _mention(thing: Id, run: Run, player_names: Sequence[str]) -> Mention:
    if is_player(thing):
        return Mention(player_name(player_names[thing]), player=thing)
    card = run.cards.get(thing)
    if card is None:
        return Mention(_("a card"))
    if card.name == FACE_DOWN_CREATURE.name:
        return Mention(_("a face-down creature"), card)
    if card.name == FACE_DOWN_CARD.name:
        return Mention(_("a face-down card"), card)
    if card.name.startswith(FACE_DOWN_PREFIX):
        return Mention(_("a face-down {land}").format(land=type_name(card.name.removeprefix(FACE_DOWN_PREFIX))), card)
    return Mention(token_name(card.name) if card.name.endswith(TOKEN_SUFFIX) else card_name(card.name), card)


def _detail(event: Event, source: Card | None) -> str:
    if event.kind is Happening.BY_HAND:
        return shorten(quoted(event.detail, source) if source else event.detail, LONGEST_QUOTATION, placeholder="…")
    if event.kind in (Happening.UNLOCK, Happening.TRANSFORM):
        return card_name(event.detail)
    return type_name(keyword_name(event.detail)) if event.kind is Happening.CHOOSE else counter_name(event.detail)


def _line(template: str, run: Run, index: int, player_names: Sequence[str]) -> LogLine:
    event = run.first
    numbers = {"count": run.count, "amount": event.amount, "total": run.total}
    parts = {name: Mention(str(number)) for name, number in numbers.items()}
    # A door's name leads to its Room.
    parts["detail"] = Mention(
        _detail(event, run.cards.get(event.source)),
        run.cards.get(event.subject) if event.kind is Happening.UNLOCK else None,
    )
    parts["mark"] = Mention(event.mark)
    for role in ("player", "source", "subject", "target", "became"):
        if f"{{{role}}}" in template:
            parts[role] = _mention(run.things(role)[0], run, player_names)
        if f"{{{role}s}}" in template:
            mentions = [_mention(thing, run, player_names) for thing in run.things(role)]
            template = template.replace(f"{{{role}s}}", _listed(role, mentions, parts))
    used = {name: part for name, part in parts.items() if f"{{{name}}}" in template}
    for name, part in used.items():
        if template.startswith(f"{{{name}}}") and part.player is None:
            used[name] = replace(part, text=capitalised(part.text))
    player = next((thing for thing in (event.player, event.subject) if is_player(thing)), None)
    return LogLine(capitalised(template), used, player, event.kind is Happening.BEGIN_TURN, index)


def _listed(role: str, mentions: list[Mention], parts: dict[str, Mention]) -> str:
    """A piece of template that lists things, with like ones counted. It adds their placeholders to `parts`."""
    alike: dict[Hashable, list[Mention]] = {}
    for mention in mentions:
        alike.setdefault((mention.text, mention.player), []).append(mention)
    items = []
    for place, (mention, *others) in enumerate(alike.values()):
        name, count = f"{role}{place}", len(others) + 1
        parts[name], parts[f"{name}_count"] = mention, Mention(str(count))
        if count == 1:
            item = "{card}"
        elif mention.card and mention.card.name.endswith(TOKEN_SUFFIX):
            item = ngettext("{count} {card} token", "{count} {card} tokens", count)
        elif mention.card and mention.card.name == FACE_DOWN_CREATURE.name:
            item = ngettext("{count} face-down creature", "{count} face-down creatures", count)
        elif mention.card or mention.player is not None:
            item = _("{card} ×{count}")
        else:
            item = ngettext("{count} card", "{count} cards", count)
        items.append(item.format(card=f"{{{name}}}", count=f"{{{name}_count}}"))
    *most, last = items
    return _("{others} and {last}").format(others=_(", ").join(most), last=last) if most else last


def log_lines(records: Sequence[Record], player_names: Sequence[str], computers: Collection[Id] = ()) -> list[LogLine]:
    lines: list[LogLine] = []
    for indices in _runs(records):
        run = Run([records[index] for index in indices], computers)
        if template := sentence_for(run):
            line = _line(template, run, indices[0], player_names)
            while lines and _goes_without_saying(records[lines[-1].record], line):
                lines.pop()
            lines.append(line)
    return lines


def _goes_without_saying(record: Record, following: LogLine) -> bool:
    """Whether it is a trigger with no target, and the line that follows it names its card anyway."""
    trigger = record.event
    if trigger.kind is not Happening.TRIGGER or trigger.targets or trigger.subject not in record.cards:
        return False
    return any(part.card and part.card.name == record.cards[trigger.subject].name for part in following.parts.values())


def _runs(records: Sequence[Record]) -> Iterator[list[int]]:
    told = [index for index in _causes_first(records) if records[index].event.kind not in _TOLD_BY_OTHERS]
    for _sort, neighbours in groupby(told, key=lambda index: _sort_of(records[index].event)):
        runs: dict[Hashable, list[int]] = {}
        for index in neighbours:
            runs.setdefault(_shared_part(records[index].event, index), []).append(index)
        yield from runs.values()


def _causes_first(records: Sequence[Record]) -> list[int]:
    """By the rules, costs and a scheme's opening choice come before the deed itself. People name the deed first."""
    order: list[int] = []
    for index, (event, _cards) in enumerate(records):
        place = len(order)
        if event.kind in (Happening.CAST, Happening.ACTIVATE, Happening.SET_IN_MOTION):
            while place and _is_part_of(records[order[place - 1]].event, event):
                place -= 1
        order.insert(place, index)
    return order


def _is_part_of(event: Event, action: Event) -> bool:
    card = action.source if action.kind is Happening.ACTIVATE else action.subject
    if action.kind is Happening.SET_IN_MOTION:
        return event.kind is Happening.CHOOSE and event.source == card
    if event.detail == LOYALTY and event.cause is Cause.RULE:
        return event.subject == card
    gives_up = event.cause in (Cause.DISCARD, Cause.SACRIFICE) or event.destination is Zone.EXILE
    spends = event.kind in (Happening.REMOVE_COUNTERS, Happening.LOSE_LIFE) and event.cause is not Cause.DAMAGE
    return (gives_up or spends) and (event.source, event.player) == (card, action.player)


def _sort_of(event: Event) -> Hashable:
    # A turn names one player, and its first step then names the whole team.
    if event.kind is Happening.BEGIN_TURN or (event.kind is Happening.BEGIN_STEP and event.detail == Step.UNTAP):
        return Happening.BEGIN_TURN
    return event.kind, event.cause, event.origin, event.destination, event.bottom, event.face_down, event.detail


def _shared_part(event: Event, index: int) -> Hashable:
    """What neighbouring events of one sort must have in common to share a sentence."""
    match event.kind:
        case Happening.BEGIN_TURN | Happening.BEGIN_STEP | Happening.PHASE_OUT | Happening.PHASE_IN:
            return None
        case Happening.MOVE if event.cause is Cause.RULE and event.destination is Zone.HAND:
            return None
        case Happening.MOVE if event.cause in (Cause.PLAY, Cause.COUNTER):
            return index
        case Happening.SANDBOX if not is_player(event.subject) and event.subject != NOBODY and not event.destination:
            return event.mark
        case Happening.FAIL_TO_DRAW:
            return event.player
        case Happening.MOVE | Happening.REVEAL | Happening.LOOK | Happening.GAIN_CONTROL:
            return event.player, event.tapped
        case Happening.ATTACK | Happening.BLOCK | Happening.GAIN_LIFE | Happening.PREVENT:
            return "subject", event.subject
        case Happening.DAMAGE if event.cause is Cause.COMBAT:
            return "subject", event.subject
        case Happening.DAMAGE | Happening.LOSE_LIFE | Happening.ADD_COUNTERS:
            return event.source, event.amount
    return index
