"""The shape of a position file, and reading one."""

import re
import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from game.abilities.terms import Step
from game.engine.state import MAX_PLAYERS
from game.errors import InputError
from game.i18n import _
from game.session.setup import HUMAN, check_who

FORMAT_VERSION = 1
PLAYERS_STEPS = "play, cast, activate, turn_up, unlock, suspend, concede"
MAX_BYTES = 1_000_000
MAX_CARDS_IN_ZONE = 1_000
DEFAULT_LIBRARY = "20 Plains"

Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Few = Annotated[int, Meta(ge=0, le=10_000)]
AbilityNumber = Annotated[int, Meta(ge=1)]
Choice = bool | int | str | list[str | int]
Contents = int | list[str]


class Strict(Struct, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Entry(Strict):
    card: str
    tapped: bool = False
    counters: dict[str, Count] = {}
    attached_to: str | None = None
    face_down: bool = False
    # The player that an ongoing scheme has chosen.
    chosen: str | None = None
    # A name for other entries to use, where the card's own would be ambiguous.
    label: str | None = None
    token: bool = False
    size: Annotated[str, Meta(pattern=r"^-?\d{1,7}/-?\d{1,7}\Z")] | None = None
    variety: Annotated[int, Meta(ge=1)] = 1
    # The card whose token this is, if no built-in card makes it.
    made_by: str | None = None
    not_legendary: bool = False
    # A Room's doors, from 1.
    unlocked: list[Annotated[int, Meta(ge=1, le=2)]] = []
    copy_of: str | None = None
    controller: str | None = None
    taken_by: str | None = None
    damage: Count = 0
    summoning_sick: bool = False
    # It has come since its controller's last upkeep, as echo asks.
    new: bool = False
    phased_out: bool = False
    remembers: list[str] = []
    holds: list[str] = []
    chosen_type: str = ""
    chosen_color: Annotated[str, Meta(pattern=r"^[WUBRG]?\Z")] = ""
    chosen_number: Count = 0
    x: Count = 0
    marks: list[str] = []
    used: list[AbilityNumber] = []
    used_earlier: list[AbilityNumber] = []
    uses: list[str] = []
    loyalty_used: bool = False
    attacking: str | None = None
    blocked: bool = False
    blocking: list[str] = []
    struck_first: bool = False


class CommanderEntry(Strict):
    card: str
    times_cast: Few = 0
    damage: dict[str, Count] = {}


class Seat(Strict):
    who: str = HUMAN
    life: int | None = None
    starting_life: int | None = None
    poison: Count = 0
    counters: dict[str, Count] = {}
    mana: Annotated[str, Meta(pattern=r"^[WUBRGCwubrgc]{0,1000}\Z")] = ""
    lands_played: Annotated[int, Meta(ge=0, le=1_000)] = 0
    turns: Few | None = None
    turns_to_skip: Annotated[int, Meta(ge=0, le=100)] = 0
    lost: bool = False
    hand: list[str | Entry] = []
    library: list[str | Entry] | None = None
    graveyard: list[str | Entry] = []
    exile: list[str | Entry] = []
    battlefield: list[str | Entry] = []
    schemes: list[str | Entry] = []
    ongoing: list[str | Entry] = []
    # Each by the name of the card that gives it.
    emblems: Annotated[list[str], Meta(max_length=MAX_CARDS_IN_ZONE)] = []
    vanguard: str | Entry | None = None
    # Two are partners.
    commander: str | CommanderEntry | list[str | CommanderEntry] = []
    choices: list[Choice] = []

    def __post_init__(self) -> None:
        check_who(self.who)


class ScriptStep(Strict):
    player: str | None = None
    play: str | None = None
    cast: str | None = None
    activate: str | None = None
    ability: AbilityNumber = 1
    turn_up: str | None = None
    unlock: str | None = None
    suspend: str | None = None
    concede: Literal[True] | None = None
    attack: list[tuple[str, str]] | None = None
    block: list[tuple[str, str]] | None = None
    resolve: Literal["top", "all"] | None = None
    until: Step | None = None
    of: str | None = None
    refused: bool = False

    def __post_init__(self) -> None:
        by_a_player = [self.play, self.cast, self.activate, self.turn_up, self.unlock, self.suspend, self.concede]
        verbs = [*by_a_player, self.attack, self.block, self.resolve, self.until]
        if sum(verb is not None for verb in verbs) != 1:
            raise ValueError(
                _("A step needs just one of: {keys}.").format(keys=f"{PLAYERS_STEPS}, attack, block, resolve, until")
            )
        if (self.player is None) != all(verb is None for verb in by_a_player):
            raise ValueError(
                _("A step names a player when, and only when, it is one of: {keys}.").format(keys=PLAYERS_STEPS)
            )

    @property
    def names(self) -> list[str]:
        """The cards, tokens and defenders that it speaks of."""
        paired = [name for pair in self.attack or self.block or () for name in pair]
        used = (self.play, self.cast, self.activate, self.turn_up, self.unlock, self.suspend)
        return [name for name in (*used, *paired) if name is not None]


class SeatExpectation(Strict):
    life: int | None = None
    poison: int | None = None
    lost: bool | None = None
    tapped: Contents | None = None
    stats: dict[str, str] = {}
    counters: dict[str, dict[str, int]] = {}
    hand: Contents | None = None
    library: Contents | None = None
    graveyard: Contents | None = None
    exile: Contents | None = None
    battlefield: Contents | None = None
    schemes: Contents | None = None
    ongoing: Contents | None = None


class GameExpectation(Strict):
    winners: list[str] | None = None
    active: str | None = None
    step: Step | None = None
    stack: int | None = None
    shared_schemes: Contents | None = None


class Position(Strict, kw_only=True):
    version: int = FORMAT_VERSION
    title: str = ""
    rule: str = ""
    variant: str = "archenemy"
    active: str | None = None
    first: str | None = None
    step: Step = Step.MAIN1
    turn: Annotated[int, Meta(ge=1, le=10_000)] = 3
    seed: int = 0
    grace: Few = 0
    shared_schemes: list[str | Entry] | None = None
    house_rules: list[Literal["no_blocks_for_teammates", "pass_vanguards"]] = []
    steps: list[ScriptStep] = []
    players: Annotated[dict[str, Seat], Meta(min_length=2, max_length=MAX_PLAYERS)]
    # The game's keys and players' names, side by side.
    expect: dict[str, Any] = {}

    def __post_init__(self) -> None:
        if self.version != FORMAT_VERSION:
            message = _("It is in version {found} of the format, and this program reads version {known}.")
            raise ValueError(message.format(found=self.version, known=FORMAT_VERSION))
        if self.step in (Step.UNTAP, Step.CLEANUP):
            raise ValueError(_("A position cannot begin in the {step} step.").format(step=self.step))
        game = self.game_expectation()
        named = [self.active, self.first, game.active, *(game.winners or ()), *self.seat_expectations()]
        for name in named + [name for step in self.steps for name in (step.player, step.of)]:
            if name is not None and name not in self.players:
                raise ValueError(_("“{name}” is not one of the players.").format(name=name))

    def game_expectation(self) -> GameExpectation:
        keys = {key: value for key, value in self.expect.items() if not isinstance(value, dict)}
        return _convert_expectation(keys, GameExpectation, "expect")

    def seat_expectations(self) -> dict[str, SeatExpectation]:
        return {
            name: _convert_expectation(keys, SeatExpectation, f"expect.{name}")
            for name, keys in self.expect.items()
            if isinstance(keys, dict)
        }


E = TypeVar("E")


def _convert_expectation(keys: dict[str, Any], kind: type[E], table: str) -> E:
    try:
        return msgspec.convert(keys, kind)
    except msgspec.ValidationError as error:
        raise ValueError(f"[{table}] {error}") from error


def read_position(path: Path) -> Position:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(_("It is larger than 1 MB, the limit for a position."))
        return msgspec.convert(tomllib.loads(path.read_text(encoding="utf-8-sig")), Position)
    except OSError as error:
        raise InputError(error.strerror) from error
    except UnicodeDecodeError as error:
        raise InputError(_("It is not UTF-8 text. Save it as UTF-8.")) from error
    except (ValueError, RecursionError) as error:
        raise InputError(str(error)) from error


def expand(text: str) -> list[str]:
    """ "3 Forest" is three."""
    counted = re.fullmatch(r"(\d{1,9}) +(.+)", text.strip())
    if not counted:
        return [text.strip()]
    if int(counted[1]) > MAX_CARDS_IN_ZONE:
        raise too_many_cards()
    return [counted[2]] * int(counted[1])


def too_many_cards() -> InputError:
    return InputError(_("A zone may hold at most {limit} cards.").format(limit=MAX_CARDS_IN_ZONE))
