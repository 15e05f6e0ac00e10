"""Every wait that the cache makes."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Timing:
    """All in seconds."""

    api_gap: float = 0.5  # from the end of one API call to the start of the next
    lockout: float = 60  # after a 429 that names no time
    slow_after: float = 4  # a reply that takes longer is reported as slow
    deadline: float = 30  # for a whole reply, however steadily it trickles
    first_retry: float = 1
    longest_retry: float = 30  # for one card
    longest_pause: float = 8  # for a whole queue

    def back_off(self, failures: int) -> float:
        doublings = min(failures - 1, 16)  # bounded, or a long outage would overflow
        return min(self.first_retry * (1 << doublings), self.longest_retry)


DEFAULT_TIMING = Timing()
