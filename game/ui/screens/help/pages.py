"""What "How to play" says."""

from typing import NamedTuple

from game.i18n import _, pgettext
from game.ui.art import palette
from game.ui.art.emblem import Emblem
from game.ui.trial_words import trial_name
from game.variants.trials import Trial

COMPANION = "companion"
KEYS = "keys"


class Page(NamedTuple):
    """`colors` and `emblem` make its picture. `rows` maps a heading, or a key, to what is said of it."""

    title: str
    motto: str
    colors: str
    emblem: Emblem
    rows: dict[str, str]


def pages() -> dict[str, Page]:
    return {
        "archenemy": _archenemy(),
        "rumble": _rumble(),
        "vanguard": _vanguard(),
        "commander": _commander(),
        "archenemy-commander": _archenemy_commander(),
        "gladiator": _gladiator(),
        "solo": _solo(),
        COMPANION: _companion(),
        "controls": _controls(),
        KEYS: _keys(),
    }


def _schemes() -> dict[str, str]:
    return {
        _("Schemes"): _(
            "As your first main phase begins, the top card of your scheme deck is set in motion. It costs nothing. "
            "It does what it says, and then goes under the deck."
        ),
        _("Ongoing schemes"): _(
            "These stay face up and keep working until they are abandoned. Each says what ends it, "
            "so its victims should read it closely."
        ),
    }


def _turn() -> dict[str, str]:
    return {
        _("A turn"): _(
            "Untap and draw. Play one land, and tap lands to pay for spells. Attack with creatures that you have had "
            "since the turn began; the defenders choose blockers. A player with no life left is out."
        )
    }


def _archenemy() -> Page:
    rows = {
        _("The sides"): _(
            "The archenemy has 40 life and a deck of schemes, and goes first. Up to five heroes have 20 life each."
        ),
        **_turn(),
        **_schemes(),
        _("The team"): _(
            "The heroes take one turn together, in any order. They see each other's hands and may block for each "
            "other, but never share mana or cards."
        ),
        _("Winning"): _(
            "The archenemy must put every hero out. When the archenemy is out, all the heroes win, the fallen too."
        ),
    }
    return Page(_("Archenemy"), _("One villain against a team of heroes."), palette.CRIMSON, Emblem.ECLIPSE, rows)


def _rumble() -> Page:
    rows = {
        _("The players"): _(
            "Two to six, each alone, with 40 life and a deck of schemes. Chance decides who goes first."
        ),
        **_turn(),
        **_schemes(),
        _("Attacking"): _("Everybody else is an opponent. Each of your creatures may attack a different one."),
        _("Winning"): _("Be the last in the game."),
    }
    return Page(_("Supervillain Rumble"), _("Everybody is the archenemy."), "B", Emblem.HORNS, rows)


def _vanguard() -> Page:
    rows = {
        _("The players"): _("Two to six, each alone, with a vanguard card. Chance decides who goes first."),
        _("Your vanguard"): _(
            "It lies face up beside you all game, where nothing can touch it, and its abilities work from there. "
            "If one has a cost, click the card to use it."
        ),
        _("Modifiers"): _(
            "The life modifier is added to your 20 starting life. The hand modifier is added to your opening hand "
            "of seven, and to the most cards that you may keep at the end of your turn."
        ),
        **_turn(),
        _("Winning"): _("Be the last in the game."),
        _("In other games"): _("Every variant can have vanguards: see the house rules in the lobby."),
    }
    return Page(_("Vanguard"), _("A legend at your side bends the rules."), "U", Emblem.WINGS, rows)


def _commanders() -> dict[str, str]:
    return {
        _("Your commander"): _(
            "It starts in your command zone: click it there to cast it. Each later casting from there costs 2 more, "
            "which is its tax. When it would go anywhere but the battlefield or the stack, you may bring it home."
        ),
        _("Its damage"): _(
            "A player who has taken 21 combat damage from one commander, over the whole game, is out. "
            "The crowns beside each life total keep count."
        ),
    }


def _commander() -> Page:
    rows = {
        _("The players"): _("Two to six, each alone, with 40 life. Chance decides who goes first."),
        _("The decks"): _(
            "100 cards, all different but for basic lands, and all within the colors of the legend that leads them. "
            "Two partners may lead together."
        ),
        **_commanders(),
        **_turn(),
        _("Winning"): _("Be the last in the game."),
    }
    return Page(_("Commander"), _("A legend leads a hundred cards."), "W", Emblem.CROWN, rows)


def _archenemy_commander() -> Page:
    rows = {
        _("The sides"): _(
            "Everybody has a Commander deck. The archenemy has 60 life and ten or more different schemes, "
            "and goes first. The heroes take one turn together, and may block for each other."
        ),
        _("Shared life"): _(
            "The heroes have one total of 60. Poison and commander damage are counted for each hero, "
            "but when one hero is out, all are."
        ),
        **_commanders(),
        **_schemes(),
    }
    return Page(_("Archenemy Commander"), _("The heroes stand or fall as one."), "B", Emblem.CROWN, rows)


