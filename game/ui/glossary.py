"""What keywords and badges mean."""

import re
from functools import lru_cache
from typing import NamedTuple

from game.abilities.definitions import Card
from game.abilities.terms import FINALITY, LORE, MINUS_ONE, PLUS_ONE, STUN, TIME, Keyword, Step
from game.i18n import _, ngettext, per_language
from game.ui import theme
from game.ui.card_words import counter_name
from game.ui.faces import english_face_of
from game.ui.text import Run

_MANIFEST = "manifest(?:ed|s)?(?! dread)"


class Entry(NamedTuple):
    term: str
    meaning: str


def entries_for(card: Card) -> tuple[Entry, ...]:
    """For the keywords that a card has, gives or asks about, in the order of its text."""
    return tuple(glossary()[pattern] for pattern in _patterns_in(card))


@lru_cache(maxsize=256)
def _patterns_in(card: Card) -> tuple[str, ...]:
    printed = f"{english_face_of(card).type_line}\n{english_face_of(card).text}"
    found = {
        match.start(): pattern
        for pattern in glossary()
        if (match := re.search(rf"\b(?:{pattern})\b", printed, re.IGNORECASE))
    }
    return tuple(found[start] for start in sorted(found))


def runs_for(card: Card, size: int = 16, manifested: bool = False) -> list[Run]:
    """One entry to a line."""
    term, meaning = theme.BADGE.sized(size).colored(theme.GOLD), theme.BODY.sized(size)
    runs = []
    for entry in dict.fromkeys([glossary()[_MANIFEST]] * manifested + list(entries_for(card))):
        runs += [Run("\n", meaning), Run(f"{entry.term}: ", term), Run(entry.meaning, meaning)]
    return runs[1:]


@per_language
def glossary() -> dict[str, Entry]:
    """By the pattern that finds each in a card's text."""
    return {
        pattern: Entry(*words)
        for pattern, words in (_keywords() | _other_terms() | _ways_to_cast() | _ability_words()).items()
    }


def _keywords() -> dict[str, tuple[str, str]]:
    return {
        Keyword.CHANGELING: (_("Changeling"), _("It counts as every kind of creature at once.")),
        Keyword.CONVOKE: (_("Convoke"), _("Each creature that you tap pays for one mana of it.")),
        Keyword.IMPROVISE: (_("Improvise"), _("Each artifact that you tap pays for 1 generic mana of it.")),
        Keyword.INFECT: (_("Infect"), _("Its damage is poison to players, and −1/−1 counters to creatures.")),
        Keyword.REBOUND: (_("Rebound"), _("Cast it from your hand, and you may cast it for free in your next upkeep.")),
        Keyword.SPLIT_SECOND: (_("Split second"), _("Nobody may answer it with a spell or a nonmana ability.")),
        Keyword.WITHER: (_("Wither"), _("Its damage to creatures is −1/−1 counters.")),
        Keyword.DEATHTOUCH: (_("Deathtouch"), _("Even 1 damage from it destroys a creature.")),
        Keyword.DEFENDER: (_("Defender"), _("It may block, but never attack.")),
        Keyword.DELVE: (_("Delve"), _("Each card that you exile from your graveyard pays for 1 generic mana of it.")),
        Keyword.DOUBLE_STRIKE: (_("Double strike"), _("It hits twice: with the first strikers, then with the rest.")),
        Keyword.FEAR: (_("Fear"), _("Only black creatures and artifact creatures may block it.")),
        Keyword.FIRST_STRIKE: (_("First strike"), _("In combat it hits early, so what it kills does not hit back.")),
        Keyword.FLANKING: (_("Flanking"), _("A blocker without flanking gets -1/-1 for the turn.")),
        Keyword.HORSEMANSHIP: (_("Horsemanship"), _("Only creatures that have this too may block it.")),
        Keyword.FLASH: (_("Flash"), _("Cast it at any moment, like an instant.")),
        Keyword.FLYING: (_("Flying"), _("Only creatures with flying or reach may block it.")),
        Keyword.HASTE: (_("Haste"), _("It may attack and use tap abilities as soon as you get it.")),
        Keyword.HEXPROOF: (_("Hexproof"), _("Opponents may not target it.")),
        Keyword.INDESTRUCTIBLE: (
            _("Indestructible"),
            _("It survives damage and “destroy”, but not exile, sacrifice or a toughness of 0."),
        ),
        Keyword.LIFELINK: (_("Lifelink"), _("Its controller gains as much life as it deals damage.")),
        Keyword.MENACE: (_("Menace"), _("It takes at least two creatures to block it.")),
        Keyword.PARTNER: (_("Partner"), _("It may lead your deck together with a second commander that has this.")),
        Keyword.PHASING: (_("Phasing"), _("It vanishes as one turn of yours begins, and is back for the next.")),
        Keyword.REACH: (_("Reach"), _("It may block flyers.")),
        Keyword.SHADOW: (_("Shadow"), _("Creatures with shadow block, and are blocked by, only each other.")),
        Keyword.SHROUD: (_("Shroud"), _("Nobody may target it, not even its controller.")),
        Keyword.TRAMPLE: (_("Trample"), _("Damage beyond what would kill its blockers goes on to what it attacks.")),
        Keyword.VIGILANCE: (_("Vigilance"), _("It stays untapped when it attacks.")),
    }


