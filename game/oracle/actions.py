"""Single instructions about damage, permanents, spells and turns."""

from collections.abc import Callable
from typing import Any

from game.abilities.creature_types import CREATURE_TYPES
from game.abilities.vocabulary import *
from game.oracle import conditions, keyword_actions, mana, tokens  # noqa: F401  (for their rules)
from game.oracle.amounts import scaled, times
from game.oracle.changes import all_but, bonus_for_each
from game.oracle.constructions import By, Later
from game.oracle.grammar import rules
from game.oracle.references import DOER, THEY, Pronoun, again, nodes
from game.oracle.zones import BURIED_SELF as BURIED_SELF

_ITS_POWER = power_of(Pronoun("its"))


def by(who: Selector, doing: Callable[[Selector], Effect]) -> Any:
    return doing(YOU) if who == YOU else By(who, doing(DOER))


def _harm(amount: Amount | None, victim: Selector, divided: bool = False) -> Effect | None:
    """In "deals damage equal to its power", it is the source."""
    return None if amount is None else Damage(DOER, power_of(DOER) if amount == _ITS_POWER else amount, victim, divided)


def _two_harms(amount: Amount, victim: Selector, more: Amount, other: Selector) -> Effect:
    return do(Damage(DOER, amount, victim), Damage(DOER, more, other, with_previous=True))


def dealing(source: Selector, harm: Any) -> Any:
    return By(source, harm, is_player=False)


def _counters_on_a_choice(count: Amount, kind: str, choice: Choice) -> Effect:
    return do(Choose(choice), AddCounters(kind, count, CHOSEN))


def _counters(thing: Selector, *lots: tuple[Amount, str]) -> Any:
    effect = do(*(AddCounters(kind, count, DOER) for count, kind in lots))
    return None if not isinstance(thing, Naming) and len(lots) > 1 else By(thing, effect, is_player=False)


def _body(size: tuple[Amount, Amount], colors: str | None, kinds: tuple[Any, str], gifts: Any = ()) -> Any:
    painted = () if colors is None else (SetColors(colors),)
    return AddTypes(kinds[0], tuple(kinds[1].split())), SetSize(*size), *painted, *map(has, gifts)


def _artifact_creature(thing: Selector, changes: Any, duration: Duration = Until.FOREVER) -> Effect | None:
    """205.1b: it keeps its other types, but for creature types, which a card that animates itself has none of."""
    is_exact = "Artifact" in changes[0].types and (thing == THIS or not changes[0].subtypes)
    return Apply(thing, changes, duration) if is_exact else None


def _added_type(kind: HasType) -> tuple[Change] | None:
    if kind.word in ("Artifact", "Enchantment"):
        return (AddTypes((kind.word,)),)
    return (AddTypes((), (kind.word,)),) if kind.word in CREATURE_TYPES else None


def _frozen(thing: Selector) -> Effect | None:
    """611.2c: only things that are named can be kept track of."""
    return lasting(Until.NEXT_UNTAP_STEP, thing, Cannot(Deed.UNTAP)) if isinstance(thing, Naming) else None


def _tap_or_untap(thing: Selector) -> Effect:
    return OneOf(YOU, ("tap", "untap"), (Tap(thing), Untap(again(thing))))


def _shielding(combat: bool, victim: Selector = ANYTHING, source: Selector | None = None) -> Effect | None:
    """A target that is a source would have to be followed, which a shield does not do."""
    is_followed = source is None or not nodes(source, Target) or victim == ANYTHING
    return this_turn_only(victim, prevent(by=source, combat=combat)) if is_followed else None


def _copy(spell: Selector) -> Effect | None:
    return CopySpell(spell) if not isinstance(spell, Target) or SPELL in nodes(spell, HasStatus) else None


