"""What each kind of event does to the state, once nothing is left to replace it."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from game.abilities.definitions import Toxic
from game.abilities.queries import Status
from game.abilities.terms import LORE, LOYALTY, MINUS_ONE, POISON, STUN, Cause, Deed, Happening, Keyword, Zone
from game.abilities.vocabulary.mechanics import CROWN
from game.engine.counters import COUNTER_EFFECTS
from game.engine.game import Game
from game.engine.layers import copiable_values
from game.engine.moving import carry_out_move
from game.engine.permissions import is_forbidden, is_forbidden_to_team
from game.engine.state import NOBODY, Event, GameObject, Id, RestrictedMana, is_player
from game.engine.statuses import crowns


def apply(game: Game, event: Event) -> Event | None:
    """Changes the state. Gives the event as it happened, or None if nothing did."""
    subject = event.subject
    match event.kind:
        case Happening.MOVE:
            return carry_out_move(game, event) if game.exists(subject) else None
        case Happening.TAP | Happening.UNTAP:
            tapped = event.kind is Happening.TAP
            if not game.is_in(subject, Zone.BATTLEFIELD) or game.object(subject).tapped == tapped:
                return None
            game.update(subject, tapped=tapped)
        case Happening.ADD_MANA if event.only_for is not None:
            restricted = (*game.state.players[event.player].restricted, RestrictedMana(event.detail, event.only_for))
            game.update(event.player, restricted=restricted)
        case Happening.ADD_MANA:
            game.update(event.player, pool=game.state.players[event.player].pool + event.detail)
        case Happening.DRAW if is_forbidden(game, event.player, Deed.DRAW):
            return None
        case Happening.DRAW if not game.variant.has_library(event.player):
            return None
        case Happening.DRAW if not game.zone(Zone.LIBRARY, event.player):
            game.update(event.player, drew_from_nothing=True)
            return replace(event, kind=Happening.FAIL_TO_DRAW)
        case Happening.DAMAGE if not is_player(subject) and game.is_a(subject, "Creature"):
            hit = game.object(subject)
            deadly = hit.touched_by_death or game.has(event.source, Keyword.DEATHTOUCH)
            game.update(
                subject, damage=hit.damage + event.amount * (not _withers(game, event.source)), touched_by_death=deadly
            )
        case Happening.GAIN_LIFE if is_forbidden_to_team(game, subject, Deed.GAIN_LIFE):
            return None
        case Happening.GAIN_LIFE:
            game.set_life(subject, game.state.players[subject].life + event.amount)
        case Happening.LOSE_LIFE:
            game.set_life(subject, game.state.players[subject].life - event.amount)
        case Happening.REMOVE_COUNTERS if event.detail == STUN and is_forbidden(game, subject, Deed.LOSE_STUN_COUNTERS):
            return None
        case Happening.ADD_COUNTERS | Happening.REMOVE_COUNTERS:
            return _change_counters(game, event) if game.exists(subject) else None
        case Happening.SHUFFLE:
            game.state.owned[event.player][Zone.LIBRARY] = game.shuffled(game.zone(Zone.LIBRARY, event.player))
            game.changed()
        case Happening.ATTACH:
            if not game.exists(event.source):
                return None
            game.update(event.source, attached_to=subject, timestamp=game.state.tick())  # 613.7e
        case Happening.REGENERATE:
            game.update(subject, damage=0, touched_by_death=False)
            remove_from_combat(game, subject)
        case Happening.SET_IN_MOTION if not game.is_in(subject, Zone.COMMAND):
            scheme = game.remove(subject)
            return replace(event, subject=game.create(scheme.card, event.player, Zone.COMMAND, noted=scheme.noted))
        case Happening.TURN_FACE_UP:
            real = game.real_card(subject)
            face = real.face_in(Zone.BATTLEFIELD)
            printed = None if face is real else real
            game.update(subject, card=face, printed=printed, face_down=False, timestamp=game.state.tick())
        case Happening.TRANSFORM:
            real = game.real_card(subject)
            is_back = game.object(subject).card == real.back
            side = {"card": real, "printed": None} if is_back else {"card": real.back, "printed": real}
            before = game.object(subject).card.name
            game.update(subject, **side, timestamp=game.state.tick())
            return replace(event, detail=before)
        case Happening.UNLOCK:
            room = game.object(subject).card
            game.update(subject, card=room.with_unlocked(tuple(sorted((*(room.unlocked or ()), event.amount)))))
        case Happening.BECOME_MONARCH:
            for crown in crowns(game):
                game.state.last_known[crown] = game.remove(crown)
            game.create(CROWN, event.player, Zone.COMMAND)
        case Happening.PHASE_OUT:
            game.relocate(subject, Zone.PHASED_OUT, phased_with=event.source)
        case Happening.PHASE_IN:
            game.relocate(subject, Zone.BATTLEFIELD, phased_with=NOBODY)
        case Happening.LOSE_GAME:
            game.update(subject, lost=True, pool="", restricted=())
    return event


def consequences(game: Game, events: list[Event]) -> list[Event]:
    """What is part of these events: a draw's card, becoming blocked or a target, the results of damage (120.3)."""
    following = []
    lifelink: Counter[Id] = Counter()
    for event in events:
        following += _doors_and_chapters(game, event)
        if event.kind is Happening.DRAW:
            card = game.zone(Zone.LIBRARY, event.player)[0]
            following.append(move(game, card, Zone.HAND, Cause.DRAW, event.source))
        elif event.blocking != NOBODY and game.state.combat.blocked.count(event.blocking) == 1:  # 509.3c
            following.append(Event(Happening.BECOME_BLOCKED, event.blocking))
        elif event.targets:
            targets, player = dict.fromkeys(event.targets), game.controller(event.subject)
            following += [Event(Happening.TARGET, each, player, event.subject) for each in targets]
        elif event.kind is Happening.DAMAGE:
            following += _results_of_damage(game, event)
            if game.has(event.source, Keyword.LIFELINK):
                lifelink[event.source] += event.amount
    for source, total in lifelink.items():
        following.append(Event(Happening.GAIN_LIFE, game.controller(source), source=source, amount=total))
    return following


