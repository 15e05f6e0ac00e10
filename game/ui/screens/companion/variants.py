"""The variants that the companion keeps."""

from game.i18n import _
from game.session.companion import Variant
from game.ui.art import palette
from game.ui.art.emblem import Emblem
from game.ui.widgets.banner import Banner


def banners() -> dict[Variant, Banner]:
    archenemy = _("One player with a scheme deck, against a team of heroes.")
    commander = _("An archenemy with 60 life, against heroes who share 60.")
    gladiator = _("Commander, in which trials earn schemes from a common deck.")
    rumble = _("Everyone has 40 life and a scheme deck, and fights alone.")
    vanguard = _("No schemes. Vanguards change life, hands and rules.")
    return {
        "archenemy": Banner("archenemy", _("Archenemy"), archenemy, palette.CRIMSON, Emblem.ECLIPSE),
        "archenemy-commander": Banner("archenemy-commander", _("Archenemy Commander"), commander, "B", Emblem.CROWN),
        "rumble": Banner("rumble", _("Supervillain Rumble"), rumble, palette.VIOLET, Emblem.SKULL),
        "gladiator": Banner("gladiator", _("Gladiator"), gladiator, "R", Emblem.BLADES),
        "vanguard": Banner("vanguard", _("Vanguard only"), vanguard, "U", Emblem.WINGS),
    }
