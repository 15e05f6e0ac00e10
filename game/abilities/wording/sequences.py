"""Instructions in a row, and the runs of them that English says in one breath."""

from dataclasses import replace
from itertools import groupby

import msgspec

from game.abilities import effects as e
from game.abilities import queries as q
from game.abilities.node import rewrite, walk
from game.abilities.queries import Choice, Memo
from game.abilities.wording import amounts, nouns, spells
from game.abilities.wording.conditions import condition
from game.abilities.wording.english import listed
from game.abilities.wording.instructions import clauses, predicate, word_apart, words_for
from game.abilities.wording.phrases import YOU, Clause, Phrase, Scope, clause, verbatim

Steps = tuple[e.Effect, ...]


@words_for(e.Sequence)
def _sequence(effect: e.Sequence, scope: Scope) -> list[Clause]:
    said: list[Clause] = []
    steps, place = effect.effects, 0
    while place < len(steps):
        pair = steps[place : place + 2]
        if together := _as_one(pair, scope):
            said += together
            place += len(pair)
        else:
            said += _repeat(steps[:place], steps[place], scope) or clauses(steps[place], scope)
            place += 1
    return _with_shared_durations(said)


def _as_one(pair: Steps, scope: Scope) -> list[Clause]:
    match pair:
        case (e.CopyRandomCard(count=1) as copying, e.Create(q.Recall(Memo.CARDS)) as creating):
            word_apart(pair, scope)
            scope.remember(Memo.CARDS, spells.random_cards(copying, scope), as_topic=False)
            return clauses(creating, scope)
        case (e.ChooseX(int(most), False), e.Draw(who, q.ValueOfX())) if who == scope.actor:
            word_apart(pair, scope)
            return [clause(nouns.actor(who, scope), "draw up to", *amounts.counted(most, "card", scope))]
        case (e.Move(q.AllOf((kind, q.Recall(Memo.CARDS)))) as first, e.Move(q.AllOf((rest, other))) as second) if (
            rest == q.Recall(Memo.REST) and other == ~kind
        ):
            word_apart(pair, scope)
            (sorting,) = clauses(first, scope)
            (remainder,) = clauses(msgspec.structs.replace(second, what=rest), scope)
            return [clause(YOU, predicate(sorting), "and", predicate(remainder).removeprefix("put "))]
        case (e.Create(who=q.IsPlayer(), count=1) as creating, e.AddCounters(what=q.Recall(Memo.RESULT)) as adding):
            word_apart(pair, scope)
            (creation,) = clauses(creating, scope)
            scope.remember(Memo.RESULT, Phrase("that token", "token"))
            maker = q.ControllerOf(q.Recall(Memo.CANDIDATE))
            scope.known[maker] = Phrase("them", "player", plural=True, key=maker)
            (addition,) = clauses(adding, scope)
            return [replace(creation, predicates=(*creation.predicates, *addition.predicates), in_order=False)]
        case (e.ForEach(q.IsPlayer()) as choosing, e.Move(q.Recall(Memo.CHOSEN)) as moving):
            # It goes without saying that all choose before anything moves (101.4).
            match [node for node in walk(choosing) if isinstance(node, e.Choose)]:
                case [e.Choose(Choice(adding=True) as choice) as choose]:
                    word_apart(pair, scope)
                    move = msgspec.structs.replace(moving, what=choice)
                    return clauses(rewrite(choosing, lambda node: move if node == choose else node), scope)
    return []


def _repeat(earlier: Steps, step: e.Effect, scope: Scope) -> list[Clause]:
    """Words for a step that may do all of the earlier ones again."""
    match step:
        case e.If(test, then, None) if earlier and (earlier == (then,) or then == e.Sequence(earlier)):
            return [verbatim(f"then if {condition(test, scope)}, repeat this process once")]
    return []


def _with_shared_durations(said: list[Clause]) -> list[Clause]:
    joined = []
    for opening, group in groupby(said, key=_opening_duration):
        run = list(group)
        if opening:
            words = _rules_in_a_row([each.predicates[0].removeprefix(f"{opening}, ") for each in run])
            run = [replace(run[0], predicates=(f"{opening}, {words}",))]
        joined += run
    return joined


def _rules_in_a_row(rules: list[str]) -> str:
    subjects, _, deeds = zip(*(rule.partition(" can't ") for rule in rules), strict=True)
    # Each "target" is a choice of its own, even where the words are the same.
    if all(deeds) and len(set(subjects)) == 1 and "target" not in subjects[0]:
        return f"{subjects[0]} can't {listed(deeds, 'or')}"
    return listed(rules)


def _opening_duration(said: Clause) -> str:
    opening, _, rest = said.predicates[0].partition(", ")
    is_simple = rest and not {",", "."} & set(rest)
    return opening if said.subject is None and opening.startswith("until ") and is_simple else ""
