"""Scryfall's bulk file: one card a line, packed with gzip or not."""

import gzip
import os
import zlib
from collections.abc import Callable, Iterator
from typing import IO

from cardcache.client import Client
from cardcache.records import Record, read_records
from cardcache.status import Fault, State

Progress = Callable[[int, int], None]  # how much is done, and of how much

GZIP_MAGIC = b"\x1f\x8b"
LONGEST_LINE = 1024 * 1024
LARGEST_DOWNLOAD = 1024 * 1024 * 1024
LINES_PER_REPORT = 256


class BadBulkFile(Exception):
    """The file is damaged, or is not a bulk file."""


class BulkReader:
    """Iterates over a file's records, and counts the lines that give none in `skipped`."""

    def __init__(self, file: IO[bytes], progress: Progress) -> None:
        self._file = file
        self._progress = progress
        self.skipped = 0

    def __iter__(self) -> Iterator[Record]:
        try:
            for line in self._lines():
                records = list(read_records([line]))
                self.skipped += not records
                yield from records
        except (OSError, EOFError, zlib.error) as error:
            raise BadBulkFile(str(error)) from error

    def _lines(self) -> Iterator[bytes]:
        file = self._file
        size = file.seek(0, os.SEEK_END)
        file.seek(0)
        is_packed = file.read(len(GZIP_MAGIC)) == GZIP_MAGIC
        file.seek(0)
        lines = gzip.GzipFile(fileobj=file, mode="rb") if is_packed else file
        for number, line in enumerate(iter(lambda: lines.readline(LONGEST_LINE), b"")):
            if len(line) == LONGEST_LINE:
                raise BadBulkFile(f"line {number + 1} is over {LONGEST_LINE} bytes long")
            if number % LINES_PER_REPORT == 0:
                self._progress(file.tell(), size)
            if not line.isspace():
                yield line
        self._progress(size, size)


def download(client: Client, file: IO[bytes], progress: Progress) -> None:
    bulk = client.bulk_file()
    file.seek(0)
    file.truncate()

    def receive(chunk: bytes) -> None:
        file.write(chunk)
        if file.tell() > LARGEST_DOWNLOAD:
            raise Fault(State.SERVER_ERROR, "the bulk file is too large")
        progress(file.tell(), max(file.tell(), bulk.compressed_size))

    client.stream(bulk.jsonl_download_uri, receive)
