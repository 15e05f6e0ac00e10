"""Cards on the table, with what has happened to them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache, partial

import pygame

from game.abilities.effects import PayMana
from game.abilities.mana import parse_cost
from game.abilities.terms import FINALITY, LORE, LOYALTY, MINUS_ONE, PLUS_ONE, STUN, Zone
from game.engine.counters import COUNTER_EFFECTS
from game.engine.game import Game
from game.engine.special_actions import turning_up_costs
from game.engine.state import Id, Ids
from game.i18n import _, pgettext
from game.ui import drawing, glossary, text, theme
from game.ui.art.face import CardFace
from game.ui.art.lettering import halved
from game.ui.card_words import card_name, counter_name
from game.ui.faces import at_chapter, cast_as, face_of
from game.ui.screens.table.markers import Marker, markers
from game.ui.screens.table.packing import Spot
from game.ui.screens.table.paint import assisted
from game.ui.screens.table.replies.reply import Mark
from game.ui.screens.table.table import Table
from game.ui.theme import Color, Point, Scale
from game.ui.widgets import Canvas, Control

MARK_COLORS = {Mark.PLAYABLE: theme.PLAYABLE, Mark.OPTION: theme.DECISION, Mark.CHOSEN: theme.GOLD}
COUNTER_COLORS = {PLUS_ONE: theme.PLAYABLE, MINUS_ONE: theme.ATTACK, STUN: theme.MANA["U"], FINALITY: theme.MANA["B"]}
CARD_RADIUS = 7
PILE_STEP = 4
MOST_PILE_EDGES = 2
PHASED_OUT_ALPHA = 90
SMALL_CARD = 64  # a card narrower than this has smaller badges
TINY_CARD = 52  # and this, room only for one at its top and one at its bottom


def face_now(view: Game, thing: Id) -> CardFace:
    """With its current text. Its printed numbers stay, since they are shown apart when they change."""
    found, current = view.object(thing), view.traits(thing)
    face = face_of(found.card)
    if current is not found.card:
        face = replace(face_of(current, found.card), power=face.power, toughness=face.toughness)
    if found.face_down and found.printed:
        return replace(face, true_name=card_name(found.printed.name), turning_cost=_least_turning_cost(view, thing))
    return at_chapter(face, found.counters[LORE]) if current.final_chapter and LORE in found.counters else face


def _least_turning_cost(view: Game, thing: Id) -> str | None:
    costs = [each.cost for each in turning_up_costs(view, thing)] if view.is_in(thing, Zone.BATTLEFIELD) else []
    mana = [each.cost for each in costs if isinstance(each, PayMana)]
    return min(mana, key=lambda cost: parse_cost(cost).value, default="") if costs else None


def face_to_read(view: Game, thing: Id) -> CardFace:
    """For whoever may look at a face-down card, its other side. For half a card on the stack, the whole."""
    found = view.object(thing)
    if found.face_down and found.printed:
        return face_of(found.printed)
    if found.zone is Zone.STACK and found.printed and found.printed.halves:
        return cast_as(face_of(found.printed), found.card.name)
    return face_now(view, thing)


def add_control(
    canvas: Canvas, table: Table, pile: Ids, rect: pygame.Rect, kind: str = "thing", tooltip: str = ""
) -> bool:
    """Makes players or objects clickable. Returns whether the pointer is on them."""
    control = Control(
        f"{kind}:{pile[0]}",
        rect,
        lambda: table.act(partial(table.reply.click, pile)),  # a lasting part's control outlives the reply
        lambda: table.act(partial(table.reply.right_click, pile)),
        tooltip=tooltip,
        subject=pile,
    )
    if table.reply.can_drag(pile[0]):

        def drop(point: Point) -> None:
            under = canvas.controls.at(point)
            table.drop(pile, under and under.subject)

        control = replace(control, on_drag=partial(table.drag, pile), on_drop=drop)
    return canvas.add(control)


def hovered_thing(canvas: Canvas) -> Id | None:
    subject = canvas.hovered and canvas.hovered.subject
    return subject[0] if isinstance(subject, tuple) else None


def to_tap(canvas: Canvas, table: Table) -> Ids:
    """What would pay for the card, or the entry of its menu, that is pointed at."""
    thing = hovered_thing(canvas)
    if thing is None or canvas.hovered is None:
        return ()
    kind, _colon, entry = canvas.hovered.name.partition(":")
    return () if kind == "refused" else table.reply.taps_for(thing, entry if kind == "choice" else "")


def highlight(table: Table, thing: Id) -> Color | None:
    mark = table.reply.mark(thing)
    if mark is not Mark.CHOSEN and thing in table.hints.advice.things:
        return theme.HINT
    if mark:
        return MARK_COLORS[mark]
    if thing in table.reply.attacks:
        return theme.ATTACK
    return theme.BLOCK if thing in table.reply.blocks else None


def draw_lit(canvas: Canvas, image: pygame.Surface, rect: pygame.Rect, color: Color | None) -> None:
    if color:
        canvas.glow(rect, color, 16, 1.2, CARD_RADIUS)
        canvas.outline(rect.inflate(canvas.px(3) * 2, canvas.px(3) * 2), color, 3, CARD_RADIUS + 2)
    canvas.blit(image, topleft=rect.topleft)


def look_of(table: Table, spot: Spot) -> object:
    """All that `draw_permanent` and `draw_badges` depend on. While it stays equal, neither is called again."""
    view, reply, thing = table.view, table.reply, spot.things[0]
    marks = highlight(table, thing), reply.badge(thing), reply.can_drag(thing)
    return spot, view.object(thing), view.traits(thing), _is_held_back(view, thing), marks, markers(view, thing)


def _is_held_back(view: Game, thing: Id) -> bool:
    return view.is_summoning_sick(thing) and view.controller(thing) in view.active_players


def draw_permanent(canvas: Canvas, table: Table, spot: Spot) -> None:
    thing, rect, step = spot.things[0], spot.rect, canvas.px(PILE_STEP)
    hovered = add_control(canvas, table, spot.things, spot.rect)
    image = canvas.sprites.card(face_now(table.view, thing), spot.upright_size, spot.tapped, compact=True)
    if table.view.is_in(thing, Zone.PHASED_OUT):
        image = image.copy()
        image.set_alpha(PHASED_OUT_ALPHA)
    color = highlight(table, thing)
    if not color and spot.upright_size[0] >= canvas.px(SMALL_CARD):
        canvas.glow(rect.move(0, step), theme.BLACK, 10, 0.9, CARD_RADIUS)
    for depth in range(min(len(spot.things) - 1, MOST_PILE_EDGES), 0, -1):
        canvas.blit(image, topleft=rect.move(depth * step, -depth * step).topleft)
    draw_lit(canvas, image, rect, color)
    if hovered and not color:
        canvas.outline(rect.inflate(step, step), theme.TEXT, 2, CARD_RADIUS)


def draw_badges(canvas: Canvas, table: Table, spot: Spot, tapping: int = 0) -> None:
    """`tapping` is how many of the pile would be tapped to pay for the card that is pointed at."""
    view, px, thing, rect = table.view, canvas.px, spot.things[0], spot.rect
    small, tiny = (spot.upright_size[0] < px(width) for width in (SMALL_CARD, TINY_CARD))
    tips = glossary.badges()
    if view.is_in(thing, Zone.COMMAND) and view.is_a(thing, "Vanguard"):
        foot = rect.move_to(height=rect.height // 5).move_to(bottom=rect.bottom)
        canvas.hint(foot, glossary.modifiers(view.traits(thing)))
    _draw_column(canvas, view, thing, rect, [*_counters(view, thing, small, tiny), *markers(view, thing)])
    if view.is_in(thing, Zone.BATTLEFIELD):
        draw_numbers(canvas, view, thing, rect, small)
    if len(spot.things) > 1:
        on_top = spot.tapped or (tiny and view.is_a(thing, "Creature"))
        place = rect.move(0, -px(4)).midtop if on_top else rect.move(-px(4), 0).midright
        canvas.hint(_plate(canvas, f"×{len(spot.things)}", theme.TEXT, small, solid=True, center=place), tips["pile"])
    if view.is_in(thing, Zone.PHASED_OUT):
        canvas.hint(_plate(canvas, _("Phased out"), theme.MUTED, small=True, center=rect.midbottom), tips["phased"])
    assisted.draw_badge(canvas, table, thing, rect)
    if badge := table.reply.badge(thing):
        _draw_tag(canvas, badge, rect)
    if tapping:
        canvas.outline(rect.inflate(px(6), px(6)), theme.MAIN_BUTTON, 3, CARD_RADIUS + 2)
        canvas.pill(_("Tap {count}").format(count=tapping), theme.MAIN_BUTTON, solid=True, center=rect.midbottom)


def _counters(view: Game, thing: Id, small: bool, tiny: bool) -> Iterator[Marker]:
    for kind, count in view.object(thing).counters.items():
        if kind != LOYALTY and count and not (tiny and kind in (PLUS_ONE, MINUS_ONE)):
            label = str(count) if small else counter_label(kind, count)
            if kind == LORE and (last := view.traits(thing).final_chapter):
                label = f"{count}/{last}" if small else _("{count} of {most}").format(count=count, most=last)
            yield Marker(label, label, glossary.counters(kind, count), COUNTER_COLORS.get(kind, theme.GOLD))


def _draw_column(canvas: Canvas, view: Game, thing: Id, rect: pygame.Rect, shown: list[Marker]) -> None:
    """Over the picture, and higher when there are so many that they would reach a creature's size."""
    if not shown:
        return
    px, found = canvas.px, view.object(thing)
    style, room = theme.BADGE.sized(14).scaled(px), rect.width + px(12)
    rows = [
        (text.elide(line, style, room), marker)
        for marker in shown
        for line in ([marker.label] if text.width_of(marker.label, style) <= room else halved(marker.label))
    ]
    y = rect.top + rect.height // 6 if found.zone is Zone.COMMAND else rect.centery - px(12)
    if found.face_down and found.printed:
        y = rect.centery + px(2)  # under what turning it up costs
    step = text.font(style).get_height()
    y = max(rect.top, min(y, rect.bottom - px(14) * view.is_a(thing, "Creature") - step * len(rows)))
    for place, (line, marker) in enumerate(rows):
        plate = _plate(canvas, line, marker.color, small=True, solid=True, midtop=(rect.centerx, y + place * step))
        canvas.hint(plate, marker.meaning)


