"""Card data in SQLite, with a note of every question that a server has answered."""

import sqlite3
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from cardcache.keys import CardKey, fold
from cardcache.printings import Printing, Translated
from cardcache.records import Record, sort_colors
from cardcache.status import Fault, State

# The version is in the file's name, so that two releases can share a folder. Raise it with any change below.
SCHEMA_VERSION = 2
SCHEMA = """
CREATE TABLE IF NOT EXISTS cards (
    oracle_id TEXT PRIMARY KEY, kind TEXT NOT NULL, is_tournament_card INTEGER NOT NULL, json BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS names (
    oracle_id TEXT NOT NULL, name TEXT NOT NULL, folded_name TEXT NOT NULL, is_whole_card INTEGER NOT NULL,
    power TEXT, toughness TEXT, colors TEXT NOT NULL, image_url TEXT);
CREATE INDEX IF NOT EXISTS names_by_name ON names (folded_name);
CREATE INDEX IF NOT EXISTS names_by_card ON names (oracle_id);
CREATE TABLE IF NOT EXISTS token_ids (folded_name TEXT, id TEXT, PRIMARY KEY (folded_name, id));
CREATE TABLE IF NOT EXISTS printings (
    folded_name TEXT, language TEXT, name TEXT NOT NULL, type_line TEXT NOT NULL, text TEXT NOT NULL, image_url TEXT,
    PRIMARY KEY (folded_name, language));
CREATE TABLE IF NOT EXISTS answered (question TEXT PRIMARY KEY, server TEXT NOT NULL, time REAL NOT NULL);
"""
# Among the cards that answer to one folded name. Playtest and joke cards borrow the names of real ones.
BEST_FIRST = "ORDER BY is_tournament_card DESC, is_whole_card DESC, name = :name DESC, names.rowid"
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
        if key.language and (url := self._translated_image_url(key)):
            return url
        with self._transaction() as connection:
            row = connection.execute(
                f"""SELECT image_url FROM names JOIN cards USING (oracle_id)
                    WHERE folded_name = :folded AND kind = :kind {BEST_FIRST}""",
                {"name": key.name, "folded": key.folded_name, "kind": key.kind},
            ).fetchone()
        return row[0] if row else None

    def printings(self, keys: Iterable[CardKey]) -> dict[CardKey, Printing]:
        query = "SELECT name, type_line, text FROM printings WHERE folded_name = ? AND language = ?"
        with self._transaction() as connection:
            rows = {key: connection.execute(query, (key.folded_name, key.language)).fetchone() for key in keys}
        return {key: Printing(*row) for key, row in rows.items() if row}

    def find(self, names: Iterable[str]) -> dict[str, bytes]:
        """The JSON of each card that is known by one of these names. Tokens are not cards."""
        query = f"""SELECT json FROM names JOIN cards USING (oracle_id)
                    WHERE folded_name = :folded AND (folded_name != '' OR name = :name) AND kind != 'token'
                    {BEST_FIRST}"""
        with self._transaction() as connection:
            # A command line can hold bytes that are no text, which SQLite refuses.
            asked = {name: {"name": name.encode(errors="replace").decode(), "folded": fold(name)} for name in names}
            rows = {name: connection.execute(query, values).fetchone() for name, values in asked.items()}
        return {name: row[0] for name, row in rows.items() if row}

    def cards(self) -> list[bytes]:
        """The JSON of one card for each name, in order of name."""
        with self._transaction() as connection:
            rows = connection.execute(
                """SELECT name, json FROM names JOIN cards USING (oracle_id) WHERE is_whole_card AND kind != 'token'
                   ORDER BY is_tournament_card, names.rowid DESC"""
            )
            return [json for _name, json in sorted(dict(rows).items())]

    def names(self) -> list[str]:
        """Those of faces too. Tournament cards come first."""
        with self._transaction() as connection:
            rows = connection.execute(
                "SELECT name FROM names JOIN cards USING (oracle_id) WHERE kind != 'token' "
                "ORDER BY is_tournament_card DESC"
            )
            return [name for (name,) in rows]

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
                _store_card(connection, record)
                _store_names(connection, record)
                connection.executemany("INSERT OR IGNORE INTO token_ids VALUES (?, ?)", record.tokens)
            connection.executemany(
                "REPLACE INTO answered VALUES (?, ?, ?)", [(question, server, time.time()) for question in questions]
            )

    def store_printings(self, language: str, translations: Iterable[Translated]) -> None:
        rows = [(fold(name), language, *printing, url) for name, printing, url in translations]
        with self._transaction() as connection:
            connection.executemany("REPLACE INTO printings VALUES (?, ?, ?, ?, ?, ?)", rows)

    def store_bulk(self, records: Iterable[Record]) -> int:
        """Store all of these cards or, if interrupted, none. Returns how many.

        Tokens are left out, since one is told from its namesakes by the cards that lead to it. A known card keeps its
        link, or a scan that is on disk would be lost to another printing's.
        """
        count = 0
        with self._transaction() as connection:
            known = set(connection.execute("SELECT oracle_id, name FROM names WHERE is_whole_card AND image_url != ''"))
            for record in records:
                if record.kind != "token":
                    count += 1
                    _store_card(connection, record)
                    if (record.oracle_id, record.names[0].name) not in known:
                        _store_names(connection, record)
        return count

    def _translated_image_url(self, key: CardKey) -> str | None:
        """None too if the server turned out to have no such file."""
        with self._transaction() as connection:
            row = connection.execute(
                """SELECT image_url FROM printings WHERE folded_name = ? AND language = ?
                   AND NOT EXISTS (SELECT 1 FROM answered WHERE question = 'image ' || image_url)""",
                (key.folded_name, key.language),
            ).fetchone()
        return row[0] if row else None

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


def _store_card(connection: sqlite3.Connection, record: Record) -> None:
    connection.execute(
        "REPLACE INTO cards VALUES (?, ?, ?, ?)",
        (record.oracle_id, record.kind, record.is_tournament_card, record.json),
    )


def _store_names(connection: sqlite3.Connection, record: Record) -> None:
    connection.execute("DELETE FROM names WHERE oracle_id = ?", (record.oracle_id,))
    connection.executemany(
        "INSERT INTO names VALUES (?, ?, ?, ?, ?, ?, ?, ?)", [(record.oracle_id, *name) for name in record.names]
    )
