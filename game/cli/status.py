"""The program's exit statuses."""

from enum import IntEnum


class Status(IntEnum):
    OK = 0
    FAILED = 1
    BAD_INPUT = 2
    # As a shell reports a program that SIGINT or SIGPIPE has ended.
    INTERRUPTED = 130
    PIPE_CLOSED = 141
