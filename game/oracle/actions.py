"""Single instructions. A <deed> is done by a player, who is "you" where none is named."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.abilities.mana import parse_cost
from game.abilities.vocabulary import *
from game.oracle.amounts import times
from game.oracle.binding import Later, Pronoun
from game.oracle.changes import bonus_for_each
from game.oracle.grammar import rules, single_word
from game.oracle.nouns import new_target
from game.oracle.tokens import CLUE

BURIED_SELF = THIS & IN_YOUR_GRAVEYARD
Doing = Callable[[Selector], Effect | None]


def _mana(word: str) -> str | None:
    try:
        parse_cost(word)
    except ValueError:
        return None
    return word


def _by_player(make: Callable[..., Effect | None]) -> Callable[..., Doing]:
    """`make` takes the player last."""
    return lambda *meanings: lambda who: make(*meanings, who)


def _scaled(make: Callable[[Amount, Selector], Effect]) -> Callable[..., Doing | None]:
    def scaled(factor: Amount, each: Amount) -> Doing | None:
        total = times(factor, each)
        return None if total is None else partial(make, total)

    return scaled


def _all_of(*deeds: Doing) -> Doing:
    return lambda who: do(*(effect for deed in deeds if (effect := deed(who))))


def _discard(cards: tuple[Amount, Selector], who: Selector, *, at_random: bool = False) -> Effect:
    count, fits = cards
    return Discard(Choice(hand_of(CHOOSER), count, where=None if fits == CARD else fits, by=who, at_random=at_random))


def _search(found: tuple[Amount, Selector], *then: Effect) -> Effect | None:
    count, fits = found
    return None if fits == CARD and count != 1 else do(Search(YOU, None if fits == CARD else fits, count), *then)


def _damage_by_size(source: Selector, victim: Selector) -> Effect:
    return Damage(source, power_of(source), victim)


def _looking(count: Amount, *then: Effect) -> Effect:
    return do(LookAt(top(count)), *then)


def _taking(fits: Selector) -> Effect:
    return do(Reveal(one(THOSE_CARDS, fits)), to_hand(CHOSEN))


def _impulse(cards: Selector, duration: Duration) -> Effect:
    return do(exile(cards), lasting(duration, YOU, Can(Deed.PLAY, RESULT)))


def _animation(size: tuple[Amount, Amount], colors: str | None, subtypes: str, gifts: tuple[Ability, ...] = ()) -> Any:
    painted = () if colors is None else (SetColors(colors),)
    return AddTypes(("Creature",), tuple(subtypes.split())), SetSize(*size), *painted, *map(has, gifts)


single_word("mana", _mana)
single_word("letters", lambda word: "".join(word[1::3]) if re.fullmatch(r"(\{[WUBRGC]\})+", word) else None)

_DEEDS = {
    "draw <count> card|cards": _by_player(draw),
    "draw an additional card": lambda: lambda who: draw(1, who),
    "draw <count> card|cards <for_each>": _scaled(draw),
    "draw cards equal to <amount>": _by_player(draw),
    "gain <number> life": _by_player(gain_life),
    "gain that much life": lambda: lambda who: gain_life(THAT_MUCH, who),
    "gain <number> life <for_each>": _scaled(gain_life),
    "gain life equal to <amount>": _by_player(gain_life),
    "lose <number> life": _by_player(lose_life),
    "lose that much life": lambda: lambda who: lose_life(THAT_MUCH, who),
    "lose <number> life <for_each>": _scaled(lose_life),
    "lose life equal to <amount>": _by_player(lose_life),
    "mill <count> card|cards": _by_player(mill),
    "discard <some_cards>": _by_player(_discard),
    "discard <some_cards> at random": lambda cards: lambda who: _discard(cards, who, at_random=True),
    "discard your|their hand": lambda: lambda who: Discard(hand_of(who)),
    "sacrifice <some_permanents> [of their choice]": lambda some: lambda who: sacrifice_some(some[0], some[1], who),
    "sacrifice <named>": _by_player(sacrifice),
    "sacrifice it": lambda: lambda who: sacrifice(Pronoun("it"), who),
    "sacrifice them": lambda: lambda who: sacrifice(Pronoun("them"), who),
    "create <tokens>": lambda creating: lambda who: replace(creating, who=who),
}
rules("deed", _DEEDS)
# The verb's form says whose deed it is: in "a player mills a card, then draw a card", it is you who draws.
rules("does", {pattern.replace(" ", "s ", 1): meaning for pattern, meaning in _DEEDS.items()})
rules(
    "deeds",
    {
        "<does>": lambda deed: deed,
        "<does> and <does>": _all_of,
        "<does> , then <does>": _all_of,
        "<does> , <does> , and|then <does>": _all_of,
    },
)
rules(
    "sought",
    {
        "a|an <card>": lambda fits: (1, fits),
        "up to <number> <cards>": lambda *pair: pair,
    },
)
rules("found", {"it|them": THOSE_CARDS, "that card": THOSE_CARDS, "those cards": THOSE_CARDS})
rules(
    "fate",
    {
        "put <found> onto the battlefield": to_battlefield,
        "put <found> onto the battlefield tapped": lambda cards: to_battlefield(cards, tapped=True),
        "put <found> into your hand": to_hand,
        "put <found> into your graveyard": to_graveyard,
        "reveal <found> , [and] put <found> into your hand": lambda cards, _same: do(Reveal(cards), to_hand(cards)),
    },
)
rules(
    "rest",
    {
        "on the bottom of your library in any order": to_bottom(THE_REST),
        "on the bottom of your library in a random order": to_bottom_at_random(THE_REST),
        "into your graveyard": to_graveyard(THE_REST),
    },
)
rules("movable", {"<thing>": lambda thing: thing, "~ from your graveyard": BURIED_SELF})
rules(
    "yours",
    {
        "<movable>": lambda thing: thing,
        "a|an <one>": lambda fits: one(fits),
        "another <permanent>": lambda fits: one(Pronoun("other") & fits),
    },
)
rules("top_cards", {"the top card of your library": top(), "the top <number> cards of your library": top})
rules(
    "play_time",
    {
        "until end of turn": Until.END_OF_TURN,
        "until the end of your next turn": Until.END_OF_YOUR_NEXT_TURN,
    },
)
rules(
    "animation",
    {
        "a|an <size> <colors> <creature_types> creature": _animation,
        "a|an <size> <colors> <creature_types> creature with <gifts>": _animation,
        "a|an <size> <creature_types> creature": lambda size, subtypes: _animation(size, None, subtypes),
        "a|an <size> <creature_types> creature with <gifts>": lambda size, subtypes, gifts: _animation(
            size, None, subtypes, gifts
        ),
    },
)
rules(
    "mana_made",
    {
        "<letters>": add,
        "<letters> or <letters>": add,
        "<letters> , <letters> , or <letters>": add,
        "<letters> <for_each>": lambda letters, each: AddMana((letters,), each),
        "one mana of any color": add(*"WUBRG"),
        "<number> mana of any one color": lambda count: AddMana(tuple("WUBRG"), count),
        "one mana of any color in your commander 's color identity": AddMana((), colors="commander's identity"),
    },
)
rules(
    "action",
    {
        "[you] <deed>": lambda deed: deed(YOU),
        "<player> <deeds>": lambda who, deeds: deeds(who),
        "<single> deals <number> damage to <victim>": Damage,
        "<single> deals that much damage to <victim>": lambda source, victim: Damage(source, THAT_MUCH, victim),
        "<single> deals damage equal to its power to <victim>": _damage_by_size,
        "<single> deals damage equal to <amount> to <victim>": Damage,
        "<single> deals damage to <victim> equal to <amount>": lambda source, victim, amount: Damage(
            source, amount, victim
        ),
        "<single> deals <number> damage to each of up to <whole_number> targets": lambda source, amount, most: Damage(
            source, amount, new_target(ANYTHING, 0, most)
        ),
        "<single> deals <number> damage divided as you choose among one or two targets": lambda source, amount: Damage(
            source, amount, new_target(ANYTHING, 1, 2), True
        ),
        "<single> deals <number> damage divided as you choose among one , two , or three"
        " targets": lambda source, amount: Damage(source, amount, new_target(ANYTHING, 1, 3), True),
        "<single> fights <single>": Fight,
        "destroy <thing>": Destroy,
        "exile <movable>": exile,
        "exile <one_player> 's graveyard": lambda player: exile(graveyard_of(player)),
        "exile all graveyards": exile(IN_A_GRAVEYARD),
        "exile <thing> until ~ leaves the battlefield": ExileUntilGone,
        "counter <single>": CounterSpell,
        "tap <thing>": Tap,
        "untap <thing>": Untap,
        "regenerate <thing>": Regenerate,
        "goad <thing>": lambda thing: lasting(Until.YOUR_NEXT_TURN, thing, Goaded()),
        "attach <single> to <single>": lambda attachment, host: Attach(host, attachment),
        "gain control of <thing>": gain_control,
        "gain control of <thing> until end of turn": lambda thing: this_turn_only(thing, YouControl()),
        "return <yours> to its|their owner|owners 's|' hand|hands": to_hand,
        "return <yours> to your hand": to_hand,
        "return <yours> to the battlefield": to_battlefield,
        "return <yours> to the battlefield tapped": lambda thing: to_battlefield(thing, tapped=True),
        "return <yours> to the battlefield under its|their owner|owners 's|' control": to_battlefield,
        "return|put <yours> to|onto the battlefield under your control": lambda thing: to_battlefield(thing, YOU),
        "put <movable> on top of its|your owner 's library": to_library_top,
        "put <movable> on top of your library": to_library_top,
        "put <movable> on the bottom of its owner 's library": to_bottom,
        "put a|an <card> from your hand onto the battlefield": lambda fits: to_battlefield(one(fits & IN_YOUR_HAND)),
        "put a|an <card> from your hand onto the battlefield tapped": lambda fits: to_battlefield(
            one(fits & IN_YOUR_HAND), tapped=True
        ),
        "put <count> <counter> counter|counters on [each of] <thing>": lambda count, kind, thing: AddCounters(
            kind, count, thing
        ),
        "put a <counter> counter on <single> <for_each>": lambda kind, thing, count: AddCounters(kind, count, thing),
        "remove <count> <counter> counter|counters from <single>": lambda count, kind, thing: RemoveCounters(
            kind, count, thing
        ),
        "<thing> [each] <growths> <duration>": lambda thing, changes, duration: Apply(thing, changes, duration),
        "<duration> , <thing> <growths>": lambda duration, thing, changes: Apply(thing, changes, duration),
        "<thing> get|gets <bonus> until end of turn <for_each>": lambda thing, bonus, each: (
            (changes := bonus_for_each(bonus, each)) and this_turn_only(thing, *changes)
        ),
        "<thing> <rule> this turn": lambda thing, changes: this_turn_only(thing, *changes),
        "<single> <growths> until end of turn and <rule> this turn": lambda thing, changes, more: this_turn_only(
            thing, *changes, *more
        ),
        "prevent all combat damage that would be dealt this turn": this_turn_only(ANYTHING, prevent(combat=True)),
        "search your library for <sought> , <fate> , then shuffle": lambda sought, fate: _search(
            sought, fate, Shuffle(YOU)
        ),
        "search your library for <sought> and <fate> , then shuffle": lambda sought, fate: _search(
            sought, fate, Shuffle(YOU)
        ),
        "search your library for a|an <card> , reveal it , then shuffle and put that|the card on top": lambda fits: (
            _search((1, fits), Reveal(THOSE_CARDS), Shuffle(YOU), to_library_top(THOSE_CARDS))
        ),
        "look at the top <number> cards of your library . put <whole_number> of them into your"
        " hand and the rest|other <rest>": (
            lambda count, taken, rest: _looking(count, to_hand(Choice(THOSE_CARDS, taken)), rest)
        ),
        "look at the top <number> cards of your library , then put them back in any order": lambda count: Rearrange(
            YOU, count
        ),
        "look at the top <number> cards of your library . you may reveal a|an <card> from"
        " among them and put <found> into"
        " your hand . put the rest <rest>": lambda count, fits, _card, rest: _looking(count, may(_taking(fits)), rest),
        "reveal the top <number> cards of your library . put all <cards> revealed this way"
        " into your hand and the rest <rest>": (
            lambda count, fits, rest: do(
                Reveal(top(count)), to_hand(fits & THOSE_CARDS), replace(rest, what=THE_REST & ~fits)
            )
        ),
        "<one_player> reveals their hand . you choose a|an <card> from it . that player discards that card": (
            lambda who, fits: do(Reveal(hand_of(who)), Discard(one(THOSE_CARDS, None if fits == CARD else fits)))
        ),
        "exile <top_cards> . you may play <found> this turn": lambda cards, _them: _impulse(cards, Until.END_OF_TURN),
        "exile <top_cards> . <play_time> , you may play <found>": lambda cards, time, _them: _impulse(cards, time),
        "exile <top_cards> . you may play <found> <play_time>": lambda cards, _them, time: _impulse(cards, time),
        "<single> gains protection from the color of your choice until end of turn": lambda thing: do(
            ChooseColor(), this_turn_only(thing, has(Protection(CHOSEN_COLOR)))
        ),
        "<single> becomes <animation> until end of turn . it 's still a land": lambda thing, changes: this_turn_only(
            thing, *changes
        ),
        "until end of turn , <single> becomes <animation> . it 's still a land": lambda thing, changes: this_turn_only(
            thing, *changes
        ),
        "~ becomes an artifact creature until end of turn": this_turn_only(THIS, AddTypes(("Artifact", "Creature"))),
        "prevent all damage that would be dealt to <victim> this turn": lambda victim: this_turn_only(
            victim, prevent()
        ),
        "<thing> attack|attacks this turn if able": lambda thing: this_turn_only(thing, Must(Deed.ATTACK)),
        "<single> blocks ~ this turn if able": lambda thing: this_turn_only(thing, Must(Deed.BLOCK, THIS)),
        "scry <number>": Scry,
        "surveil <number>": Surveil,
        "investigate": create(CLUE),
        "manifest dread": MANIFEST_DREAD,
        "manifest the top card of your library": manifest(top()),
        "monstrosity <whole_number>": monstrosity,
        "add <mana_made>": lambda adding: adding,
        "take an extra turn after this one": ExtraTurn(),
        "you may play an additional land this turn": this_turn_only(YOU, ExtraLands(1)),
    },
)
rules(
    "next_step",
    {
        "at the beginning of the next end step": Step.END,
        "at the beginning of the next turn 's upkeep": Step.UPKEEP,
        "at end of combat": Step.END_OF_COMBAT,
    },
)
rules(
    "timed",
    {
        "<action>": lambda action: action,
        "<action> <next_step>": lambda action, step: Later(step, action),
    },
)
