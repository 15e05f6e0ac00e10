"""Instructions that move cards and schemes."""

from dataclasses import replace

import msgspec

from game.abilities import effects as e
from game.abilities import queries as q
from game.abilities.queries import Choice, Memo
from game.abilities.terms import Zone
from game.abilities.wording import amounts, conditions, descriptions, libraries, nouns
from game.abilities.wording.english import plural_of, spaced, with_article
from game.abilities.wording.instructions import clauses, words_for
from game.abilities.wording.phrases import YOU, Clause, Phrase, Scope, WordingError, clause, verbatim

_FOUND = q.Recall(Memo.CARDS)
_IN_HAND = q.InZone(Zone.HAND)
_CHOOSERS_HAND = _IN_HAND & q.OwnedBy(q.Recall(Memo.CHOOSER))

_MANIFESTED = "A manifested card is a face-down 2/2 creature. A creature card can be turned face up for its mana cost."


@words_for(e.Draw)
def _draw(effect: e.Draw, scope: Scope) -> Clause:
    who = nouns.actor(effect.who, scope)
    scope.take_in_turn(who)
    return clause(who, "draw", *amounts.counted(effect.amount, "card", scope))


@words_for(e.Discard)
def _discard(effect: e.Discard, scope: Scope) -> Clause | list[Clause]:
    what = effect.what
    match what:
        case q.AllOf((q.InZone(Zone.HAND), q.OwnedBy(owner))):
            who = nouns.actor(owner, scope)
            cards = Phrase(f"{who.pronoun.possessive} {'hands' if who.plural else 'hand'}", "card", plural=True)
        case Choice(_, q.Arithmetic(q.Count(hand), "minus", int(kept)), by=by) if hand == _CHOOSERS_HAND and (
            what == Choice(hand, what.count, by=by)
        ):
            who = nouns.doer(what, scope)
            cards = Phrase(f"down to {amounts.counted(kept, 'card', scope)[0]} in hand", "card", plural=True)
        case Choice(q.Recall(Memo.CARDS)):
            return clauses(e.Sequence((e.Choose(what), e.Discard(q.Recall(Memo.CHOSEN)))), scope)
        case q.Recall(Memo.CHOSEN):
            cards = nouns.acted_on(what, scope)
            who = Phrase("their owners" if cards.plural else "its owner", "player", cards.plural)
        case _:
            who = nouns.doer(what, scope)
            is_own = isinstance(what, Choice) and q.OwnedBy(q.Recall(Memo.CHOOSER)) in descriptions.parts_of(what.among)
            implied = (_IN_HAND, q.OwnedBy(q.Recall(Memo.CHOOSER))) if is_own else ()
            cards = nouns.acted_on(what, scope, *implied, head="card")
    if what == q.This() and scope.unsaid_zone is Zone.HAND:
        scope.unsaid_zone = None
    scope.remember_result(cards, "discarded")
    return clause(who, "discard", cards.text)


@words_for(e.Move)
def _move(effect: e.Move, scope: Scope) -> Clause | list[Clause]:
    what = effect.what
    if isinstance(what, q.Top) and not what.bottom and effect == e.Move(what, Zone.GRAVEYARD):
        who = nouns.actor(what.whose, scope)
        scope.remember_result(Phrase("", plural=what.count != 1 or not isinstance(what.whose, q.Naming)), "milled")
        scope.topic = None
        return clause(who, "mill", *amounts.counted(what.count, "card", scope))
    match what:
        case Choice(by=q.ControllerOf(q.Targeted() as targets)) if _is_one_each(what, targets, scope):
            each = nouns.noun(targets, scope, in_full=True)
            verb, destination = _journey(effect, replace(each, plural=False), scope)
            scope.preamble, scope.topic = f"for {nouns.each_of(each)}", None
            return clause(Phrase("its controller", "player"), verb, "it", destination)
    parts = () if isinstance(what, Choice) else descriptions.parts_of(what)
    if len(parts) > 1 and _FOUND in parts and _FOUND in scope.known and not scope.known[_FOUND].plural:
        fits = q.Is(_FOUND, descriptions.without(q.AllOf(parts), _FOUND))
        return clauses(e.If(fits, msgspec.structs.replace(effect, what=_FOUND)), scope)
    who = libraries.finder(what, scope) if isinstance(what, q.Recall) else nouns.doer(what, scope)
    things = _moved(what, scope)
    verb, destination = _journey(effect, things, scope)
    arrives = effect.to is Zone.BATTLEFIELD
    if effect.to is Zone.EXILE:
        scope.exiled_from = things.zone
    fate = "exiled" if effect.to is Zone.EXILE else "returned" if verb == "return" else f"put {destination}"
    if arrives and verb == "put":
        fate = "put onto the battlefield"
    scope.remember_result(replace(things, zone=effect.to), fate, "permanent" if arrives else "card")
    if isinstance(what, q.Top) and _FOUND not in scope.known:
        scope.known[_FOUND] = replace(scope.known[q.Recall(Memo.RESULT)], key=_FOUND)
    if effect.face_down and isinstance(what, q.Top):
        scope.reminders.append("You may look at cards exiled this way.")
    picked_from = what.among if isinstance(what, Choice) else what
    follows = picked_from in (_FOUND, q.Recall(Memo.REST), q.Recall(Memo.CHOSEN))
    return clause(who, verb, things.text, destination, follows=follows)