rules("so_much", {"<number>": lambda number: number, "that much": THAT_MUCH, "twice X": times(2, X)})
rules(
    "harm",
    {
        "<so_much> damage to <victim>": _harm,
        "<so_much> damage to <victim> <for_each>": lambda amount, victim, each: _harm(times(amount, each), victim),
        "damage equal to <amount> to <victim>": _harm,
        "damage to <victim> equal to <amount>": lambda victim, amount: _harm(amount, victim),
        "<so_much> damage divided as you choose among <divided_among>": lambda amount, victims: _harm(
            amount, victims, divided=True
        ),
        "<so_much> damage to <victim> and <so_much> damage to <victim>": _two_harms,
        "<so_much> damage to <victim> and <so_much> damage to itself": lambda amount, victim, more: _two_harms(
            amount, victim, more, DOER
        ),
        "damage to itself equal to its power": Damage(DOER, power_of(DOER), DOER),
    },
)
rules(
    "counters",
    {
        "<count> <counter> counter|counters": lambda *pair: pair,
        "another <counter> counter": lambda kind: (1, kind),
    },
)
rules(
    "creature_kinds",
    {
        "creature": (("Creature",), ""),
        "artifact creature": (("Artifact", "Creature"), ""),
        "<creature_types> creature": lambda subtypes: (("Creature",), subtypes),
        "<creature_types> artifact creature": lambda subtypes: (("Artifact", "Creature"), subtypes),
    },
)
rules(
    "animation",
    {
        "a|an <size> <colors> <creature_kinds>": _body,
        "a|an <size> <colors> <creature_kinds> with <gifts>": _body,
        "a|an <size> <creature_kinds>": lambda size, kinds: _body(size, None, kinds),
        "a|an <size> <creature_kinds> with <gifts>": lambda size, kinds, gifts: _body(size, None, kinds, gifts),
        "a|an <creature_kinds> with base power and toughness <size>": lambda kinds, size: _body(size, None, kinds),
    },
)
rules(
    "new_form",
    {
        "<animation> in addition to its other types": lambda changes: changes,
        "<animation> that 's still a land": lambda changes: changes,
        "a|an <type> in addition to its other types": _added_type,
        "<colors>": lambda colors: (SetColors(colors),),
    },
)
rules(
    "duration",
    {
        "for as long as you control ~": AsLongAs(at_least(1, THIS & YOURS)),
        "for as long as ~ remains on the battlefield": AsLongAs(at_least(1, THIS & PERMANENT)),
        "for as long as ~ remains tapped": AsLongAs(at_least(1, THIS & TAPPED)),
        "until the end of your next turn": Until.END_OF_YOUR_NEXT_TURN,
    },
)
rules("damage_kind", {"damage": False, "combat damage": True})
rules(
    "rule_this_turn",
    {
        "<rule> this turn": lambda changes: changes,
        "attack|attacks this turn if able": (Must(Deed.ATTACK),),
        "block|blocks this turn if able": (Must(Deed.BLOCK),),
        "block|blocks ~ this turn if able": (Must(Deed.BLOCK, THIS),),
        "can't block ~ this turn": (Cannot(Deed.BLOCK, THIS),),
        "must be blocked this turn if able": (Must(Deed.BE_BLOCKED),),
        "can't be blocked this turn except by <permanents>": lambda fits: (Cannot(Deed.BE_BLOCKED, all_but(fits)),),
        "can block an additional creature this turn": (Can(Deed.BLOCK_ANOTHER),),
    },
)
rules(
    "action",
    {
        "[you] <deed>": lambda doing: doing(YOU),
        "<player> <deeds>": by,
        "they <their_deeds>": lambda doing: by(THEY, doing),
        "<several_players> each <their_deeds>": by,
        "<single> deals <harm>": dealing,
        "<single> fights <single>": Fight,
        "destroy <thing>": Destroy,
        "counter <single>": CounterSpell,
        "counter <single> . if that spell is countered this way , exile it instead of putting it into its owner 's"
        " graveyard": lambda spell: CounterSpell(spell, Zone.EXILE),
        "copy <single> and|. you may choose new targets for the|that copy": _copy,
        "tap <thing>": Tap,
        "untap <thing>": Untap,
        "tap or untap <single>": _tap_or_untap,
        "regenerate <thing>": Regenerate,
        "remove <single> from combat": RemoveFromCombat,
        "goad <thing>": lambda thing: lasting(Until.YOUR_NEXT_TURN, thing, Goaded()),
        "attach <single> to <single>": lambda attachment, host: Attach(host, attachment),
        "[you] gain control of <thing>": gain_control,
        "[you] gain control of <thing> <duration>": lambda thing, duration: lasting(duration, thing, YouControl()),
        "exchange control of <single> and <single>": ExchangeControl,
        "choose <determined>": lambda thing: Choose(thing) if isinstance(thing, Target) else None,
        "choose a creature type": ChooseCreatureType(),
        "put <counters> on [each of] <thing>": lambda lot, thing: AddCounters(lot[1], lot[0], thing),
        "put <counters> on <picked>": lambda lot, choice: _counters_on_a_choice(lot[0], lot[1], choice),
        "put <counters> and <counters> on <thing>": lambda *parts: _counters(parts[-1], *parts[:-1]),
        "put <counters> , <counters> , and <counters> on <thing>": lambda *parts: _counters(parts[-1], *parts[:-1]),
        "put <counters> on <single> and <counters> on <single>": lambda lot, thing, more, other: do(
            AddCounters(lot[1], lot[0], thing), AddCounters(more[1], more[0], other)
        ),
        "put <counters> on <thing> <for_each>": lambda lot, thing, each: scaled(
            lot[0], each, lambda total: AddCounters(lot[1], total, thing)
        ),
        "put a number of <counter> counters on <thing> equal to <amount>": lambda kind, thing, amount: AddCounters(
            kind, amount, thing
        ),
        "put a number of <counter> counters equal to <amount> on <thing>": AddCounters,
        "double the number of <counter> counters on <thing>": lambda kind, thing: AddCounters(
            kind, CountersOn(kind, CANDIDATE), thing
        ),
        "remove <counters> from <thing>": lambda lot, thing: RemoveCounters(lot[1], lot[0], thing),
        "remove all <counter> counters from <holder>": lambda kind, thing: RemoveCounters(
            kind, CountersOn(kind, thing), thing
        ),
        "<thing> [each] [also] <growths> <duration>": Apply,
        "<duration> , <thing> [each] <growths>": lambda duration, thing, changes: Apply(thing, changes, duration),
        "<duration> , <thing> <growths> and <thing> <growths>": lambda duration, thing, changes, other, more: do(
            Apply(thing, changes, duration), Apply(other, more, duration)
        ),
        "<duration> , <thing> <rule>": lambda duration, thing, changes: Apply(thing, changes, duration),
        "<thing> <rule> <duration>": Apply,
        "you and <permanents> gain hexproof <duration>": lambda fits, duration: lasting(
            duration, YOU | fits, has(HEXPROOF)
        ),
        "<thing> get|gets <bonus> until end of turn <for_each>": lambda thing, bonus, each: (
            (changes := bonus_for_each(bonus, each)) and this_turn_only(thing, *changes)
        ),
        "<thing> <rule_this_turn>": lambda thing, changes: this_turn_only(thing, *changes),
        "<single> <growths> until end of turn and <rule_this_turn>": lambda thing, changes, more: this_turn_only(
            thing, *changes, *more
        ),
        "<thing> doesn't|don't untap during its|their controller|controllers 's|' next untap step|steps": _frozen,
        "<named> doesn't untap during your next untap step": lambda thing: lasting(
            DuringNextTurn(YOU), thing, Cannot(Deed.UNTAP)
        ),
        "<single> doesn't untap during its controller 's untap step <duration>": lambda thing, duration: lasting(
            duration, thing, Cannot(Deed.UNTAP)
        ),
        "<thing> gain|gains protection from the color of your choice until end of turn": lambda thing: do(
            ChooseColor(), this_turn_only(thing, has(Protection(CHOSEN_COLOR)))
        ),
        "choose a color . <thing> gain|gains protection from the chosen color until end of turn": lambda thing: do(
            ChooseColor(), this_turn_only(thing, has(Protection(CHOSEN_COLOR)))
        ),
        "<single> becomes <animation> <duration> . it 's still a land": Apply,
        "<single> becomes <animation> . it 's still a land": lambda thing, changes: for_good(thing, *changes),
        "<duration> , <single> becomes <animation> . it 's still a land": lambda duration, thing, changes: Apply(
            thing, changes, duration
        ),
        "<thing> become|becomes <animation> <duration>": _artifact_creature,
        "<duration> , <thing> become|becomes <animation>": lambda duration, thing, changes: _artifact_creature(
            thing, changes, duration
        ),
        "<thing> become|becomes <new_form> <duration>": Apply,
        "<duration> , <thing> become|becomes <new_form>": lambda duration, thing, changes: Apply(
            thing, changes, duration
        ),
        "<single> becomes an artifact creature until end of turn": lambda thing: this_turn_only(
            thing, AddTypes(("Artifact", "Creature"))
        ),
        "~ becomes a copy of <single> <duration>": lambda original, duration: lasting(duration, THIS, CopyOf(original)),
        "prevent all <damage_kind> that would be dealt this turn": _shielding,
        "prevent all <damage_kind> that would be dealt to <victim> this turn": _shielding,
        "prevent all <damage_kind> that would be dealt this turn by <thing>": lambda combat, source: _shielding(
            combat, source=source
        ),
        "prevent all <damage_kind> that would be dealt by <thing> this turn": lambda combat, source: _shielding(
            combat, source=source
        ),
        "prevent all <damage_kind> <single> would deal this turn": lambda combat, source: _shielding(
            combat, source=source
        ),
        "prevent all <damage_kind> that would be dealt to and dealt by <named> this turn": lambda combat, thing: do(
            this_turn_only(ANYTHING, prevent(by=thing, combat=combat)), this_turn_only(thing, prevent(combat=combat))
        ),
        "you have no maximum hand size for the rest of the game": for_good(YOU, NoHandLimit()),
        "you may play an additional land this turn": this_turn_only(YOU, ExtraLands(1)),
        "you may play up to <whole_number> additional lands this turn": lambda most: this_turn_only(
            YOU, ExtraLands(most)
        ),
        "your life total becomes <whole_number>": lambda life: SetLife(YOU, life),
        "<one_player> 's life total becomes <whole_number>": SetLife,
        "[you] take an extra turn after this one": ExtraTurn(),
        "you skip your next turn": SkipTurn(),
        "after this phase , there is an additional combat phase": ExtraPhases((Step.COMBAT,)),
        "after this main phase , there is an additional combat phase followed by an additional main phase": ExtraPhases(
            (Step.COMBAT, Step.MAIN2), after_main=True
        ),
    },
)
rules(
    "next_step",
    {
        "at the beginning of the next end step": (Step.END, None),
        "at the beginning of your next end step": (Step.END, YOU),
        "at the beginning of the next [turn 's] upkeep": (Step.UPKEEP, None),
        "at the beginning of your next upkeep": (Step.UPKEEP, YOU),
        "at end of combat": (Step.END_OF_COMBAT, None),
    },
)
rules(
    "timed",
    {
        "<action>": lambda action: action,
        "<action> <next_step>": lambda action, time: Later(time[0], action, time[1]),
    },
)