def _other_terms() -> dict[str, tuple[str, str]]:
    return {
        "abandon": (_("Abandon"), _("The scheme ends, and goes under its deck.")),
        "monarch": (_("The monarch"), _("Draws a card in their end step, until combat damage takes the title.")),
        "proliferate": (_("Proliferate"), _("Add one more of each counter to any players and permanents you like.")),
        "toxic": (_("Toxic"), _("A player that it hits in combat also gets that many poison counters.")),
        "amplify": (_("Amplify"), _("It arrives larger for each card of its creature type that you show from hand.")),
        "annihilator": (_("Annihilator"), _("The player it attacks must sacrifice that many permanents.")),
        "bloodthirst": (_("Bloodthirst"), _("It arrives larger if an opponent has taken damage this turn.")),
        "cascade": (_("Cascade"), _("Casting it digs the next cheaper spell out of your library, to cast for free.")),
        "channel": (_("Channel"), _("An ability that you use by discarding the card from your hand.")),
        "conspire": (_("Conspire"), _("Tap two of your creatures that share a color with the spell to get a copy.")),
        "(?<!land)cycling": (_("Cycling"), _("Pay and discard it to draw a new card.")),
        r"\w+cycling": (_("Landcycling"), _("Pay and discard it to fetch a land of that kind into your hand.")),
        "devour": (_("Devour"), _("It arrives larger for each creature that you sacrifice to it.")),
        "echo": (_("Echo"), _("In your first upkeep with it, pay the echo cost or sacrifice it.")),
        "enchant": (_("Enchant"), _("An Aura is attached to such a thing, and goes to the graveyard without it.")),
        "equip": (_("Equip"), _("Pay to put it on one of your creatures, when you could cast a sorcery.")),
        "evoke": (_("Evoke"), _("Another price to cast it for. If you pay that, it is sacrificed once it arrives.")),
        "exalted": (_("Exalted"), _("A creature of yours that attacks alone gets +1/+1 for the turn.")),
        "graft": (_("Graft"), _("It arrives with +1/+1 counters, and may pass one to each creature that follows.")),
        "hellbent": (_("Hellbent"), _("This works only while your hand is empty.")),
        "hideaway": (_("Hideaway"), _("As it arrives, hide one of your top cards in exile, for it to use later.")),
        "extort": (_("Extort"), _("With each spell that you cast, you may pay 1 mana to drain each opponent for 1.")),
        "goad(?:ed|s)?": (_("Goad"), _("It must attack, and somebody other than the goader if it can.")),
        _MANIFEST: (
            _("Manifest"),
            _("A card arrives face down as a 2/2. If it is a creature card, its mana cost turns it up at any time."),
        ),
        "manifests? dread": (
            _("Manifest dread"),
            _("Of your top two cards, one arrives face down as a 2/2 and the other goes to your graveyard."),
        ),
        "monstrosity": (_("Monstrosity"), _("Once only, it gets that many +1/+1 counters and becomes monstrous.")),
        "persist": (_("Persist"), _("It comes back from death with a -1/-1 counter, unless it had one.")),
        "undying": (_("Undying"), _("It comes back from death with a +1/+1 counter, unless it had one.")),
        "surveil": (
            _("Surveil"),
            _("See that many of your top cards, and keep each on top or put it in your graveyard."),
        ),
        "devotion": (_("Devotion"), _("The count of that color's symbols in the mana costs of your permanents.")),
        "emblem": (_("Emblem"), _("An ability that a player keeps for the rest of the game. Nothing removes it.")),
        "(?-i:Kindred)": (_("Kindred"), _("It has creature types without being a creature.")),
        "(?-i:Room)": (
            _("Room"),
            _("Cast either door. Pay for the other later, in your main phase. Only unlocked doors do anything."),
        ),
        "(?-i:Saga)": (
            _("Saga"),
            _("One chapter happens as it arrives, and one as each first main phase of yours begins. Then it goes."),
        ),
        "stun counters?": (_("Stun"), _counter_meanings()[STUN]),
        "finality counters?": (_("Finality"), _counter_meanings()[FINALITY]),
        "imprint": (_("Imprint"), _("It exiles a card, which its other abilities then use.")),
        "(?:multi)?kicker": (_("Kicker"), _("An extra price that you may pay as you cast it, for a greater effect.")),
        "landfall": (_("Landfall"), _("This happens each time a land arrives on your side.")),
        r"\w+walk": (_("Landwalk"), _("A defender who has that kind of land cannot block it.")),
        "mills?": (_("Mill"), _("Cards go from the top of the library to the graveyard.")),
        "(?:mega)?morph": (
            _("Morph"),
            _("Cast it face down as a 2/2 for 3 mana; pay its morph cost later to turn it up."),
        ),
        "protection": (_("Protection"), _("Such things cannot damage, block, target, enchant or equip it.")),
        "regenerated?": (_("Regenerate"), _("Once this turn it escapes destruction: tapped, healed, out of combat.")),
        "scry": (_("Scry"), _("See that many of your top cards, and leave each on top or send it to the bottom.")),
        "threshold": (_("Threshold"), _("This works only with seven or more cards in your graveyard.")),
        "umbra armor": (_("Umbra armor"), _("The Aura is destroyed in its creature's place, and the creature heals.")),
        "unearth": (
            _("Unearth"),
            _("Pay to bring it back from your graveyard for one turn, with haste. Then exile it."),
        ),
        "affinity": (_("Affinity"), _("It costs 1 generic mana less for each such permanent of yours.")),
        "amass(?:es)?": (_("Amass"), _("Put that many +1/+1 counters on your Army, making one if need be.")),
        "bushido": (_("Bushido"), _("It is that much larger for the turn when it blocks or is blocked.")),
        "(?-i:Class)": (_("Class"), _("Pay for each next level in your main phase, to add its ability.")),
        r"crew \d+": (_("Crew"), _("Tap creatures with that much power to make it a creature for the turn.")),
        "cumulative upkeep": (
            _("Cumulative upkeep"),
            _("Each upkeep, pay this once more than last time, or sacrifice it."),
        ),
        "devoid": (_("Devoid"), _("It is colorless, whatever its cost.")),
        "dredge": (_("Dredge"), _("In place of a draw, mill that many to take it back from your graveyard.")),
        "embalm": (_("Embalm"), _("Pay and exile it from your graveyard to get a Zombie token copy.")),
        "eternalize": (_("Eternalize"), _("Pay and exile it from your graveyard to get a 4/4 Zombie token copy.")),
        "evolve": (_("Evolve"), _("It grows when a creature with more power or toughness joins you.")),
        "explores?": (
            _("Explore"),
            _("Reveal your top card. Take a land; otherwise it grows, and you may mill the card."),
        ),
        "fights?": (_("Fight"), _("Two creatures deal damage equal to their power to each other.")),
        "investigates?": (_("Investigate"), _("You get a Clue: pay 2 mana and sacrifice it to draw a card.")),
        "level up": (_("Level up"), _("In your main phase, pay for a level counter. Their number decides what it is.")),
        "ninjutsu": (_("Ninjutsu"), _("Pay to swap it from your hand for an unblocked attacker of yours.")),
        "prowess": (_("Prowess"), _("It gets +1/+1 for the turn with each noncreature spell that you cast.")),
        r"storm(?! \w)": (_("Storm"), _("It is copied once for each spell that was cast earlier this turn.")),
        "transform(?:ed|s)?": (_("Transform"), _("The card turns over to its other face.")),
        "ward": (_("Ward"), _("An opponent who targets it must pay this too, or be countered.")),
    }


