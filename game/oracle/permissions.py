"""What players may and may not do, and what spells cost them. A <players_rule> follows its <players>."""

from typing import Any

from game.abilities.node import walk
from game.abilities.vocabulary import *
from game.oracle.amounts import times
from game.oracle.grammar import rules, single_word
from game.oracle.lots import in_play
from game.oracle.occasions import own
from game.oracle.things import new_target


def _spells(fits: Selector) -> Selector | None:
    return None if fits == SPELL else fits


def _only_once(players: Selector, event: Pattern, change: Change) -> Any:
    return ((players & Where(this_turn(event)), (change,)),)


def _cost_change(spells: Selector, size: tuple[int, str], sign: int, each: Amount = 1) -> Any:
    if sign < 0 and any(isinstance(node, Targeting) for node in walk(spells)):
        return None  # whether a spell can be afforded is asked before it has targets
    amount = sign * size[0] if each == 1 else times(sign * size[0], each)
    return None if amount is None else ((spells, (ChangeCost(amount, size[1]),)),)


def _colored(word: str) -> tuple[int, str] | None:
    return (1, word[1]) if len(word) == 3 and word[0] == "{" and word[1] in COLOR_NAMES else None


def _lands_and_spells(spells: Selector, place: Selector) -> tuple[Change, ...]:
    return Can(Deed.PLAY_LAND, place), MayCast(place, _spells(spells))


single_word("colored_symbol", _colored)
rules("some_spells", {"<noun>": lambda noun: noun.fits if noun.where is Zone.STACK and noun.plural else None})
rules("spells", {"<some_spells>": lambda fits: fits, "<some_spells> and <some_spells>": lambda one, two: one | two})
rules("caster", {"you cast": YOURS, "your opponents cast": THEIRS})
rules(
    "cast_spells",
    {
        "<spells>": lambda fits: fits,
        "<spells> <caster>": lambda fits, whose: fits & whose,
        "<spells> <caster> <qualifier>": lambda fits, whose, qualifier: fits & whose & qualifier[0],
        "<spells> <caster> that target <actor>": lambda fits, whose, aim: fits & whose & Targeting(in_play(aim)),
        "<spells> you cast from your graveyard": lambda fits: fits & CastFrom(Zone.GRAVEYARD),
        "each <one_spell> you cast that 's <color> or <color>": lambda fits, one, two: (
            (HasColor(one) | HasColor(two)) & fits & YOURS
        ),
    },
)
rules("surcharge", {"<generic>": lambda amount: (amount, ""), "<colored_symbol>": lambda size: size})
rules("direction", {"less": -1, "more": 1})
rules(
    "players",
    {"you": YOU, "players": PLAYER, "each player": PLAYER, "your opponents": OPPONENT, "each opponent": OPPONENT},
)
rules("pile", {"your graveyard": IN_YOUR_GRAVEYARD, "the top of your library": top()})
# These can also be made to last for a turn.
rules(
    "players_ban",
    {
        "can't gain life": (Cannot(Deed.GAIN_LIFE),),
        "can't lose the game": (Cannot(Deed.LOSE),),
        "can't win the game": (Cannot(Deed.WIN),),
        "can't draw cards": (Cannot(Deed.DRAW),),
        "can't cast <spells>": lambda fits: (Cannot(Deed.CAST, _spells(fits)),),
        "can't cast spells or activate abilities of <permanents>": lambda fits: (
            Cannot(Deed.CAST),
            Cannot(Deed.ACTIVATE, fits & PERMANENT),
        ),
    },
)
rules(
    "players_rule",
    {
        "<players_ban>": lambda changes: changes,
        "have|has no maximum hand size": (NoHandLimit(),),
        "have hexproof": (has(HEXPROOF),),
        "have shroud": (has(SHROUD),),
        "may play an additional land on each of your|their turns": (ExtraLands(1),),
        "may play <whole_number> additional lands on each of your turns": lambda count: (ExtraLands(count),),
        "may cast <spells> as though they had flash": lambda fits: (Can(Deed.CAST_WITH_FLASH, _spells(fits)),),
    },
)
rules(
    "your_leave",
    {
        "look at the top card of your library any time": (Can(Deed.LOOK, top()),),
        "play lands from <pile>": lambda place: (Can(Deed.PLAY_LAND, place),),
        "cast <spells> from <pile>": lambda fits, place: (MayCast(place, _spells(fits)),),
        "play lands and cast <spells> from <pile>": _lands_and_spells,
        "cast <spells> from your hand without paying their mana costs": lambda fits: (
            MayCast(IN_YOUR_HAND, _spells(fits), instead=()),
        ),
        "pay <price> rather than pay the mana cost for <spells> you cast": lambda mana, fits: (
            OfferCost(mana, _spells(fits)),
        ),
    },
)
rules(
    "standing",
    {
        "<players> <players_rule>": lambda who, changes: ((who, changes),),
        "you may <your_leave>": lambda changes: ((YOU, changes),),
        "play with the top card of your library revealed": ((PLAYER, (Can(Deed.LOOK, top()),)),),
        "skip your draw step": ((YOU, (SkipStep(Step.DRAW),)),),
        "<players> can't cast more than one <one_spell> each turn": lambda who, fits: _only_once(
            who, casts(CANDIDATE, _spells(fits)), Cannot(Deed.CAST, _spells(fits))
        ),
        "<players> can't draw more than one card each turn": lambda who: _only_once(
            who, draws(CANDIDATE), Cannot(Deed.DRAW)
        ),
        "<cast_spells> cost|costs <surcharge> <direction> to cast [<for_each>]": _cost_change,
        "<spells> can't be countered": lambda fits: ((fits, (Cannot(Deed.BE_COUNTERED),)),),
    },
)
rules(
    "action",
    {
        "<players> <players_ban> this turn": lambda who, changes: this_turn_only(who, *own(changes)),
        "you may play the exiled card without paying its mana cost if <condition>": lambda condition: If(
            condition, CastFree(NOTED, 1, or_play=True)
        ),
        "target player can't cast spells this turn": lambda: this_turn_only(new_target(PLAYER), Cannot(Deed.CAST)),
        "you may cast <spells> this turn as though they had flash": lambda fits: this_turn_only(
            YOU, Can(Deed.CAST_WITH_FLASH, _spells(fits))
        ),
    },
)
rules(
    "permanents_line",
    {
        "once during each of your turns , you may cast <a_spell> from <pile> .": lambda fits, place: (
            lambda frame: static(YOU, MayCast(place, own(fits), limit="once each turn"), condition=YOUR_TURN)
        ),
    },
)
