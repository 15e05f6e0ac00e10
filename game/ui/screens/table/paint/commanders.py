"""Commanders: their slots in the command zone, their mark on the battlefield, and the damage that they have dealt."""

from collections.abc import Iterator
from functools import lru_cache

import pygame

from game.abilities.definitions import Card
from game.abilities.terms import Zone
from game.engine.commanders import LETHAL_DAMAGE, TAX
from game.engine.game import Game
from game.engine.state import Id
from game.i18n import _
from game.ui import drawing, theme
from game.ui.card_words import card_name, name_of
from game.ui.faces import face_of
from game.ui.screens.table.layout import SeatLayout
from game.ui.screens.table.table import Table
from game.ui.screens.table.threats import Tally, tallies
from game.ui.widgets import Canvas, Control

ROOMY_SLOT = 110
TINY_SLOT = 60
ABSENT_SHADE = (70, 70, 80)
CROWN_DISC = 26
CHIP_TRIM = 32  # the crown and the padding
CHIP_GAP = 3
REST_WIDTH = 28
WORRYING_DAMAGE = 14


def draw_slot(canvas: Canvas, table: Table, place: int, rect: pygame.Rect) -> None:
    """What stands for a commander while it is away."""
    view, commander = table.view, table.view.state.commanders[place]
    thing = next((thing for thing, found in view.state.objects.items() if found.commander == place), None)
    if thing is not None and view.is_in(thing, Zone.COMMANDERS):
        return
    short, full, sentence = _whereabouts(view, thing, commander.owner)
    tip = sentence.format(
        card=card_name(commander.card.name), player="" if thing is None else name_of(view, view.controller(thing))
    )
    canvas.add(Control(f"commander:{place}", rect, tooltip=tip, subject=commander.card))
    canvas.blit(_shaded(canvas.sprites.card(face_of(commander.card), rect.size, compact=True)), topleft=rect.topleft)
    y = rect.top
    if rect.width >= canvas.px(TINY_SLOT):
        y = canvas.icon(drawing.CROWN, 20, theme.BRASS, midbottom=(rect.centerx, rect.centery - canvas.px(10))).bottom
    words = full if rect.width >= canvas.px(ROOMY_SLOT) else short
    canvas.text(words, theme.BADGE.colored(theme.GOLD), midtop=(rect.centerx, y))


def _whereabouts(view: Game, thing: Id | None, owner: Id) -> tuple[str, str, str]:
    """A word for a small slot, words for a large one, and a sentence."""
    if thing is None and not view.exists(owner):
        return _("Gone"), _("Gone"), _("{card} has left the game with its owner.")
    if thing is None:
        return _("Hidden"), _("Hidden"), _("{card} is in a hand or a library.")
    zone = view.object(thing).zone
    if zone is Zone.BATTLEFIELD and view.controller(thing) != owner:
        return _("Stolen"), _("Stolen"), _("{card} is on the battlefield, under the control of {player}.")
    return {
        Zone.BATTLEFIELD: (_("In play"), _("In play"), _("{card} is on the battlefield.")),
        Zone.PHASED_OUT: (_("Away"), _("Phased out"), _("{card} is phased out.")),
        Zone.GRAVEYARD: (_("Grave"), _("Graveyard"), _("{card} is in the graveyard.")),
        Zone.EXILE: (_("Exile"), _("In exile"), _("{card} is in exile.")),
        Zone.HAND: (_("Hand"), _("In hand"), _("{card} is in its owner’s hand.")),
        Zone.LIBRARY: (_("Library"), _("In library"), _("{card} is in the library.")),
    }.get(zone, (_("Stack"), _("On stack"), _("{card} is on the stack.")))


@lru_cache(maxsize=16)
def _shaded(card: pygame.Surface) -> pygame.Surface:
    shaded = card.copy()
    shaded.fill(ABSENT_SHADE, special_flags=pygame.BLEND_RGB_MULT)
    return shaded


def draw_tax(canvas: Canvas, table: Table, place: int, rect: pygame.Rect) -> None:
    commander = table.view.state.commanders[place]
    if not table.view.exists(commander.owner):
        return
    tax = TAX * commander.times_cast
    color = theme.MAIN_BUTTON if tax else theme.MUTED
    label = _("Tax {tax}").format(tax=tax)
    if rect.width < max(canvas.px(TINY_SLOT), canvas.text_width(label, theme.BADGE) + canvas.px(8)):
        label = f"+{tax}"
    pill = canvas.pill(label, color, solid=bool(tax), midbottom=rect.move(0, 3).midbottom)
    tip = _("Casting it from the command zone costs {tax} more. Each such casting adds {step}.")
    canvas.hint(pill, tip.format(tax=tax, step=TAX))


