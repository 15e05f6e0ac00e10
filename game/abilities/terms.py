"""The game's fixed lists of words."""

from enum import StrEnum

COLOR_NAMES = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}
BASIC_LAND_MANA = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}
PERMANENT_TYPES = frozenset({"Artifact", "Battle", "Creature", "Enchantment", "Land", "Planeswalker"})
SUPERTYPES = frozenset({"Basic", "Legendary", "Ongoing", "Snow"})

PLUS_ONE = "+1/+1"
MINUS_ONE = "-1/-1"
LOYALTY = "loyalty"
LORE = "lore"
TIME = "time"
STUN = "stun"
FINALITY = "finality"
POISON = "poison"
ENERGY = "energy"
# The marks of costs that the rules themselves ask about.
BUYBACK = "Buyback"
# How the label of such an ability begins.
HEXPROOF_FROM = "Hexproof from"
# The mark of a permanent that can be turned face up for its mana cost (701.40b).
MANIFESTED = "Manifest"
# The detail of a destruction that regeneration cannot replace.
BEYOND_REGENERATION = "beyond regeneration"


class Zone(StrEnum):
    LIBRARY = "library"
    HAND = "hand"
    BATTLEFIELD = "battlefield"
    GRAVEYARD = "graveyard"
    STACK = "stack"
    EXILE = "exile"
    COMMAND = "command"
    # Strictly a part of the command zone, but it is ordered and hidden like a library.
    SCHEME_DECK = "scheme deck"
    # The scheme deck that all players share, where a variant or house rule has one.
    COMMON_DECK = "common deck"
    # Strictly a part of the command zone, but the abilities of a card that waits here do not work (113.6).
    COMMANDERS = "commanders"
    # Strictly a status: a permanent here keeps its number, but is treated as though it did not exist (702.26b).
    PHASED_OUT = "phased out"
    # Triggered abilities on their way to the stack.
    WAITING = "waiting"
    # Where a token comes from, and where things go when they cease to exist or leave the game.
    NOWHERE = "nowhere"


class Step(StrEnum):
    PREGAME = "pregame"
    UNTAP = "untap"
    UPKEEP = "upkeep"
    DRAW = "draw"
    MAIN1 = "main1"
    COMBAT = "combat"
    ATTACKERS = "attackers"
    BLOCKERS = "blockers"
    FIRST_STRIKE = "first strike"
    DAMAGE = "damage"
    END_OF_COMBAT = "end of combat"
    MAIN2 = "main2"
    END = "end"
    CLEANUP = "cleanup"


COMBAT_PHASE = (Step.COMBAT, Step.ATTACKERS, Step.BLOCKERS, Step.FIRST_STRIKE, Step.DAMAGE, Step.END_OF_COMBAT)
BEFORE_ATTACKERS = (Step.UPKEEP, Step.DRAW, Step.MAIN1, Step.COMBAT)


class Keyword(StrEnum):
    """Keywords that the rules act on directly. The others are built from ordinary abilities."""

    CHANGELING = "changeling"
    CONVOKE = "convoke"
    DEATHTOUCH = "deathtouch"
    DEFENDER = "defender"
    DELVE = "delve"
    DOUBLE_STRIKE = "double strike"
    FEAR = "fear"
    FIRST_STRIKE = "first strike"
    FLANKING = "flanking"  # the word alone: a triggered ability goes with it
    FLASH = "flash"
    FLYING = "flying"
    HASTE = "haste"
    HEXPROOF = "hexproof"
    IMPROVISE = "improvise"
    HORSEMANSHIP = "horsemanship"
    INDESTRUCTIBLE = "indestructible"
    INFECT = "infect"
    LIFELINK = "lifelink"
    MENACE = "menace"
    PARTNER = "partner"
    PHASING = "phasing"
    REACH = "reach"
    REBOUND = "rebound"
    SHADOW = "shadow"
    SHROUD = "shroud"
    SPLIT_SECOND = "split second"
    TRAMPLE = "trample"
    VIGILANCE = "vigilance"
    WITHER = "wither"


