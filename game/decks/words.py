"""What a deck's parts are called."""

from game.decks.deck import Section
from game.i18n import _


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
