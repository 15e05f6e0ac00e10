"""What pronouns mean after an instruction."""

from typing import Any

from game.abilities.creature_types import CREATURE_TYPES
from game.abilities.vocabulary import *
from game.oracle.references import Pronoun, Referents, are_several, nodes

_GIVE_AMOUNTS = (Damage, GainLife, LoseLife, Draw, Discard, Move, Sacrifice, Destroy, RemoveCounters, AddCounters)
_MOVING = (Move, Sacrifice, Destroy, Discard)
_SHOWING = (Search, LookAt, Reveal, RevealUntil)
_SETTING_RESULT = (*_MOVING, Apply, Surveil, Create, CounterSpell, CastFree, PutFaceDown, ExileUntilGone, ShuffleIn)
_FATES: dict[Any, str] = {Destroy: "destroyed", Sacrifice: "sacrificed", Discard: "discarded", Create: "created"}
_TOLLS: dict[Any, str] = {Damage: "damage dealt", LoseLife: "life lost"}
# A description with one of these may fit other things once it has been acted on.
_FLEETING = (HasStat, HasCounter, HasKeyword, Where, Recall)


def acted_on(effect: Any) -> Any:
    return getattr(effect, "what", None) or getattr(effect, "to", None)


def after(said: Any, done: Any, known: Referents) -> Referents:
    """`said` is the instruction as it was read, and `done` as it was bound."""
    later = _with_amounts(done, _with_player(said, done, _without_stale_memos(done, known)))
    objects = list({node.slot: node for node in nodes(said, Target) if not is_player(node)}.values())
    if isinstance(done, Create):
        is_one = done.count == 1 and not are_several(done.who) and not done.with_previous
        later = _introducing(later, RESULT, is_one=True)._replace(has_target=later.has_target or bool(objects))
        is_whole = not (known.fate == "created" and known.them == RESULT)  # "Them" would be both lots.
        return later._replace(
            it=RESULT if is_one else None if known.it == RESULT else known.it,
            them=RESULT if is_whole else None,
            has_rival=known.that is not None or bool(objects),
        )
    if isinstance(done, _SHOWING):
        later = later._replace(are_revealed=isinstance(done, Reveal | RevealUntil))
    if objects:
        return _after_targeting(said, objects, later)
    return _after_untargeted(said, done, known, later)


def is_player(target: Target) -> bool:
    return isinstance(target.what, IsPlayer)


def if_it_happened(before: Referents, inside: Referents, option: Any) -> Referents:
    """After an option or an "if", a word keeps only a meaning that it has either way."""
    is_fresh = not before.results  # Then Memo.RESULT is empty unless it happened.
    kept: dict[str, Any] = {}
    for field in ("it", "that", "them", "player", "among", "rest", "amount"):
        old, new = getattr(before, field), getattr(inside, field)
        is_safe = old == new != RESULT or (new == RESULT and (is_fresh or before.results == inside.results))
        kept[field] = new if is_safe or (field == "among" and before.rest == new) else None
    mentions = nodes(option, Naming)
    if kept["player"] in mentions:
        kept["player"] = None
    is_doubtful = any(kept[field] in mentions and kept[field] != RESULT for field in ("it", "that", "them"))
    fate = inside.fate if is_fresh or before.results == inside.results else ""
    return inside._replace(
        **kept, fate=fate, toll="", is_doubtful=is_doubtful, are_revealed=before.are_revealed and inside.are_revealed
    )


def _without_stale_memos(done: Any, known: Referents) -> Referents:
    stale: set[Selector] = set()
    if nodes(done, _SETTING_RESULT) or any(each.exiling for each in nodes(done, RevealUntil)):
        stale |= set() if acted_on(done) == RESULT else {RESULT, DEPARTED}
        known = known._replace(results=known.results + 1, fate=_fate(done))
    is_exiling_top = isinstance(done, Move) and isinstance(done.what, Top)
    if (nodes(done, _SHOWING) or is_exiling_top) and acted_on(done) != THOSE_CARDS:
        stale |= {THOSE_CARDS, THE_REST}
    if nodes(done, (Choice, Choose, RevealUntil)):
        stale |= {CHOSEN, THE_REST}
    fields = ("it", "that", "them", "player", "among", "rest", "amount")
    lost: dict[str, Any] = {field: None for field in fields if stale & set(nodes(getattr(known, field), Recall))}
    return known._replace(**lost)


