"""Who attacks, blocks and targets whom, and the damage to come."""

from collections import Counter

import pygame

from game.abilities.terms import Keyword, Step
from game.engine.combat.damage import lethal_damage
from game.engine.game import Game
from game.engine.state import Id, Ids, is_player
from game.i18n import _
from game.ui import theme
from game.ui.screens.table.paint.cards import hovered_thing
from game.ui.screens.table.piles import targets_of
from game.ui.screens.table.table import Table
from game.ui.theme import Color, Point
from game.ui.widgets import Canvas

MOST_BOLD_ARROWS = 5


def draw_combat(canvas: Canvas, table: Table) -> None:
    view, reply, places = table.view, table.reply, table.layout.places
    _draw_pairs(canvas, places, reply.attacks, theme.ATTACK)
    _draw_pairs(canvas, places, reply.blocks, theme.BLOCK)
    _label_teamwork(canvas, table)
    if view.state.step in (Step.ATTACKERS, Step.BLOCKERS):
        for defender, damage in incoming(view, reply.attacks, reply.blocks).items():
            if damage and defender in places:
                _draw_incoming(canvas, table, defender, damage)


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
        canvas.arrow(table.layout.places[table.dragged[0]].center, canvas.controls.pointer, color)


def incoming(view: Game, attacks: dict[Id, Ids], blocks: dict[Id, Ids]) -> Counter[Id]:
    """The combat damage that each defender takes if nothing changes or prevents it."""
    damage: Counter[Id] = Counter()
    for attacker, (defender,) in attacks.items():
        dealt = view.power(attacker) * (2 if view.has(attacker, Keyword.DOUBLE_STRIKE) else 1)
        blockers = [blocker for blocker, blocked in blocks.items() if attacker in blocked]
        if view.has(attacker, Keyword.TRAMPLE):
            dealt -= sum(lethal_damage(view, attacker, blocker) for blocker in blockers)
        elif blockers or attacker in view.state.combat.blocked:
            dealt = 0
        damage[defender] += max(0, dealt)
    return damage


def _draw_pairs(canvas: Canvas, places: dict[Id, pygame.Rect], pairs: dict[Id, Ids], color: Color) -> None:
    ends: dict[tuple[Point, Point], None] = {}  # a pile has one arrow
    for creature, other in ((creature, other) for creature, others in pairs.items() for other in others):
        if creature in places and other in places:
            source, target = places[creature], places[other]
            start = source.midbottom if target.top > source.bottom else source.midtop
            ends[start, _edge(target, start)] = None
    for start, end in ends:
        canvas.arrow(start, end, color, 9 if len(ends) <= MOST_BOLD_ARROWS else 5)


def _label_teamwork(canvas: Canvas, table: Table) -> None:
    view, places = table.view, table.layout.places
    for blocker, attackers in table.reply.blocks.items():
        owner = view.controller(blocker)
        shielded = {view.state.combat.defending.get(attacker, owner) for attacker in attackers} - {owner}
        if shielded and blocker in places:
            label = _("For {player}").format(player=", ".join(map(view.name, sorted(shielded))))
            canvas.pill(label, theme.BLOCK, midtop=places[blocker].move(0, canvas.px(5)).midbottom)


def _edge(target: pygame.Rect, start: Point) -> Point:
    """Where a line from `start` to the target's middle meets it."""
    crossing = target.clipline(start, target.center)
    return crossing[0] if crossing else target.center


def _draw_incoming(canvas: Canvas, table: Table, defender: Id, damage: int) -> None:
    px, place = canvas.px, table.layout.places[defender]
    lethal = is_player(defender) and damage >= table.view.state.players[defender].life
    label = (_("{count} incoming: lethal") if lethal else _("{count} incoming")).format(count=damage)
    if is_player(defender) and not table.layout.seats[defender].enlarged:
        panel = table.layout.seats[defender].panel
        if place.centerx == panel.centerx:
            canvas.pill(label, theme.ATTACK, solid=True, midleft=(place.right + px(10), panel.top + px(22)))
        else:
            canvas.pill(label, theme.ATTACK, solid=True, midright=(place.left - px(6), panel.top - px(6)))
    else:
        canvas.pill(label, theme.ATTACK, solid=True, center=place.midbottom)