def _results_of_damage(game: Game, event: Event) -> Iterator[Event]:
    result, source = replace(event, cause=Cause.DAMAGE), game.traits(event.source)
    if is_player(event.subject):
        if Keyword.INFECT in source.keywords:
            yield replace(result, kind=Happening.ADD_COUNTERS, detail=POISON)
        else:
            yield replace(result, kind=Happening.LOSE_LIFE)
        if event.cause is Cause.COMBAT and (toxic := sum(each.count for each in source.having(Toxic))):
            yield replace(result, kind=Happening.ADD_COUNTERS, detail=POISON, amount=toxic)
        return
    if game.is_a(event.subject, "Planeswalker"):
        yield replace(result, kind=Happening.REMOVE_COUNTERS, detail=LOYALTY)
    if game.is_a(event.subject, "Creature") and _withers(game, event.source):
        yield replace(result, kind=Happening.ADD_COUNTERS, detail=MINUS_ONE)


def _withers(game: Game, source: Id) -> bool:
    return game.has(source, Keyword.WITHER) or game.has(source, Keyword.INFECT)


def unlocking(game: Game, room: Id, door: int, player: Id) -> Event:
    return Event(Happening.UNLOCK, room, player, amount=door, detail=game.object(room).card.halves[door].name)


def _doors_and_chapters(game: Game, event: Event) -> list[Event]:
    """709.5d, 709.5i, 714.2b."""
    enters = event.destination is Zone.BATTLEFIELD
    if not (enters or event.kind is Happening.UNLOCK or (event.kind, event.detail) == (Happening.ADD_COUNTERS, LORE)):
        return []
    found = game.object(event.became if enters else event.subject)
    if event.kind is Happening.UNLOCK:
        is_open = len(found.card.unlocked or ()) == len(found.card.halves)
        return [Event(Happening.FULLY_UNLOCK, found.id, event.player)] if is_open else []
    if found.card.is_room and event.cause is Cause.RESOLVE:
        doors = [door for door, half in enumerate(found.card.halves) if half.name == game.name(event.subject)]
        return [unlocking(game, found.id, door, event.player) for door in doors]
    lore = found.counters.get(LORE, 0)
    reached = range(1 if enters else lore - event.amount + 1, lore + 1)
    return [Event(Happening.CHAPTER, found.id, game.controller(found.id), detail=str(each)) for each in reached]


def move(game: Game, thing: Id, to: Zone, cause: Cause | None = None, source: Id = NOBODY) -> Event:
    origin = game.object(thing).zone
    return Event(Happening.MOVE, thing, game.controller(thing), source, cause=cause, origin=origin, destination=to)


def as_last_known(game: Game, thing: Id) -> GameObject:
    traits, copiable = game.traits(thing), copiable_values(game, thing)
    changed = None if copiable == traits else copiable
    combat = game.state.combat
    role = Status.ATTACKING if thing in combat.attackers else Status.BLOCKING if thing in combat.blockers else None
    return replace(game.object(thing), card=traits, copiable=changed, controller=game.controller(thing), fought_as=role)


def _change_counters(game: Game, event: Event) -> Event | None:
    counters = Counter(game.counters(event.subject))
    change = event.amount if event.kind is Happening.ADD_COUNTERS else -min(event.amount, counters[event.detail])
    if change == 0:
        return None
    counters[event.detail] += change
    game.update(event.subject, counters=dict(+counters))
    if change > 0 and event.detail in COUNTER_EFFECTS and not is_player(event.subject):  # 613.7c
        times = game.object(event.subject).counter_timestamps | {event.detail: game.state.tick()}
        game.update(event.subject, counter_timestamps=times)
    return replace(event, amount=abs(change))


def remove_from_combat(game: Game, thing: Id) -> None:
    """506.4."""
    stop_fighting(game, {thing})
    stop_being_attacked(game, thing)


def stop_fighting(game: Game, creatures: set[Id]) -> None:
    """What they blocked stays blocked."""
    combat = game.state.combat
    game.state.combat = replace(
        combat,
        attackers={each: defender for each, defender in combat.attackers.items() if each not in creatures},
        blockers={blocker: blocked for blocker, blocked in combat.blockers.items() if blocker not in creatures},
    )
    game.changed()


def stop_being_attacked(game: Game, thing: Id) -> None:
    """What attacked it keeps attacking, though nothing."""
    combat = game.state.combat
    attackers = {attacker: NOBODY if defender == thing else defender for attacker, defender in combat.attackers.items()}
    game.state.combat = replace(combat, attackers=attackers)
    game.changed()
