"""What abilities trigger on, and what that gives their pronouns to mean."""

from typing import Any, NamedTuple

from game.abilities.vocabulary import *
from game.oracle.binding import Referents, bound_part
from game.oracle.grammar import rules


class Occasion(NamedTuple):
    patterns: tuple[Pattern, ...]
    referents: Referents = Referents()
    batched: bool = False
    zone: Zone = Zone.BATTLEFIELD


def _about(subject: Selector, memo: Selector, *patterns: Pattern, **more: Any) -> Occasion:
    """`memo` is how the engine remembers a subject that is only described."""
    it = THIS if subject == THIS else memo
    return Occasion(patterns, Referents(it, None if it == THIS else it)._replace(**more))


def _of_player(pattern: Pattern, **more: Any) -> Occasion:
    return Occasion((pattern,), Referents(player=THAT_PLAYER)._replace(**more))


def _hitting(source: Selector, victim: Selector, *, combat: bool) -> Occasion:
    pattern = deals_damage(source, victim, combat=combat)
    if isinstance(victim, IsPlayer):
        return _about(source, THE_SOURCE, pattern, player=THAT_PLAYER, has_amount=True)
    return Occasion((pattern,), Referents(that=IT if source == THIS else None, has_amount=True))


def _step(step: Step, whose: Selector | None) -> Occasion:
    return Occasion((beginning_of(step, whose),), Referents(player=None if whose in (YOU, None) else THAT_PLAYER))


def _casting(who: Selector, spell: Selector | None, nth: int | None = None) -> Occasion:
    return _of_player(casts(who, None if spell == SPELL else spell, nth), that=IT)


def _own(fits: Selector) -> Any:
    return bound_part(fits, Referents(THIS))


rules(
    "actor",
    {
        "~": THIS,
        "enchanted|equipped creature|land|artifact|permanent": HOST,
        "<a_permanent>": _own,
        "~ or another <permanent>": lambda fits: THIS | _own(fits),
    },
)
rules("anyone", {"you": YOU, "a player": PLAYER, "an opponent": OPPONENT})
rules("struck", {"a player": PLAYER, "an opponent": OPPONENT, "a creature": CREATURE})
rules("step", {"upkeep": Step.UPKEEP, "end step": Step.END, "draw step": Step.DRAW, "first main phase": Step.MAIN1})
rules("a_spell", {"a|an <noun>": lambda noun: noun.fits if noun.where is Zone.STACK and not noun.plural else None})
rules(
    "event",
    {
        "<actor> enters": lambda actor: _about(actor, IT, enters(actor)),
        "<actor> dies": lambda actor: _about(actor, IT, dies(actor)),
        "<actor> is put into a graveyard from the battlefield": lambda actor: _about(actor, IT, dies(actor)),
        "<actor> leaves the battlefield": lambda actor: _about(actor, IT, leaves(actor)),
        "<actor> is turned face up": lambda actor: _about(actor, IT, is_turned_face_up(actor)),
        "<actor> becomes tapped": lambda actor: _about(actor, IT, Pattern(Happening.TAP, actor)),
        "<actor> becomes untapped": lambda actor: _about(actor, IT, Pattern(Happening.UNTAP, actor)),
        "<actor> attacks": lambda actor: _about(actor, THE_SOURCE, attacks(actor)),
        "~ blocks": Occasion((blocks(),), Referents(THIS), batched=True),
        "~ attacks or blocks": Occasion((attacks(), blocks()), Referents(THIS), batched=True),
        "~ attacks and isn't blocked": _about(THIS, IT, Pattern(Happening.GO_UNBLOCKED, source=THIS)),
        "~ becomes blocked": _about(THIS, IT, Pattern(Happening.BECOME_BLOCKED, THIS)),
        "~ enters or attacks": _about(THIS, IT, enters(), attacks()),
        "~ enters or dies": _about(THIS, IT, enters(), dies()),
        "~ enters or leaves the battlefield": _about(THIS, IT, enters(), leaves()),
        "~ becomes the target of a spell or ability": _about(THIS, IT, becomes_target()),
        "~ is dealt damage": Occasion((is_dealt_damage(THIS),), Referents(THIS, has_amount=True), batched=True),
        "<actor> deals combat damage to <struck>": lambda actor, victim: _hitting(actor, victim, combat=True),
        "<actor> deals damage to <struck>": lambda actor, victim: _hitting(actor, victim, combat=False),
        "~ and at least two other creatures attack": _about(THIS, IT, attacks(THIS, at_least(3, ATTACKING))),
        "~ blocks or becomes blocked": Occasion(
            (blocks(), Pattern(Happening.BECOME_BLOCKED, THIS)), Referents(THIS), batched=True
        ),
        "~ blocks a creature": Occasion((blocks(),), Referents(THIS, IT)),
        "~ becomes blocked by a creature": Occasion((Pattern(Happening.BLOCK, THIS),), Referents(THIS, THE_SOURCE)),
        "one or more <permanents> enter": lambda fits: Occasion((enters(_own(fits)),), batched=True),
        "one or more <permanents> die": lambda fits: Occasion((dies(_own(fits)),), batched=True),
        "one or more <permanents> attack": lambda fits: Occasion((attacks(_own(fits)),), batched=True),
        "one or more <cards> leave your graveyard": lambda fits: Occasion(
            (Pattern(Happening.MOVE, fits & OwnedBy(YOU), origin=Zone.GRAVEYARD),), batched=True
        ),
        "you cast or copy an instant or sorcery spell": Occasion(
            (casts(YOU, INSTANT | SORCERY), Pattern(Happening.COPY, INSTANT | SORCERY, player=YOU))
        ),
        "you attack": Occasion((Pattern(Happening.ATTACK, player=YOU),), batched=True),
        "you cast ~": Occasion((casts(YOU, THIS),), zone=Zone.STACK),
        "<anyone> cast|casts <a_spell>": _casting,
        "you cast a spell that targets ~": lambda: _casting(YOU, Targeting(THIS)),
        "<anyone> cast|casts your|their second spell each turn": lambda who: _casting(who, None, 2),
        "<anyone> draw|draws a card": lambda who: _of_player(draws(who)),
        "you draw your second card each turn": _of_player(Pattern(Happening.DRAW, player=YOU, nth=2)),
        "you gain life": _of_player(Pattern(Happening.GAIN_LIFE, YOU), has_amount=True),
        "<anyone> discard|discards a card": lambda who: _of_player(
            Pattern(Happening.MOVE, player=who, origin=Zone.HAND, cause=Cause.DISCARD)
        ),
        "you sacrifice <a_permanent>": lambda fits: Occasion(
            (Pattern(Happening.MOVE, _own(fits), player=YOU, origin=Zone.BATTLEFIELD, cause=Cause.SACRIFICE),)
        ),
    },
)
rules(
    "occasion",
    {
        "when|whenever <event>": lambda occasion: occasion,
        "at the beginning of your <step>": lambda step: _step(step, YOU),
        "at the beginning of each|the <step>": lambda step: _step(step, None),
        "at the beginning of each player 's <step>": lambda step: _step(step, PLAYER),
        "at the beginning of each opponent 's <step>": lambda step: _step(step, OPPONENT),
        "at the beginning of the upkeep of enchanted creature|land|permanent 's controller": Occasion(
            (beginning_of(Step.UPKEEP, ControllerOf(HOST)),), Referents(that=HOST, player=THAT_PLAYER)
        ),
        "at the beginning of combat on your turn": _step(Step.COMBAT, YOU),
        "at the beginning of each combat": _step(Step.COMBAT, None),
    },
)
