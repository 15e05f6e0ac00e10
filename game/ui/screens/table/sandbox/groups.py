"""What one click can select, for lines that speak of all creatures or of each opponent."""

from itertools import takewhile
from typing import NamedTuple

from game.abilities.terms import Happening, Zone
from game.engine.decisions import Decision
from game.engine.game import Game
from game.engine.state import HIDDEN, Id, Ids
from game.i18n import _


class Group(NamedTuple):
    label: str
    things: Ids


def groups(view: Game, question: Decision, you: Id, source: Id) -> dict[str, Group]:
    """Only those that have something in them."""
    creatures = tuple(thing for thing in view.battlefield if view.is_a(thing, "Creature"))
    nonlands = tuple(thing for thing in view.battlefield if not view.is_a(thing, "Land"))

    def theirs(things: Ids) -> Ids:
        return tuple(thing for thing in things if view.are_opponents(view.controller(thing), you))

    def typed(word: str) -> Ids:
        return tuple(thing for thing in view.battlefield if view.is_a(thing, word))

    found = {
        "shown": Group(_("All the cards shown"), question.shown),
        "source": Group(_("This card"), (source,)),
        "subject": Group(_("What set it off"), () if question.shown else (question.subject,)),
        "moved": Group(_("What last moved"), _last_moved(view)),
        "opponents": Group(_("Each opponent"), view.opponents(you)),
        "players": Group(_("Each player"), view.players),
        "creatures": Group(_("All creatures"), creatures),
        "my creatures": Group(_("Your creatures"), tuple(view.creatures(you))),
        "their creatures": Group(_("Opponents’ creatures"), theirs(creatures)),
        "attackers": Group(_("Attacking creatures"), tuple(view.state.combat.attackers)),
        "my permanents": Group(_("Your permanents"), tuple(view.permanents(you))),
        "my lands": Group(_("Your lands"), tuple(each for each in typed("Land") if view.controller(each) == you)),
        "nonlands": Group(_("All nonland permanents"), nonlands),
        "their nonlands": Group(_("Opponents’ nonland permanents"), theirs(nonlands)),
        "artifacts": Group(_("All artifacts"), typed("Artifact")),
        "enchantments": Group(_("All enchantments"), typed("Enchantment")),
        "hand": Group(_("Your hand"), view.zone(Zone.HAND, you)),
        "graveyard": Group(_("Your graveyard"), view.zone(Zone.GRAVEYARD, you)),
        "graveyards": Group(_("All graveyards"), view.zone(Zone.GRAVEYARD)),
    }
    present = {
        key: group._replace(things=tuple(thing for thing in group.things if thing != HIDDEN and view.exists(thing)))
        for key, group in found.items()
    }
    return {key: group for key, group in present.items() if group.things}


def _last_moved(view: Game) -> Ids:
    """Since the last tool was used, so that what was exiled can be brought back."""
    since = takewhile(lambda event: event.kind is not Happening.SANDBOX, reversed(view.state.history))
    has_used = any(event.kind is Happening.SANDBOX for event in view.state.history)
    return tuple(event.became for event in since if has_used and event.kind is Happening.MOVE)[::-1]
