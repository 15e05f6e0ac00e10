"""The sentence that the log has for each kind of event."""

from collections.abc import Callable, Collection

from game.abilities.terms import LORE, LOYALTY, MANIFESTED, Cause, Happening, Zone
from game.engine.game import Record
from game.engine.state import NOBODY, Id, is_player
from game.i18n import _, ngettext
from game.ui.card_words import FACE_DOWN_PREFIX, TOKEN_SUFFIX
from game.ui.sandbox_sentences import sandbox_sentence
from game.ui.trial_words import trial_name
from game.variants.trials import Trial


class Run:
    """Records that make one sentence.

    A sentence may hold {player}, {source} and {subject} from the first of them; the lists {players}, {sources},
    {subjects} and {targets}; {count}, the number of records; {amount}, the first's; {total}; {detail}; {mark}; and
    {became}, for a card that has moved.
    """

    def __init__(self, records: list[Record], computers: Collection[Id] = ()) -> None:
        self.computers = computers
        self.events = [record.event for record in records]
        self.first = self.events[0]
        self.count = len(records)
        self.total = sum(event.amount for event in self.events)
        self.cards = {thing: card for record in records for thing, card in record.cards.items() if card.name}

    def is_a(self, thing: Id, type_word: str) -> bool:
        return thing in self.cards and type_word in self.cards[thing].type_words

    def things(self, role: str) -> list[Id]:
        if role == "target":
            return list(dict.fromkeys(self.first.targets))
        return list(dict.fromkeys(getattr(event, role) for event in self.events))


def sentence_for(run: Run) -> str | None:
    wording = _WORDINGS.get(run.first.kind)
    return wording(run) if wording else None


# Each of these gives a run's sentence, or None if a player would not want to read of it.


def _move(run: Run) -> str | None:
    event = run.first
    if event.origin is Zone.NOWHERE and event.cause is Cause.RULE and event.destination is not Zone.BATTLEFIELD:
        return None  # the sandbox has told of it
    if event.destination is Zone.COMMANDERS:
        return ngettext("{subjects} goes to the command zone.", "{subjects} go to the command zone.", run.count)
    match event.cause:
        case Cause.CAST | Cause.RESOLVE:
            return None
        case Cause.TRIAL if event.origin is Zone.COMMON_DECK:
            return _("{player} takes a scheme from the common deck.")
        case Cause.TRIAL:
            return _("{player} takes a scheme from {source}.")
        case Cause.DRAW if run.count == 1 and event.subject in run.cards:
            return _("{player} draws {subject}.")
        case Cause.DRAW:
            return ngettext("{player} draws a card.", "{player} draws {count} cards.", run.count)
        case Cause.PLAY:
            is_back = event.face is not None and event.face == getattr(run.cards.get(event.subject), "back", None)
            return _("{player} plays {became}, the back of {subject}.") if is_back else _("{player} plays {subject}.")
        case Cause.SUSPEND:
            return _("{player} suspends {subjects}.")
        case Cause.DISCARD:
            return _("{player} discards {subjects}.")
        case Cause.SACRIFICE:
            return _("{player} sacrifices {subjects}.")
        case Cause.COUNTER if event.destination is Zone.NOWHERE:
            return _("An ability of {subject} is countered.")
        case Cause.COUNTER:
            return _("{subject} is countered.")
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


def _arrival(run: Run) -> str | None:
    event, count = run.first, run.count
    match event.origin, event.destination:
        case Zone.NOWHERE, Zone.BATTLEFIELD:
            return _creation(run)
        case _, Zone.BATTLEFIELD if event.mark == MANIFESTED:
            return _("{player} manifests {subjects}.")
        case _, Zone.BATTLEFIELD if event.face_down:
            return _("{player} puts {subjects} onto the battlefield face down.")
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
        case _, Zone.EXILE if event.face_down:
            return ngettext("{player} exiles a card face down.", "{player} exiles {count} cards face down.", count)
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


def _creation(run: Run) -> str:
    if run.first.source == NOBODY and not any(card.name.endswith(TOKEN_SUFFIX) for card in run.cards.values()):
        return _("{player} gets {subjects}.")  # from the sandbox, or the automaton's land
    if len({run.cards[token].name for token in run.things("subject") if token in run.cards}) > 1:
        return _("{player} creates {subjects}.")
    if run.first.subject in run.cards and run.cards[run.first.subject].name.startswith(FACE_DOWN_PREFIX):
        return ngettext(
            "{player} creates a copy of {subject}.", "{player} creates {count} copies of {subject}.", run.count
        )
    if run.count == 1 and run.first.subject in run.cards and run.cards[run.first.subject].name[0] in "AEIOU":
        return _("{player} creates an {subject} token.")
    return ngettext("{player} creates a {subject} token.", "{player} creates {count} {subject} tokens.", run.count)


