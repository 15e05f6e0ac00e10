"""Events. Beside the <lot> of one <actor>, <lots> befall several at once, and a <doing> is a player's."""

from msgspec.structs import replace

from game.abilities.vocabulary import *
from game.abilities.vocabulary.permanent_keywords import EXPLOITS
from game.oracle.binding import Referents
from game.oracle.grammar import rules
from game.oracle.lots import Predicate, blocked_by, blocking, given_counters, hitting, in_play
from game.oracle.occasions import Occasion, about, either, of_player, own

# The detail of an unlocking, until the door's name is known.
THIS_DOOR = "~"


def _any_of(first: Predicate, second: Predicate) -> Predicate:
    return lambda actor: either(first(actor), second(actor))


def _one_lot_or_another(actor: Selector, first: Predicate, second: Predicate) -> Occasion | None:
    """Not "blocks or becomes blocked by a creature", where the creature goes with both."""
    one, other = first(actor), second(actor)
    is_block = one and other and one.patterns[0].kind is other.patterns[0].kind is Happening.BLOCK
    return None if is_block else either(one, other)


def _card_buried(fits: Selector, place: tuple[Selector | None, Zone | None]) -> Pattern | None:
    owner, origin = place
    cards = own(fits if fits == CARD else fits & CARD)
    if origin is Zone.BATTLEFIELD:
        return None
    return goes_to_graveyard(cards if owner is None else cards & OwnedBy(owner), origin)


def _first_time(occasion: Occasion | None) -> Occasion | None:
    match occasion:
        case Occasion((Pattern(Happening.GAIN_LIFE | Happening.LOSE_LIFE) as only,), also=None):
            return occasion._replace(patterns=(replace(only, nth=1),))
        case Occasion(
            (Pattern(Happening.ATTACK, source=This()) | Pattern(Happening.TARGET, This()) as only,), also=None
        ):
            is_first = Compare(Occurrences((only,)), "==", 1)
            return None if only.given else occasion._replace(patterns=(replace(only, given=is_first),))
    return None


def _while(occasion: Occasion | None, condition: Condition) -> Occasion | None:
    if occasion is None or occasion.also or any(each.given for each in occasion.patterns):
        return None
    return occasion._replace(patterns=tuple(replace(each, given=condition) for each in occasion.patterns))


def _batch(*patterns: Pattern | None, counted: bool = True) -> Occasion | None:
    """With `counted`, "that many" is the events' total amount."""
    present = tuple(each for each in patterns if each is not None)
    return Occasion(present, Referents(has_amount=counted), batched=True) if present == patterns else None


def _step(step: Step, whose: Selector | None) -> Occasion:
    return Occasion((beginning_of(step, whose),), Referents(player=None if whose in (YOU, None) else THAT_PLAYER))


def _casting(spell: Selector, nth: int | None = None) -> Predicate:
    def casting(who: Selector) -> Occasion | None:
        if who != YOU and any(isinstance(part, CastFrom) for part in getattr(spell, "parts", ())):
            return None
        return of_player(casts(who, None if spell == SPELL else spell, nth), it=None, that=IT)

    return casting


def _moving(cause: Cause, origin: Zone | None, fits: Selector | None = None) -> Predicate:
    def moving(who: Selector) -> Occasion:
        pattern = Pattern(Happening.MOVE, None if fits == CARD else fits, player=who, origin=origin, cause=cause)
        return of_player(pattern, it=THIS if fits == THIS else None)

    return moving


def _creating(fits: Selector) -> Predicate:
    made = Pattern(Happening.MOVE, fits, origin=Zone.NOWHERE, destination=Zone.BATTLEFIELD)
    return lambda who: of_player(replace(made, player=who))


def _several(predicate: Predicate) -> Predicate:
    return lambda who: (
        (occasion := predicate(who)) and (_batch(*occasion.patterns, counted=False) if who == YOU else None)
    )


def _attacking_with(least: int, fits: Selector) -> Occasion:
    enough = at_least(least, ATTACKING & own(fits) & YOURS) if least > 1 else None
    return Occasion((Pattern(Happening.ATTACK, source=own(fits), player=YOU, given=enough),), batched=True)


