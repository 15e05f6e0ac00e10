"""The gallery of schemes and vanguards, with the scheme-deck builder."""

from game.ui.screens.gallery.picker import VanguardPicker
from game.ui.screens.gallery.screen import GalleryScreen

__all__ = ["GalleryScreen", "VanguardPicker"]
