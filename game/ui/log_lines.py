"""The game log, put into sentences."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from game.abilities.definitions import Card
from game.abilities.terms import LOYALTY, Cause, Happening, Step, Zone
from game.engine.game import Record
from game.engine.state import NOBODY, Event, Id, is_player
from game.i18n import _, ngettext
from game.ui.faces import TOKEN_SUFFIX


@dataclass(frozen=True, slots=True)
class Mention:
    """What fills a placeholder: a card, a player, or with neither plain words."""

    text: str
    card: Card | None = None
    player: int | None = None


Part = Mention


@dataclass(frozen=True, slots=True)
class LogLine:
    template: str
    parts: dict[str, Part]
    player: int | None
    heading: bool
    # The index of its first record, among those that were given.
    record: int

    @property
    def text(self) -> str:
        return self.template.format_map({name: part.text for name, part in self.parts.items()})


class _Run:
    """Records that make one sentence.

    A sentence may hold {player}, {source} and {subject} from the first of them; the lists {players}, {sources},
    {subjects} and {targets}; {count}, the number of records; {amount}, the first's; {total}; and {detail}.
    """

    def __init__(self, records: list[Record], player_names: Sequence[str]) -> None:
        self.events = [record.event for record in records]
        self.first = self.events[0]
        self.count = len(records)
        self.cards = {thing: card for record in records for thing, card in record.cards.items() if card.name}
        self.player_names = player_names

    def is_a(self, thing: Id, type_word: str) -> bool:
        return thing in self.cards and type_word in self.cards[thing].type_words

    def things(self, role: str) -> list[Id]:
        if role == "target":
            return list(dict.fromkeys(self.first.targets))
        return list(dict.fromkeys(getattr(event, role) for event in self.events))

    def mention(self, thing: Id) -> Mention:
        if is_player(thing):
            return Mention(self.player_names[thing], player=thing)
        card = self.cards.get(thing)
        return Mention(card.name.removesuffix(TOKEN_SUFFIX), card) if card else Mention(_("a card"))

    def line(self, template: str, index: int) -> LogLine:
        event = self.first
        numbers = {"count": self.count, "amount": event.amount, "total": sum(each.amount for each in self.events)}
        parts = {name: Mention(str(number)) for name, number in numbers.items()}
        parts["detail"] = Mention(event.detail)
        for role in ("player", "source", "subject", "target"):
            things = self.things(role)
            if f"{{{role}}}" in template:
                parts[role] = self.mention(things[0])
            if f"{{{role}s}}" in template:
                template = template.replace(f"{{{role}s}}", _listed(role, list(map(self.mention, things)), parts))
        used = {name: part for name, part in parts.items() if f"{{{name}}}" in template}
        player = next((thing for thing in (event.player, event.subject) if is_player(thing)), None)
        return LogLine(template, used, player, event.kind is Happening.BEGIN_TURN, index)


def _listed(role: str, mentions: list[Mention], parts: dict[str, Part]) -> str:
    """A piece of template that lists things, with like ones counted. It adds their placeholders to `parts`."""
    alike: dict[Hashable, list[Mention]] = {}
    for mention in mentions:
        alike.setdefault((mention.text, mention.player), []).append(mention)
    items = []
    for place, (mention, *others) in enumerate(alike.values()):
        name, count = f"{role}{place}", len(others) + 1
        parts[name], parts[f"{name}_count"] = mention, Mention(str(count))
        if mention.card and mention.card.name.endswith(TOKEN_SUFFIX):
            item = ngettext("{card}", "{count} {card} tokens", count)
        elif mention.card or mention.player is not None:
            item = ngettext("{card}", "{card} ×{count}", count)
        else:
            item = ngettext("a card", "{count} cards", count)
        items.append(item.format(card=f"{{{name}}}", count=f"{{{name}_count}}"))
    *most, last = items
    return _("{others} and {last}").format(others=_(", ").join(most), last=last) if most else last


def log_lines(records: Sequence[Record], player_names: Sequence[str]) -> list[LogLine]:
    lines = []
    for indices in _runs(records):
        run = _Run([records[index] for index in indices], player_names)
        wording = _WORDINGS.get(run.first.kind)
        if wording and (template := wording(run)):
            lines.append(run.line(template, indices[0]))
    return lines


def _runs(records: Sequence[Record]) -> Iterator[list[int]]:
    # A draw is told by the move that follows it.
    told = [index for index, record in enumerate(records) if record.event.kind is not Happening.DRAW]
    for _sort, neighbours in groupby(told, key=lambda index: _sort_of(records[index].event)):
        runs: dict[Hashable, list[int]] = {}
        for index in neighbours:
            runs.setdefault(_shared_part(records[index].event, index), []).append(index)
        yield from runs.values()


def _sort_of(event: Event) -> Hashable:
    # A turn names one player, and its first step then names the whole team.
    if event.kind is Happening.BEGIN_TURN or (event.kind is Happening.BEGIN_STEP and event.detail == Step.UNTAP):
        return Happening.BEGIN_TURN
    return event.kind, event.cause, event.origin, event.destination, event.bottom, event.detail


def _shared_part(event: Event, index: int) -> Hashable:
    """What neighbouring events of one sort must have in common to share a sentence."""
    match event.kind:
        case Happening.BEGIN_TURN | Happening.BEGIN_STEP:
            return None
        case Happening.MOVE if event.cause is Cause.RULE and event.destination is Zone.HAND:
            return None
        case Happening.MOVE if event.cause is Cause.PLAY:
            return index
        case Happening.MOVE | Happening.REVEAL | Happening.GAIN_CONTROL:
            return event.player, event.tapped
        case Happening.ATTACK | Happening.BLOCK | Happening.GAIN_LIFE | Happening.PREVENT:
            return "subject", event.subject
        case Happening.DAMAGE if event.cause is Cause.COMBAT:
            return "subject", event.subject
        case Happening.DAMAGE | Happening.LOSE_LIFE | Happening.ADD_COUNTERS:
            return event.source, event.amount
    return index


# Each of these gives a run's sentence, or None if a player would not want to read of it.


def _move(run: _Run) -> str | None:
    event = run.first
    match event.cause:
        case Cause.CAST | Cause.RESOLVE:
            return None
        case Cause.DRAW:
            return ngettext("{player} draws {subject}.", "{player} draws {count} cards.", run.count)
        case Cause.PLAY:
            return _("{player} plays {subject}.")
        case Cause.DISCARD:
            return _("{player} discards {subjects}.")
        case Cause.SACRIFICE:
            return _("{player} sacrifices {subjects}.")
        case Cause.ABANDON:
            return _("{player} abandons {subjects}.")
        case Cause.DESTROY if event.source != NOBODY:  # otherwise it is by lethal damage
            return ngettext("{subjects} is destroyed.", "{subjects} are destroyed.", run.count)
        case Cause.RULE if event.origin is Zone.LIBRARY and event.destination is Zone.HAND:
            drawers = len(run.things("player"))
            return ngettext("{players} draws an opening hand.", "{players} draw their opening hands.", drawers)
        case Cause.RULE if event.origin is Zone.HAND and not event.bottom:
            return None  # part of a mulligan
    return _arrival(run)


def _arrival(run: _Run) -> str | None:
    event, count = run.first, run.count
    match event.origin, event.destination:
        case Zone.NOWHERE, Zone.BATTLEFIELD:
            return _creation(run)
        case _, Zone.BATTLEFIELD if event.tapped:
            return _("{player} puts {subjects} onto the battlefield tapped.")
        case _, Zone.BATTLEFIELD:
            return _("{player} puts {subjects} onto the battlefield.")
        case Zone.BATTLEFIELD, Zone.GRAVEYARD if all(run.is_a(thing, "Creature") for thing in run.things("subject")):
            return ngettext("{subjects} dies.", "{subjects} die.", count)
        case Zone.LIBRARY, Zone.GRAVEYARD:
            return _("{player} mills {subjects}.")
        case _, Zone.GRAVEYARD:
            return ngettext("{subjects} goes to the graveyard.", "{subjects} go to the graveyard.", count)
        case _, Zone.EXILE:
            return ngettext("{subjects} is exiled.", "{subjects} are exiled.", count)
        case Zone.LIBRARY, Zone.HAND:
            return _("{player} puts {subjects} into their hand.")
        case _, Zone.HAND:
            return ngettext(
                "{subjects} returns to its owner’s hand.", "{subjects} return to their owners’ hands.", count
            )
        case Zone.HAND | Zone.LIBRARY, Zone.LIBRARY if event.bottom:
            return _("{player} puts {subjects} on the bottom of their library.")
        case Zone.HAND | Zone.LIBRARY, Zone.LIBRARY:
            return _("{player} puts {subjects} on top of their library.")
        case _, Zone.LIBRARY:
            return ngettext(
                "{subjects} goes to its owner’s library.", "{subjects} go to their owners’ libraries.", count
            )
    # What is left is tidying: a finished scheme, a token ceasing to exist, a loser's cards.
    return None


def _creation(run: _Run) -> str:
    if len({run.mention(token).text for token in run.things("subject")}) > 1:
        return _("{player} creates {subjects}.")
    return ngettext("{player} creates one {subject} token.", "{player} creates {count} {subject} tokens.", run.count)


def _cast(run: _Run) -> str:
    if run.first.amount and run.first.targets:
        return _("{player} casts {subject} on {targets}, with X = {amount}.")
    if run.first.amount:
        return _("{player} casts {subject} with X = {amount}.")
    return _("{player} casts {subject} on {targets}.") if run.first.targets else _("{player} casts {subject}.")


def _activate(run: _Run) -> str:
    if run.first.targets:
        return _("{player} activates {subject}, targeting {targets}.")
    return _("{player} activates {subject}.")


def _trigger(run: _Run) -> str | None:
    if run.first.targets:
        return _("{subject} triggers, targeting {targets}.")
    is_one_shot_scheme = run.is_a(run.first.subject, "Scheme") and not run.is_a(run.first.subject, "Ongoing")
    return None if is_one_shot_scheme else _("{subject} triggers.")


def _copy(run: _Run) -> str:
    return (
        _("{player} copies {subject}, targeting {targets}.") if run.first.targets else _("{player} copies {subject}.")
    )


def _damage(run: _Run) -> str:
    if len(run.things("subject")) == 1:
        several = len(run.things("source"))
        return ngettext(
            "{sources} deals {total} damage to {subject}.", "{sources} deal {total} damage to {subject}.", several
        )
    return _("{source} deals {amount} damage each to {subjects}.")


def _lose_life(run: _Run) -> str | None:
    if run.first.cause is Cause.DAMAGE:
        return None
    losers = len(run.things("subject"))
    return ngettext("{subjects} loses {total} life.", "{subjects} each lose {amount} life.", losers)


def _add_mana(run: _Run) -> str | None:
    return None if run.is_a(run.first.source, "Land") else _("{player} adds mana with {source}.")


def _add_counters(run: _Run) -> str:
    event = run.first
    if len(run.things("subject")) > 1:
        return ngettext(
            "{subjects} each get one {detail} counter.", "{subjects} each get {amount} {detail} counters.", event.amount
        )
    if event.detail == LOYALTY:
        return _("{subject} gains {total} loyalty.")
    total = event.amount * run.count
    return ngettext("{subject} gets one {detail} counter.", "{subject} gets {total} {detail} counters.", total)


def _remove_counters(run: _Run) -> str | None:
    event = run.first
    if event.cause is Cause.DAMAGE:
        return None
    if event.detail == LOYALTY:
        return _("{subject} loses {amount} loyalty.")
    return ngettext(
        "{subject} loses one {detail} counter.", "{subject} loses {amount} {detail} counters.", event.amount
    )


def _scry(run: _Run) -> str:
    if run.first.amount == 0:
        return _("{player} scries and leaves everything on top.")
    return ngettext(
        "{player} scries and puts a card on the bottom.",
        "{player} scries and puts {amount} cards on the bottom.",
        run.first.amount,
    )


def _choose(run: _Run) -> str:
    if run.first.subject != NOBODY:
        return _("{player} chooses {subject}.")
    return {
        "white": _("{player} chooses white."),
        "blue": _("{player} chooses blue."),
        "black": _("{player} chooses black."),
        "red": _("{player} chooses red."),
        "green": _("{player} chooses green."),
        "face-up": _("{player} chooses the face-up pile."),
        "face-down": _("{player} chooses the face-down pile."),
    }.get(run.first.detail, _("{player} chooses {detail}."))


def _attach(run: _Run) -> str:
    return _("{source} becomes unattached.") if run.first.subject == NOBODY else _("{source} is attached to {subject}.")


def _lose_game(run: _Run) -> str:
    match run.first.cause:
        case Cause.NO_LIFE:
            return _("{subject} has no life left and loses the game.")
        case Cause.NO_CARDS:
            return _("{subject} has no card to draw and loses the game.")
        case Cause.POISON:
            return _("{subject} loses the game to poison.")
        case Cause.CONCEDE:
            return _("{subject} concedes.")
    return _("{subject} loses the game.")


# Tapping, untapping and steps have no lines.
_WORDINGS: dict[Happening, Callable[[_Run], str | None]] = {
    Happening.MOVE: _move,
    Happening.SHUFFLE: lambda run: None if run.first.cause is Cause.RULE else _("{player} shuffles their library."),
    Happening.REVEAL: lambda run: _("{player} reveals {subjects}."),
    Happening.SCRY: _scry,
    Happening.MULLIGAN: lambda run: _("{player} takes a mulligan."),
    Happening.CAST: _cast,
    Happening.ACTIVATE: _activate,
    Happening.TRIGGER: _trigger,
    Happening.COPY: _copy,
    Happening.RETARGET: lambda run: _("{player} redirects {subject} to {targets}."),
    Happening.FIZZLE: lambda run: _("{subject} has no legal target left and does nothing."),
    Happening.DAMAGE: _damage,
    Happening.PREVENT: lambda run: _("{total} damage to {subject} is prevented."),
    Happening.GAIN_LIFE: lambda run: _("{subject} gains {total} life."),
    Happening.LOSE_LIFE: _lose_life,
    Happening.ADD_MANA: _add_mana,
    Happening.ADD_COUNTERS: _add_counters,
    Happening.REMOVE_COUNTERS: _remove_counters,
    Happening.ATTACH: _attach,
    Happening.REGENERATE: lambda run: _("{subject} regenerates."),
    Happening.GAIN_CONTROL: lambda run: _("{player} gains control of {subjects}."),
    Happening.CHOOSE: _choose,
    Happening.ATTACK: lambda run: ngettext("{sources} attacks {subject}.", "{sources} attack {subject}.", run.count),
    Happening.BLOCK: lambda run: ngettext("{sources} blocks {subject}.", "{sources} block {subject}.", run.count),
    Happening.SET_IN_MOTION: lambda run: _("{player} sets {subject} in motion."),
    Happening.BEGIN_TURN: lambda run: _("Turn {amount}: {players}"),
    Happening.LOSE_GAME: _lose_game,
}
