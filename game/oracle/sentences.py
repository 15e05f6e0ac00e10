"""Instructions joined into sentences, and sentences into an ability's <effect>."""

from typing import Any

from msgspec.structs import replace

from game.abilities.node import rewrite
from game.abilities.vocabulary import *
from game.oracle.actions import by, dealing
from game.oracle.amounts import times
from game.oracle.constructions import Branch, By, Later, Offer, Reflexive, Upon
from game.oracle.grammar import rules, single_word
from game.oracle.references import DOER, THEY, Pronoun, in_turn, nodes, steps
from game.oracle.variables import with_x


def _amended(effect: Any, amend: Any) -> Any:
    """The sentence with its last instruction amended, or None if that does not suit it."""
    *earlier, last = steps(effect)
    if isinstance(last, By) and (inner := _amended(last.effect, amend)):
        return in_turn(*earlier, replace(last, effect=inner))
    amended = amend(last)
    return None if amended is None else in_turn(*earlier, amended)


def _then(first: Any, rest: Any) -> Any:
    """What follows a delayed instruction is delayed with it."""
    return replace(first, effect=in_turn(first.effect, rest)) if isinstance(first, Later) else in_turn(first, rest)


def _was_done(effect: Any, then: Any, *, done: bool = True) -> Effect | None:
    """After a command to move one thing, Memo.RESULT tells whether that could be done."""
    if not isinstance(effect, Sacrifice | Discard | Move):
        return None
    what = effect.what
    is_single = isinstance(what, This) or (isinstance(what, Choice) and what.count == 1 and what.by == YOU)
    if not (is_single or (isinstance(what, Target) and what.most == 1)) or what == Pronoun("them"):
        return None
    return do(effect, If(Compare(Count(RESULT), ">=", 1) if done else no(RESULT), then))


def _if_you_do(effect: Any, who: Selector, then: Any) -> Any:
    def amend(last: Any) -> Effect | None:
        if isinstance(last, May):
            return replace(last, then=then) if _is_open(last, who) and last.then is None else None
        return _was_done(last, then) if who == YOU else None

    return _amended(effect, amend)


def _if_you_do_not(effect: Any, who: Selector, otherwise: Any) -> Any:
    def amend(last: Any) -> Effect | None:
        return Offer(last.action, last.then, otherwise, last.who) if _is_open(last, who) else None

    return _amended(effect, amend)


def _is_open(offer: Any, who: Selector) -> bool:
    return isinstance(offer, May) and offer.otherwise is None and (offer.who == YOU) == (who == YOU)


def _when_you_do(effect: Any, then: Any) -> Any:
    """603.4: an "if" that came first would be an intervening one."""
    return None if isinstance(steps(then)[0], If) else _if_you_do(effect, YOU, Reflexive(then))


def _otherwise(effect: Any, otherwise: Any) -> Any:
    if isinstance(effect, Branch) and effect.second is None:
        return replace(effect, second=otherwise)
    is_plain = isinstance(effect, If) and effect.otherwise is None and not nodes(effect, May)
    return replace(effect, otherwise=otherwise) if is_plain else None


def _shape(effect: Any) -> list[type]:
    return [kind for each in steps(effect) for kind in (_shape(each.effect) if isinstance(each, By) else [type(each)])]


def _instead(usual: Any, condition: Condition, other: Any) -> Any:
    """Of a sentence with several instructions, only one of the same shape plainly replaces them all."""
    is_whole = _shape(usual) == _shape(other) or len(_shape(usual)) == 1
    is_optional = May in _shape(other) and May not in _shape(usual)  # Declining it would leave the usual to be done.
    return Branch(usual, condition, other, instead=True) if is_whole and not is_optional else None


def _more_damage(usual: Any, condition: Condition, amount: Amount) -> Any:
    if not isinstance(usual, By) or not isinstance(usual.effect, Damage) or usual.effect.divided:
        return None
    return _instead(usual, condition, replace(usual, effect=replace(usual.effect, amount=amount)))


def _more_tokens(usual: Any, condition: Condition, count: Amount) -> Any:
    return _instead(usual, condition, replace(usual, count=count)) if isinstance(usual, Create) else None


