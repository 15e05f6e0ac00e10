"""A board and a script in Python, on the machinery of position files. An unscripted choice fails the test.

    table = Table(Bolas={"hand": ["Doom Blade"], "battlefield": ["2 Swamp"]}, Nissa={"battlefield": ["Scute Mob"]})
    table.cast("Bolas", "Doom Blade").resolve()
    table.expect("Nissa", graveyard=["Scute Mob"])

Capitalised arguments are seats, in order, with a position's player keys; the others are its top-level keys. `cards`
adds invented definitions. Answers go in a seat's "choices", or are added along the way with `choose`.
"""

import msgspec

from game.cards import find_card
from game.session.positions import Position, build_game
from game.session.positions.expectations import contents, unmet_expectations
from game.session.positions.format import ScriptStep
from game.session.positions.names import called
from game.session.positions.script import Script


class Table:
    def __init__(self, cards=(), **keys):
        players = {name: keys.pop(name) for name in list(keys) if name[0].isupper()}
        self.position = msgspec.convert({"players": players, **keys}, Position)
        invented = {card.name: card for card in cards}
        self.game = build_game(self.position, lambda name: invented.get(name) or find_card(name))
        self.script = Script(self.game, [seat.choices for seat in self.position.players.values()])

    @property
    def decision(self):
        return self.script.match.decision

    def seat(self, player):
        return list(self.position.players).index(player)

    def choose(self, player, *answers):
        self.script.answers.left[self.seat(player)].extend(answers)
        return self

    def step(self, **keys):
        self.script.take(msgspec.convert(keys, ScriptStep))
        return self

    def play(self, player, land, refused=False):
        return self.step(player=player, play=land, refused=refused)

    def cast(self, player, card, *answers, refused=False):
        return self.choose(player, *answers).step(player=player, cast=card, refused=refused)

    def activate(self, player, card, *answers, ability=1, refused=False):
        return self.choose(player, *answers).step(player=player, activate=card, ability=ability, refused=refused)

    def turn_up(self, player, card, *answers, refused=False):
        return self.choose(player, *answers).step(player=player, turn_up=card, refused=refused)

    def unlock(self, player, door, *answers, refused=False):
        return self.choose(player, *answers).step(player=player, unlock=door, refused=refused)

    def suspend(self, player, card, refused=False):
        return self.step(player=player, suspend=card, refused=refused)

    def concede(self, player):
        return self.step(player=player, concede=True)

    def attack(self, *pairs, refused=False):
        return self.step(attack=pairs, refused=refused)

    def block(self, *pairs, refused=False):
        return self.step(block=pairs, refused=refused)

    def resolve(self, how_much="all"):
        return self.step(resolve=how_much)

    def until(self, step, of=None):
        return self.step(until=step, of=of)

    def expect(self, player=None, **expected):
        """Checks a position's expectation keys, for a player or the game, and that no answer is left over."""
        self.script.finish()
        position = msgspec.structs.replace(self.position, expect={player: expected} if player else expected)
        unmet = unmet_expectations(self.game, position)
        assert not unmet, "; ".join(unmet)
        return self

    def names(self, player, zone):
        return contents(self.game, self.seat(player), zone)

    def find(self, name):
        """The number of the first permanent of this name, for asking `game` about it."""
        return called(self.game, name, self.game.battlefield)[0]

    def traits(self, name):
        return self.game.traits(self.find(name))

    def pool(self, player):
        return "".join(sorted(self.game.state.players[self.seat(player)].pool))
