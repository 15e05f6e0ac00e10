"""Events. A <lot> befalls an <actor>, <lots> befall several at once, and a <doing> is a player's."""

from collections.abc import Callable

from msgspec.structs import replace

from game.abilities.vocabulary import *
from game.abilities.vocabulary.permanent_keywords import EXPLOITS, IS_SADDLED
from game.oracle.binding import Referents
from game.oracle.grammar import rules
from game.oracle.occasions import Occasion, about, either, of_player, own

# From whom or what it is said of.
Predicate = Callable[[Selector], Occasion | None]
# The detail of an unlocking, until the door's name is known.
THIS_DOOR = "~"


def _plain(pattern: Callable[[Selector], Pattern], memo: Selector = IT) -> Callable[[], Predicate]:
    return lambda: lambda actor: about(actor, memo, pattern(actor))


def _once_for_all(occasion: Occasion, actor: Selector) -> Occasion | None:
    """Only for a single actor: the engine cannot make a batch for each source."""
    return occasion._replace(batched=True) if actor in (THIS, HOST) else None


def _arriving(state: Selector) -> Predicate:
    return lambda actor: (
        about(THIS, IT, replace(enters(), given=Is(THIS, state)))
        if actor == THIS
        else about(actor, IT, enters(state & actor))
    )


def _turning_up(actor: Selector) -> Pattern:
    """By the time that it is tested, it is no longer face down."""
    if isinstance(actor, AllOf):
        parts = tuple(part for part in actor.parts if part != FACE_DOWN)
        actor = AllOf(parts) if len(parts) > 1 else parts[0]
    return is_turned_face_up(actor)


def _hitting(damage: Pattern, victim: Selector) -> Predicate:
    def hitting(source: Selector) -> Occasion:
        pattern = replace(damage, source=source, subject=victim)
        if victim == YOU:
            return about(source, THE_SOURCE, pattern, has_amount=True)
        if isinstance(victim, IsPlayer):
            return about(source, THE_SOURCE, pattern, player=THAT_PLAYER, has_amount=True)
        return Occasion((pattern,), Referents(that=IT if source in (THIS, HOST) else None, has_amount=True))

    return hitting


def _dealing(damage: Pattern) -> Predicate:
    return lambda actor: _once_for_all(about(actor, THE_SOURCE, replace(damage, source=actor), has_amount=True), actor)


def _hurt(damage: Pattern) -> Predicate:
    def hurt(actor: Selector) -> Occasion:
        occasion = about(actor, IT, replace(damage, subject=actor), has_amount=True)
        return occasion._replace(batched=True, per_subject=actor not in (THIS, HOST))

    return hurt


def _meeting(make: Callable[[Selector, Selector], Pattern], memo: Selector) -> Callable[[Selector], Predicate]:
    """Of a block, in which "that creature" is the other one."""
    return lambda other: (
        lambda actor: (
            Occasion((make(actor, other),), Referents(THIS if actor == THIS else None, memo))
            if actor in (THIS, HOST)
            else None
        )
    )


_blocking = _meeting(lambda actor, other: Pattern(Happening.BLOCK, None if other == CREATURE else other, actor), IT)
_blocked = _meeting(
    lambda actor, other: Pattern(Happening.BLOCK, actor, None if other == CREATURE else other), THE_SOURCE
)


def _any_of(first: Predicate, second: Predicate) -> Predicate:
    return lambda actor: either(first(actor), second(actor))


def _one_lot_or_another(actor: Selector, first: Predicate, second: Predicate) -> Occasion | None:
    """Not "blocks or becomes blocked by a creature", where the creature goes with both."""
    one, other = first(actor), second(actor)
    is_block = one and other and one.patterns[0].kind is other.patterns[0].kind is Happening.BLOCK
    return None if is_block else either(one, other)


def _buried(place: tuple[Selector | None, Zone | None]) -> Predicate:
    owner, origin = place

    def buried(actor: Selector) -> Occasion | None:
        if origin is Zone.BATTLEFIELD:
            return about(actor, IT, dies(actor if owner is None else actor & OwnedBy(owner)))
        if (actor, owner) == (THIS, None):
            return about(THIS, IT, goes_to_graveyard(THIS, origin))._replace(zone=Zone.GRAVEYARD)
        return None

    return buried


def _card_buried(fits: Selector, place: tuple[Selector | None, Zone | None]) -> Pattern | None:
    owner, origin = place
    cards = own(fits if fits == CARD else fits & CARD)
    if origin is Zone.BATTLEFIELD:
        return None
    return goes_to_graveyard(cards if owner is None else cards & OwnedBy(owner), origin)


def in_play(actor: Selector) -> Selector:
    """Where a spell or a card with such types might be taken for it."""
    return actor if actor in (THIS, HOST) or PERMANENT in getattr(actor, "parts", (actor,)) else actor & PERMANENT


def _aimed_at(aimers: Pattern) -> Predicate:
    return lambda actor: about(actor, IT, replace(aimers, subject=in_play(actor)))


def _given_counters(kind: str | None, by: Selector | None = None) -> Predicate:
    return lambda actor: about(
        actor, IT, Pattern(Happening.ADD_COUNTERS, in_play(actor), player=by, detail=kind), has_amount=True
    )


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


