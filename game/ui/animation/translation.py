"""A card's translation, to be held up with its English scan."""

import pygame

from game.i18n import _
from game.ui import drawing, text, theme
from game.ui.art.face import CardFace
from game.ui.art.sprites import Sprites
from game.ui.text import Run
from game.ui.theme import Scale, Style

NAME = Style(30, theme.GOLD, weight=600, serif=True)
RULES = Style(24, serif=True)
NOTE = theme.NOTE.sized(15)
PADDING = 22
SMALL = 0.66


def translation_panel(sprites: Sprites, face: CardFace, width: int, px: Scale, small: bool = False) -> pygame.Surface:
    share = SMALL if small else 1
    name, rules = (style.sized(round(style.size * share)).scaled(px) for style in (NAME, RULES))
    padding = px(PADDING * share)
    parts = (
        (Run(face.name, name),),
        text.with_mana(face.text, rules),
        (Run(_("Unofficial model translation"), NOTE.scaled(px)),),
    )
    paragraphs = [text.wrap(runs, width - 2 * padding) for runs in parts]
    height = sum(paragraph.height + padding // 2 for paragraph in paragraphs) + 3 * padding // 2
    panel = drawing.panel((width, height), px(12), theme.PANEL, theme.GROUND, theme.BRASS, px(1), 255).copy()
    top = padding
    for paragraph in paragraphs:
        for run, place in paragraph.pieces:
            image = sprites.mana(run.text, run.style.size) if run.mana else text.render(run.text, run.style)
            panel.blit(image, image.get_rect(center=place.move(padding, top).center))
        top += paragraph.height + padding // 2
    return panel