def _fate(done: Any) -> str:
    match done:
        case Move(Top(), Zone.GRAVEYARD):
            return "milled"
        case Move(to=Zone.EXILE) | CounterSpell(to=Zone.EXILE):
            return "exiled"
    return _FATES.get(type(done), "")


def _with_player(said: Any, done: Any, known: Referents) -> Referents:
    targets = {node.slot: node for node in nodes(said, Target)}.values()
    if players := [each for each in targets if is_player(each)]:
        is_one = len(players) == 1 and not are_several(players[0])
        return known._replace(player=Targeted(players[0].slot) if is_one else None)
    if behind := nodes(done, (ControllerOf, OwnerOf)):
        return known._replace(player=None if targets else behind[0])
    return known._replace(player=None) if targets or nodes(said, IsPlayer) else known


def _with_amounts(done: Any, known: Referents) -> Referents:
    what = acted_on(done)
    if nodes(done, (Damage, LoseLife)):
        known = known._replace(toll=_TOLLS.get(type(done), ""))
    if not isinstance(done, _GIVE_AMOUNTS) or (isinstance(done, _MOVING) and what in (THIS, IT, THE_SOURCE)):
        return known
    amount: Amount | None = None
    if isinstance(done, Discard | Sacrifice | Move) and not known.has_amount:
        amount = Count(RESULT & OwnedBy(CANDIDATE)) if _is_shared(done) else Count(RESULT)
        amount = None if _is_shared(done) and isinstance(done, Sacrifice) else amount
    return known._replace(has_amount=False, amount=amount)


def _is_shared(done: Any) -> bool:
    """Whether several players each do it."""
    doers = [each.by for each in nodes(done, Choice)] + [each.whose for each in nodes(done, Top)]
    doers += [each.who for each in nodes(done, (OwnedBy, Sacrifice, Search, RevealUntil))]
    return any(map(are_several, doers))


def _introducing(known: Referents, what: Selector, *, is_one: bool, is_away: bool = False) -> Referents:
    single = what if is_one else None
    return known._replace(
        it=single,
        that=single,
        them=what,
        has_named=True,
        is_away=is_away,
        has_rival=known.that not in (None, THOSE_CARDS, CHOSEN, what) or known.has_rival,
        is_doubtful=False,
    )


def _nothing(known: Referents) -> Referents:
    return known._replace(it=None, that=None, them=None, has_named=True)


def _after_targeting(said: Any, objects: list[Target], known: Referents) -> Referents:
    known = known._replace(has_target=True)
    if len(objects) > 1:
        return _nothing(known)
    only = Targeted(objects[0].slot)
    is_alone = not any(each.word in ("it", "that", "them") for each in nodes(said, Pronoun))
    if isinstance(acted_on(said), AnyOf):
        return _nothing(known)
    later = _introducing(known, only, is_one=not are_several(objects[0]))._replace(has_rival=False)
    if known.that is not None:
        later = later._replace(nouns=(only, _nouns_for(objects[0], is_moved=isinstance(said, _MOVING))))
    # After "it fights target creature", "it" could be either.
    return later if is_alone else later._replace(it=None)


def _nouns_for(target: Target, *, is_moved: bool) -> tuple[str, ...]:
    parts = target.what.parts if isinstance(target.what, AllOf) else (target.what,)
    kinds = [each for part in parts for each in (part.parts if isinstance(part, AnyOf) else (part,))]
    words = [each.word for each in kinds if isinstance(each, HasType) and each.word]
    words += ["creature"] * any(word in CREATURE_TYPES for word in words) + ["token"] * (TOKEN in kinds)
    is_card = any(isinstance(each, InZone) and each != PERMANENT for each in kinds)
    words.append("spell" if SPELL in kinds else "card" if is_card else "permanent")
    return (*map(str.lower, words), *["card"] * is_moved)


