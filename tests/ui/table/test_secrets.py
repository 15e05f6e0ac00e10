"""Whole hotseat games, with every face and line of text checked as it is drawn."""

import random
import re
from collections import defaultdict

import pygame
import pytest

from game.abilities.terms import Happening, Zone
from game.decks import load_deck
from game.engine.decisions import Pick, Why
from game.session import session as sessions
from game.session.setup import Seat, Setup
from game.ui import text
from game.ui.screens.table.flow import Flow, Gate
from tests.ui.table.whole_games import play_to_the_end, spells_cast_by

SECRET_ZONES = (Zone.HAND, Zone.LIBRARY, Zone.SCHEME_DECK)
EVERYONE = None
BASIC_LANDS = {"Plains", "Island", "Swamp", "Mountain", "Forest"}  # which the text of other cards names
SECRETS = """
[players.Ann]
life = 9
hand = ["Fierce Empath", "Battering Craghorn", "Excoriate"]
library = ["Doom Blade", "Inferno Titan", "Flameblast Dragon", "Sun Titan", "9 Island"]
battlefield = [
  "3 Forest",
  { card = "Imperial Hellkite", face_down = true },
  { card = "Dig Through Time", face_down = true, marks = ["Manifest"] },
  { card = "Mosswort Bridge", remembers = ["Terminus"] },
]
exile = [{ card = "Terminus", face_down = true }]
[players.Bob]
life = 9
hand = ["Youthful Knight", "Lightning Bolt", "Thragtusk"]
library = ["Juggernaut", "Armadillo Cloak", "Leaf Gilder", "9 Swamp"]
battlefield = ["3 Plains", { card = "Skirk Commando", face_down = true }]
"""


class LeakError(Exception):
    pass


class Onlooker:
    """Works out from the real game, and not from the window's views of it, what the person at the screen may know."""

    def __init__(self, sitter, session, monkeypatch):
        self.met = set()
        self._sitter, self._session = sitter, session
        self._chance = random.Random(0)
        self._person = EVERYONE
        self._names = {session.match.game.real_card(thing).name for thing in session.match.game.state.objects}
        self._known = defaultdict(set)
        self._records_read = 0
        self._faces, self._lines = set(), []
        app, card, render, draw = sitter.app, sitter.app.sprites.card, text.render, sitter.app._draw
        monkeypatch.setattr(
            app.sprites,
            "card",
            lambda face, *how, **more: self._faces.update((face.name, face.true_name)) or card(face, *how, **more),
        )
        monkeypatch.setattr(text, "render", lambda line, style: self._lines.append(line) or render(line, style))
        monkeypatch.setattr(app, "_draw", lambda: draw() or self._check())

    def pry(self):
        """Points at face-down cards and one other, tries an opponent's zones, and takes the screen when asked to."""
        sitter, flow, controls = self._sitter, self._sitter.table.flow, self._sitter.app.controls
        self.met |= {flow.gate, flow.question.why}
        if flow.gate in (Gate.CURTAIN, Gate.RESUME):
            self._person = flow.team
            return
        readable = [control for control in controls if control.subject]
        face_down = [each for each in readable if self._is_face_down(each.subject)]
        for control in (*face_down[:2], self._chance.choice(readable)):
            sitter.user.move_to(control.rect.center)
            self.met.add("face down" if control in face_down else "face up")
        zone = f"{self._chance.choice(('hand', 'library', 'exile'))}:{self._chance.choice(sitter.view.players)}"
        if self._chance.random() < 0.2 and not sitter.table.reply.tray and not sitter.table.reply.menu:
            focus = sitter.table.focus
            sitter.user.click_at(controls[zone].rect.center)
            if sitter.table.browsing:
                sitter.user.press(pygame.KSCAN_ESCAPE)
            if sitter.table.focus != focus:
                sitter.user.click(f"tab:{focus}")

    def _is_face_down(self, subject):
        return isinstance(subject, tuple) and self._session.match.game.object(subject[0]).face_down

    def _check(self):
        game, question = self._session.match.game, self._sitter.table.flow.question
        if question and game.team_of(question.player) != self._person:
            self._person = EVERYONE  # somebody else has to look at the screen
        self._learn(game, question)
        secrets = self._names - self._known[EVERYONE] - self._known[self._person]
        words = " ".join(self._lines)
        named = {name for name in secrets - BASIC_LANDS if name in words and re.search(rf"\b{name}\b", words)}
        if leaked := named | (secrets & self._faces):
            raise LeakError(f"{leaked} shown to {self._person} in turn {game.state.turn}")
        self._faces.clear()
        self._lines.clear()

    def _learn(self, game, question):
        for event, cards in game.log[self._records_read :]:
            moves = event.kind is Happening.MOVE and not event.face_down
            in_the_open = moves and event.destination not in SECRET_ZONES
            if event.subject in cards and (in_the_open or event.kind in (Happening.REVEAL, Happening.SET_IN_MOTION)):
                self._known[EVERYONE].add(cards[event.subject].name)
            elif event.subject in cards and moves and event.destination is Zone.HAND:
                self._known[game.team_of(event.player)].add(cards[event.subject].name)
        self._records_read = len(game.log)
        for thing, found in game.state.objects.items():
            if found.zone is Zone.HAND or found.face_down:
                self._known[game.team_of(game.controller(thing))].add(game.real_card(thing).name)
            elif found.zone not in SECRET_ZONES and not found.face_down:
                self._known[EVERYONE].add(found.card.name)
        if question:
            offered = (*question.shown, *(question.options if isinstance(question, Pick) else ()))
            looked_at = [thing for thing in offered if game.object(thing).zone in SECRET_ZONES]
            self._known[game.team_of(question.player)].update(map(game.name, looked_at))


def watch(sitter, monkeypatch, session):
    onlooker = Onlooker(sitter, session, monkeypatch)
    sitter.sit(session)
    play_to_the_end(sitter, onlooker.pry)
    assert all(spells_cast_by(session, seat) for seat in range(len(session.who)))
    return onlooker.met


def full_of_secrets(sitter):
    return sessions.Session(sitter.board(SECRETS), ("human", "human"))


def test_a_dealt_game_shows_nothing_hidden_from_the_person_at_the_screen(sitter, monkeypatch):
    seats = tuple(Seat("human", load_deck(deck), life=5) for deck in ("bolas", "gideon", "nissa"))
    session = sessions.Session.start(Setup(variant="archenemy", seats=seats, seed=5))
    assert watch(sitter, monkeypatch, session) >= {Gate.CURTAIN, Gate.RESPOND, Why.MULLIGAN}


def test_nor_does_a_game_of_searches_and_face_down_cards(sitter, monkeypatch):
    assert watch(sitter, monkeypatch, full_of_secrets(sitter)) >= {Gate.RESUME, Why.SEARCH, Why.BLOCK, "face down"}


@pytest.mark.parametrize("leak", ["log", "curtain", "face down"])
def test_a_planted_leak_is_noticed(sitter, monkeypatch, leak):
    ask, view_of = Flow._ask, sessions.view_of

    def with_faces(game, *whose):
        view = view_of(game, *whose)
        view.state.objects.update({thing: game.object(thing) for thing in game.battlefield})
        return view

    plants = {
        "log": (sessions, "seen_by", lambda _game, record, _team: record),
        "curtain": (Flow, "_ask", lambda flow, question: ask(flow, question) or flow.show_cards()),
        "face down": (sessions, "view_of", with_faces),
    }
    monkeypatch.setattr(*plants[leak])
    with pytest.raises(LeakError):
        watch(sitter, monkeypatch, full_of_secrets(sitter))
