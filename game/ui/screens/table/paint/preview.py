"""The large picture of whatever is pointed at."""

from collections.abc import Iterator, Set

from game.abilities.definitions import Card
from game.abilities.terms import MANIFESTED, Zone
from game.engine.game import Game
from game.engine.special_actions import turning_up_costs
from game.engine.state import NOBODY, Id, is_player
from game.i18n import _
from game.ui import text, theme
from game.ui.card_words import keyword_list, name_of, names_of, type_line
from game.ui.faces import face_of
from game.ui.screens.table.markers import markers
from game.ui.screens.table.paint import assisted
from game.ui.screens.table.paint.cards import counter_label, face_to_read, hovered_thing, size_color
from game.ui.screens.table.paint.keywords import hovered_face
from game.ui.screens.table.replies.ways import turning_price
from game.ui.screens.table.table import Table
from game.ui.text import Run
from game.ui.widgets import Canvas, ScrollArea

NOTE = theme.BODY.sized(16)


class Preview:
    """With nothing pointed at, it shows what asks the question or tops the stack, or else what it showed last."""

    def __init__(self) -> None:
        self._last: Card | None = None
        self._notes = ScrollArea("preview.notes")

    def draw(self, canvas: Canvas, table: Table, unrevealed: Set[Id]) -> None:
        view, side, question = table.view, table.layout.side, table.flow.question
        subject = canvas.hovered and canvas.hovered.subject
        wanted = [hovered_thing(canvas), question.source if question else None, *view.stack[-1:]]
        thing = next((each for each in wanted if each is not None and view.traits(each).name), None)
        if isinstance(subject, Card):
            thing, self._last = None, subject
        elif unrevealed:
            thing = None
        elif thing is not None:
            self._last = view.real_card(thing) if view.object(thing).face_down else view.object(thing).card

        if self._last is None:
            canvas.blit(canvas.sprites.back("card", side.preview.size), topleft=side.preview.topleft)
            canvas.text(_("Point at a card to read it here."), theme.NOTE, midtop=side.notes.midtop)
            return
        face = face_of(self._last) if thing is None else face_to_read(view, thing)
        canvas.blit(canvas.sprites.card(face, side.preview.size, compact=False), topleft=side.preview.topleft)
        if (card := self._last if thing is None else assisted.card_of(table, thing)).assisted_lines:
            assisted.draw_plain_badge(canvas, side.preview)
            assisted.draw_marked_text(canvas, card, side.preview)
        if thing is not None and view.object(thing).face_down and not face.face_down:
            middle = side.preview.centerx, side.preview.top + side.preview.height // 5
            canvas.pill(_("Face down: opponents cannot see it"), theme.GOLD, solid=True, center=middle)
        notes = [] if thing is None else list(_notes(table, thing))
        is_scan = canvas.sprites.shows_scan(face)
        if is_scan and face.kind == "vanguard":
            words = _("Hand {hand:+d}, life {life:+d}")
            notes.insert(0, Run(words.format(hand=face.hand_modifier or 0, life=face.life_modifier or 0), NOTE))
        drawn = (text.with_mana(note.text, note.style, table.player_names) for note in notes)
        runs = [run for note in drawn for run in (Run(" · ", theme.NOTE), *note)][1:]
        # The text of a card that is pointed at has more room with its keywords.
        if is_scan and hovered_face(canvas, table) is None and not card.assisted_lines:
            runs += text.with_mana("\n" * bool(runs) + face.text, NOTE)
            runs += [Run("\n" + _("Unofficial model translation"), theme.NOTE.sized(14))] * face.is_unofficial
        paragraph = canvas.wrap(runs, side.notes.width - canvas.px(14))
        with self._notes.view(canvas, side.notes, paragraph.height) as content:
            canvas.paragraph(paragraph, content.topleft)