def _cast(run: Run) -> str:
    if run.first.amount and run.first.targets:
        return _("{player} casts {subject} on {targets}, with X = {amount}.")
    if run.first.amount:
        return _("{player} casts {subject} with X = {amount}.")
    return _("{player} casts {subject} on {targets}.") if run.first.targets else _("{player} casts {subject}.")


def _activate(run: Run) -> str:
    if run.first.targets:
        return _("{player} activates {subject}, targeting {targets}.")
    return _("{player} activates {subject}.")


def _trigger(run: Run) -> str | None:
    if run.first.targets:
        return _("{subject} triggers, targeting {targets}.")
    is_one_shot_scheme = run.is_a(run.first.subject, "Scheme") and not run.is_a(run.first.subject, "Ongoing")
    return None if is_one_shot_scheme else _("{subject} triggers.")


def _copy(run: Run) -> str:
    return (
        _("{player} copies {subject}, targeting {targets}.") if run.first.targets else _("{player} copies {subject}.")
    )


def _damage(run: Run) -> str:
    if run.first.source == NOBODY:
        return _("Damage to {subjects}: {amount}.")
    if len(run.things("subject")) > 1:
        return ngettext(
            "{source} deals {amount} damage each to {subjects}.",
            "{source} deals {amount} damage each to {subjects}.",
            run.first.amount,
        )
    if len(run.things("source")) > 1:
        return ngettext(
            "{sources} deal {total} damage to {subject}.", "{sources} deal {total} damage to {subject}.", run.total
        )
    return ngettext(
        "{source} deals {total} damage to {subject}.", "{source} deals {total} damage to {subject}.", run.total
    )


def _lose_life(run: Run) -> str | None:
    if run.first.cause is Cause.DAMAGE:
        return None
    if len(run.things("subject")) > 1:
        return ngettext("{subjects} each lose {amount} life.", "{subjects} each lose {amount} life.", run.first.amount)
    return ngettext("{subject} loses {total} life.", "{subject} loses {total} life.", run.total)


def _add_mana(run: Run) -> str | None:
    is_routine = run.is_a(run.first.source, "Land") or run.is_a(run.first.source, "Artifact")
    is_told = run.first.source == NOBODY  # by the sandbox
    return None if is_routine or is_told else _("{player} adds mana with {source}.")


def _add_counters(run: Run) -> str | None:
    event = run.first
    if event.detail == LORE and run.is_a(event.subject, "Saga"):
        return None  # its chapter tells of it
    if len(run.things("subject")) > 1:
        return ngettext(
            "{subjects} each get one {detail} counter.", "{subjects} each get {amount} {detail} counters.", event.amount
        )
    if event.detail == LOYALTY:
        return _("{subject} gains {total} loyalty.")
    total = event.amount * run.count
    return ngettext("{subject} gets one {detail} counter.", "{subject} gets {total} {detail} counters.", total)


def _remove_counters(run: Run) -> str | None:
    event = run.first
    if event.cause is Cause.DAMAGE:
        return None
    if event.detail == LOYALTY:
        return _("{subject} loses {amount} loyalty.")
    return ngettext(
        "{subject} loses one {detail} counter.", "{subject} loses {amount} {detail} counters.", event.amount
    )


def _fateseal(run: Run) -> str:
    if run.first.amount == 0:
        return _("{player} fateseals {subject} and leaves everything on top.")
    return ngettext(
        "{player} fateseals {subject} and puts a card on the bottom.",
        "{player} fateseals {subject} and puts {amount} cards on the bottom.",
        run.first.amount,
    )


def _scry(run: Run) -> str:
    if is_player(run.first.subject) and run.first.subject != run.first.player:
        return _fateseal(run)
    if run.first.amount == 0:
        return _("{player} scries and leaves everything on top.")
    return ngettext(
        "{player} scries and puts a card on the bottom.",
        "{player} scries and puts {amount} cards on the bottom.",
        run.first.amount,
    )


def _choose(run: Run) -> str:
    if run.first.subject in run.cards:
        return _("{player} chooses {subject} for {source}.")
    if run.first.subject != NOBODY:
        return _("{player} chooses {subject}.")
    return {
        "white": _("{player} chooses white."),
        "blue": _("{player} chooses blue."),
        "black": _("{player} chooses black."),
        "red": _("{player} chooses red."),
        "green": _("{player} chooses green."),
        "self": _("{player} chooses self."),
        "others": _("{player} chooses others."),
        "discard": _("{player} chooses to discard."),
        "life": _("{player} chooses to pay life."),
        "counter": _("{player} chooses the counter."),
        "odd": _("{player} chooses odd."),
        "even": _("{player} chooses even."),
        "tap": _("{player} chooses to tap."),
        "untap": _("{player} chooses to untap."),
        "face-up": _("{player} chooses the face-up pile."),
        "face-down": _("{player} chooses the face-down pile."),
    }.get(run.first.detail, _("{player} chooses {detail}."))


