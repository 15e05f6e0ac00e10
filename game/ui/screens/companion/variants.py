"""The variants that the companion keeps."""

from game.i18n import _
from game.session.companion import Variant
from game.ui.art import palette
from game.ui.art.emblem import Emblem
from game.ui.widgets.banner import Banner


def banners() -> dict[Variant, Banner]:
    archenemy = _("One player with 40 life and a scheme deck, against a team of heroes.")
    rumble = _("Everyone has 40 life and a scheme deck, and fights alone.")
    vanguard = _("No schemes. Each player's vanguard changes their life, hand and rules.")
    return {
        "archenemy": Banner("archenemy", _("Archenemy"), archenemy, palette.CRIMSON, Emblem.ECLIPSE),
        "rumble": Banner("rumble", _("Supervillain Rumble"), rumble, palette.VIOLET, Emblem.SKULL),
        "vanguard": Banner("vanguard", _("Vanguard only"), vanguard, "U", Emblem.WINGS),
    }