def _gladiator() -> Page:
    trials = _("In your own turn only, each at most once: {trials}. Point at one on the table to see how it counts.")
    rows = {
        _("The players"): _("Three to six play Commander, each alone, with 40 life. The last in the game wins."),
        _("The trials"): trials.format(trials=" · ".join(map(trial_name, Trial))),
        _("Earning"): _(
            "As your turn ends, each trial that you completed earns the top scheme of the common deck, unseen. "
            "If that deck is empty, you may take a rival's."
        ),
        _("Schemes"): _(
            "As your first main phase begins, you may set your top scheme in motion. "
            "Once finished or abandoned, it goes under the common deck."
        ),
        **_commanders(),
    }
    return Page(_("Gladiator"), _("Schemes are earned in the arena."), "R", Emblem.BLADES, rows)


def _solo() -> Page:
    rows = {
        _("The race"): _(
            "One to three heroes go first, as a team, against an automaton with no hand or library. "
            "Your score is the turn on which you win: the lower, the better."
        ),
        _("The automaton"): _(
            "It gains a basic land every turn. After its turns of grace it sets a scheme in motion every turn, "
            "and it attacks and blocks with whatever that brings it."
        ),
        _("Difficulty"): _("It sets the automaton's life, its grace and its schemes. A goldfish has none at all."),
        _("Quick keys"): _("N goes to your next turn. R starts again with a new shuffle, and A with the same one."),
        _("Sandbox"): _(
            "S opens tools that stand outside the rules: draw, mill, search, add any card or token, set life, "
            "and pick the next scheme. Undo takes each back."
        ),
        _("Positions"): _("Save the board from the table's menu, and open it there or in the lobby to practise it."),
    }
    return Page(_("Solo"), _("Race a scheme deck that plays itself."), palette.EMERALD, Emblem.GEAR, rows)


def _companion() -> Page:
    rows = {
        _("What it does"): _(
            "You play with your own paper decks. The screen keeps the schemes, the vanguards and the life totals. "
            "It enforces no card: you carry out what each one says."
        ),
        _("Schemes"): _(
            "As an archenemy's first main phase begins, press Space or click the deck. "
            "Press Space again when the scheme has been carried out."
        ),
        _("Ongoing schemes"): _("They stay in view. Keep count on one with + and −, and end it with Abandon."),
        _("Gladiator"): _(
            "Tick trials as they are completed, and end the turn to earn their schemes. Leave removes a player."
        ),
        _("Life"): _("Use the buttons under each player. Nobody is removed at 0."),
        _("Reading"): _("Point at a card to read it, or click it to see it at full size."),
        _("Mistakes"): _(
            "Ctrl+Z takes back any number of steps. The game is saved as you play, and “Continue” opens it again."
        ),
    }
    return Page(_("Paper companion"), _("Your cards, our schemes."), palette.EMERALD, Emblem.TREE, rows)


def _controls() -> Page:
    rows = {
        _("The prompt"): _("At the lower right, it says whose decision it is and why. Space presses its main button."),
        _("Playing"): _(
            "Click a card with a green outline. Lands are tapped for you, or click them first to pay by hand. "
            "Blue outlines mark what you can choose."
        ),
        _("Combat"): _(
            "Click creatures, then what they attack or block; or drag them there. "
            "A right click takes one creature from a pile."
        ),
        _("Passing"): _(
            "The game passes for you when you can do nothing. Click a step on the phase bar to stop there; "
            "Full control stops everywhere."
        ),
        _("Reading"): _(
            "Point at a card to read it, and rest there to have its keywords or a badge explained. "
            "Click a graveyard's count to open it."
        ),
        _("Going back"): _("Undo takes back a move. Click a line of the log to rewind to it."),
        _("Saving"): _("The game saves itself. “Continue” and “Saved games” in the lobby open it again."),
        _("Your own decks"): _("In the lobby, paste a list with Ctrl+V, or drop its file on the window."),
        _("Assisted cards"): _(
            "A badge with a hand marks text that you carry out with the tools: click it. The computer skips such text."
        ),
    }
    return Page(_("Controls"), _("The table knows the rules."), "R", Emblem.BLADES, rows)


def _keys() -> Page:
    rows = {
        _("Space"): _("Press the main button at the table or in the companion, or skip an animation."),
        pgettext("key", "Escape"): _("Cancel a cast or a choice, close what is open, or go back."),
        _("Enter"): _("Start the game that is set up, or finish typing."),
        _("Ctrl+Z"): _("Undo, any number of times. On a Mac, Cmd does for Ctrl."),
        _("H"): _("Show or hide a hint: what the hard computer player would do now."),
        _("N"): _("In Solo or a position: pass every chance until your next turn."),
        _("R, A"): _("In Solo or a position: restart with a new shuffle, or with the same one again."),
        _("S"): _("In Solo, a position or a game with assisted cards: open the sandbox."),
        _("Left, Right"): _("Leaf through the gallery's cards while one is open."),
        _("Shift+click"): _("Change a custom starting life in larger steps."),
        _("Ctrl+A, Ctrl+V"): _("Select all, or paste, while typing."),
        _("F1"): _("Show or hide this list."),
        _("F11"): _("Fill the screen, or go back to a window."),
    }
    return Page(_("Keys"), _("Keys go by their place, in any keyboard layout."), "W", Emblem.EYE, rows)
