"""Commander boards for Bolas, with mana already in his pool so that no lands clutter the results."""

from game.abilities import vocabulary as v
from game.cards import find_card
from tests.cards.arc.kit import MORE_PROPS
from tests.cards.props import PROPS, seat
from tests.table import Table

HAUNT_PROPS = (
    v.sorcery("Rite", "{0}"),
    v.instant("Dig", "{0}", v.mill(3)),
    v.instant("Peek", "{0}", v.draw(2, v.target(v.PLAYER))),
    v.instant("Heal", "{0}", v.gain_life(5, v.target(v.PLAYER))),
    v.instant("Bolt", "{0}", v.damage(3, v.any_target())),
    v.instant("Sap", "{0}", v.this_turn_only(v.target(v.CREATURE), v.gets(-4, 0))),
    v.instant("Banish", "{0}", v.exile(v.target(v.PERMANENT))),
    v.instant("Purge", "{0}", v.exile(v.IN_A_GRAVEYARD)),
    v.instant("Wrath", "{0}", v.Destroy(v.CREATURE)),
    v.instant("Offer", "{0}", v.sacrifice_some(1, v.PERMANENT)),
    v.instant("Echo", "{0}", v.CopySpell(v.target(v.SPELL))),
    v.instant("Swerve", "{0}", v.ChangeTarget(v.target(v.SPELL))),
    v.creature("Troll", "{G}", "Troll", 2, 2, v.activated("{0}", v.Regenerate(v.THIS))),
    v.creature("Imp", "{B}", "Demon", 1, 1),
    v.creature("Ant", "{G}", "Insect", 1, 1),
    v.planeswalker("Walker", "{3}", "Jace", 5, v.loyalty(+1, v.gain_life(1))),
    v.card("Vault", "", "Artifact Land"),
)
INVENTED = {card.name: card for card in (*PROPS, *MORE_PROPS, *HAUNT_PROPS)}
# Four card types in three cards, and three in four.
DELIRIOUS = ["Robot", "Nothing", "Bog"]
SANE = ["Bear", "Nothing", "2 Forest"]


def pool(mana):
    """From "2BG"."""
    generic = mana.rstrip("WUBRG")
    return "C" * int(generic or 0) + mana.removeprefix(generic)


def game(*battlefield, mana="", foe=None, ally=None, rival=None, active="Bolas", step="main1", seed=0, **zones):
    """Bolas against Nissa, the `foe`, at 40 life each. Gideon sits third: a `rival` of both, or her `ally` at 60."""
    seats = {"Bolas": seat(*battlefield, mana=pool(mana), **zones), "Nissa": foe or {}}
    if (ally, rival) != (None, None):
        seats["Gideon"] = ally or rival or {}
    variant = "commander" if ally is None else "archenemy-commander"
    return Table(cards=INVENTED.values(), variant=variant, active=active, step=step, seed=seed, **seats)


def cast(card, *answers, beside=(), mana=None, hand=(), refused=False, **keys):
    """Bolas casts the card, by default with just its mana cost. It is left on the stack."""
    if mana is None:
        cost = (INVENTED.get(card) or find_card(card)).mana_cost
        mana = str(cost.generic) + "".join(pip[0] for pip in cost.pips)
    return game(*beside, mana=mana, hand=[card, *hand], **keys).cast("Bolas", card, *answers, refused=refused)


def resolved(card, *answers, **keys):
    return cast(card, *answers, **keys).resolve()


def used(card, *answers, beside=(), ability=1, refused=False, **keys):
    table = game(card, *beside, **keys)
    return table.activate("Bolas", card, *answers, ability=ability, refused=refused).resolve()


def at_upkeep(*battlefield, **keys):
    """Bolas's upkeep has begun and its triggers have resolved."""
    return game(*battlefield, active="Nissa", step="end", **keys).until("upkeep", of="Bolas").resolve()


def at_end(*battlefield, **keys):
    return game(*battlefield, step="main2", **keys).until("end").resolve()


def loyal(card, count):
    return {"card": card, "counters": {"loyalty": count}}


def token(card):
    return {"card": card, "token": True}


def lives(table):
    return [player.life for player in table.expect().game.state.players]