def _beyond_regeneration(effect: Any) -> Any:
    return _amended(effect, lambda last: replace(last, beyond_regeneration=True) if isinstance(last, Destroy) else None)


def _with_abilities(effect: Any, abilities: tuple[Ability, ...]) -> Any:
    """ "It has ..." finishes the description of a token."""

    def amend(last: Any) -> Effect | None:
        if isinstance(last, May) and last.otherwise is None:
            field = "action" if last.then is None else "then"
            return (inner := _amended(getattr(last, field), amend)) and replace(last, **{field: inner})
        if not isinstance(last, Create) or not isinstance(last.token, Card) or last.with_previous:
            return None
        return replace(last, token=replace(last.token, abilities=(*last.token.abilities, *abilities)))

    return _amended(effect, amend)


def _exiled_if_hurt(effect: Any) -> Any:
    """Of "if a creature dealt damage this way would die this turn, exile it instead"."""
    harm = getattr(effect, "effect", None)
    if not isinstance(harm, Damage) or not isinstance(harm.to, Target) or harm.to.most != 1:
        return None
    victim = Targeted(harm.to.slot)
    was_hurt = Compare(RESULT_AMOUNT, ">=", 1)
    condition = was_hurt if harm.to.what == CREATURE else Both(was_hurt, Is(victim, CREATURE))
    return do(effect, If(condition, this_turn_only(victim, exiled_instead(Zone.GRAVEYARD))))


def _price(mana: str, each: Amount = 1) -> Effect | None:
    """On resolution, the payer would be asked for an X in the cost."""
    if "X" in mana:
        return PayManaTimes("{1}", X) if (mana, each) == ("{X}", 1) else None
    return PayMana(mana) if each == 1 else PayManaTimes(mana, each)


def _unless_they(effect: Any, who: Selector, doing: Any) -> Effect:
    return unless(doing(DOER), effect, who)


def _for_each(each: Amount, effect: Any) -> Effect | None:
    """Only what comes to the same when it is done all at once."""
    if isinstance(effect, Create) and effect.token in (
        Pronoun("it"),
        Pronoun("that", "creature"),
        Pronoun("that", "permanent"),
    ):
        return replace(effect, token=each.what) if isinstance(each, Count) and not nodes(each, InZone)[1:] else None
    field = "count" if isinstance(effect, Create) else "amount"
    if not isinstance(effect, Create | Draw | GainLife | AddCounters) or nodes(effect, Pronoun):
        return None
    total = times(getattr(effect, field), each)
    return None if total is None else replace(effect, **{field: total})


def _target_for_each(players: Selector, effect: Any) -> Any:
    """Of "for each opponent, ... target creature that player controls"."""
    that_player = Pronoun("that player")

    def own(node: Any) -> Any:
        if not isinstance(node, Target) or that_player not in nodes(node, Pronoun):
            return node
        what = rewrite(node.what, lambda part: THAT_PLAYER if part == that_player else part)
        return replace(node, what=what, for_each=players)

    done = rewrite(effect, own)
    is_plain = len(nodes(done, Target)) == 1 and done != effect and not nodes(done, Pronoun)
    return done if is_plain else None


def _this_turn(occasion: Any, effect: Any) -> Any:
    if occasion.also or occasion.zone is not Zone.BATTLEFIELD or isinstance(steps(effect)[0], If):
        return None
    return Upon(occasion.patterns, effect, tuple(occasion.referents), occasion.batched, occasion.per_subject)


def _when_it_dies(thing: Selector, effect: Any) -> Any:
    return None if isinstance(steps(effect)[0], If) else Upon((dies(thing),), effect, (IT, IT))


def _one_or_more(condition: Condition, most: int, modes: tuple[Effect, ...]) -> Effect | None:
    return None if nodes(condition, Pronoun) else Modal(modes, 1, most, up_to_if=condition)


