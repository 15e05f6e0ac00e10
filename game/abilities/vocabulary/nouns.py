"""Things, amounts and conditions."""

from game.abilities import queries as q
from game.abilities.queries import Amount, Choice, Condition, Memo, Pattern, Selector, Stat, Status
from game.abilities.terms import PERMANENT_TYPES, Keyword, Zone

THIS = q.This()
YOU = q.You()
HOST = q.Host()
NOTED = q.Noted()
TARGET = q.Targeted(0)
SECOND_TARGET = q.Targeted(1)
DEFENDING_PLAYER = q.DefendingPlayer()
IT = q.Recall(Memo.SUBJECT)
THAT_PLAYER = q.Recall(Memo.PLAYER)
CHOOSER = q.Recall(Memo.CHOOSER)
CANDIDATE = q.Recall(Memo.CANDIDATE)
THOSE_CARDS = q.Recall(Memo.CARDS)
CHOSEN = q.Recall(Memo.CHOSEN)
THE_REST = q.Recall(Memo.REST)
RESULT = q.Recall(Memo.RESULT)
DEPARTED = q.Recall(Memo.DEPARTED)
DECLINERS = q.Recall(Memo.DECLINERS)
THE_SUBJECTS = q.Recall(Memo.SUBJECTS)
THE_SOURCES = q.Recall(Memo.SOURCES)
THE_SOURCE = q.Recall(Memo.SOURCE)
PAID = q.Recall(Memo.PAID)

PLAYER = q.IsPlayer()
OPPONENT = q.IsPlayer(opponent=True)
ACTIVE = q.HasStatus(Status.ACTIVE)
# "They", in an ability that triggers in your opponents' turn: their whole team.
ACTIVE_OPPONENTS = OPPONENT & ACTIVE

ARTIFACT = q.HasType("Artifact")
CREATURE = q.HasType("Creature")
ENCHANTMENT = q.HasType("Enchantment")
INSTANT = q.HasType("Instant")
LAND = q.HasType("Land")
PLANESWALKER = q.HasType("Planeswalker")
SORCERY = q.HasType("Sorcery")
BASIC = q.HasType("Basic")
ONGOING = q.HasType("Ongoing")
PLAINS, ISLAND, SWAMP, MOUNTAIN, FOREST = map(q.HasType, ("Plains", "Island", "Swamp", "Mountain", "Forest"))
PERMANENT = q.InZone(Zone.BATTLEFIELD)
PERMANENT_CARD = q.AnyOf(tuple(q.HasType(word) for word in sorted(PERMANENT_TYPES)))
ANYTHING = CREATURE | PLAYER | PLANESWALKER | q.HasType("Battle")
SPELL = q.HasStatus(Status.SPELL)
TOKEN = q.HasStatus(Status.TOKEN)
CARD = q.HasStatus(Status.CARD)
COMMANDER = q.HasStatus(Status.COMMANDER)
SCHEME = q.HasType("Scheme")
TAPPED = q.HasStatus(Status.TAPPED)
FACE_DOWN = q.HasStatus(Status.FACE_DOWN)
ODD_POWER = q.HasStatus(Status.ODD_POWER)
LEGENDARY = q.HasType("Legendary")
ATTACKING = q.HasStatus(Status.ATTACKING)

WHITE, BLUE, BLACK, RED, GREEN = map(q.HasColor, "WUBRG")
COLORED = WHITE | BLUE | BLACK | RED | GREEN
CHOSEN_COLOR = q.HasColor(None)
THAT_TYPE = q.HasType(None)
FLIER = q.HasKeyword(Keyword.FLYING)

YOURS = q.ControlledBy(YOU)
THEIRS = q.ControlledBy(OPPONENT)
ANOTHER = ~THIS
IN_A_GRAVEYARD = q.InZone(Zone.GRAVEYARD)
IN_YOUR_GRAVEYARD = IN_A_GRAVEYARD & q.OwnedBy(YOU)
IN_YOUR_HAND = q.InZone(Zone.HAND) & q.OwnedBy(YOU)
IN_YOUR_LIBRARY = q.InZone(Zone.LIBRARY) & q.OwnedBy(YOU)
YOUR_COMMANDER = COMMANDER & q.OwnedBy(YOU)
OTHER_PLAYER = PLAYER & ~YOU

X = q.ValueOfX()
THAT_MUCH = q.EventAmount()
RESULT_AMOUNT = q.ResultAmount()
YOUR_TURN = q.Is(YOU, ACTIVE)


def target(what: Selector, count: int = 1) -> q.Target:
    return q.Target(what, count, count)


def up_to(count: int, what: Selector, *, unlike_earlier: bool = False) -> q.Target:
    return q.Target(what, 0, count, unlike_earlier)


def any_target() -> q.Target:
    return target(ANYTHING)


def top(count: Amount = 1, whose: Selector = YOU) -> q.Top:
    return q.Top(count, whose)


def one(among: Selector, where: Selector | None = None) -> Choice:
    return Choice(among, where=where)


def one_at_random(among: Selector) -> Choice:
    return Choice(among, at_random=True)


def hand_of(who: Selector) -> Selector:
    return q.InZone(Zone.HAND) & q.OwnedBy(who)


def graveyard_of(who: Selector) -> Selector:
    return IN_A_GRAVEYARD & q.OwnedBy(who)


def mana_value(comparison: q.Comparison, amount: Amount) -> Selector:
    return q.HasStat(Stat.MANA_VALUE, comparison, amount)


def mana_value_of(what: Selector) -> Amount:
    return q.StatOf(Stat.MANA_VALUE, what)


def power_of(what: Selector) -> Amount:
    return q.StatOf(Stat.POWER, what)


def greatest_power(among: Selector) -> Amount:
    return q.StatOf(Stat.POWER, among, "greatest")


def minus(left: Amount, right: Amount) -> Amount:
    return q.Arithmetic(left, "minus", right)


def no(what: Selector) -> Condition:
    return q.Compare(q.Count(what), "==", 0)


def never_this_turn(pattern: Pattern) -> Condition:
    return q.Compare(q.Occurrences((pattern,)), "==", 0)


def power_at_most(limit: int) -> Selector:
    return q.HasStat(Stat.POWER, "<=", limit)


def at_least(count: int, what: Selector) -> Condition:
    return q.Compare(q.Count(what), ">=", count)


def you_control(what: Selector, count: int = 1) -> Condition:
    return at_least(count, what & YOURS)


def this_turn(*patterns: Pattern, times: int = 1) -> Condition:
    return q.Compare(q.Occurrences(patterns), ">=", times)


ARMY = CREATURE & YOURS
SIX_LANDS = you_control(LAND, 6)
ITS_OWN_VALUE = mana_value_of(CANDIDATE)
GRAVEYARD_TYPES = q.Variety("card types", IN_YOUR_GRAVEYARD)
DELIRIUM = q.Compare(GRAVEYARD_TYPES, ">=", 4)
IS_BURIED = q.Is(THIS, IN_YOUR_GRAVEYARD)