rules("anyone", {"you": YOU, "a player": PLAYER, "an opponent": OPPONENT, "another player": OTHER_PLAYER})
rules("step", {"upkeep": Step.UPKEEP, "end step": Step.END, "draw step": Step.DRAW, "first main phase": Step.MAIN1})
rules("nth", {"first": 1, "second": 2, "third": 3, "fourth": 4})
rules("a_spell", {"a|an <one_spell>": lambda fits: fits})
rules("one_spell", {"<noun>": lambda noun: noun.fits if noun.where is Zone.STACK and not noun.plural else None})
rules(
    "cast_spell",
    {
        "<a_spell>": lambda fits: fits,
        "a kicked spell": SPELL & KICKED,
        "a spell that targets ~": Targeting(THIS),
        "<a_spell> that targets <actor>": lambda fits, aim: fits & Targeting(in_play(aim)),
        "<a_spell> that targets only <actor>": lambda fits, aim: fits & Targeting(in_play(aim), only=True),
        "<a_spell> from your hand": lambda fits: fits & CastFrom(Zone.HAND),
        "<a_spell> from your graveyard": lambda fits: fits & CastFrom(Zone.GRAVEYARD),
        "<a_spell> from exile": lambda fits: fits & CastFrom(Zone.EXILE),
    },
)
rules(
    "lots",
    {
        "enter": lambda: lambda fits: _batch(enters(fits), counted=False),
        "die": lambda: lambda fits: _batch(dies(fits), counted=False),
        "leave the battlefield": lambda: lambda fits: _batch(leaves(fits), counted=False),
        "attack": lambda: lambda fits: _batch(attacks(fits), counted=False),
        "deal combat damage to a player": lambda: (
            lambda fits: of_player(hits_a_player(fits))._replace(batched=True, per_subject=True)
        ),
    },
)
rules(
    "doing",
    {
        "cast|casts <cast_spell>": _casting,
        "cast|casts your|their <nth> <one_spell> each turn": lambda nth, fits: _casting(fits, nth),
        "draw|draws a card": lambda: lambda who: of_player(draws(who)),
        "draw|draws your|their <nth> card each turn": lambda nth: (
            lambda who: of_player(Pattern(Happening.DRAW, player=who, nth=nth))
        ),
        "gain|gains life": lambda: lambda who: of_player(Pattern(Happening.GAIN_LIFE, who), has_amount=True),
        "lose|loses life": lambda: (
            lambda who: of_player(loses_life(who), has_amount=True)._replace(batched=True, per_subject=who != YOU)
        ),
        "discard|discards a|an <card>": lambda fits: _moving(Cause.DISCARD, Zone.HAND, fits),
        "cycle|cycles or discard|discards a|another card": lambda: _moving(Cause.DISCARD, Zone.HAND),  # 702.29d
        "discard one or more <cards>": lambda fits: _several(_moving(Cause.DISCARD, Zone.HAND, fits)),
        "cycle|cycles a|another card": lambda: lambda who: of_player(cycles(who)),
        "sacrifice|sacrifices <actor>": lambda fits: _moving(Cause.SACRIFICE, Zone.BATTLEFIELD, fits),
        "sacrifice one or more <permanents>": lambda fits: _several(
            _moving(Cause.SACRIFICE, Zone.BATTLEFIELD, own(fits))
        ),
        "play|plays a land": lambda: _moving(Cause.PLAY, None),
        "play another land": lambda: _moving(Cause.PLAY, None, ANOTHER),
        "create|creates <a_permanent>": lambda fits: _creating(own(fits)),
        "create one or more <permanents>": lambda fits: _several(_creating(own(fits))),
        "create or sacrifice a token": lambda: _any_of(
            _creating(TOKEN), _moving(Cause.SACRIFICE, Zone.BATTLEFIELD, TOKEN)
        ),
        "scry": lambda: lambda who: of_player(Pattern(Happening.SCRY, who, player=who)) if who == YOU else None,
        "put one or more <counter> counters on <actor>": lambda kind, actor: (
            lambda who: given_counters(kind, who)(actor)
        ),
    },
)
rules(
    "happening",
    {
        "<actor> <lot>": lambda actor, lot: lot(actor),
        "<actor> <lot> or <lot>": _one_lot_or_another,
        "<actor> blocks or becomes blocked by <actor>": lambda actor, other: either(
            blocking(other)(actor), blocked_by(other)(actor)
        ),
        "one or more <permanents> <lots>": lambda fits, lots: lots(own(fits)),
        "<anyone> <doing>": lambda who, doing: doing(who),
        "<anyone> <doing> or <doing>": lambda who, *doings: _any_of(*doings)(who),
        "a|an <card> is put into <burial>": lambda fits, place: (
            (pattern := _card_buried(fits, place)) and Occasion((pattern,), Referents(IT, IT))
        ),
        "one or more <cards> are put into <burial>": lambda fits, place: _batch(
            _card_buried(fits, place), counted=False
        ),
        "one or more <cards> leave your graveyard": lambda fits: _batch(
            Pattern(Happening.MOVE, fits & OwnedBy(YOU), origin=Zone.GRAVEYARD), counted=False
        ),
        "one or more <counter> counters are put on <actor>": lambda kind, actor: given_counters(kind)(actor),
        "a source deals <damage> to ~": lambda damage: about(THIS, IT, replace(damage, subject=THIS), has_amount=True),
        "a source you control deals <damage> to <struck>": lambda damage, victim: hitting(damage, victim)(YOURS),
        "you're dealt damage": _batch(is_dealt_damage(YOU)),
        "~ and at least <whole_number> other creatures attack": lambda others: about(
            THIS, IT, attacks(THIS, at_least(others + 1, ATTACKING))
        ),
        "you cast or copy an instant or sorcery spell": Occasion(
            (casts(YOU, INSTANT | SORCERY), Pattern(Happening.COPY, INSTANT | SORCERY, player=YOU))
        ),
        "you cast your first spell during each opponent 's turn": _while(_casting(SPELL, 1)(YOU), Untrue(YOUR_TURN)),
        "you attack": Occasion((Pattern(Happening.ATTACK, player=YOU),), batched=True),
        "you attack with <whole_number> or more <permanents>": _attacking_with,
        "you cast ~": Occasion((casts(YOU, THIS),), zone=Zone.STACK),
        "~ exploits a creature": about(THIS, IT, EXPLOITS, it=None),
        "you cycle ~": Occasion((cycles(YOU, THIS),), zone=Zone.HAND),
        "you commit a crime": Occasion(CRIMES),
        "you unlock this door": Occasion((Pattern(Happening.UNLOCK, THIS, detail=THIS_DOOR),)),
        "you fully unlock a Room": Occasion((Pattern(Happening.FULLY_UNLOCK, player=YOU),)),
    },
)
rules(
    "event",
    {
        "<happening>": lambda occasion: occasion,
        "<happening> for the first time each turn": _first_time,
        "<happening> during your turn": lambda occasion: _while(occasion, YOUR_TURN),
        "<happening> during an opponent 's turn": lambda occasion: _while(occasion, Untrue(YOUR_TURN)),
        "<happening> while <condition>": lambda occasion, condition: _while(occasion, own(condition)),
    },
)
rules(
    "one_occasion",
    {
        "when|whenever <event>": lambda occasion: occasion,
        "when|whenever <event> [,] or <event>": either,
        "at the beginning of your <step>": lambda step: _step(step, YOU),
        "at the beginning of each|the <step>": lambda step: _step(step, None),
        "at the beginning of each player 's <step>": lambda step: _step(step, PLAYER),
        "at the beginning of each opponent 's <step>": lambda step: _step(step, OPPONENT),
        "at the beginning of each of your postcombat main phases": _step(Step.MAIN2, YOU),
        "at the beginning of your second main phase": Occasion((replace(beginning_of(Step.MAIN2), nth=1),)),
        "at the beginning of the <step> of enchanted creature|land|permanent|artifact|enchantment 's controller": (
            lambda step: Occasion((beginning_of(step, ControllerOf(HOST)),), Referents(that=HOST, player=THAT_PLAYER))
        ),
        "at the beginning of combat on your turn": _step(Step.COMBAT, YOU),
        "at the beginning of combat on each opponent 's turn": _step(Step.COMBAT, OPPONENT),
        "at the beginning of each combat": _step(Step.COMBAT, None),
        "at end of combat": _step(Step.END_OF_COMBAT, None),
    },
)
rules("occasion", {"<one_occasion>": lambda occasion: occasion, "<one_occasion> and <one_occasion>": either})
