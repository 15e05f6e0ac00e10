"""What the player has set, kept between runs."""

from typing import Annotated, Literal

import msgspec
from msgspec.structs import replace

from game.abilities.terms import Step
from game.cards import VANGUARDS
from game.decks.kept import deck_with_key
from game.decks.scheme_decks import SchemeDeck, scheme_decks
from game.errors import InputError
from game.folders import data_folder
from game.i18n import LanguageSetting, _
from game.session.setup import RANDOM, HouseRule, Seat, Setup, default_setup
from game.session.solo import Difficulty
from game.storage import DamagedFileError, FileFormat, set_aside

FILE_NAME = "settings.json"

Speed = Literal["slow", "normal", "fast", "fastest"]
Zoom = Literal[80, 90, 100, 110]
PACES: dict[Speed, float] = {"slow": 0.6, "normal": 1, "fast": 1.6, "fastest": 3}


class SavedSeat(msgspec.Struct, frozen=True):
    """Decks go by name, so that a seat follows the changes to them."""

    who: str
    deck: str
    scheme_deck: str | None = None
    random_schemes: bool = False
    vanguard: str | None = None
    life: int | None = None


class SavedSetup(msgspec.Struct, frozen=True):
    variant: str
    seats: tuple[SavedSeat, ...]
    house_rules: frozenset[HouseRule] = frozenset()
    difficulty: Difficulty = Difficulty.NORMAL
    format_limit: str | None = None


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    """`volume` and `zoom` are percentages."""

    language: LanguageSetting = "system"
    speed: Speed = "normal"
    reduced_motion: bool = False
    volume: Annotated[int, msgspec.Meta(ge=0, le=100)] = 50
    zoom: Zoom = 100
    full_screen: bool = False
    open_hands: bool = False
    stops: frozenset[Step] = frozenset()
    last_setup: SavedSetup | None = None

    @property
    def pace(self) -> float:
        """Seconds of animation, or of a computer's pause, that pass in each real second."""
        return PACES[self.speed]


_FORMAT = FileFormat(Settings, version=1)


def saved_language() -> LanguageSetting:
    """Says nothing of a faulty file, and leaves it for `SettingsFile` to report."""
    try:
        return (_FORMAT.read(data_folder() / FILE_NAME) or Settings()).language
    except InputError:
        return "system"


class SettingsFile:
    """A change holds for this run even if it cannot be saved. `notices` are for the player to read."""

    def __init__(self) -> None:
        self.path = data_folder() / FILE_NAME
        self.current = Settings()
        self.notices: list[str] = []
        self._has_warned = False
        try:
            self.current = self._read() or self.current
        except InputError as error:
            self._warn(error)

    def change(self, **changes: object) -> None:
        before, self.current = self.current, replace(self.current, **changes)
        if self.current != before:
            try:
                self._read()  # it may have been damaged since
                _FORMAT.write(self.path, self.current)
            except InputError as error:
                self._warn(error)

    def remember(self, setup: Setup) -> None:
        seats = tuple(map(_saved_seat, setup.seats))
        self.change(
            last_setup=SavedSetup(setup.variant, seats, setup.house_rules, setup.difficulty, setup.format_limit)
        )

    def last_setup(self) -> Setup:
        """Whatever is gone gives way to the default, and so does the whole if it cannot be played."""
        saved = self.current.last_setup
        if saved is None:
            return default_setup()
        try:
            usual = default_setup(variant=saved.variant).seats
            seats = tuple(
                _seat(seat, usual[min(place, len(usual) - 1)], saved.variant) for place, seat in enumerate(saved.seats)
            )
            setup = Setup(
                variant=saved.variant,
                seats=seats,
                house_rules=saved.house_rules,
                difficulty=saved.difficulty,
                format_limit=saved.format_limit,
            )
            setup.check()
        except InputError:
            return default_setup()
        return setup

    def _read(self) -> Settings | None:
        try:
            return _FORMAT.read(self.path)
        except DamagedFileError:
            message = _("The settings file was damaged, so it is not used. It has been set aside as {path}.")
            self.notices.append(message.format(path=set_aside(self.path)))
            return None

    def _warn(self, error: InputError) -> None:
        if not self._has_warned:
            self._has_warned = True
            self.notices.append(_("{fault} Changes to the settings last only until you quit.").format(fault=error))


def _saved_seat(seat: Seat) -> SavedSeat:
    name = seat.schemes.name if isinstance(seat.schemes, SchemeDeck) else None
    return SavedSeat(seat.who, seat.deck.key, name, seat.schemes == RANDOM, seat.vanguard, seat.life)


def _seat(saved: SavedSeat, usual: Seat, variant: str) -> Seat:
    deck = deck_with_key(saved.deck) or usual.deck
    schemes = next((deck for deck in scheme_decks(variant) if deck.name == saved.scheme_deck), None)
    is_known = saved.vanguard in (RANDOM, *(card.name for card in VANGUARDS))
    vanguard = saved.vanguard if is_known else usual.vanguard
    return Seat(saved.who, deck, RANDOM if saved.random_schemes else schemes, vanguard, saved.life)
