"""A board for trying a vanguard: Nissa has it, Gideon is her teammate and Bolas is their opponent."""

from game.abilities import vocabulary as v
from game.cards import find_card
from game.engine.view import view_of
from tests.cards.props import PROPS
from tests.table import Table

MORE_PROPS = (
    v.creature("Bird", "{U}", "Bird", 1, 1, v.FLYING),
    v.creature("Shade", "{B}", "Shade", 1, 1, v.SHADOW),
    v.creature("Brute", "{2}{B}{B}", "Ogre", 4, 4),
    v.creature("Archer", "{0}", "Archer", 1, 1, v.activated("{0}", v.damage(1, v.any_target()))),
    v.card("Grove", "", "Land Creature — Dryad", v.size_equal_to(1)),
    v.card("Relic", "{2}", "Artifact"),
    v.card("Trinket", "{0}", "Artifact"),
    v.card("Shrine", "{0}", "Enchantment"),
    v.sorcery("Ponderous", "{0}"),
    v.instant("Study", "{0}", v.draw()),
    v.instant("Deny", "{0}", v.exile(v.target(v.CREATURE & v.SPELL))),
    v.instant("Banish", "{0}", v.exile(v.target(v.PERMANENT))),
)
SEEDS = range(24)
GAME_KEYS = ("active", "step", "turn", "seed", "variant")


class Led(Table):
    """It is the heroes' turn, and Nissa is at 20 life. Arguments describe her seat, another seat or the game."""

    def __init__(self, vanguard, *battlefield, **keys):
        game = {key: keys.pop(key) for key in list(keys) if key in GAME_KEYS or key[0].isupper()}
        nissa = {"vanguard": vanguard, "battlefield": list(battlefield), "life": 20, **keys}
        super().__init__((*PROPS, *MORE_PROPS), **{"active": "Nissa", "Bolas": {}, "Nissa": nissa, "Gideon": {}} | game)
        self.vanguard = vanguard

    def use(self, *answers, ability=1):
        return self.activate("Nissa", self.vanguard, *answers, ability=ability).resolve()

    def cannot_use(self, ability=1):
        return self.activate("Nissa", self.vanguard, ability=ability, refused=True)

    def spell(self, player, card, *answers):
        return self.cast(player, card, *answers).resolve()

    def charge(self, *attackers, at="Bolas"):
        return self.attack(*([attacker, at] for attacker in attackers))

    def fight(self, *attackers, at="Bolas", blocks=()):
        return self.charge(*attackers, at=at).block(*blocks).until("main2")

    def through(self, step, *answers, of="Nissa"):
        """Goes to the next such step and resolves its triggers, with Nissa's answers."""
        return self.choose("Nissa", *answers).until(step, of).resolve()

    def size(self, name):
        return f"{self.traits(name).power}/{self.traits(name).toughness}"

    def protections(self, name):
        colors = {"W": v.WHITE, "U": v.BLUE, "B": v.BLACK, "R": v.RED, "G": v.GREEN}
        return {letter for letter, color in colors.items() if color in self.traits(name).protections}

    def tokens(self, player="Nissa"):
        cards = [self.game.object(thing) for thing in self.game.permanents(self.seat(player))]
        return [each.card for each in cards if each.is_token]

    def seen(self, viewer, player, zone):
        """The cards of a zone that a player's view shows. With no viewer, an onlooker's."""
        view = view_of(self.game, viewer and self.game.team_of(self.seat(viewer)))
        return [name for thing in view.zone(zone, self.seat(player)) if (name := view.name(thing))]


def before_her_turn(vanguard, *battlefield, **keys):
    return Led(vanguard, *battlefield, active="Bolas", step="end", **keys)


def in_his_turn(vanguard, *battlefield, **keys):
    return Led(vanguard, *battlefield, active="Bolas", **keys)


def with_pool(table, *names):
    """Narrows the cards from which one is chosen at random."""
    table.game.pool = tuple(map(find_card, names))
    return table