def _is_one_each(choice: Choice, targets: q.Targeted, scope: Scope) -> bool:
    """Whether each chooser has only one of the targets to choose."""
    target = scope.targets.get(targets.slot)
    if target is None or target.for_each is None or target.most != 1:
        return False
    theirs = Choice(targets & q.ControlledBy(q.Recall(Memo.CHOOSER)), by=choice.by, optional=choice.optional)
    return choice == theirs and q.ControlledBy(q.Recall(Memo.PLAYER)) in descriptions.parts_of(target.what)


@words_for(e.PutFaceDown)
def _put_face_down(effect: e.PutFaceDown, scope: Scope) -> Clause:
    what = effect.what
    who = nouns.actor(what.whose, scope) if isinstance(what, q.Top) else nouns.doer(what, scope)
    cards = _moved(what, scope)
    if effect.manifested and effect.land:
        raise WordingError(effect)
    scope.remember_result(cards, "manifested" if effect.manifested else "put onto the battlefield", "permanent")
    if effect.manifested:
        scope.reminders.append(_MANIFESTED)
        return clause(who, "manifest", cards.text)
    control = "" if cards.owner == q.You() else f"under {_owners(cards)} control"
    form = f"{effect.land} land" if effect.land else "2/2 creature"
    forms = plural_of(form) if cards.plural else with_article(form)
    return clause(who, "put", cards.text, "onto the battlefield face down", control, "as", forms)


@words_for(e.ExileUntilGone)
def _exile_until_gone(effect: e.ExileUntilGone, scope: Scope) -> Clause:
    things = nouns.acted_on(effect.what, scope)
    return clause(YOU, "exile", things.text, "until", scope.this.text, "leaves the battlefield")


def _moved(what: q.Selector | Choice, scope: Scope) -> Phrase:
    things = nouns.acted_on(what, scope)
    if what == q.This() and scope.unsaid_zone:
        things = replace(things, text=f"{things.text} from {descriptions.place(scope.unsaid_zone, 'your')}")
        scope.unsaid_zone = None
    return things


@words_for(e.ShuffleIn)
def _shuffle_in(effect: e.ShuffleIn, scope: Scope) -> list[Clause]:
    zones, owner = descriptions.whole_zones(effect.what)
    if zones and nouns.are_same(effect.who, owner or q.IsPlayer()):
        who = nouns.actor(effect.who, scope)
        their = who.pronoun.possessive
        return [clause(who, "shuffle", their, zones, "into", their, "library")]
    if isinstance(effect.what, q.Target) and effect.who == q.OwnerOf(q.Targeted(effect.what.slot)):
        card = nouns.noun(effect.what, scope)
        scope.known[effect.who] = Phrase("that player", "player", key=effect.who)
        return [verbatim(f"the owner of {card.text} shuffles {card.pronoun.text} into their library")]
    cards = nouns.acted_on(effect.what, scope)
    libraries_named = "their owners' libraries" if cards.plural else "its owner's library"
    if effect.who == q.OwnerOf(effect.what):
        return [clause(YOU, "shuffle", cards.text, "into", libraries_named)]
    return [clause(YOU, "put", cards.text, "into", libraries_named), *clauses(e.Shuffle(effect.who), scope)]


