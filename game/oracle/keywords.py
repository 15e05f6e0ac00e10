"""Keyword abilities. A <grantable> one is a single ability that can be given to something else."""

from collections.abc import Callable

from msgspec.structs import replace

from game.abilities.node import walk
from game.abilities.vocabulary import *
from game.abilities.vocabulary import card_keywords as cards
from game.abilities.vocabulary import permanent_keywords as permanents
from game.oracle.binding import Pronoun
from game.oracle.casting import for_spell
from game.oracle.grammar import rules, single_word
from game.oracle.occasions import own


def _fixed(mana: str) -> str | None:
    return None if "X" in mana else mana


def _walking(word: str) -> Ability | None:
    land_type = word.capitalize().removesuffix("walk")
    return landwalk(land_type) if word.endswith("walk") and land_type in (*BASIC_LAND_MANA, "Desert") else None


def _cycled_type(word: str) -> str | None:
    subtype = word.capitalize().removesuffix("cycling")
    return subtype if word.endswith("cycling") and subtype in (*BASIC_LAND_MANA, "Wizard", "Sliver") else None


def _equip(fits: Selector, *costs: Effect) -> Ability:
    return activated(own(costs), Attach(target(fits & YOURS)), as_sorcery=True, label="Equip")


def _with_costs(make: Callable[[str], Activated], name: str) -> Callable[[tuple[Effect, ...]], Ability]:
    """A keyword whose mana gives way to other costs."""
    ability = make("{0}")
    return lambda costs: replace(ability, costs=(*for_spell(costs), *ability.costs[1:]), label=name)


def _evoke(cost: Effect) -> tuple[Ability, ...]:
    return AlternativeCost((for_spell(cost),), label="Evoke"), *evoke("{0}")[1:]


