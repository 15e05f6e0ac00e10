"""What befalls one thing, in a trigger: the <lot> of an <actor>."""

from collections.abc import Callable

from msgspec.structs import replace

from game.abilities.vocabulary import *
from game.abilities.vocabulary.permanent_keywords import IS_SADDLED
from game.oracle.binding import Referents
from game.oracle.grammar import rules
from game.oracle.occasions import Occasion, about, own

# From whom or what it is said of.
Predicate = Callable[[Selector], Occasion | None]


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


def hitting(damage: Pattern, victim: Selector) -> Predicate:
    def occasion(source: Selector) -> Occasion:
        pattern = replace(damage, source=source, subject=victim)
        if victim == YOU:
            return about(source, THE_SOURCE, pattern, has_amount=True)
        if isinstance(victim, IsPlayer):
            return about(source, THE_SOURCE, pattern, player=THAT_PLAYER, has_amount=True)
        return Occasion((pattern,), Referents(that=IT if source in (THIS, HOST) else None, has_amount=True))

    return occasion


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


blocking = _meeting(lambda actor, other: Pattern(Happening.BLOCK, None if other == CREATURE else other, actor), IT)
blocked_by = _meeting(
    lambda actor, other: Pattern(Happening.BLOCK, actor, None if other == CREATURE else other), THE_SOURCE
)


def _buried(place: tuple[Selector | None, Zone | None]) -> Predicate:
    owner, origin = place

    def buried(actor: Selector) -> Occasion | None:
        if origin is Zone.BATTLEFIELD:
            return about(actor, IT, dies(actor if owner is None else actor & OwnedBy(owner)))
        if (actor, owner) == (THIS, None):
            return about(THIS, IT, goes_to_graveyard(THIS, origin))._replace(zone=Zone.GRAVEYARD)
        return None

    return buried


def in_play(actor: Selector) -> Selector:
    """Where a spell or a card with such types might be taken for it."""
    return actor if actor in (THIS, HOST) or PERMANENT in getattr(actor, "parts", (actor,)) else actor & PERMANENT


def _aimed_at(aimers: Pattern) -> Predicate:
    return lambda actor: about(actor, IT, replace(aimers, subject=in_play(actor)))


def given_counters(kind: str | None, by: Selector | None = None) -> Predicate:
    return lambda actor: about(
        actor, IT, Pattern(Happening.ADD_COUNTERS, in_play(actor), player=by, detail=kind), has_amount=True
    )


rules(
    "actor",
    {
        "~": THIS,
        "enchanted|equipped creature|land|artifact|permanent": HOST,
        "<a_permanent>": own,
        "~ or another <permanent>": lambda fits: THIS | own(fits),
    },
)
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
rules("designation", {"monstrous": "monstrous", "renowned": "renowned", "level 2": "level 2", "level 3": "level 3"})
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
        "blocks <actor>": blocking,
        "becomes blocked": _plain(lambda actor: Pattern(Happening.BECOME_BLOCKED, actor)),
        "becomes blocked by <actor>": blocked_by,
        "becomes the target of <aimers>": _aimed_at,
        "is dealt <damage>": _hurt,
        "deals <damage>": _dealing,
        "deals <damage> to <struck>": hitting,
    },
)