def _draw_tag(canvas: Canvas, words: str, card: pygame.Rect) -> None:
    """Above the card's name, on two lines if one would run into its neighbours' tags."""
    fits = canvas.text_width(words, theme.BADGE) <= card.width
    bottom = card.top + canvas.px(6)
    for line in reversed([words] if fits else halved(words)):
        bottom = _plate(canvas, line, theme.GOLD, small=True, solid=True, midbottom=(card.centerx, bottom)).top + 1


def counter_label(kind: str, count: int) -> str:
    if kind in (PLUS_ONE, MINUS_ONE):
        return f"{kind[0]}{count}/{kind[0]}{count}"
    if count == 1 and kind in COUNTER_EFFECTS:
        return counter_name(kind).capitalize()
    return pgettext("counters", "{count} {kind}").format(count=count, kind=counter_name(kind))


def size_color(view: Game, thing: Id) -> Color:
    printed = view.object(thing).card
    changes = view.power(thing) - (printed.power or 0), view.toughness(thing) - (printed.toughness or 0)
    if min(changes) < 0:
        return theme.MANA["R"]
    return theme.PLAYABLE if max(changes) > 0 else theme.TEXT


def draw_numbers(canvas: Canvas, view: Game, thing: Id, rect: pygame.Rect, small: bool = False) -> None:
    """In the corner away from the name, which a tapped card has on its right."""
    px, found, tips = canvas.px, view.object(thing), glossary.badges()
    overhang = rect.inflate(px(10), px(12 if small else 18))
    anchor = "bottomleft" if rect.width > rect.height else "bottomright"
    if min(rect.size) < px(TINY_CARD):
        anchor = "midbottom"
    x, y = getattr(overhang, anchor)
    if view.is_a(thing, "Creature"):
        size = f"{view.power(thing)}/{view.toughness(thing)}"
        plate = _plate(canvas, size, size_color(view, thing), small, solid=False, **{anchor: (x, y)})
        y = canvas.hint(plate, tips["size"]).top
    if view.is_a(thing, "Planeswalker"):
        plate = _plate(canvas, str(found.counters.get(LOYALTY, 0)), theme.GOLD, small, solid=False, **{anchor: (x, y)})
        y = canvas.hint(plate, tips["loyalty"]).top
    if found.damage:
        canvas.hint(canvas.pill(f"−{found.damage}", theme.ATTACK, solid=True, **{anchor: (x, y)}), tips["damage"])
    if _is_held_back(view, thing):
        corner = overhang.left, rect.centery + px(-10 if any(found.counters.values()) else 12)  # clear of counters
        canvas.hint(_plate(canvas, _("Zz"), theme.MANA["B"], small=True, bottomleft=corner), tips["sick"])


def _plate(canvas: Canvas, words: str, color: Color, small: bool, solid: bool = False, **anchor: Point) -> pygame.Rect:
    return canvas.blit(_plate_image(words, color, small, solid, canvas.px), **anchor)


@lru_cache(maxsize=256)
def _plate_image(words: str, color: Color, small: bool, solid: bool, px: Scale) -> pygame.Surface:
    line = text.render(words, theme.BADGE.sized(14 if small else 19).colored(theme.INK if solid else color).scaled(px))
    size = line.width + px(8 if small else 14), line.height + px(2)
    if solid:
        plate = drawing.panel(size, px(12), color, color, theme.GROUND).copy()
    else:
        plate = drawing.panel(size, px(7), theme.PANEL, theme.GROUND, theme.mix(theme.GROUND, color, 0.8)).copy()
    plate.blit(line, line.get_rect(center=plate.get_rect().move(0, 1).center))
    return plate
