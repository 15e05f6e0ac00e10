"""Keywords of permanents that are built from ordinary abilities. Each ability of one keyword has the same label."""

from msgspec.structs import replace

from game.abilities import changes as c
from game.abilities import effects as e
from game.abilities import queries as q
from game.abilities.definitions import Ability, Activated, Card, Static, Triggered
from game.abilities.effects import Effect
from game.abilities.queries import Pattern, Selector, Stat
from game.abilities.terms import HEXPROOF_FROM, PLUS_ONE, TIME, Cause, Deed, Happening, Keyword, Step, Zone
from game.abilities.vocabulary import events, verbs
from game.abilities.vocabulary import nouns as n
from game.abilities.vocabulary.frames import activated, enters_with, static, token, when
from game.abilities.vocabulary.nouns import ANOTHER, ARMY, ATTACKING, CREATURE, IT, RESULT, THIS, YOU

BECOMES_BLOCKED = Pattern(Happening.BECOME_BLOCKED, THIS)
EXPLOITS = Pattern(Happening.MOVE, source=THIS, origin=Zone.BATTLEFIELD, cause=Cause.SACRIFICE, detail="exploit")
IS_SADDLED = n.this_turn(Pattern(Happening.MARK, THIS, detail="saddled"))
_UPKEEP = events.beginning_of(Step.UPKEEP)


def labelled(label: str, *abilities: Static | Triggered | Activated) -> tuple[Ability, ...]:
    return tuple(replace(ability, label=label) for ability in abilities)


def _power(comparison: q.Comparison) -> Selector:
    return q.HasStat(Stat.POWER, comparison, n.power_of(THIS))


# Combat.

INTIMIDATE = static(
    THIS, c.Cannot(Deed.BE_BLOCKED, ~n.ARTIFACT & CREATURE & ~q.SharesWith("color", THIS)), label="Intimidate"
)
SKULK = static(THIS, c.Cannot(Deed.BE_BLOCKED, _power(">")), label="Skulk")
BATTLE_CRY = when(
    events.attacks(), verbs.this_turn_only(ANOTHER & ATTACKING & CREATURE, verbs.gets(1, 0)), label="Battle cry"
)
MENTOR = when(events.attacks(), verbs.grow(n.target(ATTACKING & CREATURE & _power("<"))), label="Mentor")
TRAINING = when(
    events.attacks(THIS, n.at_least(1, ANOTHER & ATTACKING & CREATURE & _power(">"))), verbs.grow(), label="Training"
)
DETHRONE = when(
    Pattern(Happening.ATTACK, n.PLAYER & q.HasStat(Stat.LIFE, "==", q.StatOf(Stat.LIFE, n.PLAYER, "greatest")), THIS),
    verbs.grow(),
    label="Dethrone",
)
INGEST = when(events.hits_a_player(), verbs.exile(n.top(1, n.THAT_PLAYER)), label="Ingest")
PROVOKE = when(
    events.attacks(),
    verbs.may(
        verbs.lasting(
            c.Until.END_OF_COMBAT, n.target(CREATURE & q.ControlledBy(n.DEFENDING_PLAYER)), c.Must(Deed.BLOCK, THIS)
        ),
        e.Untap(n.TARGET),
    ),
    label="Provoke",
)
MYRIAD = when(
    events.attacks(),
    e.Choose(q.Choice(n.OPPONENT & ~n.DEFENDING_PLAYER, None)),
    e.Create(THIS, tapped=True, attacking=True, against=n.CHOSEN),
    verbs.at_end_of_combat(verbs.exile(RESULT)),
    label="Myriad",
)
FLANKING = (
    Keyword.FLANKING,
    when(
        Pattern(Happening.BLOCK, THIS, CREATURE & ~q.HasKeyword(Keyword.FLANKING)),
        verbs.this_turn_only(n.THE_SOURCE, verbs.gets(-1, -1)),
    ),
)
DECAYED = labelled(
    "Decayed", static(THIS, c.Cannot(Deed.BLOCK)), when(events.attacks(), verbs.at_end_of_combat(verbs.sacrifice()))
)


def bushido(count: int) -> Triggered:
    growing = verbs.this_turn_only(THIS, verbs.gets(count, count))
    return when((events.blocks(), BECOMES_BLOCKED), growing, batched=True, label=f"Bushido {count}")


def rampage(count: int) -> Triggered:
    bonus = q.Arithmetic(count, "times", n.minus(q.Count(CREATURE & q.Blocking(THIS)), 1))
    return when(BECOMES_BLOCKED, verbs.this_turn_only(THIS, verbs.gets(bonus, bonus)), label=f"Rampage {count}")


def afflict(life: int) -> Triggered:
    return when(BECOMES_BLOCKED, verbs.lose_life(life, n.DEFENDING_PLAYER), label=f"Afflict {life}")


def renown(count: int) -> Triggered:
    return when(
        events.hits_a_player(),
        verbs.grow(THIS, count),
        e.Mark("renowned"),
        only_if=q.Is(THIS, ~q.Marked("renowned")),
        label=f"Renown {count}",
    )


def mobilize(count: int) -> Triggered:
    warriors = e.Create(token("Warrior", "R", 1, 1), count, tapped=True, attacking=True)
    return when(events.attacks(), warriors, verbs.at_next_end_step(verbs.sacrifice(RESULT)), label=f"Mobilize {count}")


