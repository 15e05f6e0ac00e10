"""The tools' column beside the board: the line that is being played, what is selected, and the tools or a form."""

from collections import Counter
from functools import partial

import pygame

from game.engine.decisions import IllegalAnswerError, Why
from game.engine.state import NOBODY, Ids
from game.engine.tool import Tool
from game.engine.tool_checks import tool_problem
from game.i18n import _, listed
from game.ui import drawing, text, theme
from game.ui.card_words import name_of, names_of
from game.ui.quoting import quoted
from game.ui.screens.table.paint import assisted
from game.ui.screens.table.sandbox.forms import Draft
from game.ui.screens.table.sandbox.groups import groups
from game.ui.screens.table.sandbox.offers import Offer, offers
from game.ui.screens.table.sandbox.sheet import Sheet
from game.ui.screens.table.sandbox.toolbox import line_of
from game.ui.screens.table.table import Table
from game.ui.widgets import Canvas, Control, Dropdown, ScrollArea, button, icon_button
from game.ui.widgets.page import cut, split

PADDING = 14
GAP = 8
HEAD_HEIGHT = 32
ROW_HEIGHT = 38
MOST_LINE_SHARE = 0.4
LINE = theme.Style(17, serif=True)
TALL_ENOUGH = 5000


class ToolsPanel:
    def __init__(self, table: Table) -> None:
        self._table, self._toolbox = table, table.toolbox
        self._lines, self._body = ScrollArea("sandbox.lines"), ScrollArea("sandbox.body")
        self._groups = Dropdown("sandbox.select", lambda key: table.act(partial(self._select, key)))
        self._sheet, self._form = Sheet(), ""

    def handle(self, event: pygame.Event) -> bool:
        return bool(self._toolbox.is_open and self._form) and self._sheet.handle(event)

    def draw(self, canvas: Canvas) -> None:
        table, toolbox, px = self._table, self._toolbox, canvas.px
        if toolbox.form != self._form:
            self._sheet.blur()
            self._sheet, self._form, self._body.offset = Sheet(), toolbox.form, 0
        if (box := table.layout.tools) is None:
            self._groups.is_open = False
            if toolbox.can_work and line_of(table.flow.question):
                self._draw_line_alone(canvas)
            return
        room = self._draw_frame(canvas, box)
        if toolbox.can_work and table.flow.question and table.flow.question.why is not Why.LOOK:
            corner = pygame.Rect(0, 0, px(30), px(30)).move_to(topright=box.move(-px(10), px(12)).topright)
            icon_button(
                canvas, "sandbox.close", corner, drawing.CROSS, table.doing(toolbox.close), _("Put the tools away")
            )
        self._draw_lines(canvas, room, round(box.height * MOST_LINE_SHARE))
        if not toolbox.can_work:
            return
        things = toolbox.selected or (toolbox.you,)
        self._draw_selection(canvas, room)
        suited = offers(table.view, things, toolbox.source)
        if offer := next((each for each in suited if each.name == toolbox.form), None):
            self._draw_form(canvas, room, offer, things)
        else:
            self._draw_offers(canvas, room, suited, things)

    # The line.

    def _draw_line_alone(self, canvas: Canvas) -> None:
        """Over the prompt, while the tools are not out."""
        px, layout = canvas.px, self._table.layout
        lines = self._wrapped_lines(canvas, layout.prompt.width - 2 * px(PADDING))
        height = min(lines.height + px(2 * PADDING + HEAD_HEIGHT + GAP), layout.boards.height)
        box = layout.prompt.move_to(height=height).move_to(bottom=layout.prompt.top - px(GAP))
        canvas.shadow(box)
        room = self._draw_frame(canvas, box)
        self._draw_lines(canvas, room, room.height)

    def _draw_frame(self, canvas: Canvas, box: pygame.Rect) -> pygame.Rect:
        px, source = canvas.px, self._toolbox.source
        canvas.add(Control("sandbox.box", box))
        color = theme.BRASS if source == NOBODY else assisted.COLOR
        canvas.panel(box, theme.PANEL, color, top=theme.mix(theme.PANEL, color, 0.14))
        room = box.inflate(-2 * px(PADDING), -2 * px(PADDING))
        head = cut(room, "top", px(HEAD_HEIGHT), px(GAP))
        if source != NOBODY:
            canvas.add(Control("sandbox.source", head.copy(), subject=self._table.view.traits(source)))
            assisted.draw_mark(canvas, cut(head, "left", px(26), px(GAP)).center, 26)
        title = _("Sandbox") if source == NOBODY else name_of(self._table.view, source)
        canvas.text(title, theme.HEADING.sized(22), head.width - px(30), midleft=head.midleft)
        return room

    def _wrapped_lines(self, canvas: Canvas, width: int) -> text.Paragraph:
        card = self._table.view.traits(self._toolbox.source)
        runs = text.with_mana("\n".join(quoted(line, card) for line in self._toolbox.lines), LINE)
        if x := self._toolbox.x:
            runs += (text.Run(f"\nX = {x}", theme.STRONG.colored(theme.GOLD)),)
        if self._toolbox.source == NOBODY:
            words = _("Using it keeps this game out of your records. To play a card’s line, click its badge instead.")
            runs = () if self._table.flow.is_practice else (text.Run(words, theme.NOTE),)
        return canvas.wrap(runs, width - canvas.px(14))

    def _draw_lines(self, canvas: Canvas, room: pygame.Rect, most: int) -> None:
        lines = self._wrapped_lines(canvas, room.width)
        area = cut(room, "top", min(lines.height, most), canvas.px(GAP))
        with self._lines.view(canvas, area, lines.height) as content:
            canvas.paragraph(lines, content.topleft)

    # The selection.

    def _groups_now(self) -> dict[str, tuple[str, Ids]]:
        table, toolbox = self._table, self._toolbox
        assert table.flow.question is not None
        return dict(groups(table.view, table.flow.question, toolbox.you, toolbox.source))

    def _select(self, key: str) -> None:
        if key:
            self._toolbox.select(self._groups_now()[key][1])

    def _draw_selection(self, canvas: Canvas, room: pygame.Rect) -> None:
        table, toolbox, px = self._table, self._toolbox, canvas.px
        canvas.rule(room.left, room.right, cut(room, "top", 1, px(GAP)).top)
        counts = Counter(names_of(table.view, toolbox.selected))
        names = (
            name if count == 1 else _("{card} ×{count}").format(card=name, count=count)
            for name, count in counts.items()
        )
        label = _(", ").join(names) or _("For {player}, or select…").format(player=name_of(table.view, toolbox.you))
        row = cut(room, "top", px(ROW_HEIGHT), px(GAP))
        if toolbox.selected:
            place = cut(row, "right", px(ROW_HEIGHT), px(6))
            icon_button(canvas, "sandbox.clear", place, drawing.CROSS, table.doing(toolbox.clear), _("Select nothing"))
        options = {key: words for key, (words, _things) in self._groups_now().items()}
        label = text.elide(label, theme.STRONG.scaled(px), row.width - px(48))
        self._groups.draw(canvas, row, {"": label, **options}, "")

    # The tools.

    def _draw_offers(self, canvas: Canvas, room: pygame.Rect, suited: list[Offer], things: Ids) -> None:
        table, px, line = self._table, canvas.px, self._toolbox.text
        if not suited:
            canvas.wrapped(_("No tool suits all of these together."), theme.NOTE, room.topleft, room.width)
        if not self._toolbox.selected:
            self._draw_pointer_to_cards(canvas, room, suited)
        step = px(ROW_HEIGHT + 5)
        with self._body.view(canvas, room, step * ((len(suited) + 1) // 2) - px(5)) as content:
            # Those that the line seems to call for come first.
            for place, offer in enumerate(sorted(suited, key=lambda each: each.amount_in(line) is None)):
                row = pygame.Rect(content.left, content.top + place // 2 * step, content.width, px(ROW_HEIGHT))
                rect = split(row, 2, px(6))[place % 2]
                press = table.doing(self._choose, offer, things)
                button(canvas, f"sandbox.tool:{offer.name}", rect, offer.label, press)
                if offer.amount_in(line) is not None:
                    canvas.outline(rect, assisted.COLOR, 2, 9)

    def _draw_pointer_to_cards(self, canvas: Canvas, room: pygame.Rect, shown: list[Offer]) -> None:
        """The tools for cards show only once one is selected, so those that the line calls for are named."""
        view, toolbox = self._table.view, self._toolbox
        others = offers(view, view.battlefield[:1], toolbox.source) if view.battlefield else []
        labels = [each.label.removesuffix("…") for each in others if each not in shown and each.amount_in(toolbox.text)]
        if labels:
            words = _("Click a card for: {tools}").format(tools=listed(labels))
            height = canvas.wrapped(words, theme.STRONG.colored(assisted.COLOR), room.topleft, room.width).height
            cut(room, "top", height, canvas.px(GAP))

    def _tool(self, offer: Offer, things: Ids) -> Tool:
        toolbox, flow = self._toolbox, self._table.flow
        tool = offer.tool(toolbox.you, things, toolbox.source, toolbox.text)
        if offer.kind == "cast" and flow.question and tool.player not in flow.own_seats:
            return tool._replace(player=flow.question.player)
        return tool if toolbox.selected or offer.kind in ("damage", "add counters") else tool._replace(things=())

    def _choose(self, offer: Offer, things: Ids) -> None:
        if offer.form:
            self._toolbox.form = offer.name
        else:
            self._use(self._tool(offer, things))

    def _use(self, tool: Tool) -> None:
        if problem := tool_problem(self._table.view, tool):
            raise IllegalAnswerError(problem)
        self._toolbox.use(tool)

    def _draw_form(self, canvas: Canvas, room: pygame.Rect, offer: Offer, things: Ids) -> None:
        table, px, sheet = self._table, canvas.px, self._sheet
        draft = Draft(table.view, self._tool(offer, things), self._toolbox.text)

        def fill_in(area: pygame.Rect) -> Tool:
            assert offer.form is not None
            sheet.canvas, sheet.room = canvas, area.move_to(height=px(TALL_ENOUGH))
            return offer.form(sheet, draft)

        if sheet.is_typing:  # the table's keys are letters too
            canvas.controls.shortcuts.clear()
        with canvas.clipped(pygame.Rect()):  # to learn its height, and whether there is something to say below it
            problem = tool_problem(table.view, fill_in(room.move_to(width=room.width - px(14))))
        height = sheet.room.top - room.top
        complaint = canvas.wrap([text.Run(problem or "", theme.STRONG.colored(theme.MANA["R"]))], room.width)
        below = px(ROW_HEIGHT + 6) + (complaint.height + px(GAP) if problem else 0)
        with self._body.view(canvas, cut(room, "top", min(height, room.height - below - px(4)), px(4)), height) as area:
            tool = fill_in(area.move_to(width=room.width - px(14)))
        if problem:
            canvas.paragraph(complaint, cut(room, "top", complaint.height, px(GAP)).topleft)
        row = cut(room, "top", px(ROW_HEIGHT + 6))
        back = table.doing(setattr, self._toolbox, "form", "")
        button(canvas, "sandbox.back", cut(row, "left", px(100), px(GAP)), _("‹ Back"), back)
        apply = None if problem else table.doing(self._use, tool)
        button(canvas, "sandbox.apply", row, offer.label.removesuffix("…"), apply, main=True, key=pygame.KSCAN_RETURN)
