"""What the table asks of any reply."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from enum import Enum, auto
from typing import NamedTuple

from game.engine.state import Id, Ids
from game.ui.screens.table.flow import Flow


class Mark(Enum):
    PLAYABLE = auto()
    OPTION = auto()
    CHOSEN = auto()


class Button(NamedTuple):
    """With no `action` it is disabled."""

    name: str
    label: str
    action: Callable[[], object] | None


class Prompt(NamedTuple):
    title: str
    text: str = ""
    main: Button | None = None
    others: tuple[Button, ...] = ()
    tally: str = ""


class Menu(NamedTuple):
    """Choices too long for the prompt's buttons. One that belongs to a `thing` opens beside it, and can be closed."""

    heading: str
    entries: tuple[Button, ...]
    thing: Id | None = None
    # What cannot be chosen now, and why not.
    refused: tuple[tuple[str, str], ...] = ()


class Reply(ABC):
    """Its methods, and its buttons' actions, raise IllegalAnswerError to tell the player why not."""

    def __init__(self, flow: Flow) -> None:
        self.flow = flow
        self.view = flow.view
        # What to lay out over the table, since it has no place on it.
        self.tray: Ids = flow.question.shown if flow.question and not flow.gate else ()
        self.menu: Menu | None = None
        # What each creature attacks, and what each blocks.
        self.attacks: dict[Id, Ids] = {each: (other,) for each, other in self.view.state.combat.attackers.items()}
        self.blocks = dict(self.view.state.combat.blockers)

    @abstractmethod
    def prompt(self) -> Prompt: ...

    def click(self, pile: Ids) -> None:
        return

    def right_click(self, pile: Ids) -> None:
        return

    def can_drag(self, thing: Id) -> bool:
        return False

    def drop(self, pile: Ids, onto: Ids) -> None:
        return

    def back_out(self) -> None:
        """What Escape does."""
        if self.flow.session.can_cancel:
            self.flow.cancel()

    def mark(self, thing: Id) -> Mark | None:
        return None

    def badge(self, thing: Id) -> str:
        return ""

    def steppers(self, thing: Id) -> tuple[Button, ...]:
        """Buttons that go under a thing in the tray."""
        return ()

    def taps_for(self, thing: Id, entry: str = "") -> Ids:
        """What would be tapped to pay for playing a thing, or for an entry of its menu."""
        return ()

    def tag(self, thing: Id) -> Hashable:
        """What sets a permanent apart from its equals just now."""
        blocked = thing in self.view.state.combat.blocked or any(thing in each for each in self.blocks.values())
        return self.mark(thing), self.badge(thing), self.attacks.get(thing), self.blocks.get(thing), blocked and thing