def _ways_to_cast() -> dict[str, tuple[str, str]]:
    return {
        "(?-i:Adventure)": (
            _("Adventure"),
            _("Cast this part first if you like. The creature then waits in exile for you."),
        ),
        "blitz": (_("Blitz"), _("Another price: it attacks at once, dies at the turn's end, and draws you a card.")),
        "escape": (_("Escape"), _("Cast it from your graveyard, exiling other cards there as part of the price.")),
        "flashback": (_("Flashback"), _("Cast it once more from your graveyard for this price. Then it is exiled.")),
        "miracle": (_("Miracle"), _("If it is your first draw of a turn, show it to cast it at once for this price.")),
        "retrace": (_("Retrace"), _("Cast it from your graveyard again and again, discarding a land each time.")),
        "spectacle": (_("Spectacle"), _("Another price, open to you once an opponent has lost life this turn.")),
        "buyback": (_("Buyback"), _("Pay this too, and the spell comes back to your hand as it resolves.")),
        r"dash(?! \w)": (
            _("Dash"),
            _("Another price: it attacks at once, and returns to your hand at the turn's end."),
        ),
        r"disguise(?! \w)": (
            _("Disguise"),
            _("Cast it face down as a 2/2 with ward 2 for 3 mana; pay this later to turn it up."),
        ),
        "entwine": (_("Entwine"), _("Pay this too, and you get all of its modes.")),
        r"madness(?! \w)": (_("Madness"), _("When you discard it, you may cast it at once for this price.")),
        r"overload(?! \w)": (
            _("Overload"),
            _("Another price: it then affects everything that it could name, with no target."),
        ),
        "suspend": (_("Suspend"), _("Pay to set it aside for that many of your upkeeps. Then cast it for free.")),
    }


