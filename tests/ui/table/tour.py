"""A walk through the screens, with the mouse. Each `yield` names what is in the window."""

from pathlib import Path

import pygame

from game.abilities.terms import Zone
from game.folders import data_folder
from game.session.session import Session
from game.session.setup import default_setup
from game.variants import VARIANTS
from tests.ui.table.whole_games import take_a_decision

DUEL = '[players.Ann]\nhand = ["2 Lightning Bolt"]\nbattlefield = ["2 Mountain", "Thragtusk"]\n[players.Bob]'
RESULT = Path(__file__).parents[2] / "session" / "samples" / "result-1.json"


def tour(sitter):
    for part in (_lobby, _pages, _decks, _records, _companion, _tables, _practice):
        yield from part(sitter)
        del sitter.app.screens[1:]
        sitter.app.redraw()


def _each(sitter, prefix):
    sitter.user.wait()
    for name in [name for name in sitter.app.controls.names if name.startswith(prefix)]:
        sitter.user.click(name)
        yield name


def _visit(sitter, *names):
    for name in names:
        sitter.user.click(name)
        yield name


def _lobby(sitter):
    for variant in VARIANTS:
        sitter.user.click(f"variant:{variant}")
        yield f"lobby {variant}"
    sitter.user.click("variant:archenemy", "vanguards:chosen", "rule:life")
    while "add_seat" in sitter.app.controls:
        sitter.user.click("add_seat")
    yield "full lobby"
    yield from _visit(sitter, "seat1.deck")
    sitter.user.press(pygame.KSCAN_ESCAPE)
    yield from _visit(sitter, "seat1.vanguard")


def _pages(sitter):
    for name in ("about", "settings", "positions", "saves"):
        yield from _visit(sitter, name)
        sitter.user.press(pygame.KSCAN_ESCAPE)
    sitter.user.click("help")
    yield from _each(sitter, "help:")
    sitter.user.press(pygame.KSCAN_ESCAPE)
    yield from _visit(sitter, "gallery", "deck.random")
    yield from _visit(sitter, next(name for name in sitter.app.controls.names if name.startswith("card:")))


def _decks(sitter):
    sitter.user.click("decks", "shelf:gideon")
    yield "a built-in deck"
    sitter.user.click("deck.copy")
    sitter.user.click(next(name for name in sitter.app.controls.names if name.startswith("card:")))
    yield "a deck of one's own"


def _records(sitter):
    yield from _visit(sitter, "records")
    sitter.user.click("back")
    (data_folder() / "records").mkdir(parents=True)
    (data_folder() / "records" / "1.json").write_bytes(RESULT.read_bytes())
    sitter.user.click("records")
    yield "records with a result"


def _companion(sitter):
    for variant in ("archenemy", "gladiator"):
        sitter.user.click("companion", f"variant:{variant}", "deal")
        yield f"companion set-up {variant}"
        for name in ("start", "trial1", "end_turn") if variant == "gladiator" else ("start", "main"):
            sitter.user.click(name)
            while sitter.app.screen.keeper.overlays:
                sitter.user.wait(1.3)
                if sitter.app.screen.keeper.overlays:
                    yield f"companion {variant} show after {name}"
        yield f"companion {variant}"
        del sitter.app.screens[1:]
        sitter.app.redraw()


def _tables(sitter):
    for variant in ("archenemy", "vanguard", "archenemy-commander", "gladiator"):
        sitter.sit(Session.start(default_setup(others="easy", seed=3, variant=variant)))
        for decision in range(4):
            yield f"table {variant} {decision}"
            take_a_decision(sitter)
    yield from _visit(sitter, "menu", "menu.concede")


def _practice(sitter):
    sitter.user.click("quick:solo", "start")
    sitter.wait()
    sitter.space()
    yield "solo"
    yield from _visit(sitter, "practice.sandbox", "sandbox.tool:new token", "sandbox.apply")
    sitter.wait()
    sitter.touch(sitter.view.zone(Zone.BATTLEFIELD)[-1])
    yield "tools for a creature"
    yield from _visit(sitter, "sandbox.tool:abilities")
    for name in ("menu.save", "menu.save_game"):
        sitter.sit_at(DUEL)
        yield from _visit(sitter, "menu", name)
    sitter.sit_at(f"{DUEL}\nlife = 3")
    sitter.touch("Lightning Bolt", "Bob")
    yield "victory"
