"""Instructions that choose something for later ones to use."""

from collections import Counter

from msgspec.structs import replace

from game.abilities import effects as e
from game.abilities.creature_types import CREATURE_TYPES
from game.abilities.queries import Choice, Memo
from game.abilities.terms import COLOR_NAMES, Happening
from game.engine.choices import gather, payer
from game.engine.decisions import Number, Option, Steps, Why, ask_number, ask_option
from game.engine.events import perform
from game.engine.game import Game
from game.engine.instructions import carries_out
from game.engine.selection import amount, holds
from game.engine.state import Context, Event, Ids, is_player


@carries_out(e.Choose)
def choose(game: Game, effect: e.Choose, context: Context) -> Steps[None]:
    chosen = yield from gather(game, effect.what, context, effect)
    if isinstance(effect.what, Choice):
        yield from _announce_players(game, chosen, context)
    else:
        context.memos[Memo.CHOSEN] = chosen


@carries_out(e.Note)
def note(game: Game, effect: e.Note, context: Context) -> Steps[None]:
    things = yield from gather(game, effect.what, context, effect)
    if game.exists(context.source):
        game.update(context.source, noted=game.object(context.source).noted + things)
    yield from _announce_players(game, things, context)


@carries_out(e.Remember)
def remember(game: Game, effect: e.Remember, context: Context) -> Steps[None]:
    if game.exists(context.source):
        game.update(context.source, noted_number=context.x, noted_type=context.type_word, noted_color=context.color)
    yield from ()


@carries_out(e.Mark)
def mark(game: Game, effect: e.Mark, context: Context) -> Steps[None]:
    if game.exists(context.source):
        arrival = game.object(context.source).arrival
        game.update(context.source, arrival=replace(arrival, marks=(*arrival.marks, effect.mark)))
        yield from perform(game, [Event(Happening.MARK, context.source, detail=effect.mark)])


def _announce_players(game: Game, chosen: Ids, context: Context) -> Steps[None]:
    players = filter(is_player, chosen)
    yield from perform(game, [Event(Happening.CHOOSE, each, context.controller, context.source) for each in players])


def _announce(game: Game, word: str, context: Context) -> Steps[None]:
    yield from perform(game, [Event(Happening.CHOOSE, player=context.controller, source=context.source, detail=word)])


def _ask(why: Why, options: tuple[str, ...], effect: e.Effect, context: Context) -> Steps[str]:
    return ask_option(Option(why=why, player=context.controller, source=context.source, effect=effect, options=options))


@carries_out(e.ChooseColor)
def choose_color(game: Game, effect: e.ChooseColor, context: Context) -> Steps[None]:
    letters = {
        name: letter
        for letter, name in COLOR_NAMES.items()
        if letter != effect.other_than and holds(game, effect.such_that, replace(context, color=letter))
    }
    if names := tuple(letters):
        name = game.chance().choice(names) if effect.at_random else (yield from _ask(Why.COLOR, names, effect, context))
        context.color = letters[name]
        yield from _announce(game, name, context)


@carries_out(e.ChooseCreatureType)
def choose_creature_type(game: Game, effect: e.ChooseCreatureType, context: Context) -> Steps[None]:
    player = context.controller
    in_play = Counter(word for thing in game.creatures(player) for word in game.traits(thing).subtypes)
    owned = Counter(word for each in game.state.objects.values() if each.owner == player for word in each.card.subtypes)
    words = tuple(sorted(CREATURE_TYPES, key=lambda word: (-in_play[word], -owned[word], word)))
    context.type_word = yield from _ask(Why.CREATURE_TYPE, words, effect, context)
    yield from _announce(game, context.type_word, context)


@carries_out(e.ChooseX)
def choose_x(game: Game, effect: e.ChooseX, context: Context) -> Steps[None]:
    highest = max(0, amount(game, effect.highest, context))
    if effect.at_random:
        context.x = game.chance().randint(0, highest)
    else:
        player, source = payer(context), context.source
        question = Number(why=Why.X, player=player, source=source, effect=effect, lowest=0, highest=highest)
        context.x = yield from ask_number(question)
    yield from _announce(game, str(context.x), context)
