"""The builder, at the side of the gallery."""

from functools import partial

import pygame

from game.cards import CARDS
from game.decks.scheme_decks import LONGEST_NAME, MOST_COPIES, SchemeDeck, scheme_deck_problems
from game.i18n import _, ngettext
from game.ui import theme
from game.ui.card_words import card_name
from game.ui.screens.gallery.workbench import Workbench
from game.ui.theme import Color
from game.ui.widgets import Action, Canvas, Control, Dropdown, ScrollArea, button
from game.ui.widgets.page import GAP, SHEEN, cut, shrunk_to_fit, split, wrap_anywhere
from game.ui.widgets.stepper import stepper
from game.ui.widgets.text_field import TextField
from game.variants.archenemy import Archenemy
from game.variants.commander import ArchenemyCommander

FIELD_HEIGHT = 42
ROW_HEIGHT = 36
STEPPER_WIDTH = 96
SAVE_HEIGHT = 58
WARNING = theme.mix(theme.ATTACK, theme.WHITE, 0.35)
ROW_STYLE = theme.Style(17, serif=True)


def legality(deck: SchemeDeck) -> list[tuple[str, Color]]:
    """A line for each set of rules. Once the deck meets one set, what the other wants is no longer urgent."""
    variants = {
        _("Archenemy, Rumble, Gladiator and Solo"): scheme_deck_problems(deck.schemes),
        _("Archenemy Commander"): scheme_deck_problems(deck.schemes, ArchenemyCommander.name),
    }
    legal = ngettext("{count} scheme: legal for {variants}", "{count} schemes: legal for {variants}", deck.size)
    unmet = theme.GOLD if all(variants.values()) else theme.MUTED
    return [
        (_("{variants}: {problem}").format(variants=names, problem=problems[0]), unmet)
        if problems
        else (legal.format(count=deck.size, variants=names), theme.PLAYABLE)
        for names, problems in variants.items()
    ]


class DeckPanel:
    def __init__(self, bench: Workbench, ask_to_delete: Action) -> None:
        self.name_field = TextField("deck.name", bench.rename, LONGEST_NAME)
        self._bench, self._ask_to_delete = bench, ask_to_delete
        self._decks = Dropdown("deck", bench.open)
        self._rows = ScrollArea("deck.rows")

    def draw(self, canvas: Canvas, rect: pygame.Rect) -> None:
        px, bench = canvas.px, self._bench
        canvas.panel(rect, top=SHEEN, alpha=235)
        rest = rect.inflate(-2 * px(GAP), -2 * px(GAP))
        canvas.text(_("SCHEME DECK BUILDER"), theme.LABEL, topleft=cut(rest, "top", px(28)).topleft)
        self._decks.draw(canvas, cut(rest, "top", px(FIELD_HEIGHT), px(8)), bench.choices, bench.key)
        self._draw_actions(canvas, cut(rest, "top", px(FIELD_HEIGHT), px(6)))
        self._draw_dealers(canvas, cut(rest, "top", px(FIELD_HEIGHT), px(GAP)))
        canvas.text(_("NAME"), theme.LABEL.colored(theme.MUTED), topleft=cut(rest, "top", px(24)).topleft)
        self.name_field.draw(canvas, cut(rest, "top", px(FIELD_HEIGHT), px(12)), bench.deck.name, _("Name this deck"))
        self._draw_save(canvas, cut(rest, "bottom", px(SAVE_HEIGHT), px(12)))
        for words, color in reversed(self._verdict()):
            paragraph = wrap_anywhere(canvas, words, theme.STRONG.colored(color), rest.width)
            canvas.paragraph(paragraph, cut(rest, "bottom", paragraph.height, px(6)).topleft)
        canvas.rule(rest.left, rest.right, cut(rest, "bottom", px(4), px(6)).top)
        self._draw_rows(canvas, rest)

    def _draw_actions(self, canvas: Canvas, row: pygame.Rect) -> None:
        bench = self._bench
        delete = self._ask_to_delete if bench.is_saved or bench.is_draft else None
        actions = (
            ("new", _("New"), bench.start_new, _("Start an empty deck")),
            ("copy", _("Copy"), bench.start_copy if bench.deck.schemes else None, _("Start a new deck from this one")),
            ("delete", _("Delete"), delete, _("Delete this deck")),
        )
        for rect, (name, label, action, tooltip) in zip(split(row, len(actions), canvas.px(6)), actions, strict=True):
            button(canvas, f"deck.{name}", rect, label, action, tooltip=tooltip)

    def _draw_dealers(self, canvas: Canvas, row: pygame.Rect) -> None:
        dealers = (
            ("random", _("Random 20"), Archenemy.name, _("Deal a new, legal deck at random")),
            ("random_commander", _("Random 10"), ArchenemyCommander.name, _("Deal a deck for Archenemy Commander")),
        )
        for rect, (name, label, variant, tooltip) in zip(split(row, len(dealers), canvas.px(6)), dealers, strict=True):
            button(canvas, f"deck.{name}", rect, label, partial(self._bench.start_random, variant), tooltip=tooltip)

    def _draw_save(self, canvas: Canvas, row: pygame.Rect) -> None:
        px, bench = canvas.px, self._bench
        if bench.is_saved and bench.is_draft:
            place = cut(row, "left", px(120), px(12))
            button(canvas, "deck.revert", place, _("Revert"), bench.revert, tooltip=_("Go back to the deck as saved"))
        label = _("Saved") if bench.is_saved and not bench.is_draft else _("Save deck")
        button(canvas, "deck.save", row, label, bench.save if bench.is_draft else None, main=True)

    def _verdict(self) -> list[tuple[str, Color]]:
        bench = self._bench
        lines = [(bench.refusal, WARNING)] if bench.refusal else legality(bench.deck)
        if bench.is_built_in:
            lines.append((_("Built in. A change starts your own copy."), theme.MUTED))
        elif bench.is_draft and bench.is_stored:
            lines.append((_("Your work is kept as a draft."), theme.MUTED))
        return lines

    def _draw_rows(self, canvas: Canvas, area: pygame.Rect) -> None:
        px, schemes = canvas.px, self._bench.deck.schemes
        if not schemes:
            advice = _("Add schemes with the + under each card, deal a random deck, or open a built-in one above.")
            canvas.wrapped(advice, theme.NOTE.sized(18), (area.left, area.top + px(40)), area.width, centered=True)
        with self._rows.view(canvas, area, len(schemes) * px(ROW_HEIGHT)) as content:
            for name, count in schemes.items():
                row = cut(content, "top", px(ROW_HEIGHT))
                if not row.colliderect(area):
                    continue
                place = cut(row, "right", px(STEPPER_WIDTH), px(4)).inflate(0, -px(4))
                stepper(canvas, f"row:{name}", place, count, str(count), partial(self._bench.add, name))
                hovered = canvas.add(Control(f"row:{name}", row, subject=CARDS.get(name)))
                color = WARNING if count > MOST_COPIES else theme.GOLD if hovered else theme.TEXT
                style = shrunk_to_fit(canvas, card_name(name), ROW_STYLE.colored(color), row.width)
                canvas.text(card_name(name), style, row.width, midleft=row.midleft)
