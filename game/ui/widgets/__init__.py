"""Widgets are drawn anew in each frame, and register a named control as they are drawn."""

from game.ui.widgets.buttons import button, icon_button, segmented, text_button
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.controls import Action, Control
from game.ui.widgets.dropdown import Dropdown
from game.ui.widgets.scroll import ScrollArea

__all__ = ["Action", "Canvas", "Control", "Dropdown", "ScrollArea", "button", "icon_button", "segmented", "text_button"]
