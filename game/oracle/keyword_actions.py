"""Keyword actions (701) that are built from other instructions."""

from game.abilities.vocabulary import *
from game.oracle.grammar import rules
from game.oracle.references import again
from game.oracle.things import new_target

_ARMY = HasType("Army") & CREATURE & YOURS


def _its_player(permanent: Selector) -> Selector:
    return ControllerOf(again(permanent))


def explore(explorer: Selector) -> Effect:
    """701.44a."""
    player, it = _its_player(explorer), again(explorer)
    no_land = do(grow(it), may(to_graveyard(THOSE_CARDS), who=player))
    steps = do(Reveal(top(1, player)), If(Is(THOSE_CARDS, LAND), to_hand(THOSE_CARDS), no_land))
    return Called("explore", steps, explorer)


def _connive(conniver: Selector) -> Effect:
    """701.50a."""
    player = _its_player(conniver)
    growing = If(at_least(1, ~LAND & RESULT), grow(again(conniver)))
    return Called("connive", do(draw(1, player), discard(1, player), growing), conniver)


def _endure(endurer: Selector, number: int) -> Effect:
    """701.63a."""
    player = _its_player(endurer)
    spirit = Create(token("Spirit", "W", number, number), who=player)
    return Called(f"endure {number}", unless(grow(again(endurer), number), spirit, player), endurer)


def _amass(kind: HasType, number: int) -> Effect | None:
    """701.47a."""
    if kind.word not in ("Orc", "Zombie", "Sliver", "Goblin"):
        return None
    raising = If(no(_ARMY), create(token(f"{kind.word} Army", "B", 0, 0)))
    joining = If(Is(CHOSEN, ~kind), for_good(CHOSEN, AddTypes((), (kind.word,))))
    steps = do(raising, Choose(one(_ARMY)), grow(CHOSEN, number), joining)
    return Called(f"amass {kind.word}s {number}", steps)


def _bolster(number: int) -> Effect:
    """701.39a."""
    weakest = ARMY & HasStat(Stat.TOUGHNESS, "==", StatOf(Stat.TOUGHNESS, ARMY, "least"))
    return Called(f"bolster {number}", do(Choose(one(weakest)), grow(CHOSEN, number)))


def _adapt(number: int) -> Effect:
    """701.46a."""
    return Called(f"adapt {number}", If(Is(THIS, ~HasCounter(PLUS_ONE)), grow(THIS, number)))


def _discover(number: int) -> Effect:
    """701.57a."""
    finding = RevealUntil(YOU, ~LAND & mana_value("<=", number), exiling=True)
    steps = do(finding, CastFree(CHOSEN, 1, below=number + 1), to_hand(CHOSEN), to_bottom_at_random(THE_REST))
    return Called(f"discover {number}", steps)


rules(
    "action",
    {
        "<single> explores": explore,
        "<single> connives": _connive,
        "<single> endures <whole_number>": _endure,
        "[you] amass <types> <whole_number>": _amass,
        "bolster <whole_number>": _bolster,
        "adapt <whole_number>": _adapt,
        "discover <whole_number>": _discover,
        "support <whole_number>": lambda most: grow(new_target(ANOTHER & CREATURE, 0, most)),
        "populate": Called("populate", do(Choose(one(CREATURE & TOKEN & YOURS)), Create(CHOSEN))),
        "manifest dread": MANIFEST_DREAD,
        "monstrosity <whole_number>": monstrosity,
        "[you] scry <number>": Scry,
        "[you] surveil <number>": Surveil,
    },
)
