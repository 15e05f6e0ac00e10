"""Things that move. Time reaches them only as the `dt` of `update`."""

from game.ui.animation.abandon import Abandon
from game.ui.animation.overlay import Overlay
from game.ui.animation.scheme_reveal import SchemeReveal
from game.ui.animation.slide_under import SlideUnder

__all__ = ["Abandon", "Overlay", "SchemeReveal", "SlideUnder"]