def draw_other_face(canvas: Canvas, table: Table) -> None:
    """Beside the preview, while a two-sided card is pointed at."""
    subject, thing, view = canvas.hovered and canvas.hovered.subject, hovered_thing(canvas), table.view
    real = subject if isinstance(subject, Card) else None if thing is None else view.real_card(thing)
    if real is None or real.back is None:
        return
    shows_back = thing is not None and view.object(thing).card == real.back
    other, preview = real if shows_back else real.back, table.layout.side.preview
    rect = preview.move_to(right=table.layout.side.panel.left - canvas.px(10))
    if canvas.hovered and rect.colliderect(canvas.hovered.rect):
        rect.right = canvas.hovered.rect.left - canvas.px(20)
    canvas.shadow(rect, 28)
    canvas.blit(canvas.sprites.card(face_of(other), rect.size, compact=False), topleft=rect.topleft)
    if other.assisted_lines:
        assisted.draw_marked_text(canvas, other, rect)
    canvas.pill(_("Its front") if shows_back else _("Its back"), theme.GOLD, solid=True, center=rect.midbottom)


def _notes(table: Table, thing: Id) -> Iterator[Run]:
    view = table.view
    now, printed = view.traits(thing), view.object(thing).card
    if is_down := view.object(thing).face_down:
        yield from (Run(words, NOTE.colored(theme.GOLD)) for words in _face_down_notes(view, thing))
    if now.power is not None and (is_down or (now.power, now.toughness) != (printed.power, printed.toughness)):
        words = _("Now {power}/{toughness}").format(power=view.power(thing), toughness=view.toughness(thing))
        yield Run(words, theme.BADGE.sized(16).colored(size_color(view, thing)))
    if gained := now.keywords - printed.keywords:
        yield Run(_("Gains {keywords}").format(keywords=keyword_list(gained)), NOTE.colored(theme.PLAYABLE))
    if lost := printed.keywords - now.keywords:
        yield Run(_("Loses {keywords}").format(keywords=keyword_list(lost)), NOTE.colored(theme.MANA["R"]))
    for words, pairs in ((_("Attacks {name}"), table.reply.attacks), (_("Blocks {name}"), table.reply.blocks)):
        yield from (
            Run(words.format(name=name_of(view, other)), NOTE) for other in pairs.get(thing, ()) if other != NOBODY
        )
    yield from (Run(words, NOTE) for words in _conditions(view, thing))


def _face_down_notes(view: Game, thing: Id) -> Iterator[str]:
    found = view.object(thing)
    if found.zone is Zone.BATTLEFIELD and found.printed:
        prices = dict.fromkeys(turning_price(view, thing, each) for each in turning_up_costs(view, thing))
        yield _("Turn up: {costs}").format(costs=_(" or ").join(prices)) if prices else _("No cost turns it up")
    if MANIFESTED in found.arrival.marks:
        yield _("Manifested")
    elif view.is_a(thing, "Land"):
        yield type_line(view.traits(thing))


def _conditions(view: Game, thing: Id) -> Iterator[str]:
    found = view.object(thing)
    if found.damage:
        yield _("{count} damage").format(count=found.damage)
    yield from (counter_label(kind, count) for kind, count in found.counters.items() if count)
    if found.attached_to != NOBODY:
        yield _("Attached to {name}").format(name=name_of(view, found.attached_to))
    yield from (marker.note for marker in markers(view, thing))
    noted = (each for each in found.noted if not is_player(each) and not view.is_in(each, Zone.EXILE))
    if cards := list(filter(None, names_of(view, noted))):
        yield _("Noted: {names}").format(names=", ".join(cards))
    if found.zone is Zone.PHASED_OUT:
        yield _("Phased out")
    if found.zone is Zone.BATTLEFIELD:
        if view.is_summoning_sick(thing):
            yield _("Summoning sick")
        if found.tapped:
            yield _("Tapped")
        if view.controller(thing) != found.owner:
            yield _("Owned by {name}").format(name=name_of(view, found.owner))
