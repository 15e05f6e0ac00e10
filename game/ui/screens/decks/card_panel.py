"""The card under the pointer, or else the selected one with what can be done to it."""

from functools import partial

import pygame

from game.abilities.definitions import Card
from game.decks.deck import Section
from game.decks.legality import can_lead
from game.i18n import _, ngettext
from game.ui import text, theme
from game.ui.faces import face_of
from game.ui.screens.decks.desk import Desk, Place
from game.ui.screens.decks.parts import UNKNOWN_COLOR, Offer
from game.ui.screens.table.paint import assisted
from game.ui.widgets import Canvas, ScrollArea, button
from game.ui.widgets.page import cut, split, wrap_anywhere
from game.ui.widgets.stepper import stepper

CARD_SIZE = (330, 462)
ROW_HEIGHT = 40


class CardPanel:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._lines = ScrollArea("card.lines")
        self._turned: Card | None = None

    def draw(self, canvas: Canvas, room: pygame.Rect) -> None:
        px, desk = canvas.px, self._desk
        place, pointed = desk.selected, canvas.hovered.subject if canvas.hovered else None
        card = desk.deck.card(place.name) if place and desk.deck.knows(place.name) else None
        if isinstance(pointed, Card) and pointed != card:
            place, card = None, pointed
        picture = pygame.Rect((0, 0), px.size(*CARD_SIZE)).move_to(midtop=room.midtop)
        cut(room, "top", picture.height, px(12))
        canvas.shadow(picture, 20)
        if card:
            shown = card.back if card.back and card == self._turned else card
            canvas.blit(canvas.sprites.card(face_of(shown), picture.size), topleft=picture.topleft)
        else:
            canvas.blit(canvas.sprites.back("card", picture.size), topleft=picture.topleft)
        offers = []
        if place and not desk.is_built_in:
            count = desk.count(place)
            label = ngettext("{count} copy", "{count} copies", count).format(count=count)
            stepper(
                canvas, "card.copies", cut(room, "top", px(ROW_HEIGHT), px(6)), count, label, partial(desk.add, place)
            )
            offers = self._offers(place) if count else []
        if place and card and card.back:
            turn = partial(setattr, self, "_turned", None if card == self._turned else card)
            offers.append(Offer("card.turn", _("Turn over"), turn))
        for pair in (offers[start : start + 2] for start in range(0, len(offers), 2)):
            cells = split(cut(room, "top", px(ROW_HEIGHT), px(6)), len(pair), px(6))
            for cell, (name, label, action) in zip(cells, pair, strict=True):
                button(canvas, name, cell, label, action)
        cut(room, "top", px(6))
        if card:
            self._draw_status(canvas, room, card)
        elif place and place.name in desk.deck.unknown:
            words = _("No card called “{name}” is known.").format(name=place.name)
            with canvas.clipped(room):
                canvas.paragraph(
                    wrap_anywhere(canvas, words, theme.BODY.colored(UNKNOWN_COLOR), room.width), room.topleft
                )

    def _offers(self, place: Place) -> list[Offer]:
        desk, (section, name) = self._desk, place
        leaders, offers = list(desk.deck.commanders), []
        if section is Section.MAIN:
            offers.append(Offer("card.move", _("To sideboard"), partial(desk.move, place, Section.SIDEBOARD)))
        elif section in (Section.SIDEBOARD, Section.COMMANDER, Section.LEFT_OUT):
            offers.append(Offer("card.move", _("To main deck"), partial(desk.move, place, Section.MAIN)))
        if section in (Section.MAIN, Section.SIDEBOARD) and desk.deck.knows(name) and name not in leaders:
            if can_lead(desk.deck, [name]):
                offers.append(Offer("card.lead", _("Make commander"), partial(desk.set_commanders, [name])))
            if len(leaders) == 1 and can_lead(desk.deck, [*leaders, name]):
                offers.append(Offer("card.partner", _("Make partner"), partial(desk.set_commanders, [*leaders, name])))
        return offers

    def _draw_status(self, canvas: Canvas, room: pygame.Rect, card: Card) -> None:
        px, head = canvas.px, cut(room, "top", canvas.px(28), canvas.px(6))
        if not card.assisted_lines:
            canvas.pill(_("Automated"), theme.PLAYABLE, midleft=head.midleft)
            return
        canvas.pill(_("Assisted: these lines are played by hand"), assisted.COLOR, midleft=head.midleft)
        lines = [canvas.wrap(text.with_mana(line, theme.NOTE), room.width - px(14)) for line in card.assisted_lines]
        with self._lines.view(canvas, room, sum(line.height + px(6) for line in lines)) as content:
            for line in lines:
                canvas.paragraph(line, cut(content, "top", line.height, px(6)).topleft)
