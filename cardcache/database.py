"""Card data in SQLite, with a note of every question that a server has answered."""

import sqlite3
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from cardcache.keys import CardKey
from cardcache.records import Record, sort_colors
from cardcache.status import Fault, State

# The version is in the file's name, so that two releases can share a folder. Raise it with any change below.
SCHEMA_VERSION = 1
SCHEMA = """
CREATE TABLE IF NOT EXISTS cards (
    oracle_id TEXT PRIMARY KEY, kind TEXT NOT NULL, is_tournament_card INTEGER NOT NULL, json BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS names (
    oracle_id TEXT NOT NULL, folded_name TEXT NOT NULL, is_whole_card INTEGER NOT NULL,
    power TEXT, toughness TEXT, colors TEXT NOT NULL, image_url TEXT);
CREATE INDEX IF NOT EXISTS names_by_name ON names (folded_name);
CREATE INDEX IF NOT EXISTS names_by_card ON names (oracle_id);
CREATE TABLE IF NOT EXISTS token_ids (folded_name TEXT, id TEXT, PRIMARY KEY (folded_name, id));
CREATE TABLE IF NOT EXISTS answered (question TEXT PRIMARY KEY, server TEXT NOT NULL, time REAL NOT NULL);
"""
FRESH_SECONDS = 7 * 24 * 60 * 60
# SQLITE_ERROR is how a table of the wrong shape shows.
DAMAGE_CODES = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR}
PRIMARY_CODE_MASK = 0xFF


class Database:
    def __init__(self, folder: Path) -> None:
        self.path = folder / f"cards-v{SCHEMA_VERSION}.sqlite3"
        self._lock = threading.Lock()

    def image_url(self, key: CardKey) -> str | None:
        if key.kind == "token":
            return self._token_image_url(key)
        with self._transaction() as connection:
            row = connection.execute(
                """SELECT image_url FROM names JOIN cards USING (oracle_id) WHERE folded_name = ? AND kind = ?
                   ORDER BY is_whole_card DESC, is_tournament_card DESC, names.rowid""",
                (key.folded_name, key.kind),
            ).fetchone()
        return row[0] if row else None

    def token_ids(self, key: CardKey) -> list[str]:
        """The tokens of this name that known cards make."""
        with self._transaction() as connection:
            rows = connection.execute("SELECT id FROM token_ids WHERE folded_name = ?", (key.folded_name,))
            return [token_id for (token_id,) in rows]

    def answered_by(self, question: str) -> str | None:
        """The server that answered this within the last week, with a hit or a miss."""
        with self._transaction() as connection:
            row = connection.execute(
                "SELECT server FROM answered WHERE question = ? AND abs(? - time) < ?",
                (question, time.time(), FRESH_SECONDS),
            ).fetchone()
        return row[0] if row else None

    def store(self, server: str, questions: Iterable[str], records: Iterable[Record] = ()) -> None:
        with self._transaction() as connection:
            for record in records:
                _store_record(connection, record)
            connection.executemany(
                "REPLACE INTO answered VALUES (?, ?, ?)", [(question, server, time.time()) for question in questions]
            )

    def _token_image_url(self, key: CardKey) -> str | None:
        with self._transaction() as connection:
            urls = connection.execute(
                """SELECT image_url, min(names.rowid) FROM names JOIN cards USING (oracle_id)
                   WHERE folded_name = ? AND kind = 'token' AND power IS ? AND toughness IS ? AND colors = ?
                   GROUP BY oracle_id""",
                (key.folded_name, key.power, key.toughness, sort_colors(key.colors)),
            ).fetchall()
        # Several matches differ in their abilities, and the wrong scan would mislead.
        return urls[0][0] if len(urls) == 1 else None

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        """Connects anew each time, so that another program may share, replace or delete the file."""
        with self._lock:
            try:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                with closing(sqlite3.connect(self.path)) as connection, connection:
                    connection.executescript(SCHEMA)
                    yield connection
            except OSError as error:
                raise Fault(State.CACHE_UNWRITABLE, str(error)) from error
            except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
                raise self._recover_from(error) from error

    def _recover_from(self, error: Exception) -> Fault:
        # Stored text that is no longer UTF-8 fails in Python, with no code from SQLite.
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT)
        if code & PRIMARY_CODE_MASK not in DAMAGE_CODES:
            return Fault(State.CACHE_UNWRITABLE, f"{self.path}: {error}")
        try:
            self.path.replace(self.path.with_suffix(".damaged"))
        except OSError as refusal:
            return Fault(State.CACHE_UNWRITABLE, str(refusal))
        return Fault(State.CACHE_DAMAGED, f"{self.path} was set aside: {error}")


def _store_record(connection: sqlite3.Connection, record: Record) -> None:
    connection.execute(
        "REPLACE INTO cards VALUES (?, ?, ?, ?)",
        (record.oracle_id, record.kind, record.is_tournament_card, record.json),
    )
    connection.execute("DELETE FROM names WHERE oracle_id = ?", (record.oracle_id,))
    connection.executemany(
        "INSERT INTO names VALUES (?, ?, ?, ?, ?, ?, ?)", [(record.oracle_id, *name) for name in record.names]
    )
    connection.executemany("INSERT OR IGNORE INTO token_ids VALUES (?, ?)", record.tokens)
