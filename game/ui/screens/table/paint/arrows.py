"""Who attacks, blocks and targets whom, and the damage to come."""

from collections import Counter
from functools import partial

import pygame

from game.abilities.terms import Step
from game.engine.state import Id, Ids, is_player
from game.i18n import _
from game.ui import theme
from game.ui.card_words import name_of
from game.ui.screens.table.layout import Layout
from game.ui.screens.table.paint.cards import hovered_thing
from game.ui.screens.table.piles import targets_of
from game.ui.screens.table.table import Table
from game.ui.screens.table.threats import incoming, is_before_damage, is_lethal
from game.ui.theme import Color, Point
from game.ui.widgets import Canvas

MOST_BOLD_ARROWS = 5
LABEL_MARGIN = 36


def draw_combat(canvas: Canvas, table: Table) -> None:
    _draw_pairs(canvas, table.layout, table.reply.attacks, theme.ATTACK)
    _draw_pairs(canvas, table.layout, table.reply.blocks, theme.BLOCK)


def draw_combat_labels(canvas: Canvas, table: Table) -> None:
    view, reply, places = table.view, table.reply, table.layout.places
    taken = [seat.orb for seat in table.layout.seats]
    if is_before_damage(view):
        damage = incoming(view, reply.attacks, reply.blocks)
        for defender in damage:
            if damage[defender] and defender in places:
                taken.append(_draw_incoming(canvas, table, defender, damage))
    _label_teamwork(canvas, table, taken)


def draw_aims(canvas: Canvas, table: Table) -> None:
    """From a spell to its targets."""
    view, places = table.view, table.layout.places
    if view.stack:
        hovered = hovered_thing(canvas)
        spell = hovered if hovered is not None and hovered in view.stack else view.stack[-1]
        for target in targets_of(view, spell):
            if target in places and target not in view.stack:
                start = places[spell].midleft
                canvas.arrow(start, _edge(places[target], start), theme.GOLD)


def draw_drag(canvas: Canvas, table: Table) -> None:
    if table.dragged and canvas.controls.pointer:
        color = theme.BLOCK if table.view.state.step is Step.BLOCKERS else theme.ATTACK
        canvas.moving_arrow(table.layout.places[table.dragged[0]].center, canvas.controls.pointer, color)


def ends_of(layout: Layout, creature: Id, other: Id) -> tuple[Point, Point]:
    """An arrow runs between the edges that face the gap between the rows."""
    source, gap = layout.places[creature], layout.gap.centery
    clear_of_badge = source.centerx if source.width > source.height else source.left + source.width // 4
    start = (clear_of_badge, source.bottom) if source.centery < gap else source.midtop
    if not is_player(other):
        target = layout.places[other]
        # On the near side of the middle, where the card's own arrow starts.
        aside = target.width // 7 * (1 if start[0] > target.centerx else -1)
        return start, (target.centerx + aside, target.bottom if target.centery < gap else target.top)
    seat = layout.seats[other]
    if seat.enlarged:
        return start, seat.panel.bottomright
    radius = seat.orb.width / 2
    outwards = pygame.Vector2(pygame.math.clamp(start[0] - seat.orb.centerx, -2 * radius, 2 * radius), -radius)
    x, y = seat.orb.center + outwards.normalize() * radius
    return start, (round(x), round(y))


def _draw_pairs(canvas: Canvas, layout: Layout, pairs: dict[Id, Ids], color: Color) -> None:
    shown = [(one, other) for one, others in pairs.items() for other in others if {one, other} <= layout.places.keys()]
    ends = dict.fromkeys(ends_of(layout, *pair) for pair in shown)  # a pile has one arrow
    for start, end in ends:
        canvas.arrow(start, end, color, 9 if len(ends) <= MOST_BOLD_ARROWS else 5)


def _label_teamwork(canvas: Canvas, table: Table, taken: list[pygame.Rect]) -> None:
    """In the gap, on the arrow, or as near to that as leaves what is `taken` in sight."""
    view, layout = table.view, table.layout
    blocks: dict[tuple[Id, Id], tuple[Id, Id]] = {}  # one label for all of a player's blocks for one teammate
    for blocker, attackers in table.reply.blocks.items():
        owner = view.controller(blocker)
        for attacker in attackers:
            shielded = view.state.combat.defending.get(attacker, owner)
            if shielded != owner and {blocker, attacker} <= layout.places.keys():
                blocks.setdefault((owner, shielded), (blocker, attacker))
    for (_owner, shielded), pair in blocks.items():
        label = _("Blocks for {player}").format(player=name_of(view, shielded))
        place = layout.gap.move_to(width=canvas.text_width(label, theme.BADGE) + canvas.px(LABEL_MARGIN))
        place.centerx = sum(x for x, _y in ends_of(layout, *pair)) // 2
        beside = [place.move_to(**side) for rect in taken for side in ({"left": rect.right}, {"right": rect.left})]
        free = [each for each in (place, *beside) if layout.gap.contains(each) and each.collidelist(taken) < 0]
        nearest = min(free, key=lambda each: abs(each.left - place.left), default=place)
        taken.append(canvas.pill(label, theme.BLOCK, center=nearest.center))


def _edge(target: pygame.Rect, start: Point) -> Point:
    """Where a line from `start` to the target's middle meets it."""
    crossing = target.clipline(start, target.center)
    return crossing[0] if crossing else target.center


def _draw_incoming(canvas: Canvas, table: Table, defender: Id, damage: Counter[Id]) -> pygame.Rect:
    px, place = canvas.px, table.layout.places[defender]
    lethal = is_player(defender) and is_lethal(table.reply, defender, damage)
    label = (_("{count} incoming: lethal") if lethal else _("{count} incoming")).format(count=damage[defender])
    pill = partial(canvas.pill, label, theme.ATTACK, solid=True)
    if not is_player(defender):
        return pill(center=place.center)
    seat = table.layout.seats[defender]
    if seat.enlarged:
        return pill(midbottom=place.move(0, px(6)).midbottom)
    has_commanders, is_wide = bool(table.view.state.commanders), place.centerx == seat.panel.centerx
    if is_wide and not has_commanders:
        return pill(midleft=(place.right + px(10), seat.panel.top + px(22)))
    # Clear of the commander damage.
    return pill(midright=(place.left - px(6), seat.panel.top - px(40 if has_commanders and not is_wide else 6)))
