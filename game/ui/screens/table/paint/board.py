"""All that lies on the table, from the lowest part up. It is kept in a layer, since little changes in a frame."""

from collections.abc import Iterator, Set
from functools import partial
from typing import NamedTuple

from game.engine.state import Id, Ids
from game.ui.card_words import name_of
from game.ui.screens.table.layout import Layout
from game.ui.screens.table.packing import Spot
from game.ui.screens.table.paint import (
    arrows,
    backdrop,
    cards,
    command,
    commanders,
    hand,
    phase_bar,
    seats,
    shared_life,
    trials,
)
from game.ui.screens.table.paint.log import LogPanel
from game.ui.screens.table.paint.preview import Preview
from game.ui.screens.table.paint.prompt import PromptPanel
from game.ui.screens.table.paint.stack import StackPanel
from game.ui.screens.table.table import Table
from game.ui.widgets import Canvas
from game.ui.widgets.layer import Layer, Part


class _Permanent(NamedTuple):
    spot: Spot
    picture: Part
    badges: Part
    shows_badges: bool


class Board:
    def __init__(self, links: phase_bar.Links) -> None:
        self._links = links
        self._log, self._stack, self._prompt = LogPanel(), StackPanel(), PromptPanel()
        self.preview = Preview()
        self._layer = Layer()
        self._layout: Layout | None = None
        self._permanents: list[_Permanent] = []
        self._crowns: list[Part] = []

    def draw(self, canvas: Canvas, table: Table, unrevealed: Set[Id], status: str) -> None:
        # The table is laid out anew after every move and every action of the player's.
        if table.layout is not self._layout:
            self._layout = table.layout
            self._layer.forget()
            self._permanents = [_at_rest(table, spot) for seat in table.layout.seats for spot in seat.spots]
            self._crowns = list(_crowns(table)) if table.view.state.commanders else []
        to_tap = cards.to_tap(canvas, table)
        pictures, badges = _permanents(table, self._permanents, cards.hovered_thing(canvas), to_tap)
        parts = [*_backdrop(table), *_players(table, unrevealed), *pictures, *_combat(table, badges + self._crowns)]
        self._layer.draw(canvas, [*parts, *self._panels(canvas, table, unrevealed, status)], table.motion.lags)

    def _panels(self, canvas: Canvas, table: Table, unrevealed: Set[Id], status: str) -> Iterator[Part]:
        uses = canvas.controls.uses  # scrolling changes a panel without the table's knowing
        lags = [table.motion.lag(spot.things[0]) for spot in table.layout.hand]
        yield Part("log", partial(self._log.draw, table=table, status=status), (uses, status))
        yield Part("bar", partial(phase_bar.draw_bar, table=table, links=self._links), uses)
        yield Part("stack", partial(self._stack.draw, table=table), uses)
        yield Part("aims", partial(arrows.draw_aims, table=table), cards.hovered_thing(canvas))
        yield Part("hand", partial(hand.draw_hands, table=table), lags)
        if panel := table.layout.trials:
            yield Part("trials", partial(trials.draw_trials, table=table, panel=panel))
        yield Part("prompt", partial(self._prompt.draw, table=table), uses)
        subject = canvas.hovered and canvas.hovered.subject
        yield Part(
            "preview", partial(self.preview.draw, table=table, unrevealed=unrevealed), (uses, subject, unrevealed)
        )


def _backdrop(table: Table) -> Iterator[Part]:
    yield Part("ground", partial(backdrop.draw_ground, table=table))
    for seat in table.layout.seats:
        yield Part(("plates", seat.seat), partial(backdrop.draw_plates, table=table, seat=seat))


def _players(table: Table, unrevealed: Set[Id]) -> Iterator[Part]:
    for seat in table.layout.seats:
        yield Part(("player", seat.seat), partial(seats.draw_player, table=table, seat=seat))
        if zone := seat.command:
            paint = partial(command.draw_command_zone, table=table, seat=seat, command=zone, unrevealed=unrevealed)
            lags = [table.motion.lag(spot.things[0]) for spot in zone.spots]
            yield Part(("command", seat.seat), paint, (unrevealed, lags, dict(table.motion.unflown)))


def _combat(table: Table, badges: list[Part]) -> Iterator[Part]:
    """Arrows pass behind the badges and the life totals."""
    yield Part("combat", partial(arrows.draw_combat, table=table))
    yield from badges
    if len(sharers := table.view.sharing_life(1)) > 1:
        yield Part("shared life", partial(shared_life.draw_shared_life, table=table, sharers=sharers))
    for seat in table.layout.seats:
        yield Part(("life", seat.seat), partial(seats.draw_life, table=table, seat=seat))
    yield Part("combat labels", partial(arrows.draw_combat_labels, table=table))


def _crowns(table: Table) -> Iterator[Part]:
    view = table.view
    for spot in (spot for seat in table.layout.seats for spot in seat.spots):
        thing, found = spot.things[0], view.object(spot.things[0])
        if found.commander is not None:
            paint = partial(commanders.draw_crown, owner=name_of(view, found.owner), card=spot.rect)
            yield Part(("crown", thing), paint, spot.rect, lasting=True, follows=thing)


def _at_rest(table: Table, spot: Spot) -> _Permanent:
    thing, look = spot.things[0], cards.look_of(table, spot)
    picture = Part(
        ("card", thing), partial(cards.draw_permanent, table=table, spot=spot), look, lasting=True, follows=thing
    )
    badges = Part(
        ("badges", thing), partial(cards.draw_badges, table=table, spot=spot), look, lasting=True, follows=thing
    )
    # Where only edges show, badges would hide each other: they wait for the pointer or for a decision,
    # unless the card is assisted.
    is_wanted = table.reply.badge(thing) or table.view.traits(thing).assisted_lines
    return _Permanent(spot, picture, badges, not spot.squeezed or bool(is_wanted))


def _permanents(
    table: Table, permanents: list[_Permanent], hovered: Id | None, to_tap: Ids
) -> tuple[list[Part], list[Part]]:
    """Their pictures, and their badges."""
    above = []
    for spot, _picture, badges, shows_badges in permanents:
        if to_tap and (tapping := sum(map(to_tap.count, spot.things))):
            paint = partial(cards.draw_badges, table=table, spot=spot, tapping=tapping)
            above.append(badges._replace(paint=paint, state=(badges.state, tapping)))
        elif shows_badges or spot.things[0] == hovered:
            above.append(badges)
    return [permanent.picture for permanent in permanents], above
