"""What a prompt says about a decision."""

from game.abilities.wording import effect_text
from game.engine.decisions import Decision, Why
from game.engine.game import Game
from game.i18n import _


def side_name(view: Game, team: int) -> str:
    names = [player.name for player in view.state.players if player.team == team]
    return names[0] if len(names) == 1 else _("Heroes")


def decider_name(view: Game, question: Decision) -> str:
    return side_name(view, view.team_of(question.player)) if question.together else view.name(question.player)


def turn_name(view: Game) -> str:
    team = view.state.active_team
    if sum(player.team == team for player in view.state.players) > 1:
        return _("The heroes’ turn")
    return _("{player}’s turn").format(player=side_name(view, team))


def title_of(question: Decision) -> str:
    return _wordings().get(question.why, (_("Make a choice"), ""))[0]


def explanation(view: Game, question: Decision) -> str:
    """What to do, or else the words of the card that asks."""
    words = _wordings().get(question.why, ("", ""))[1]
    source = view.traits(question.source)
    if not words and question.effect is not None:
        words = effect_text(question.effect, source)
        words = words[:1].upper() + words[1:]
    if words and source.name not in words:
        return _("{card}: {instruction}").format(card=source.name, instruction=words)
    return words or source.name


def _wordings() -> dict[Why, tuple[str, str]]:
    return {
        Why.MULLIGAN: (_("Keep this hand?"), _("A mulligan shuffles it away and draws seven new cards.")),
        Why.MULLIGAN_BOTTOM: (_("Put cards back"), _("Choose the cards that go to the bottom of your library.")),
        Why.HAND_SIZE: (_("Discard"), _("Your hand is too large. Choose what to discard.")),
        Why.LEGEND: (_("Keep one legend"), _("These legends share a name. Choose the one that stays.")),
        Why.TRIGGER_ORDER: (_("Order the triggers"), _("Click them in the order in which they should resolve.")),
        Why.REPLACEMENT_ORDER: (_("Which applies first?"), _("Several effects would change what happens.")),
        Why.LIBRARY_ORDER: (_("Order the cards"), _("Click them in order, the topmost first.")),
        Why.COMBAT_DAMAGE: (_("Assign combat damage"), _("Share out its damage with − and +.")),
        Why.MODE: (_("Choose a mode"), _("Choose from the list.")),
        Why.X: (_("Choose X"), _("Set the value with − and +.")),
        Why.TARGET: (_("Choose a target"), ""),
        Why.DIVIDE_DAMAGE: (_("Divide the damage"), _("Share it out with − and +.")),
        Why.NEW_TARGETS: (_("Choose new targets?"), _("The copy may keep its targets or take new ones.")),
        Why.MAY: (_("Do you want to?"), ""),
        Why.CHOOSE: (_("Make a choice"), ""),
        Why.SEARCH: (_("Search the library"), ""),
        Why.SCRY: (_("Scry"), _("Choose the cards that go to the bottom. The rest stay on top.")),
        Why.ENCHANT: (_("Attach the Aura"), _("Choose what it enchants.")),
        Why.CAST: (_("Cast for free"), _("Click the spells in the order in which to cast them.")),
        Why.FACE_DOWN_PILE: (_("Make two piles"), _("Choose the face-down pile. The rest lie face up.")),
        Why.PILE_CHOOSER: (_("Choose an opponent"), _("They will pick one of the piles.")),
        Why.PILE: (_("Choose a pile"), ""),
        Why.COLOR: (_("Choose a color"), ""),
        Why.MANA: (_("Choose the mana"), ""),
        Why.MOVE_COUNTERS: (_("Move counters"), ""),
    }
