"""The three panels over the cards: the mana curve, what is automated, and legality."""

from collections import Counter

import pygame

from game.decks import Deck
from game.decks.formats import FORMATS, unchecked_sentence
from game.i18n import _, ngettext
from game.ui import drawing, theme
from game.ui.screens.decks.desk import Desk
from game.ui.screens.decks.parts import UNKNOWN_COLOR, draw_line
from game.ui.screens.table.paint import assisted
from game.ui.widgets import Action, Canvas, Control, Dropdown
from game.ui.widgets.page import SHEEN, cut, split

HIGHEST_VALUE = 7  # dearer cards share its bar
ANY_FORMAT = "any"


def format_options() -> dict[str, str]:
    return {ANY_FORMAT: _("Any format"), **FORMATS}


def mana_curve(deck: Deck) -> list[int]:
    """How many spells it has of each mana value."""
    curve = [0] * (HIGHEST_VALUE + 1)
    for name, count in (Counter(deck.commanders) + Counter(deck.cards)).items():
        if deck.knows(name) and "Land" not in (card := deck.card(name)).types:
            curve[min(card.mana_cost.value, HIGHEST_VALUE)] += count
    return curve


class Figures:
    """`variants` maps their names to titles."""

    def __init__(self, desk: Desk, variants: dict[str, str], show_problems: Action) -> None:
        self._desk, self._titles, self._show_problems = desk, variants, show_problems
        self._variants = Dropdown("check.variant", lambda name: setattr(desk, "variant", name))
        self._formats = Dropdown("check.format", lambda key: desk.set_format(None if key == ANY_FORMAT else key))

    def draw(self, canvas: Canvas, rect: pygame.Rect) -> None:
        px, rect = canvas.px, rect.copy()
        curve, automation = (cut(rect, "left", round(width), px(12)) for width in [rect.width * 0.28] * 2)
        _draw_curve(canvas, _panel(canvas, curve, _("MANA CURVE")), self._desk.deck)
        _draw_automation(canvas, _panel(canvas, automation, _("AUTOMATION")), self._desk.deck)
        self._draw_legality(canvas, _panel(canvas, rect, _("LEGALITY")))

    def _draw_legality(self, canvas: Canvas, room: pygame.Rect) -> None:
        px, desk = canvas.px, self._desk
        limit = cut(room, "top", px(38), px(8))
        variant = cut(limit, "left", round(limit.width * 0.56), px(8))
        self._variants.draw(canvas, variant, self._titles, desk.variant)
        self._formats.draw(canvas, limit, format_options(), desk.format_limit or ANY_FORMAT)
        icon, color = drawing.WARNING, theme.MAIN_BUTTON
        if problems := desk.problems:
            words = ngettext("It breaks {count} rule.", "It breaks {count} rules.", len(problems))
            verdict, detail = words.format(count=len(problems)), _("An illegal deck can still be played.")
        elif desk.deck.unknown or unchecked_sentence(desk.deck, desk.format_limit):
            verdict, detail = _("Not fully checked"), _("The card database lacks some of its cards.")
        else:
            icon, color, verdict, detail = drawing.CHECK, theme.PLAYABLE, _("Legal deck"), ""
        if detail and canvas.add(Control("check.verdict", room.copy(), self._show_problems)):
            color = theme.GOLD
        first = cut(room, "top", room.height // 2)
        canvas.icon(icon, 18, color, midleft=cut(first, "left", px(26)).midleft)
        draw_line(canvas, first, verdict, theme.STRONG.colored(color))
        draw_line(canvas, room, detail, theme.NOTE)


def _panel(canvas: Canvas, rect: pygame.Rect, label: str) -> pygame.Rect:
    canvas.panel(rect, top=SHEEN, alpha=235)
    room = rect.inflate(-canvas.px(32), -canvas.px(24))
    canvas.text(label, theme.LABEL, room.width, topleft=cut(room, "top", canvas.px(26)).topleft)
    return room


def _draw_curve(canvas: Canvas, room: pygame.Rect, deck: Deck) -> None:
    px, curve = canvas.px, mana_curve(deck)
    for value, (column, count) in enumerate(zip(split(room, len(curve), px(6)), curve, strict=True)):
        label = f"{value}+" if value == HIGHEST_VALUE else str(value)
        canvas.text(label, theme.NOTE.sized(14), center=cut(column, "bottom", px(16), px(3)).center)
        bar = cut(column, "bottom", max(px(2), (column.height - px(20)) * count // max(1, *curve)))
        canvas.panel(bar, theme.BRASS if count else theme.LINE, None, top=theme.GOLD if count else None, radius=3)
        if count:
            canvas.text(str(count), theme.STRONG.sized(14), midbottom=bar.midtop)


def _draw_automation(canvas: Canvas, room: pygame.Rect, deck: Deck) -> None:
    px, dealt = canvas.px, Counter(deck.commanders) + Counter(deck.cards)
    by_hand, unknown = sum(deck.assisted.values()), sum(dealt[name] for name in deck.unknown)
    automated = dealt.total() - by_hand - unknown
    shares = (
        (ngettext("{count} automated card", "{count} automated cards", automated), automated, theme.PLAYABLE),
        (ngettext("{count} assisted card", "{count} assisted cards", by_hand), by_hand, assisted.COLOR),
        (ngettext("{count} unknown card", "{count} unknown cards", unknown), unknown, UNKNOWN_COLOR),
    )
    bar = cut(room, "top", px(12), px(10))
    canvas.panel(bar, theme.GROUND, radius=4)
    width, height = bar.width, room.height // len(shares)
    for words, count, color in shares:
        row = cut(room, "top", height)
        if count:
            canvas.panel(cut(bar, "left", max(px(3), width * count // dealt.total())), color, None, radius=4)
        dot = pygame.Rect(0, 0, px(10), px(10)).move_to(midleft=cut(row, "left", px(20)).midleft)
        canvas.panel(dot, color if count else theme.LINE, None, radius=10)
        draw_line(canvas, row, words.format(count=count), theme.BODY if count else theme.NOTE)
