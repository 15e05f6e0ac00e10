"""Declaring blockers (509). A creature may block for any teammate (805.10d)."""

from collections import Counter

from msgspec.structs import replace

from game.abilities.terms import Deed, Happening, Keyword
from game.engine.decisions import Blockers, Pairs, Steps, Why
from game.engine.events import perform
from game.engine.game import Game
from game.engine.permissions import allowances, is_forbidden, requirements
from game.engine.selection import matches
from game.engine.state import Event, Id, Ids


def declare_blockers(game: Game) -> Steps[None]:
    blocks: Pairs = ()
    for team in game.teams:
        combat = game.state.combat
        attackers = tuple(each for each in combat.attackers if game.team_of(combat.defending[each]) == team)
        if attackers:
            blocks += tuple((yield _block_question(game, team, attackers)))
    blocked = tuple(dict.fromkeys(attacker for _blocker, attacker in blocks))
    game.state.combat = replace(game.state.combat, blockers=dict(blocks), blocked=blocked)
    game.changed()
    yield from perform(
        game, [Event(Happening.BLOCK, attacker, game.controller(blocker), blocker) for blocker, attacker in blocks]
    )


def can_block(game: Game, blocker: Id, attacker: Id) -> bool:
    """By evasion and restrictions alone, whoever is attacking whom."""
    reaches = game.has(blocker, Keyword.FLYING) or game.has(blocker, Keyword.REACH)
    return (
        (reaches or not game.has(attacker, Keyword.FLYING))
        and not is_forbidden(game, blocker, Deed.BLOCK, attacker)
        and not is_forbidden(game, attacker, Deed.BE_BLOCKED, blocker)
    )


def _block_question(game: Game, team: int, attackers: Ids) -> Blockers:
    members = game.members(team)
    # Creatures that attack a teammate who has left the game are still blockable, though they will hurt nobody.
    untapped = [each for player in members for each in game.creatures(player) if not game.object(each).tapped]
    options = {blocker: tuple(each for each in attackers if can_block(game, blocker, each)) for blocker in untapped}
    options = {blocker: blockable for blocker, blockable in options.items() if blockable}
    musts = tuple(
        (blocker, satisfying)
        for blocker, blockable in options.items()
        for rule in requirements(game, blocker, Deed.BLOCK)
        if (satisfying := tuple(each for each in blockable if matches(game, rule.change.what, each, rule.context)))
    )
    menacing = tuple(attacker for attacker in attackers if game.has(attacker, Keyword.MENACE))
    commanders = [player for player in game.players if allowances(game, player, Deed.CHOOSE_BLOCKS)]
    return Blockers(
        why=Why.BLOCK,
        player=commanders[0] if commanders else members[0],
        together=not commanders,
        options=options,
        menacing=menacing,
        requirements=musts,
        default=_most_obedient(options, menacing, musts),
    )


def _most_obedient(options: dict[Id, Ids], menacing: Ids, musts: tuple[tuple[Id, Ids], ...]) -> Pairs:
    """A legal block that obeys as many requirements as any can (509.1c), found by branch and bound."""
    scores: dict[Id, Counter[Id]] = {}
    for blocker, attackers in musts:
        scores.setdefault(blocker, Counter()).update(attackers)
    bound = list(scores)
    best_score, best = 0, dict[Id, Id]()

    def search(place: int, blocks: dict[Id, Id], score: int) -> None:
        nonlocal best_score, best
        if score + sum(max(scores[blocker].values()) for blocker in bound[place:]) <= best_score:
            return
        if place == len(bound):
            if (complete := _with_partners(blocks, options, menacing)) is not None:
                best_score, best = score, complete
            return
        for attacker, gain in scores[bound[place]].most_common():
            search(place + 1, {**blocks, bound[place]: attacker}, score + gain)
        search(place + 1, blocks, score)

    search(0, {}, 0)
    return tuple(best.items())


def _with_partners(blocks: dict[Id, Id], options: dict[Id, Ids], menacing: Ids) -> dict[Id, Id] | None:
    """Adds a second blocker wherever menace needs one, if that can be done."""
    blockers_on = Counter(blocks.values())
    lonely = next((attacker for attacker in menacing if blockers_on[attacker] == 1), None)
    if lonely is None:
        return blocks
    partners = (blocker for blocker, blockable in options.items() if blocker not in blocks and lonely in blockable)
    attempts = (_with_partners({**blocks, partner: lonely}, options, menacing) for partner in partners)
    return next((attempt for attempt in attempts if attempt is not None), None)