def hexproof_from(quality: Selector, words: str) -> Static:
    return static(THIS, c.Cannot(Deed.BE_TARGETED, quality & n.THEIRS), label=f"{HEXPROOF_FROM} {words}")


# Arriving and leaving.

EVOLVE = when(
    events.enters(ARMY),
    verbs.grow(),
    only_if=q.Either(
        q.Compare(n.power_of(IT), ">", n.power_of(THIS)),
        q.Compare(q.StatOf(Stat.TOUGHNESS, IT), ">", q.StatOf(Stat.TOUGHNESS, THIS)),
    ),
    label="Evolve",
)
EXPLOIT = when(events.enters(), verbs.may(e.Sacrifice(YOU, n.one(ARMY), detail="exploit")), label="Exploit")
UNLEASH = labelled(
    "Unleash",
    enters_with(q.TimesMarked("unleashed"), after=verbs.may(e.Mark("unleashed"))),
    static(THIS, c.Cannot(Deed.BLOCK), condition=q.Is(THIS, q.HasCounter(PLUS_ONE))),
)
RIOT = labelled(
    "Riot",
    enters_with(q.TimesMarked("bigger"), after=e.OneOf(YOU, ("counter", "haste"), (e.Mark("bigger"), e.Mark("hasty")))),
    static(THIS, verbs.has(Keyword.HASTE), condition=q.Is(THIS, q.Marked("hasty"))),
)
RAVENOUS = labelled("Ravenous", enters_with(n.X), when(events.enters(), verbs.draw(), only_if=q.Compare(n.X, ">=", 5)))


def fabricate(count: int) -> Triggered:
    servos = verbs.create(token("Servo", "", 1, 1, also="Artifact"), count)
    return when(events.enters(), verbs.unless(verbs.grow(THIS, count), servos), label=f"Fabricate {count}")


def modular(count: int) -> tuple[Ability, ...]:
    bequest = verbs.grow(n.target(n.ARTIFACT & CREATURE), q.CountersOn(PLUS_ONE, THIS))
    return labelled(f"Modular {count}", enters_with(count), when(events.dies(), verbs.may(bequest)))


def backup(count: int) -> Triggered:
    """Without the abilities that it lends, which are those printed after it."""
    return when(events.enters(), verbs.grow(n.target(CREATURE), count), label=f"Backup {count}")


def afterlife(count: int) -> Triggered:
    spirits = verbs.create(token("Spirit", "WB", 1, 1, Keyword.FLYING), count)
    return when(events.dies(), spirits, label=f"Afterlife {count}")


def soulshift(most: int) -> Triggered:
    spirit = n.target(q.HasType("Spirit") & n.mana_value("<=", most) & n.IN_YOUR_GRAVEYARD)
    return when(events.dies(), verbs.may(verbs.to_hand(spirit)), label=f"Soulshift {most}")


def with_bearer(bearer: Card, label: str) -> Triggered:
    """An Equipment that comes with a creature to carry it."""
    return when(events.enters(), verbs.create(bearer), e.Attach(RESULT), label=label)


# Upkeeps.


def vanishing(count: int) -> tuple[Ability, ...]:
    has_time = q.Is(THIS, q.HasCounter(TIME))
    last_is_removed = Pattern(Happening.REMOVE_COUNTERS, THIS, detail=TIME, given=q.Untrue(has_time))
    return labelled(
        f"Vanishing {count}",
        enters_with(count, TIME),
        when(_UPKEEP, e.RemoveCounters(TIME, 1, THIS), only_if=has_time),
        when(last_is_removed, verbs.sacrifice()),
    )


def fading(count: int) -> tuple[Ability, ...]:
    fade = e.If(q.Is(THIS, q.HasCounter("fade")), e.RemoveCounters("fade", 1, THIS), verbs.sacrifice())
    return labelled(f"Fading {count}", enters_with(count, "fade"), when(_UPKEEP, fade))


def cumulative_upkeep(cost: str | int) -> Triggered:
    """A number is life."""
    age = q.CountersOn("age", THIS)
    paying: Effect = (
        e.PayManaTimes(cost, age) if isinstance(cost, str) else verbs.lose_life(q.Arithmetic(cost, "times", age))
    )
    label = f"Cumulative upkeep {cost}" if isinstance(cost, str) else f"Cumulative upkeep—Pay {cost} life"
    return when(_UPKEEP, e.AddCounters("age", 1, THIS), verbs.unless(paying, verbs.sacrifice()), label=label)


# Activated.

STATION = activated(
    e.Tap(n.one(ANOTHER & ~n.TAPPED & ARMY)),
    e.AddCounters("charge", n.power_of(n.PAID), THIS),
    as_sorcery=True,
    label="Station",
)


def _riders(power: int) -> Effect:
    return e.Tap(q.Choice(ANOTHER & ~n.TAPPED & ARMY, None, total_power=power))


def crew(power: int) -> Activated:
    animating = verbs.this_turn_only(THIS, c.AddTypes(("Artifact", "Creature")))
    return activated(_riders(power), animating, label=f"Crew {power}")


def saddle(power: int) -> Activated:
    return activated(_riders(power), e.Mark("saddled"), as_sorcery=True, label=f"Saddle {power}")


def outlast(mana: str) -> Activated:
    return activated((mana, verbs.TAP), verbs.grow(), as_sorcery=True, label=f"Outlast {mana}")


def level_up(mana: str) -> Activated:
    return activated(mana, e.AddCounters("level", 1, THIS), as_sorcery=True, label=f"Level up {mana}")
