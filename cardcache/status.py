"""What the cache is doing, and what stands in its way."""

from dataclasses import dataclass
from enum import Enum, auto


class State(Enum):
    OFF = auto()
    IDLE = auto()
    FETCHING = auto()
    NO_NETWORK = auto()
    SLOW = auto()
    CUT_SHORT = auto()
    RATE_LIMITED = auto()
    SERVER_ERROR = auto()
    CACHE_DAMAGED = auto()
    CACHE_UNWRITABLE = auto()


@dataclass(frozen=True, slots=True)
class Status:
    state: State
    pending: int = 0  # cards whose data or scan is still awaited


class Fault(Exception):
    """A job failed and is worth trying again, after at least `retry_after` seconds."""

    def __init__(self, state: State, detail: str, retry_after: float = 0) -> None:
        super().__init__(detail)
        self.state = state
        self.retry_after = retry_after
