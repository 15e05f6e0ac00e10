"""What a card can ask about: what its ability remembers, and the numbers and states that things have."""

from enum import StrEnum


class Memo(StrEnum):
    """What an ability remembers while it resolves."""

    SUBJECT = "subject"  # what the triggering event happened to, or a ForEach's object
    SOURCE = "source"  # the event's source: what dealt the damage, attacked or blocked
    PLAYER = "player"  # the event's player, or a ForEach's
    CHOOSER = "chooser"  # whoever is making the present choice
    CANDIDATE = "candidate"  # what a Where is testing, or each thing in turn that an amount or requirement is for
    CARDS = "cards"  # the cards last looked at or found
    CHOSEN = "chosen"  # what was last chosen
    REST = "rest"  # what was looked at, found or offered, and not chosen
    RESULT = "result"  # what the last instruction moved, created, cast or began an effect on
    DEPARTED = "departed"  # what was last destroyed, sacrificed or exiled, as it was before
    DECLINERS = "decliners"  # the players who did not do what they last might
    SUBJECTS = "subjects"  # of all the events that together triggered a "one or more"
    SOURCES = "sources"  # likewise
    PAID = "paid"  # what was chosen to pay the cost


class Stat(StrEnum):
    POWER = "power"
    TOUGHNESS = "toughness"
    MANA_VALUE = "mana value"
    COLORS = "number of colors"
    CARD_TYPES = "number of card types"
    MANA_SPENT = "mana spent"  # to cast it
    LIFE = "life total"
    STARTING_LIFE = "starting life total"


class Status(StrEnum):
    TAPPED = "tapped"
    ATTACKING = "attacking"
    BLOCKING = "blocking"
    TOKEN = "token"
    SPELL = "spell"
    CARD = "card"  # not a token, a copy or an ability
    COMMANDER = "commander"  # in any zone
    FACE_DOWN = "face down"
    ODD_POWER = "odd power"
    CAST_IN_MAIN_PHASE = "cast in main phase"  # its caster's
    EQUIPPED = "equipped"
    NEW_SINCE_UPKEEP = "new since upkeep"  # came under its controller's control since their last upkeep began
    UNBLOCKED = "unblocked"
    MONARCH = "monarch"
    ACTIVE = "active"  # a player whose turn it is
