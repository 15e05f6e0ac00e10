"""Translation of everything that a player reads. docs/languages.md says how to keep it up."""

import gettext
import locale
import os
import subprocess
import sys
import tomllib
from collections.abc import Callable, Iterable
from functools import cache, wraps
from importlib.resources import files
from typing import Any, Final, Literal, TypeVar

DOMAIN = "grand-scheme"
ENGLISH: Final = "en"
LANGUAGES = {ENGLISH: "English", "ru": "Русский"}
LOCALE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")

T = TypeVar("T")
LanguageSetting = Literal["system", "en", "ru"]

_setting = "system"


def set_language(setting: LanguageSetting) -> None:
    global _setting
    _setting = setting


def language() -> str:
    """Whatever keeps translated words must keep them by this."""
    return system_language() if _setting == "system" else _setting


def per_language(make: Callable[[], T]) -> Callable[[], T]:
    """Like `functools.cache`, for a function whose result holds translated words."""
    kept = cache(lambda _code: make())
    return wraps(make)(lambda: kept(language()))


@cache
def system_language() -> str:
    """The first of the user's languages that the game speaks."""
    wanted = next(filter(None, map(os.environ.get, LOCALE_VARIABLES)), "") or _desktop_languages()
    codes = (name[:2].lower() for name in wanted.split(":"))
    return next((code for code in codes if code in LANGUAGES), ENGLISH)


def _desktop_languages() -> str:
    """Windows and macOS set no variables for a program that is started from the desktop."""
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    if sys.platform == "darwin":
        try:
            listed = subprocess.check_output(["defaults", "read", "-g", "AppleLanguages"], timeout=2)
        except (OSError, subprocess.SubprocessError):
            return ""
        return ":".join(name.strip('()" \n') for name in listed.decode(errors="replace").split(","))
    return ""


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, str(files("assets") / "locale"), [code], fallback=True)


def _(message: str) -> str:
    return _catalogue(language()).gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue(language()).ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """For an English word that has another meaning elsewhere."""
    return _catalogue(language()).pgettext(context, message)


@cache
def table(name: str, code: str) -> dict[str, Any]:
    """One of a language's TOML files. English has none."""
    file = files("assets") / "locale" / code / f"{name}.toml"
    return tomllib.loads(file.read_text(encoding="utf-8")) if file.is_file() else {}


def term(section: str, english: str) -> str:
    """A word that comes from data, such as a creature type or a built-in deck's title. An unknown one stays."""
    return str(table("terms", language()).get(section, {}).get(english, english))


def english_term(section: str, typed: str) -> str:
    """What the engine calls a word that a player has typed in their own language."""
    terms = table("terms", language()).get(section, {})
    return str(next((english for english, word in terms.items() if word.lower() == typed.lower()), typed))


def player_name(name: str) -> str:
    """Games store a built-in deck's player in English, numbered if two are alike."""
    stem = name.rstrip("0123456789 ")
    return term("names", stem) + name[len(stem) :]


def deck_title(title: str) -> str:
    return term("names", title)


def listed(words: Iterable[str]) -> str:
    return _(", ").join(words)


def number(value: float, places: int = 0) -> str:
    """With the language's own separators."""
    separators = {",": pgettext("between thousands", ","), ".": pgettext("before a fraction", ".")}
    return f"{value:,.{places}f}".translate(str.maketrans(separators))