single_word("landwalk", _walking)
single_word("cycled_type", _cycled_type)
rules("price", {"<mana>": _fixed})
rules("plain_keyword", {keyword.value: keyword for keyword in Keyword})
rules(
    "quality",
    {
        "<color>": HasColor,
        "<types>": lambda kind: kind,
        "multicolored": HasStat(Stat.COLORS, ">=", 2),
        "monocolored": HasStat(Stat.COLORS, "==", 1),
        "all colors": COLORED,
        "each color": COLORED,
        "the chosen color": CHOSEN_COLOR,
    },
)
rules("dashed_cost", {"— <cost> .": lambda cost: cost})
rules("dashed_costs", {"— <costs> .": lambda costs: costs})
rules(
    "grantable",
    {
        "<plain_keyword>": lambda keyword: None if keyword is Keyword.FLANKING else keyword,
        "<landwalk>": lambda ability: ability,
        "protection from <quality>": Protection,
        "hexproof from <color>": lambda color: permanents.hexproof_from(HasColor(color), COLOR_NAMES[color]),
        "ward <price>": ward,
        "prowess": when(casts(YOU, ~CREATURE), this_turn_only(THIS, gets(1, 1)), label="Prowess"),
        "intimidate": permanents.INTIMIDATE,
        "skulk": permanents.SKULK,
        "exalted": exalted,
        "persist": persist,
        "undying": undying,
        "extort": extort,
        "battle cry": permanents.BATTLE_CRY,
        "mentor": permanents.MENTOR,
        "training": permanents.TRAINING,
        "dethrone": permanents.DETHRONE,
        "evolve": permanents.EVOLVE,
        "myriad": permanents.MYRIAD,
        "provoke": permanents.PROVOKE,
        "ingest": permanents.INGEST,
        "annihilator <whole_number>": annihilator,
        "afflict <whole_number>": permanents.afflict,
        "afterlife <whole_number>": permanents.afterlife,
        "bushido <whole_number>": permanents.bushido,
        "mobilize <whole_number>": permanents.mobilize,
        "rampage <whole_number>": permanents.rampage,
        "renown <whole_number>": permanents.renown,
        "crew <whole_number>": permanents.crew,
        "equip <price>": equip,
        "outlast <price>": permanents.outlast,
    },
)
rules(
    "keyword_ability",
    {
        "<grantable>": lambda ability: ability,
        "ward — pay <whole_number> life .": ward,
        "ward — discard a card .": warded_by(discard(1, THAT_PLAYER)),
        "ward — sacrifice <some_permanents> .": lambda some: warded_by(
            sacrifice_some(some[0], own(some[1]), THAT_PLAYER)
        ),
        "enchant <permanent>": Enchant,
        "equip <permanent> <price>": lambda fits, mana: _equip(
            own(fits if CREATURE in walk(fits) else fits & CREATURE), PayMana(mana)
        ),
        "equip <dashed_costs>": lambda costs: _equip(CREATURE, *costs),
        "cycling <price>": cycling,
        "cycling <dashed_costs>": _with_costs(cycling, "Cycling"),
        "<cycled_type> <price>": typecycling,
        "basic landcycling <price>": basic_landcycling,
        "kicker <price>": kicker,
        "kicker <dashed_cost>": lambda cost: OptionalCost(for_spell(cost), KICKED.mark),
        "multikicker <price>": lambda mana: kicker(mana, repeats=True),
        "entwine <price>": lambda mana: OptionalCost(PayMana(mana), cards.ENTWINE),
        "entwine <dashed_cost>": lambda cost: OptionalCost(for_spell(cost), cards.ENTWINE),
        "bargain": cards.BARGAIN,
        "undaunted": cards.UNDAUNTED,
        "morph <price>": morph,
        "morph <dashed_cost>": lambda cost: morph(for_spell(cost)),
        "megamorph <price>": megamorph,
        "miracle <mana>": miracle,
        "unearth <price>": unearth,
        "embalm <price>": cards.embalm,
        "eternalize <price>": cards.eternalize,
        "encore <price>": cards.encore,
        "scavenge <price>": cards.scavenge,
        "transmute <price>": cards.transmute,
        "reinforce <whole_number> — <price>": cards.reinforce,
        "dredge <whole_number>": cards.dredge,
        "escape <dashed_costs>": lambda costs: FromGraveyard(for_spell(costs), label="Escape"),
        "mayhem <price>": cards.mayhem,
        "surge <price>": cards.surge,
        "echo <price>": echo,
        "cumulative upkeep <price>": permanents.cumulative_upkeep,
        "cumulative upkeep — pay <whole_number> life .": permanents.cumulative_upkeep,
        "spectacle <price>": spectacle,
        "retrace": retrace,
        "cascade": cascade,
        "umbra armor": umbra_armor,
        "exploit": permanents.EXPLOIT,
        "station": permanents.STATION,
        "amplify <whole_number>": amplify,
        "backup <whole_number>": permanents.backup,
        "bloodthirst <whole_number>": bloodthirst,
        "devour <whole_number>": devour,
        "fabricate <whole_number>": permanents.fabricate,
        "hideaway <whole_number>": hideaway,
        "saddle <whole_number>": permanents.saddle,
        "soulshift <whole_number>": permanents.soulshift,
        "level up <price>": permanents.level_up,
        "living weapon": permanents.with_bearer(token("Phyrexian Germ", "B", 0, 0), "Living weapon"),
        "for Mirrodin !": permanents.with_bearer(token("Rebel", "R", 2, 2), "For Mirrodin!"),
        "job select": permanents.with_bearer(token("Hero", "", 1, 1), "Job select"),
        "affinity for <permanents>": lambda fits: static(THIS, ChangeCost(Negative(Count(fits & YOURS)))),
    },
)
rules(
    "keyword",
    {
        "<keyword_ability>": lambda ability: (ability,),
        "protection from <quality> and from <quality>": lambda *qualities: tuple(map(Protection, qualities)),
        "flashback <mana>": flashback,
        "flashback <dashed_costs>": lambda costs: flashback(*for_spell(costs)),
        "evoke <price>": evoke,
        "evoke <dashed_cost>": _evoke,
        "blitz <price>": blitz,
        "dash <price>": cards.dash,
        "warp <price>": cards.warp,
        "offspring <price>": cards.offspring,
        "squad <price>": cards.squad,
        "replicate <price>": cards.replicate,
        "casualty <whole_number>": cards.casualty,
        "jump-start": cards.JUMP_START,
        "aftermath": cards.AFTERMATH,
        "suspend <whole_number> — <price>": suspend,
        "graft <whole_number>": graft,
        "modular <whole_number>": permanents.modular,
        "vanishing <whole_number>": permanents.vanishing,
        "fading <whole_number>": permanents.fading,
        "flanking": permanents.FLANKING,
        "decayed": permanents.DECAYED,
        "unleash": permanents.UNLEASH,
        "riot": permanents.RIOT,
        "ravenous": permanents.RAVENOUS,
        "conspire": conspire,
        "devoid": (),  # the card's colours, which are given with it, already say so
        # The rules for decks read these.
        "choose a Background": (),
        "Doctor 's companion": (),
        "friends forever": (),
    },
)
rules("keywords", {"<keyword>": lambda abilities: abilities, "<keyword> ,|; <keywords>": lambda one, rest: one + rest})
rules(
    "condition",
    {
        "~ is saddled": permanents.IS_SADDLED,
        "~ is renowned": Is(THIS, Marked("renowned")),
        "it 's renowned": Is(Pronoun("it"), Marked("renowned")),
        "~ was bargained": cards.paid("Bargain"),
        "it was bargained": Is(Pronoun("it"), Marked("Bargain")),
        "its surge cost was paid": Is(Pronoun("it"), Marked("Surge")),
        "~ 's surge cost was paid": cards.paid("Surge"),
    },
)
rules("for_each", {"for each time ~|it was kicked": TimesMarked(KICKED.mark)})