def _after_untargeted(said: Any, done: Any, before: Referents, known: Referents) -> Referents:
    what = acted_on(said)
    if isinstance(done, Called) and done.by is not None:
        what = said.by
    elif isinstance(done, Called | Fight | OneOf | ForEach | ExchangeControl | CastFree):
        return _nothing(known)
    if isinstance(what, Pronoun) and what.word not in ("among", "rest"):
        if isinstance(done, Move):
            known = known._replace(is_away=done.to is not Zone.BATTLEFIELD and known.is_away)
        if what.word in ("that", "them") and known.it != known.that:
            return known._replace(it=None if isinstance(done, Damage | Attach) else known.that)
        return known
    if isinstance(done, Damage | Attach):
        return known if isinstance(done.to, You | IsPlayer) or isinstance(said.to, Pronoun) else _nothing(known)
    if isinstance(done, _SHOWING):
        return _after_showing(done, known)
    if what is None or (what == YOU and isinstance(done, Apply)):
        return known
    if isinstance(acted_on(done) or what, This | Host):
        return known._replace(it=what, that=what if isinstance(what, Host) else known.that, is_doubtful=False)
    if isinstance(done, _MOVING):
        return _after_moving(done, before, known)
    if isinstance(what, Choice):
        return _introducing(known, CHOSEN, is_one=what.count == 1 and not _is_shared(done))
    return _after_group(done, known)


def _after_showing(done: Any, known: Referents) -> Referents:
    if isinstance(done, RevealUntil):
        known = _introducing(known, CHOSEN, is_one=done.count == 1, is_away=True)
        return known._replace(them=THOSE_CARDS if done.count == 1 else None, among=THOSE_CARDS, rest=THE_REST)
    if isinstance(done.what, Choice):
        known = _introducing(known, CHOSEN, is_one=done.what.count == 1, is_away=True)
        return known._replace(among=THE_REST, rest=THE_REST)
    is_one = done.count == 1 if isinstance(done, Search) else getattr(done.what, "count", None) == 1
    return _introducing(known, THOSE_CARDS, is_one=is_one, is_away=True)._replace(among=THOSE_CARDS, rest=THE_REST)


def _after_moving(done: Any, before: Referents, known: Referents) -> Referents:
    what, arrives = done.what, getattr(done, "to", None) is Zone.BATTLEFIELD
    is_one = isinstance(what, Choice | Top) and what.count == 1 and not _is_shared(done)
    is_permanent = not nodes(what, (Top, Recall)) and all(each == PERMANENT for each in nodes(what, InZone))
    if is_one and (isinstance(done, Sacrifice) or is_permanent):
        later = _introducing(known, DEPARTED, is_one=True, is_away=True) if known.results == 1 else _nothing(known)
    else:
        later = _introducing(known, RESULT, is_one=is_one, is_away=not arrives)
    if isinstance(what, Choice) and what.among == before.among:
        return later._replace(among=THE_REST, rest=THE_REST)
    if isinstance(what, AllOf) and before.rest is not None and what.parts[-1] == before.among:
        taken = what.parts[0] if len(what.parts) == 2 else AllOf(what.parts[:-1])
        return later._replace(among=None, rest=before.rest & ~taken)
    if isinstance(what, Top):
        return later._replace(among=RESULT, it=later.it if before.it is None or done.to is Zone.EXILE else None)
    return later if arrives or before.it is None else later._replace(it=None)


def _after_group(done: Any, known: Referents) -> Referents:
    what = acted_on(done)
    if isinstance(done, Apply) and any(isinstance(change, Characteristic) for change in done.changes):
        return _introducing(known, RESULT, is_one=False)
    is_steady = (
        isinstance(what, AllOf | HasType) and not nodes(what, _FLEETING) and TAPPED not in nodes(what, HasStatus)
    )
    if isinstance(done, Tap | Untap | AddCounters) and is_steady and not nodes(what, Target):
        return _introducing(known, what, is_one=False)
    return _nothing(known)