def _fits_its_zone(move: e.Move) -> bool:
    if move.attacking_for and move.to is not Zone.BATTLEFIELD:
        return False
    asked_of = {
        Zone.BATTLEFIELD: move.controller or move.tapped or move.attached_to or move.mark or move.transformed,
        Zone.LIBRARY: move.bottom or move.in_random_order,
        Zone.EXILE: move.face_down,
    }
    if move.to not in (Zone.BATTLEFIELD, Zone.EXILE) if move.with_counter else move.counter_count != 1:
        return False
    return not any(asked for zone, asked in asked_of.items() if zone is not move.to)


def _manner_of_entering(effect: e.Move, things: Phrase, scope: Scope) -> str:
    host = "" if effect.attached_to is None else nouns.noun(effect.attached_to, scope, in_full=True).text
    counter = _with_counters(effect, things, scope)
    mark = effect.mark and conditions.PARTICIPLES.get(effect.mark, f"marked as {effect.mark}")
    ally = effect.attacking_for and nouns.noun(effect.attacking_for, scope, in_full=True).text
    return spaced(host and f"attached to {host}", counter, mark, f"attacking what {ally} attacked" if ally else "")


def _owners(things: Phrase) -> str:
    return "their owners'" if things.plural else "its owner's"


def _with_counters(effect: e.Move, things: Phrase, scope: Scope) -> str:
    if not effect.with_counter:
        return ""
    counters, _ = amounts.counters(effect.counter_count, effect.with_counter, scope)
    return f"with {counters} on {things.pronoun.text}"


def _journey(effect: e.Move, things: Phrase, scope: Scope) -> tuple[str, str]:
    """The verb, and the words that say where to."""
    to = effect.to
    if not _fits_its_zone(effect):
        raise WordingError(effect)
    is_own = things.owner is not None and things.owner in (q.You(), scope.actor, q.Recall(Memo.CHOOSER))
    owners = _owners(things)
    whose = nouns.whose(things.owner, scope) if things.owner and is_own else owners
    zone = plural_of(to) if whose == "their owners'" else to
    is_passing_through = things.zone is Zone.EXILE and scope.exiled_from in (Zone.LIBRARY, Zone.GRAVEYARD)
    goes_back = things.zone not in (Zone.LIBRARY, Zone.HAND) and not is_passing_through
    match to:
        case Zone.EXILE:
            return "exile", spaced("face down" if effect.face_down else "", _with_counters(effect, things, scope))
        case Zone.BATTLEFIELD:
            control = "" if is_own else f"under {owners} control"
            if effect.controller is not None:
                goes_back, control = False, f"under {nouns.whose(effect.controller, scope)} control"
            manner = spaced("the battlefield", "tapped" * effect.tapped, "transformed" * effect.transformed, control)
            manner = spaced(manner, _manner_of_entering(effect, things, scope))
            return ("return", f"to {manner}") if goes_back else ("put", f"onto {manner}")
        case Zone.HAND if goes_back:
            return "return", f"to {whose} {zone}"
        case Zone.HAND | Zone.GRAVEYARD:
            return "put", f"into {whose} {zone}"
        case Zone.LIBRARY:
            end = "on the bottom" if effect.bottom else "on top"
            # Other players' cards are arranged by their owners (401.4).
            free_order = "in any order" if things.plural and is_own else ""
            order = "in a random order" if effect.in_random_order else free_order
            return "put", spaced(end, "of", whose, zone, order)
    raise WordingError(effect)


@words_for(e.Abandon)
def _abandon(effect: e.Abandon, scope: Scope) -> Clause:
    return clause(YOU, "abandon", nouns.noun(effect.what, scope).text)


@words_for(e.SetInMotion)
def _set_in_motion(effect: e.SetInMotion, scope: Scope) -> Clause:
    if isinstance(effect.what, int):
        return clause(YOU, "set", *amounts.counted(effect.what, "scheme", scope), "in motion")
    again = "again" if effect.what in (q.Recall(Memo.SUBJECT), q.This()) else ""
    return clause(YOU, "set", nouns.noun(effect.what, scope).text, "in motion", again)