single_word("title_word", lambda word: word if word[0].isalpha() or word in ("'s", "!", ",") else None)
rules(
    "title",
    {
        "<title_word>": lambda _word: 1,
        "<title_word> <title>": lambda _word, length: length + 1 if length < 5 else None,
    },
)
rules(
    "payment",
    {
        "pay <mana>": _price,
        "pay <mana> <for_each>": _price,
        "pay <whole_number> life": lose_life,
    },
)
rules(
    "their_payment",
    {
        "pay|pays <mana>": lambda mana: (price := _price(mana)) and (lambda who: price),
        "pay|pays <mana> <for_each>": lambda mana, each: (price := _price(mana, each)) and (lambda who: price),
        "<does>": lambda doing: doing,
        "<their_deed>": lambda doing: doing,
    },
)
rules("payer", {"<one_player>": lambda player: player, "they": THEY})
rules("decider", {"you": YOU, "they": THEY, "that|the player": THEY})
rules(
    "chain",
    {
        "<timed>": lambda action: action,
        "<timed> [,] and <chain>": in_turn,
        "<timed> [,] then <chain>": _then,
        "<timed> , <list>": in_turn,
    },
)
rules("list", {"<timed> , and <chain>": in_turn, "<timed> , then <chain>": _then, "<timed> , <list>": in_turn})
rules(
    "option",
    {
        "you may <chain>": may,
        "you may <payment>": lambda price: None if nodes(price, ValueOfX) else may(price),
        "you may have <player> <their_deeds>": lambda who, doing: may(by(who, doing)),
        "you may have <single> deal <harm>": lambda source, harm: may(dealing(source, harm)),
        "you may have <thing> <growths> <duration>": lambda *parts: may(Apply(*parts)),
        "you may have <thing> <rule_this_turn>": lambda thing, changes: may(this_turn_only(thing, *changes)),
        "you may have <single> fight <single>": lambda *fighters: may(Fight(*fighters)),
        "<player> may <their_deeds>": lambda who, doing: None if who == YOU else By(who, may(doing(DOER), who=DOER)),
        "they may <their_deeds>": lambda doing: By(THEY, may(doing(DOER), who=DOER)),
        "<payer> may pay <mana>": lambda who, mana: None if "X" in mana else By(who, may(PayMana(mana), who=DOER)),
    },
)
rules(
    "statement",
    {
        "<chain>": lambda effect: effect,
        "<option>": lambda effect: effect,
        "<timed> [,] and <option>": in_turn,
        "<timed> [,] then <option>": _then,
        "<next_step> , <statement>": lambda time, effect: Later(time[0], effect, time[1]),
        "<action> unless you <payment>": lambda effect, price: unless(price, effect),
        "<action> unless you <deed>": lambda effect, doing: unless(doing(YOU), effect),
        "<action> unless <payer> <their_payment>": _unless_they,
        "you may <action> unless <payer> <their_payment>": lambda effect, *price: _unless_they(may(effect), *price),
        "<action> unless <condition>": lambda effect, condition: Branch(effect, Untrue(condition)),
        "<action> if <condition>": Branch,
        "<for_each> , <action>": _for_each,
        "for each opponent , <action>": lambda effect: _target_for_each(OPPONENT, effect),
        "for each player , <action>": lambda effect: _target_for_each(PLAYER, effect),
        "until end of turn , whenever <event> , <statement>": _this_turn,
        "whenever <event> this turn , <statement>": _this_turn,
        "when <single> dies this turn , <statement>": _when_it_dies,
    },
)
rules(
    "clause",
    {
        "<statement> .": lambda effect: effect,
        "<statement> , where X is <amount> .": with_x,
        "<timed> , where X is <amount> , [then] <chain> .": lambda first, amount, rest: (
            (valued := with_x(first, amount)) and in_turn(valued, rest)
        ),
        "<single> gain|gains <gifts> .": lambda thing, gifts: for_good(thing, *map(has, gifts)),
        "they gain <gifts> .": lambda gifts: for_good(Pronoun("them"), *map(has, gifts)),
        "those tokens|creatures gain <gifts> .": lambda gifts: for_good(Pronoun("them"), *map(has, gifts)),
        "<single> becomes <new_form> .": lambda thing, changes: for_good(thing, *changes),
    },
)
rules(
    "described_clause",
    {
        "<clause>": lambda effect: effect,
        "<clause> it|they has|have <gifts> .": _with_abilities,
        "<clause> it|they can't be regenerated .": _beyond_regeneration,
        "<clause> a creature destroyed this way can't be regenerated .": _beyond_regeneration,
        "<clause> if a creature dealt damage this way would die this turn , exile it instead .": _exiled_if_hurt,
    },
)
rules(
    "passage",
    {
        "<described_clause>": lambda effect: effect,
        "<clause> if <decider> do|does , <described_clause>": _if_you_do,
        "<clause> if <decider> don't|doesn't , <described_clause>": _if_you_do_not,
        "<clause> if <decider> do|does , <clause> if <decider> don't|doesn't , <clause>": (
            lambda effect, who, then, same, otherwise: (
                (taken := _if_you_do(effect, who, then)) and _if_you_do_not(taken, same, otherwise)
            )
        ),
        "<clause> if you can't , <clause>": lambda effect, otherwise: _amended(
            effect, lambda last: _was_done(last, otherwise, done=False)
        ),
        "flip a coin . if you win the flip , <clause>": FlipCoin,
        "flip a coin . if you lose the flip , <clause>": lambda lost: FlipCoin(None, lost),
        "flip a coin . if you win the flip , <clause> if you lose the flip , <clause>": FlipCoin,
    },
)
rules(
    "conditional",
    {"[then] <passage>": lambda effect: effect, "[then] if <condition> , <passage>": If},
)
rules(
    "replacing",
    {
        "if <condition> , <statement> instead .": lambda *pair: pair,
        "if <condition> , instead <clause>": lambda *pair: pair,
        "<statement> instead if <condition> .": lambda effect, condition: (condition, effect),
    },
)
rules(
    "sentence",
    {
        "<conditional>": lambda effect: effect,
        "<conditional> otherwise , <passage>": _otherwise,
        "[then] <clause> <replacing>": lambda usual, other: _instead(usual, *other),
        "<clause> if <condition> , it|~ deals <so_much> damage instead .": _more_damage,
        "<clause> ~ deals <so_much> damage instead if <condition> .": (
            lambda usual, amount, condition: _more_damage(usual, condition, amount)
        ),
        "<clause> if <condition> , create <number> of those tokens instead .": _more_tokens,
        "if <subject> would die this turn , exile it instead .": lambda thing: this_turn_only(
            thing, exiled_instead(Zone.GRAVEYARD)
        ),
        "if that creature or planeswalker would die this turn , exile it instead .": this_turn_only(
            Pronoun("that"), exiled_instead(Zone.GRAVEYARD)
        ),
        "if <a_permanent> would die this turn , exile it instead .": lambda fits: this_turn_only(
            fits, exiled_instead(Zone.GRAVEYARD)
        ),
    },
)
rules(
    "sentences",
    {
        "<sentence>": lambda effect: effect,
        "<sentence> <sentences>": in_turn,
        "[then] <clause> when you do , <sentences>": _when_you_do,
    },
)
rules("mode", {"• <sentences>": lambda mode: (mode,), "• <title> — <sentences>": lambda _title, mode: (mode,)})
rules("modes", {"<mode>": lambda only: only, "<mode> <modes>": lambda mode, modes: mode + modes})
rules(
    "effect",
    {
        "<sentences>": lambda effect: effect,
        "choose <whole_number> — <modes>": lambda count, modes: Modal(modes, count),
        "choose one or both|more — <modes>": lambda modes: Modal(modes, 1, len(modes)),
        "choose up to <whole_number> — <modes>": lambda most, modes: Modal(modes, 0, most),
        "choose any number — <modes>": lambda modes: Modal(modes, 0, len(modes)),
        "choose <whole_number> . you may choose the same mode more than once . <modes>": lambda count, modes: Modal(
            modes, count, repeats=True
        ),
        "choose one . if <condition> as you cast ~ , you may choose both|two instead . <modes>": (
            lambda condition, modes: _one_or_more(condition, 2, modes)
        ),
    },
)
