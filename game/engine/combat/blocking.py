"""Declaring blockers (509). A creature may block for any teammate (805.10d)."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.abilities.changes import Cannot
from game.abilities.terms import Deed, Happening, Keyword
from game.engine.combat.requirements import most_obedient
from game.engine.decisions import Blockers, Pairs, Steps, Why
from game.engine.events import perform
from game.engine.game import Game
from game.engine.permissions import allowances, is_forbidden, is_protected, requirements
from game.engine.selection import matches
from game.engine.state import Event, Id, Ids


def declare_blockers(game: Game) -> Steps[None]:
    blocks: Pairs = ()
    for team in game.teams:
        combat = game.state.combat
        attackers = tuple(each for each in combat.attackers if game.team_of(combat.defending[each]) == team)
        if attackers:
            blocks += tuple((yield _block_question(game, team, attackers)))
    blockers: dict[Id, Ids] = {}
    for blocker, attacker in blocks:
        blockers[blocker] = (*blockers.get(blocker, ()), attacker)
    blocked = tuple(dict.fromkeys(attacker for _blocker, attacker in blocks))
    combat = game.state.combat = replace(game.state.combat, blockers=blockers, blocked=blocked)
    game.changed()
    events = [Event(Happening.BLOCK, attacker, game.controller(blocker), blocker) for blocker, attacker in blocks]
    events += [Event(Happening.BECOME_BLOCKED, attacker) for attacker in blocked]
    events += [
        Event(Happening.GO_UNBLOCKED, combat.defending[attacker], game.controller(attacker), attacker)
        for attacker in combat.attackers
        if attacker not in blocked
    ]
    yield from perform(game, events)


def can_block(game: Game, blocker: Id, attacker: Id) -> bool:
    """By evasion and restrictions alone, whoever is attacking whom."""
    own, evasion = game.traits(blocker), game.traits(attacker).keywords
    if Keyword.FLYING in evasion and own.keywords.isdisjoint((Keyword.FLYING, Keyword.REACH)):
        return False
    if Keyword.HORSEMANSHIP in evasion and Keyword.HORSEMANSHIP not in own.keywords:
        return False
    if Keyword.FEAR in evasion and "Artifact" not in own.types and "B" not in own.colors:
        return False
    return (
        (Keyword.SHADOW in evasion) == (Keyword.SHADOW in own.keywords)
        and not is_protected(game, attacker, blocker)
        and not is_forbidden(game, blocker, Deed.BLOCK, attacker)
        and not is_forbidden(game, attacker, Deed.BE_BLOCKED, blocker)
    )


def blockable(game: Game, blockers: Iterable[Id], attackers: Ids) -> dict[Id, Ids]:
    """The attackers that each can block. Blockers that are alike share an answer, which keeps a crowd cheap."""
    rules = [rule for rule in game.board.rules(Cannot) if rule.change.deed in (Deed.BLOCK, Deed.BE_BLOCKED)]

    def is_restricted(creature: Id) -> bool:
        return any(rule.affects(game, creature) for rule in rules)

    choosy = [each for each in attackers if game.traits(each).protections or is_restricted(each)]
    known: dict[object, Ids] = {}
    options = {}
    for blocker in blockers:
        traits = blocker if is_restricted(blocker) else game.traits(blocker)
        likeness = traits, tuple(can_block(game, blocker, each) for each in choosy)
        if likeness not in known:
            known[likeness] = tuple(each for each in attackers if can_block(game, blocker, each))
        options[blocker] = known[likeness]
    return options


def _options(game: Game, player: Id, attackers: Ids) -> dict[Id, Ids]:
    if game.state.house_rules.no_blocks_for_teammates:
        attackers = tuple(each for each in attackers if game.state.combat.defending[each] == player)
    return blockable(game, (each for each in game.creatures(player) if not game.object(each).tapped), attackers)


def _block_question(game: Game, team: int, attackers: Ids) -> Blockers:
    members = game.members(team)
    options = {each: able for player in members for each, able in _options(game, player, attackers).items() if able}
    commanders = [player for player in game.players if allowances(game, player, Deed.CHOOSE_BLOCKS)]
    question = Blockers(
        why=Why.BLOCK,
        player=commanders[0] if commanders else members[0],
        together=not commanders,
        options=options,
        menacing=tuple(attacker for attacker in attackers if game.has(attacker, Keyword.MENACE)),
        requirements=tuple(
            (blocker, satisfying)
            for blocker, able in options.items()
            for rule in requirements(game, blocker, Deed.BLOCK)
            if (satisfying := tuple(each for each in able if matches(game, rule.change.what, each, rule.context)))
        ),
        must_be_blocked=tuple(each for each in attackers for _rule in requirements(game, each, Deed.BE_BLOCKED)),
        capacity={each: 1 + extra for each in options if (extra := len(allowances(game, each, Deed.BLOCK_ANOTHER)))},
        default=(),
    )
    return replace(question, default=most_obedient(question))
