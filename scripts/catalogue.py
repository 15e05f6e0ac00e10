"""Keeps the catalogues up with the code. docs/languages.md describes it.

`python scripts/catalogue.py` merges the code's strings into each .po file, compiles it, and lists what is lacking.
"""

import io
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parents[1]
CATALOGUES = sorted(ROOT.glob("assets/locale/*/LC_MESSAGES/*.po"))


def strings_in_code() -> Catalog:
    template = Catalog()
    for path in sorted(ROOT.glob("game/**/*.py"), key=Path.as_posix):
        if "game.i18n" in path.read_text(encoding="utf-8") or path.name == "i18n.py":
            for _line, message, _comments, context in extract_from_file("python", path):
                template.add(message, locations=[(path.relative_to(ROOT).as_posix(), 0)], context=context)
    return template


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file)


def merged(path: Path) -> Catalog:
    catalogue, template = read(path), strings_in_code()
    template.creation_date = catalogue.creation_date
    catalogue.update(template, no_fuzzy_matching=True)
    return catalogue


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def untranslated(catalogue: Catalog) -> list[Message]:
    return [message for message in catalogue if message.id and (message.fuzzy or not all(forms(message.string)))]


def compiled(catalogue: Catalog) -> bytes:
    content = io.BytesIO()
    write_mo(content, catalogue)
    return content.getvalue()


def write(path: Path, catalogue: Catalog) -> None:
    for message in catalogue:
        message.flags &= {"fuzzy"}  # Babel takes "{share}% of" for a %-format
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    path.with_suffix(".mo").write_bytes(compiled(read(path)))


def main() -> None:
    for path in CATALOGUES:
        catalogue = merged(path)
        write(path, catalogue)
        lacking = untranslated(catalogue)
        for message in lacking:
            print(f"{message.locations[0][0]}: {message.id!r}")
        print(f"{path.relative_to(ROOT)}: {len(lacking)} of {len(catalogue)} strings are not translated")


if __name__ == "__main__":
    main()
