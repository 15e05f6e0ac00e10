"""Words about decks that are said in several places."""

from game.decks.deck import Section
from game.i18n import _, ngettext


def section_titles() -> dict[Section, str]:
    """In the order in which they are shown. Each takes a `count`."""
    return {
        Section.COMMANDER: _("Commander ({count})"),
        Section.VANGUARD: _("Vanguard ({count})"),
        Section.MAIN: _("Main deck ({count})"),
        Section.COMPANION: _("Companion ({count})"),
        Section.SIDEBOARD: _("Sideboard ({count})"),
        Section.SCHEMES: _("Schemes ({count})"),
        Section.LEFT_OUT: _("Not in the deck ({count})"),
    }


def too_many_copies(name: str, count: int, most: int) -> str:
    """A clause with no full stop."""
    words = ngettext(
        "{count} copies of “{name}”; only {most} is allowed",
        "{count} copies of “{name}”; at most {most} are allowed",
        most,
    )
    return words.format(count=count, name=name, most=most)
