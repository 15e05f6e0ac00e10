"""The questions that the rules put to players. The window, computer players and position files answer the same ones."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Generator
from enum import StrEnum
from typing import Any, Literal, NamedTuple, TypeVar

from msgspec import Struct

from game.abilities.effects import Effect
from game.abilities.mana import ManaCost
from game.engine.payment import Yield, solve
from game.engine.state import NOBODY, Id, Ids
from game.engine.tool import Tool as Tool
from game.i18n import _, ngettext


class IllegalAnswerError(Exception):
    """The rules do not allow an answer. The message is written for the player."""


class Why(StrEnum):
    """What a decision is for. Each comment names the kind of decision."""

    PRIORITY = "priority"  # Priority
    BY_HAND = "by hand"  # Priority with no actions: tools, until a pass says that the line in `effect` is done
    LOOK = "look"  # Priority with no actions: tools, until a pass says that the `shown` cards are done with
    ATTACK = "attack"  # Attackers
    BLOCK = "block"  # Blockers
    MULLIGAN = "mulligan"  # Option: "keep" or "mulligan"
    MULLIGAN_BOTTOM = "mulligan bottom"  # Pick
    HAND_SIZE = "hand size"  # Pick: cards to discard
    LEGEND = "legend"  # Pick: the one to keep
    TRIGGER_ORDER = "trigger order"  # Pick: all, the first to resolve first
    REPLACEMENT_ORDER = "replacement order"  # Option: the names of the effects' sources
    LIBRARY_ORDER = "library order"  # Pick: all, top first
    COMBAT_DAMAGE = "combat damage"  # Divide
    MODE = "mode"  # Option: numbers from "1" for the modes of `effect`, and "done" once no more are needed
    X = "x"  # Number; or Option, where only some numbers would do
    EXTRA_COST = "extra cost"  # Confirm, then Number if it can be paid many times; `effect` is the cost
    ONE_OF = "one of"  # Option: the words of `effect`
    CREATURE_TYPE = "creature type"  # Option: all of them, the likeliest first
    LIFE_TOTAL = "life total"  # Option: the numbers that `subject` may be given
    CHOOSER = "chooser"  # Pick: who chooses in place of a player who has left
    DEFENDER = "defender"  # Pick: what a creature that enters attacking attacks
    WAY_TO_CAST = "way to cast"  # Option: the names of a split card's halves
    TARGET = "target"  # Pick; `effect` is the instruction that uses it
    DIVIDE_DAMAGE = "divide damage"  # Divide
    NEW_TARGETS = "new targets"  # Confirm
    MAY = "may"  # Confirm; `effect` is a May or a CastFree
    CHOOSE = "choose"  # Pick, for `effect`
    SEARCH = "search"  # Pick
    SCRY = "scry"  # Pick: the cards for the bottom
    ENCHANT = "enchant"  # Pick: what an Aura that was not cast enters attached to
    CAST = "cast"  # Pick: spells to cast for free, in order
    FACE_DOWN_PILE = "face-down pile"  # Pick
    PILE_CHOOSER = "pile chooser"  # Pick: an opponent
    PILE = "pile"  # Option: "face-down" or "face-up", with `sizes`
    COLOR = "color"  # Option: colours' names
    MANA = "mana"  # Option: colours' names, or for several mana their letters
    MOVE_COUNTERS = "move counters"  # Pick, then Divide
    SURVEIL = "surveil"  # Pick: the cards for the graveyard
    DELVE = "delve"  # Pick: the cards to exile, each for {1}
    CONVOKE = "convoke"  # Pick: what to tap for convoke or improvise. More is tapped if the mana would not do
    PAY_LIFE = "pay life"  # Option: the amounts of life that could be paid for Phyrexian mana
    PROLIFERATE = "proliferate"  # Pick
    MIRACLE = "miracle"  # Confirm: whether to reveal `source`; `effect` is the casting that would follow
    COMMAND_ZONE = "command zone"  # Confirm: whether the commander `source` goes there
    TEAMMATE = "teammate"  # Pick: who gains or loses life for a team that shares it
    SET_IN_MOTION = "set in motion"  # Confirm: whether a gladiator uses their top scheme
    TAKE_SCHEME = "take scheme"  # Confirm, then Pick: the rival whose top scheme a gladiator takes
    NEXT_SCHEME = "next scheme"  # Pick: the scheme that a sandbox tool puts on top


class Action(NamedTuple):
    """`way` is an activated ability's place on the card, or for a cast a place among `ways.ways_to_cast`.

    A land play has `way` 0, AS_BASIC_LAND or AS_BACK. For "turn up" it is a place among
    `special_actions.turning_up_costs`, and for "unlock" the door's.
    """

    kind: Literal["pass", "play", "cast", "activate", "mana", "turn up", "unlock", "suspend", "concede"]
    player: Id = NOBODY
    card: Id = NOBODY
    way: int = 0


PASS = Action("pass")
AS_BASIC_LAND, AS_BACK = 1, 2
# (creature, what it attacks or blocks)
Pairs = tuple[tuple[Id, Id], ...]
Answer = Action | Tool | Ids | Pairs | bool | int | str


class Question(Struct, frozen=True, kw_only=True):
    why: Why
    player: Id
    # The team decides as one, and `player` is merely its first seat (805.2).
    together: bool = False
    source: Id = NOBODY
    subject: Id = NOBODY
    effect: Effect | None = None
    # Hidden cards that the deciding player sees for this decision, besides a Pick's options.
    shown: Ids = ()


class Priority(Question, frozen=True, kw_only=True):
    """Everything that any teammate can do. Passing is for the whole team; anyone may concede."""

    actions: tuple[Action, ...]
    in_game: Ids

    @property
    def default(self) -> Action:
        return PASS

    def check(self, answer: Action | Tool) -> None:
        concedes = answer.kind == "concede" and self.why is Why.PRIORITY
        always_open = (isinstance(answer, Tool) or concedes) and answer.player in self.in_game
        if not (answer == PASS or always_open or answer in self.actions):
            raise IllegalAnswerError(_("That cannot be done now."))


class Pick(Question, frozen=True, kw_only=True):
    options: Ids
    fewest: int
    most: int
    # When set, the picked options' `weights` (their powers) must add up to this or more.
    total: int | None = None
    weights: tuple[int, ...] = ()
    # When set, each picked option must be able to stand for a different one of these groups.
    groups: tuple[Ids, ...] = ()
    # Words for each option. Those picked must have `variety` different ones among them, or be `alike` in one.
    kinds: tuple[tuple[str, ...], ...] = ()
    variety: int = 0
    alike: bool = False
    # It is one of several like it that one printed choice asks for.
    repeats: bool = False

    @property
    def default(self) -> Ids:
        if self.total is not None:
            return tuple(option for option, weight in zip(self.options, self.weights, strict=True) if weight > 0)
        if self.variety:
            holders = {word: option for option, words in zip(self.options, self.kinds, strict=True) for word in words}
            return tuple(dict.fromkeys(list(holders.values())[: self.variety]))
        if self.groups:
            return tuple(group[0] for group in self.groups[: self.fewest])
        return self.options[: self.fewest]

    def check(self, answer: Ids) -> None:
        if len(set(answer)) < len(answer) or not set(answer) <= set(self.options):
            raise IllegalAnswerError(_("That cannot be chosen."))
        if len(answer) < self.fewest:
            raise IllegalAnswerError(_("Choose at least {count}.").format(count=self.fewest))
        if len(answer) > self.most:
            raise IllegalAnswerError(_("Choose at most {count}.").format(count=self.most))
        if self.total is not None and sum(self.weights[self.options.index(thing)] for thing in answer) < self.total:
            raise IllegalAnswerError(_("Their total power must be {total} or more.").format(total=self.total))
        if self.groups and not _one_from_each(answer, self.groups):
            raise IllegalAnswerError(_("Only one of each kind can be chosen."))
        kinds = [set(self.kinds[self.options.index(thing)]) for thing in answer] if self.kinds else []
        if len(set().union(*kinds)) < self.variety:
            raise IllegalAnswerError(_("They must have {count} or more card types.").format(count=self.variety))
        if self.alike and len(kinds) > 1 and not set.intersection(*kinds):
            raise IllegalAnswerError(_("They must share a type."))


def _one_from_each(picked: Ids, groups: tuple[Ids, ...]) -> bool:
    return not picked or any(
        picked[0] in group and _one_from_each(picked[1:], groups[:place] + groups[place + 1 :])
        for place, group in enumerate(groups)
    )


class Confirm(Question, frozen=True, kw_only=True):
    @property
    def default(self) -> bool:
        return False

    def check(self, answer: bool) -> None:
        if not isinstance(answer, bool):
            raise IllegalAnswerError(_("The answer must be yes or no."))


class Number(Question, frozen=True, kw_only=True):
    lowest: int
    highest: int

    @property
    def default(self) -> int:
        return self.lowest

    def check(self, answer: int) -> None:
        if not self.lowest <= answer <= self.highest:
            message = _("Choose a number from {lowest} to {highest}.")
            raise IllegalAnswerError(message.format(lowest=self.lowest, highest=self.highest))


class Option(Question, frozen=True, kw_only=True):
    """One of some words."""

    options: tuple[str, ...]
    sizes: tuple[int, ...] = ()

    @property
    def default(self) -> str:
        return self.options[0]

    def check(self, answer: str) -> None:
        if answer not in self.options:
            raise IllegalAnswerError(_("That is not one of the options."))


class Divide(Question, frozen=True, kw_only=True):
    """A share of `total` for each recipient, at least `least` each. With `up_to`, some may be left over."""

    recipients: Ids
    total: int
    least: int = 0
    up_to: bool = False
    # For combat damage: what is lethal to each blocker. A recipient after those is trampled over to.
    lethal: tuple[int, ...] = ()

    @property
    def default(self) -> tuple[int, ...]:
        shares: list[int] = []
        for wanted in (self.lethal or (self.least,) * len(self.recipients))[: len(self.recipients) - 1]:
            shares.append(min(wanted, self.total - sum(shares)))
        return (*shares, self.total - sum(shares))

    def check(self, answer: tuple[int, ...]) -> None:
        if len(answer) != len(self.recipients) or min(answer) < self.least:
            raise IllegalAnswerError(_("Each must get at least {count}.").format(count=self.least))
        if sum(answer) > self.total or (sum(answer) < self.total and not self.up_to):
            raise IllegalAnswerError(_("The shares must add up to {total}.").format(total=self.total))
        tramples = 0 < len(self.lethal) < len(answer) and answer[-1] > 0
        if tramples and any(share < lethal for share, lethal in zip(answer, self.lethal, strict=False)):
            raise IllegalAnswerError(_("Every blocker must be dealt lethal damage before any tramples over."))


def _check_pairs(answer: Pairs, options: dict[Id, Ids], capacity: dict[Id, int], message: str) -> None:
    uses = Counter(creature for creature, _other in answer)
    if len(set(answer)) < len(answer) or any(
        other not in options.get(creature, ()) or uses[creature] > capacity.get(creature, 1)
        for creature, other in answer
    ):
        raise IllegalAnswerError(message)


class Purse(Struct, frozen=True):
    """What a player can pay for an attack with: at most `mana`.

    `creatures` are all of theirs, each with the mana that it cannot give if it attacks.
    """

    player: Id
    mana: int
    creatures: dict[Id, int]
    pool: str
    sources: tuple[tuple[Id, tuple[Yield, ...]], ...]

    def can_pay(self, price: int, attackers: Collection[Id]) -> bool:
        left = tuple(ways for source, ways in self.sources if not (source in attackers and self.creatures[source]))
        return price == 0 or solve(ManaCost(price), self.pool, left) is not None


class Attackers(Question, frozen=True, kw_only=True):
    """The team's one attack. Restrictions and requirements have already narrowed each creature's `options`."""

    options: dict[Id, Ids]
    required: Ids
    # The mana that each attacker of a player or planeswalker costs, where it costs any.
    prices: dict[Id, int] = {}
    purses: tuple[Purse, ...] = ()

    @property
    def default(self) -> Pairs:
        return tuple((creature, self.cheapest(creature)) for creature in self.required)

    def cheapest(self, creature: Id) -> Id:
        return min(self.options[creature], key=lambda defender: self.prices.get(defender, 0))

    def price(self, answer: Pairs, purse: Purse) -> int:
        return sum(self.prices.get(defender, 0) for creature, defender in answer if creature in purse.creatures)

    def is_affordable(self, answer: Pairs) -> bool:
        return all(purse.can_pay(self.price(answer, purse), dict(answer)) for purse in self.purses)

    def check(self, answer: Pairs) -> None:
        _check_pairs(answer, self.options, {}, _("That creature cannot make that attack."))
        if not self.is_affordable(answer):
            raise IllegalAnswerError(_("There is not enough mana to pay for this attack."))
        missing = len(set(self.required) - dict(answer).keys())
        if missing:
            message = ngettext("{count} more creature must attack.", "{count} more creatures must attack.", missing)
            raise IllegalAnswerError(message.format(count=missing))


class Blockers(Question, frozen=True, kw_only=True):
    """The team's one block. `default` obeys as many `requirements` as can be obeyed (509.1c).

    A requirement is a blocker and the attackers any one of which satisfies it.
    """

    options: dict[Id, Ids]
    menacing: Ids
    requirements: tuple[tuple[Id, Ids], ...]
    default: Pairs
    # Each attacker once for each requirement that it be blocked.
    must_be_blocked: Ids = ()
    # How many attackers a creature can block, where that is more than one.
    capacity: dict[Id, int] = {}

    def obeyed(self, answer: Pairs) -> int:
        blocked = {attacker for _blocker, attacker in answer}
        return sum(attacker in blocked for attacker in self.must_be_blocked) + sum(
            any((blocker, attacker) in answer for attacker in attackers) for blocker, attackers in self.requirements
        )

    def check(self, answer: Pairs) -> None:
        _check_pairs(answer, self.options, self.capacity, _("That creature cannot make that block."))
        blockers_on = Counter(attacker for _blocker, attacker in answer)
        if any(blockers_on[attacker] == 1 for attacker in self.menacing):
            raise IllegalAnswerError(_("A creature with menace must be blocked by two or more creatures."))
        if self.obeyed(answer) < self.obeyed(self.default):
            raise IllegalAnswerError(_("This leaves out a block that must be made."))


Decision = Priority | Pick | Confirm | Number | Option | Divide | Attackers | Blockers

T = TypeVar("T")
# Rules code: it yields a decision and is sent the answer.
Steps = Generator[Decision, Any, T]
ORDERINGS = frozenset({Why.TRIGGER_ORDER, Why.LIBRARY_ORDER})


def ask_pick(pick: Pick) -> Steps[Ids]:
    """Asks, unless there is one legal answer. A search is always asked, since it shows the library."""
    everything = pick.fewest >= len(pick.options) and (pick.why not in ORDERINGS or len(pick.options) < 2)
    if (everything or pick.most == 0) and pick.why is not Why.SEARCH:
        return pick.options[: pick.most]
    return tuple((yield pick))


def ask_option(option: Option) -> Steps[str]:
    return option.default if len(option.options) == 1 else str((yield option))


def ask_number(number: Number) -> Steps[int]:
    return number.default if number.lowest == number.highest else int((yield number))


def ask_divide(divide: Divide) -> Steps[tuple[int, ...]]:
    count = len(divide.recipients)
    if divide.total == divide.least * count or (count == 1 and not divide.up_to):
        return divide.default
    return tuple((yield divide))
