import errno
import os
from pathlib import Path

import msgspec
import pytest

from game import storage
from game.errors import InputError
from game.storage import FileFormat, latest_first


class Note(msgspec.Struct):
    words: str


FORMAT = FileFormat(Note, version=2, most_bytes=10_000)


def test_what_is_written_is_read_back_and_can_be_deleted(tmp_path):
    path = tmp_path / "new" / "note.json"
    assert FORMAT.read(path) is None
    FORMAT.write(path, Note("first"))
    FORMAT.write(path, Note("второй"))
    assert FORMAT.read(path) == Note("второй")
    FORMAT.delete(path)
    assert list(path.parent.iterdir()) == []


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "damaged"),
        (b'{"version": 2, "content": {"wor', "damaged"),
        (b'{"version": 2, "content": {"words": 5}}', "damaged"),
        (b'{"version": 2, "content": {"words": "\xff"}}', "damaged"),
        (b'{"version": 2}', "damaged"),
        (b'{"version": 2, "content": ' + b"[" * 9000, "damaged"),
        (b'{"version": 3, "other": []}', "newer version"),
        (b" " * 10_001, "too large"),
    ],
    ids=["empty", "cut", "wrong type", "not UTF-8", "no content", "deep", "newer", "large"],
)
def test_a_file_that_cannot_be_read_is_named_and_left_alone(tmp_path, data, cause):
    path = tmp_path / "note.json"
    path.write_bytes(data)
    for use in (FORMAT.read, FORMAT.delete, lambda path: FORMAT.write(path, Note("new"))):
        with pytest.raises(InputError, match=rf"note\.json.*{cause}"):
            use(path)
    assert path.read_bytes() == data


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def fill_the_disk(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "note.json"
    FORMAT.write(path, Note("old"))
    monkeypatch.setattr(os, "fsync", fill_the_disk)
    with pytest.raises(InputError, match="No space left"):
        FORMAT.write(path, Note("new"))
    assert FORMAT.read(path) == Note("old")
    assert list(tmp_path.iterdir()) == [path]


def test_an_older_file_goes_through_each_migration_and_is_not_changed(tmp_path):
    migrations = {1: lambda old: {"text": old["line"]}, 2: lambda old: {"words": old["text"].strip()}}
    newest, path = FileFormat(Note, version=3, migrations=migrations), tmp_path / "note.json"
    for data in ('{"version": 1, "content": {"line": " old "}}', '{"version": 2, "content": {"text": "old "}}'):
        path.write_text(data)
        assert newest.read(path) == Note("old")
        assert path.read_text() == data
    path.write_text('{"version": 1, "content": {"text": "of another version"}}')
    with pytest.raises(InputError, match="damaged"):
        newest.read(path)


def test_a_file_that_could_not_be_read_again_is_not_written(tmp_path):
    path = tmp_path / "note.json"
    FORMAT.overwrite(path, Note("short"))
    with pytest.raises(InputError, match="too large"):
        FORMAT.overwrite(path, Note("long" * 3000))
    assert FORMAT.read(path) == Note("short")


@pytest.fixture
def in_use(monkeypatch):
    """Makes a method of Path fail so many times, as it does on Windows while another program has the file open."""
    monkeypatch.setattr(storage, "RETRIES", 3)
    monkeypatch.setattr(storage, "RETRY_SECONDS", 0)

    def refuse(method, times):
        real, refusals = getattr(Path, method), [PermissionError(errno.EACCES, "Access is denied")] * times

        def refusing(*arguments, **keywords):
            if refusals:
                raise refusals.pop()
            return real(*arguments, **keywords)

        monkeypatch.setattr(Path, method, refusing)

    return refuse


def test_a_file_that_is_in_use_for_a_moment_is_waited_for(tmp_path, in_use):
    path = tmp_path / "note.json"
    in_use("replace", 3)
    FORMAT.write(path, Note("new"))
    in_use("open", 3)
    assert FORMAT.read(path) == Note("new")
    in_use("unlink", 3)
    FORMAT.delete(path)
    assert list(tmp_path.iterdir()) == []


def test_a_file_that_stays_in_use_is_reported_and_kept(tmp_path, in_use):
    path = tmp_path / "note.json"
    FORMAT.write(path, Note("old"))
    in_use("replace", 4)
    with pytest.raises(InputError, match="Access is denied"):
        FORMAT.write(path, Note("new"))
    assert (FORMAT.read(path), list(tmp_path.iterdir())) == (Note("old"), [path])


def test_a_file_that_another_client_deletes_meanwhile_is_not_listed(tmp_path, monkeypatch):
    old, gone, new = (tmp_path / f"{name}.json" for name in ("old", "gone", "new"))
    for seconds, path in enumerate((old, new), 1_700_000_000):
        path.touch()
        os.utime(path, (seconds, seconds))
    monkeypatch.setattr(Path, "glob", lambda _folder, _pattern: [old, gone, new])
    assert latest_first(tmp_path, ".json") == [new, old]
