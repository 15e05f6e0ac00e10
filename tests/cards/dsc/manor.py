"""Commander tables seen from Jace's seat. Bolas is his opponent, Nissa a second one, and Gideon his teammate."""

from game.abilities import vocabulary as v
from game.abilities.terms import MANIFESTED
from game.cards import find_card
from tests.cards.arc.kit import MORE_PROPS, in_log, in_view, lands
from tests.cards.props import PROPS, seat
from tests.table import Table

MANOR_PROPS = (
    v.creature("Boss", "{0}", "Human", 3, 3, also="Legendary"),
    v.creature("Chief", "{W}{U}", "Human", 2, 2, also="Legendary"),
    v.creature("Greeter", "{0}", "Human", 2, 1, v.when(v.enters(), v.gain_life(3))),
    v.creature("Nymph", "{0}", "Nymph", 2, 2, also="Enchantment"),
    v.card("Shrine", "{5}{W}", "Enchantment"),
    v.sorcery("Ritual", "{0}", v.gain_life(1)),
    v.instant("Peek", "{0}", v.draw()),
    v.instant("Haunt", "{0}", v.manifest(v.top())),
    v.instant("Unmask", "{0}", v.TurnFaceUp(v.target(v.PERMANENT))),
    v.instant("Banish", "{0}", v.exile(v.target(v.PERMANENT))),
    v.instant("Wrath", "{0}", v.Destroy(v.CREATURE)),
    v.instant("Blast", "{0}", v.damage(7, v.any_target())),
    v.instant("Rouse", "{0}", v.Untap(v.target(v.PERMANENT))),
    v.instant("Twin", "{0}", v.Create(v.target(v.PERMANENT))),
    v.instant("Mill", "{0}", v.mill(1)),
    v.instant("Purge", "{0}", v.exile(v.IN_A_GRAVEYARD)),
    v.instant("Lift", "{0}", v.this_turn_only(v.target(v.CREATURE), v.has(v.FLYING))),
)


class Manor(Table):
    def does(self, card, *answers, by="Jace"):
        """Casts the card, and everything resolves."""
        return self.cast(by, card, *answers).resolve()

    def uses(self, card, *answers, ability=1):
        return self.activate("Jace", card, *answers, ability=ability).resolve()

    def drops(self, land, *answers):
        return self.choose("Jace", *answers).play("Jace", land).resolve()

    def reaches(self, step, *answers, of=None):
        """Goes on to the step, whose triggers resolve."""
        return self.choose("Jace", *answers).until(step, of).resolve()

    def cannot_cast(self, card, *answers):
        self.cast("Jace", card, *answers, refused=True)
        self.script.answers.left[self.seat("Jace")].clear()
        return self

    def mine(self, **expected):
        return self.expect("Jace", **expected)

    def theirs(self, **expected):
        return self.expect("Bolas", **expected)

    def is_face_down(self, name):
        return self.game.object(self.find(name)).face_down

    def hides(self, name, player="Bolas"):
        return not in_view(self, player, name) and not in_log(self, player, name)


def manor(*battlefield, mana="", foe=None, rival=None, ally=None, active="Jace", step="main1", cards=(), **zones):
    """Commander, or with `ally` Archenemy Commander, where each side has 60 life."""
    jace, bolas = seat(*battlefield, *lands(mana), **zones), foe or {}
    if ally is not None:
        keys = {"variant": "archenemy-commander", "Bolas": bolas, "Jace": jace, "Gideon": ally}
    else:
        keys = {"variant": "commander", "Jace": jace, "Bolas": bolas} | ({} if rival is None else {"Nissa": rival})
    return Manor(cards=(*PROPS, *MORE_PROPS, *MANOR_PROPS, *cards), active=active, step=step, **keys)


def holding(card, *battlefield, mana=None, hand=(), **keys):
    """Jace holds the card, by default with just its mana cost in lands."""
    if mana is None:
        cost = find_card(card).mana_cost
        mana = str(cost.generic) + "".join(pip[0] for pip in cost.pips)
    return manor(*battlefield, mana=mana, hand=[card, *hand], **keys)


def played(card, *answers, beside=(), **keys):
    return holding(card, *beside, **keys).does(card, *answers)


def token(card):
    return {"card": card, "token": True}


def manifested(card):
    return {"card": card, "face_down": True, "marks": [MANIFESTED]}