def _gain_control(run: Run) -> str:
    if run.is_a(run.first.subject, "Vanguard"):
        return ngettext("{subjects} passes to {player}.", "{subjects} pass to {player}.", run.count)
    return _("{player} gains control of {subjects}.")


def _flip_coin(run: Run) -> str:
    return _("{player} flips a coin and wins.") if run.first.amount else _("{player} flips a coin and loses.")


def _attach(run: Run) -> str:
    return _("{source} becomes unattached.") if run.first.subject == NOBODY else _("{source} is attached to {subject}.")


def _lose_game(run: Run) -> str:
    match run.first.cause:
        case Cause.NO_LIFE:
            return _("{subject} has no life left and loses the game.")
        case Cause.NO_CARDS:
            return _("{subject} has no card to draw and loses the game.")
        case Cause.POISON:
            return _("{subject} loses the game to poison.")
        case Cause.COMMANDER_DAMAGE:
            return _("{subject} has taken 21 combat damage from one commander and loses the game.")
        case Cause.TEAMMATE_LOST:
            return _("{subject} loses the game with their team.")
        case Cause.CONCEDE:
            return _("{subject} concedes.")
    return _("{subject} loses the game.")


def _by_hand(run: Run) -> str:
    if run.first.player in run.computers:
        return _("{player} is a computer, and does not play this text of {source}: “{detail}”")
    return _("{player} is to play {source} by hand: “{detail}”")


def _complete_trial(run: Run) -> str:
    return _("{player} completes a trial: {trial}.").replace("{trial}", trial_name(Trial(run.first.amount)))


# Tapping, untapping, shuffling and steps have no lines.
_WORDINGS: dict[Happening, Callable[[Run], str | None]] = {
    Happening.MOVE: _move,
    Happening.LOOK: lambda run: _("{player} looks at {subjects}."),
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
    Happening.PREVENT: lambda run: ngettext(
        "{total} damage to {subject} is prevented.", "{total} damage to {subject} is prevented.", run.total
    ),
    Happening.GAIN_LIFE: lambda run: ngettext(
        "{subject} gains {total} life.", "{subject} gains {total} life.", run.total
    ),
    Happening.LOSE_LIFE: _lose_life,
    Happening.ADD_MANA: _add_mana,
    Happening.ADD_COUNTERS: _add_counters,
    Happening.REMOVE_COUNTERS: _remove_counters,
    Happening.ATTACH: _attach,
    Happening.REGENERATE: lambda run: _("{subject} regenerates."),
    Happening.GAIN_CONTROL: _gain_control,
    Happening.TURN_FACE_UP: lambda run: _("{player} turns {subject} face up."),
    Happening.BECOME_MONARCH: lambda run: _("{player} becomes the monarch."),
    Happening.TOO_MANY: lambda run: _("The battlefield is full. Tokens that {player} does not get: {total}."),
    Happening.TRANSFORM: lambda run: _("{detail} transforms into {subject}."),
    Happening.BY_HAND: _by_hand,
    Happening.UNLOCK: lambda run: _("{player} unlocks {detail}."),
    Happening.CHAPTER: lambda run: _("{subject} reaches chapter {detail}."),
    Happening.GET_EMBLEM: lambda run: _("{player} gets an emblem from {source}."),
    Happening.PHASE_OUT: lambda run: ngettext("{subjects} phases out.", "{subjects} phase out.", run.count),
    Happening.PHASE_IN: lambda run: ngettext("{subjects} phases in.", "{subjects} phase in.", run.count),
    Happening.FLIP_COIN: _flip_coin,
    Happening.EXTRA_TURN: lambda run: _("{player} will take an extra turn."),
    Happening.SKIP_TURN: lambda run: _("{player} skips a turn."),
    Happening.CHOOSE: _choose,
    Happening.ATTACK: lambda run: ngettext("{sources} attacks {subject}.", "{sources} attack {subject}.", run.count),
    Happening.BLOCK: lambda run: ngettext("{sources} blocks {subject}.", "{sources} block {subject}.", run.count),
    Happening.SET_IN_MOTION: lambda run: _("{player} sets {subject} in motion."),
    Happening.COMPLETE_TRIAL: _complete_trial,
    Happening.BEGIN_TURN: lambda run: _("Turn {amount}: {players}"),
    Happening.LOSE_GAME: _lose_game,
    Happening.FAIL_TO_DRAW: lambda run: _("{player} cannot draw from an empty library."),
    Happening.SANDBOX: lambda run: sandbox_sentence(run.first),
}
