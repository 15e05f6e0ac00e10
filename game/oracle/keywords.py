"""Keyword abilities. A <grantable> one is a single ability that can be given to something else."""

from game.abilities.vocabulary import *
from game.oracle.grammar import rules, single_word


def _bushido(count: int) -> Ability:
    fights = (blocks(), Pattern(Happening.BECOME_BLOCKED, THIS))
    return when(fights, this_turn_only(THIS, gets(count, count)), batched=True, label=f"Bushido {count}")


def _crew(power: int) -> Ability:
    crew = Tap(Choice(ANOTHER & ~TAPPED & ARMY, None, total_power=power))
    return activated(crew, this_turn_only(THIS, AddTypes(("Artifact", "Creature"))), label=f"Crew {power}")


def _fixed(mana: str) -> str | None:
    return None if "X" in mana else mana


def _walking(word: str) -> Ability | None:
    land_type = word.capitalize().removesuffix("walk")
    return landwalk(land_type) if word.endswith("walk") and land_type in BASIC_LAND_MANA else None


def _cycled_type(word: str) -> str | None:
    land_type = word.capitalize().removesuffix("cycling")
    return land_type if word.endswith("cycling") and land_type in BASIC_LAND_MANA else None


single_word("landwalk", _walking)
single_word("cycled_type", _cycled_type)
rules("price", {"<mana>": _fixed})
rules("plain_keyword", {keyword.value: keyword for keyword in Keyword})
rules("quality", {"<color>": HasColor, "<types>": lambda kind: kind})
rules(
    "grantable",
    {
        "<plain_keyword>": lambda keyword: keyword,
        "<landwalk>": lambda ability: ability,
        "protection from <quality>": Protection,
        "ward <price>": ward,
        "prowess": when(casts(YOU, ~CREATURE), this_turn_only(THIS, gets(1, 1)), label="Prowess"),
        "intimidate": static(THIS, Cannot(Deed.BE_BLOCKED, ~ARTIFACT & ~SharesWith("color", THIS)), label="Intimidate"),
        "exalted": exalted,
        "persist": persist,
        "undying": undying,
    },
)
rules(
    "keyword_ability",
    {
        "<grantable>": lambda ability: ability,
        "ward — pay <whole_number> life .": ward,
        "enchant <permanent>": Enchant,
        "equip <price>": equip,
        "crew <whole_number>": _crew,
        "cycling <price>": cycling,
        "<cycled_type> <price>": typecycling,
        "basic landcycling <price>": basic_landcycling,
        "kicker <price>": kicker,
        "morph <price>": morph,
        "megamorph <price>": megamorph,
        "miracle <mana>": miracle,
        "unearth <price>": unearth,
        "echo <price>": echo,
        "spectacle <price>": spectacle,
        "retrace": retrace,
        "cascade": cascade,
        "extort": extort,
        "umbra armor": umbra_armor,
        "annihilator <whole_number>": annihilator,
        "bloodthirst <whole_number>": bloodthirst,
        "bushido <whole_number>": _bushido,
        "devour <whole_number>": devour,
        "battle cry": when(attacks(), this_turn_only(ANOTHER & ATTACKING & CREATURE, gets(1, 0)), label="Battle cry"),
        "afterlife <whole_number>": lambda count: when(
            dies(), create(token("Spirit", "WB", 1, 1, FLYING), count), label=f"Afterlife {count}"
        ),
        "soulshift <whole_number>": lambda most: when(
            dies(),
            may(to_hand(target(HasType("Spirit") & mana_value("<=", most) & IN_YOUR_GRAVEYARD))),
            label=f"Soulshift {most}",
        ),
        "outlast <price>": lambda mana: activated((mana, TAP), grow(), as_sorcery=True, label=f"Outlast {mana}"),
        "living weapon": when(
            enters(), create(token("Phyrexian Germ", "B", 0, 0)), Attach(RESULT), label="Living weapon"
        ),
        "skulk": static(THIS, Cannot(Deed.BE_BLOCKED, HasStat(Stat.POWER, ">", power_of(THIS))), label="Skulk"),
        "affinity for <permanents>": lambda fits: static(THIS, ChangeCost(Negative(Count(fits & YOURS)))),
    },
)
rules(
    "keyword",
    {
        "<keyword_ability>": lambda ability: (ability,),
        "protection from <quality> and from <quality>": lambda *qualities: tuple(map(Protection, qualities)),
        "flashback <mana>": flashback,
        "evoke <price>": evoke,
        "blitz <price>": blitz,
        "suspend <whole_number> — <price>": suspend,
        "graft <whole_number>": graft,
        "conspire": conspire,
        "devoid": (),  # the card's colours, which are given with it, already say so
    },
)
rules("keywords", {"<keyword>": lambda abilities: abilities, "<keyword> ,|; <keywords>": lambda one, rest: one + rest})
