"""Translation of everything that a player reads."""

import gettext
from importlib.resources import files

_catalogue = gettext.translation("grand-scheme", str(files("assets") / "locale"), fallback=True)


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)