def _ability_words() -> dict[str, tuple[str, str]]:
    return {
        "constellation": (_("Constellation"), _("This happens each time an enchantment arrives on your side.")),
        "coven": (_("Coven"), _("This works only while your creatures have three or more different powers.")),
        "delirium": (_("Delirium"), _("This works only with four or more card types in your graveyard.")),
        "eerie": (_("Eerie"), _("This happens when your enchantment arrives, or your Room's last door is unlocked.")),
        "lieutenant": (_("Lieutenant"), _("This works only while you control your commander.")),
        "magecraft": (_("Magecraft"), _("This happens each time you cast or copy an instant or a sorcery.")),
        "morbid": (_("Morbid"), _("This works only if a creature has died this turn.")),
    }


def _counter_meanings() -> dict[str, str]:
    return {keyword: f"{term}: {meaning}" for keyword, (term, meaning) in _keywords().items()} | {
        STUN: _("The next time it would untap, it loses one of these instead."),
        FINALITY: _("If it would go to the graveyard, it is exiled instead."),
        LORE: _("They count the Saga's chapters. After the last, it is sacrificed."),
        TIME: _("One goes in each of its owner's upkeeps."),
    }


def color_names() -> dict[str, str]:
    return {"W": _("White"), "U": _("Blue"), "B": _("Black"), "R": _("Red"), "G": _("Green")}


def stop_names() -> dict[Step, str]:
    """The steps at which a player can ask to stop."""
    return {
        Step.UPKEEP: _("Upkeep"),
        Step.DRAW: _("Draw"),
        Step.MAIN1: _("Main 1"),
        Step.COMBAT: _("Combat"),
        Step.ATTACKERS: _("Attackers"),
        Step.BLOCKERS: _("Blockers"),
        Step.DAMAGE: _("Damage"),
        Step.MAIN2: _("Main 2"),
        Step.END: _("End"),
    }


def counters(kind: str, count: int) -> str:
    if kind in (PLUS_ONE, MINUS_ONE):
        words = ngettext(
            "{count} {kind} counter. It changes power and toughness for as long as it stays.",
            "{count} {kind} counters. They change power and toughness for as long as they stay.",
            count,
        )
    else:
        words = ngettext("{count} {kind} counter.", "{count} {kind} counters.", count)
    return f"{words.format(count=count, kind=counter_name(kind))} {_counter_meanings().get(kind, '')}".rstrip()


def floating_mana(restricted: int) -> str:
    words = _("{count} of it can pay only for what its source names.").format(count=restricted)
    return f"{badges()['floating']} {words}" if restricted else badges()["floating"]


def modifiers(vanguard: Card) -> str:
    words = _(
        "Hand {hand:+d} changes the opening hand and the maximum hand size. Life {life:+d} changes starting life."
    )
    return words.format(hand=vanguard.hand_modifier or 0, life=vanguard.life_modifier or 0)


@per_language
def badges() -> dict[str, str]:
    return {
        "size": _("Power and toughness as they are now: green if raised, orange if lowered."),
        "loyalty": _("Loyalty. Abilities and damage change it, and at 0 the planeswalker is gone."),
        "damage": _("Damage taken this turn. The creature dies if it reaches its toughness."),
        "sick": _("Summoning sick: it is new this turn, so it cannot attack or use tap abilities. It can block."),
        "pile": _("This many equal cards lie in the pile."),
        "choice": _("What was chosen for this card."),
        "level": _("The Class has the abilities of this level and of those before it."),
        "goaded": _("Goaded by {names}: it must attack, and another player if it can."),
        "monstrous": _("It has become monstrous, and cannot do so again."),
        "no creature": _("It is not a creature just now, so it cannot attack or block. Its other abilities work."),
        "holds": _("In exile with this card: {names}."),
        "phased": _("Phased out: it counts as absent until its controller next untaps."),
        "poison": _("Poison counters. Ten lose the game."),
        "floating": _("Mana made but not yet spent. It is spent first, and lost when the step ends."),
        "mana": _("One disc for each source of mana that can still be tapped. Plain gold makes three colors or more."),
    }