class Happening(StrEnum):
    """The kinds of event. Each comment says what the event's fields hold."""

    MOVE = "move"  # subject goes from origin to destination, under player's control
    DRAW = "draw"  # player
    DRAW_SEVERAL = "draw several"  # player is to draw amount; it can be replaced, but is never logged (121.2a)
    CREATE = "create"  # player is to create amount tokens; like DRAW_SEVERAL, it is only ever replaced
    TOO_MANY = "too many"  # player does not get amount tokens, for which the battlefield has no room
    FAIL_TO_DRAW = "fail to draw"  # player, whose library is empty
    SHUFFLE = "shuffle"  # player
    REVEAL = "reveal"  # player, subject
    LOOK = "look"  # player, subject, which only their team sees
    SCRY = "scry"  # player puts amount cards on the bottom of subject's library
    MULLIGAN = "mulligan"  # player
    CAST = "cast"  # player, subject (the spell), targets
    ACTIVATE = "activate"  # player, subject (the ability), source, targets
    TRIGGER = "trigger"  # as ACTIVATE, when the ability is put on the stack
    COPY = "copy"  # player, subject (the copy), targets
    RETARGET = "retarget"  # player, subject (the spell), targets
    TARGET = "target"  # subject becomes a target of source, which player controls
    FIZZLE = "fizzle"  # subject has no legal target left
    DAMAGE = "damage"  # source deals amount to subject
    PREVENT = "prevent"  # amount of source's damage to subject
    GAIN_LIFE = "gain life"  # subject, amount
    LOSE_LIFE = "lose life"  # subject, amount
    ADD_MANA = "add mana"  # player, source, detail (the mana's letters)
    TAP = "tap"  # subject
    UNTAP = "untap"  # subject
    ADD_COUNTERS = "add counters"  # subject, amount, detail (their kind)
    REMOVE_COUNTERS = "remove counters"  # as ADD_COUNTERS
    MARK = "mark"  # subject becomes detail ("monstrous")
    ATTACH = "attach"  # source to subject
    REGENERATE = "regenerate"  # subject
    TURN_FACE_UP = "turn face up"  # player, subject
    TRANSFORM = "transform"  # player, subject, amount (the clock), detail (the name that it had)
    UNLOCK = "unlock"  # player, subject (the Room), amount (the door's place), detail (its name)
    FULLY_UNLOCK = "fully unlock"  # player, subject
    CHAPTER = "chapter"  # subject (the Saga) reaches chapter detail ("1")
    GET_EMBLEM = "get emblem"  # player, subject, source
    BECOME_MONARCH = "become monarch"  # player
    PHASE_OUT = "phase out"  # subject; source is its host, if it goes along with that
    PHASE_IN = "phase in"  # subject
    FLIP_COIN = "flip coin"  # player, source, amount (1 for a win)
    EXTRA_TURN = "extra turn"  # player is given one
    SKIP_TURN = "skip turn"  # player skips one
    GAIN_CONTROL = "gain control"  # player, subject
    CHOOSE = "choose"  # player, for source, chooses subject or detail (a word)
    ATTACK = "attack"  # source attacks subject
    BLOCK = "block"  # source blocks subject
    BECOME_BLOCKED = "become blocked"  # subject
    GO_UNBLOCKED = "go unblocked"  # source, whose defending player is subject
    SET_IN_MOTION = "set in motion"  # player, subject
    BEGIN_TURN = "begin turn"  # player (the active team's first), amount (the turn's number)
    BEGIN_STEP = "begin step"  # player (once for each active one), detail (the step)
    LOSE_GAME = "lose game"  # subject, cause
    COMPLETE_TRIAL = "complete trial"  # player, amount (the trial's number)
    SANDBOX = "sandbox"  # player uses a tool, named by detail, on subject, for source (see `engine.sandbox`)
    BY_HAND = "by hand"  # player is left to carry out detail (a line) for source
    STATE = "state"  # no event: a pattern of this kind is a state trigger, met while its `given` holds (603.8)


class Cause(StrEnum):
    """Why an event happens, where its kind does not say."""

    COMBAT = "combat"
    DAMAGE = "damage"
    DRAW = "draw"
    DISCARD = "discard"
    DESTROY = "destroy"
    SACRIFICE = "sacrifice"
    COUNTER = "counter"
    CAST = "cast"
    PLAY = "play"
    CYCLE = "cycle"
    SUSPEND = "suspend"
    RESOLVE = "resolve"
    ABANDON = "abandon"
    RULE = "rule"
    LEAVE_GAME = "leave game"
    NO_LIFE = "no life"
    NO_CARDS = "no cards"
    POISON = "poison"
    CONCEDE = "concede"
    COMMANDER_DAMAGE = "commander damage"
    EFFECT = "effect"
    TEAMMATE_LOST = "teammate lost"
    TRIAL = "trial"


class Deed(StrEnum):
    """What a rule-changing effect can forbid, require or allow. Each comment says what its object is."""

    ATTACK = "attack"  # the player or planeswalker attacked
    BLOCK = "block"  # the attacker
    BE_BLOCKED = "be blocked"  # the blocker
    BE_TARGETED = "be targeted"  # the spell, or the ability's source
    UNTAP = "untap"  # none: this is the untap step's untapping
    CAST = "cast"  # the spell
    ACTIVATE = "activate"  # the ability's source
    PLAY = "play"  # the card, from wherever it is
    PLAY_LAND = "play land"  # as PLAY, but only as a land
    LOOK = "look"  # the card
    CHOOSE_BLOCKS = "choose blocks"  # none
    BLOCK_ANOTHER = "block another"  # none: one more attacker each combat
    UNTAP_WITH_OPPONENTS = "untap with opponents"  # none: in their untap steps
    CAST_WITH_FLASH = "cast with flash"  # the spell
    PLAY_AS_BASIC_LAND = "play as basic land"  # the card, as a random basic land of one of its colours
    LOSE_STUN_COUNTERS = "lose stun counters"  # none
    BE_COUNTERED = "be countered"  # none
    DRAW = "draw"  # none
    SET_IN_MOTION = "set in motion"  # none
    GAIN_LIFE = "gain life"  # none
    HAVE_DAMAGE_PREVENTED = "have damage prevented"  # none: the damage of a player's sources
    LOSE = "lose"  # none
    WIN = "win"  # none
