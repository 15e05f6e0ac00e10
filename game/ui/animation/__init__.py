"""Things that move. Time reaches them only as the `dt` of `update`."""

from game.ui.animation.abandon import Abandon
from game.ui.animation.director import Director
from game.ui.animation.fade_away import FadeAway
from game.ui.animation.overlay import Overlay
from game.ui.animation.scheme_reveal import SchemeReveal
from game.ui.animation.slide_under import SlideUnder
from game.ui.animation.vanguard_entrance import Arrival, VanguardEntrance

__all__ = ["Abandon", "Arrival", "Director", "FadeAway", "Overlay", "SchemeReveal", "SlideUnder", "VanguardEntrance"]