rules(
    "actor",
    {
        "~": THIS,
        "enchanted|equipped creature|land|artifact|permanent": HOST,
        "<a_permanent>": own,
        "~ or another <permanent>": lambda fits: THIS | own(fits),
    },
)
rules("anyone", {"you": YOU, "a player": PLAYER, "an opponent": OPPONENT, "another player": OTHER_PLAYER})
rules(
    "struck",
    {
        "a player [or battle]": PLAYER,
        "an opponent": OPPONENT,
        "one of your opponents": OPPONENT,
        "you": YOU,
        "a player or planeswalker": PLAYER | PLANESWALKER,
        "<a_permanent>": own,
    },
)
rules(
    "attacked",
    {
        "you": YOU,
        "you or a planeswalker you control": YOU | (PLANESWALKER & YOURS),
        "a player": PLAYER,
        "an opponent": OPPONENT,
        "one of your opponents": OPPONENT,
    },
)
rules(
    "damage",
    {
        "damage": Pattern(Happening.DAMAGE),
        "combat damage": Pattern(Happening.DAMAGE, cause=Cause.COMBAT),
        "noncombat damage": Pattern(Happening.DAMAGE, excluding=Pattern(Happening.DAMAGE, cause=Cause.COMBAT)),
    },
)
rules(
    "aimers",
    {
        "a spell or ability": Pattern(Happening.TARGET),
        "a spell or ability an opponent controls": Pattern(Happening.TARGET, player=OPPONENT),
        "a spell or ability you control": Pattern(Happening.TARGET, player=YOU),
        "<a_spell>": lambda fits: Pattern(Happening.TARGET, source=fits),
    },
)
rules(
    "burial",
    {
        f"{graveyard} from {place}": (owner, origin)
        for graveyard, owner in (("a graveyard", None), ("your graveyard", YOU), ("an opponent 's graveyard", OPPONENT))
        for place, origin in (("the battlefield", Zone.BATTLEFIELD), ("anywhere", None), ("your library", Zone.LIBRARY))
    },
)
rules("step", {"upkeep": Step.UPKEEP, "end step": Step.END, "draw step": Step.DRAW, "first main phase": Step.MAIN1})
rules("designation", {"monstrous": "monstrous", "renowned": "renowned", "level 2": "level 2", "level 3": "level 3"})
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
    "lot",
    {
        "enters": _plain(enters),
        "enters tapped": lambda: _arriving(TAPPED),
        "enters untapped": lambda: _arriving(~TAPPED),
        "enters from a graveyard": _plain(lambda actor: replace(enters(actor), origin=Zone.GRAVEYARD)),
        "dies": _plain(dies),
        "dealt damage by ~ this turn dies": _plain(
            lambda actor: dies(actor & Where(this_turn(deals_damage(THIS, CANDIDATE))))
        ),
        "is put into <burial>": _buried,
        "is put into exile from the battlefield": _plain(lambda actor: replace(leaves(actor), destination=Zone.EXILE)),
        "leaves the battlefield": _plain(leaves),
        "becomes <designation>": lambda mark: (
            lambda actor: about(actor, IT, Pattern(Happening.MARK, actor, detail=mark))
        ),
        "attacks while saddled": lambda: (
            lambda actor: about(THIS, IT, attacks(THIS, IS_SADDLED)) if actor == THIS else None
        ),
        "is turned face up": _plain(_turning_up),
        "becomes tapped": _plain(lambda actor: Pattern(Happening.TAP, actor)),
        "becomes untapped": _plain(lambda actor: Pattern(Happening.UNTAP, actor)),
        "attacks": _plain(attacks, THE_SOURCE),
        "attacks alone": _plain(lambda actor: attacks(actor, ATTACKS_ALONE), THE_SOURCE),
        "attacks <attacked>": lambda whom: (
            lambda actor: about(actor, THE_SOURCE, Pattern(Happening.ATTACK, whom, actor))
        ),
        "attacks and isn't blocked": _plain(lambda actor: Pattern(Happening.GO_UNBLOCKED, source=actor), THE_SOURCE),
        "blocks": lambda: lambda actor: _once_for_all(about(actor, THE_SOURCE, blocks(actor)), actor),
        "blocks <actor>": _blocking,
        "becomes blocked": _plain(lambda actor: Pattern(Happening.BECOME_BLOCKED, actor)),
        "becomes blocked by <actor>": _blocked,
        "becomes the target of <aimers>": _aimed_at,
        "is dealt <damage>": _hurt,
        "deals <damage>": _dealing,
        "deals <damage> to <struck>": _hitting,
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
            lambda who: _given_counters(kind, who)(actor)
        ),
    },
)
rules(
    "happening",
    {
        "<actor> <lot>": lambda actor, lot: lot(actor),
        "<actor> <lot> or <lot>": _one_lot_or_another,
        "<actor> blocks or becomes blocked by <actor>": lambda actor, other: either(
            _blocking(other)(actor), _blocked(other)(actor)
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
        "one or more <counter> counters are put on <actor>": lambda kind, actor: _given_counters(kind)(actor),
        "a source deals <damage> to ~": lambda damage: about(THIS, IT, replace(damage, subject=THIS), has_amount=True),
        "a source you control deals <damage> to <struck>": lambda damage, victim: _hitting(damage, victim)(YOURS),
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