def draw_crown(canvas: Canvas, owner: str, card: pygame.Rect) -> None:
    """On a commander on the battlefield."""
    disc = pygame.Rect((0, 0), canvas.px.size(CROWN_DISC, CROWN_DISC)).move_to(center=card.move(1, -2).topleft)
    canvas.panel(disc, theme.BRASS, theme.GROUND, top=theme.GOLD, radius=CROWN_DISC)
    canvas.icon(drawing.CROWN, CROWN_DISC - 9, theme.INK, center=disc.center)
    canvas.hint(disc, _("This is {player}’s commander.").format(player=owner))


def draw_damage(canvas: Canvas, table: Table, seat: SeatLayout) -> None:
    """A chip for each commander that has hit the player. Without room for all, the least share one."""
    px, row, player = canvas.px, seat.commander_damage, name_of(table.view, seat.seat)
    counts = sorted(tallies(table.reply, seat.seat), key=lambda tally: -tally.dealt - tally.coming)
    if not counts:
        return
    for labels, rest in _spellings(counts):
        widths = [canvas.text_width(label, theme.BADGE) + px(CHIP_TRIM) for label in labels]
        if (total := sum(widths) + px(CHIP_GAP) * (len(widths) - 1) + px(REST_WIDTH) * bool(rest)) <= row.width:
            break
    left = row.centerx - total // 2 if seat.enlarged else row.right - total
    for tally, label, width in zip(counts, labels, widths, strict=False):
        chip = row.move_to(left=left, width=width)
        _draw_chip(canvas, chip, label, tally, table.colors[tally.commander.owner])
        canvas.hint(chip, _tally_text(tally, player))
        left = chip.right + px(CHIP_GAP)
    if rest:
        chip = row.move_to(left=left, width=px(REST_WIDTH - CHIP_GAP))
        canvas.panel(chip, theme.GROUND, theme.MUTED, radius=8)
        canvas.text("…", theme.BADGE, center=chip.center)
        canvas.hint(chip, "\n".join(_tally_text(tally, player) for tally in rest))


def _spellings(counts: list[Tally]) -> Iterator[tuple[list[str], list[Tally]]]:
    """From the longest to the shortest: the labels of chips, and what is left out."""
    for letters in (None, 1):
        yield [f"{_first_name(tally.commander.card)[:letters]} {_figure(tally)}" for tally in counts], []
    for shown in range(len(counts), 0, -1):
        yield [*map(_figure, counts[:shown])], counts[shown:]


def _draw_chip(canvas: Canvas, chip: pygame.Rect, label: str, tally: Tally, owners_color: theme.Color) -> None:
    worrying = tally.dealt + tally.coming >= WORRYING_DAMAGE
    fill = theme.ATTACK if tally.is_lethal else theme.mix(theme.GROUND, theme.ATTACK, 0.3 * worrying)
    canvas.panel(chip, fill, theme.ATTACK if worrying else owners_color, radius=8)
    icon = drawing.WARNING if tally.is_lethal else drawing.CROWN
    mark = canvas.icon(
        icon, 18, theme.INK if tally.is_lethal else owners_color, midleft=chip.move(canvas.px(5), 0).midleft
    )
    style = theme.BADGE.colored(theme.INK if tally.is_lethal else theme.TEXT)
    canvas.text(label, style, midleft=(mark.right + canvas.px(3), chip.centery + 1))


def _first_name(card: Card) -> str:
    return card_name(card.name).partition(",")[0]


def _figure(tally: Tally) -> str:
    return f"{tally.dealt}+{tally.coming}" if tally.coming else str(tally.dealt)


def _tally_text(tally: Tally, player: str) -> str:
    if tally.coming:
        words = _("{card} has dealt {dealt} combat damage to {player}, and {coming} more is coming. {most} is lethal.")
    else:
        words = _("{card} has dealt {dealt} combat damage to {player}. {most} is lethal.")
    card = card_name(tally.commander.card.name)
    return words.format(card=card, dealt=tally.dealt, coming=tally.coming, player=player, most=LETHAL_DAMAGE)
