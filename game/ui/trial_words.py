"""Gladiator's trials, as a player reads them."""

from game.i18n import _
from game.variants.trials import Trial


def trial_name(trial: Trial) -> str:
    return {
        Trial.DAMAGE: _("Deal 7 damage"),
        Trial.LIFE: _("Gain 5 life"),
        Trial.CARDS: _("Draw 3 cards"),
        Trial.PERMANENTS: _("Remove 4 permanents"),
        Trial.MILL: _("Mill an opponent for 3"),
        Trial.TWO_OPPONENTS: _("Hit 2 opponents in combat"),
        Trial.CAST_COMMANDER: _("Cast your commander"),
        Trial.KILL_COMMANDER: _("Remove a commander"),
        Trial.KNOCK_OUT: _("Knock an opponent out"),
        Trial.GAIN_CONTROL: _("Steal a permanent"),
        Trial.NO_LAND: _("Play no land"),
        Trial.NO_SPELL: _("Cast no spell"),
    }[trial]


def trial_label(trial: Trial) -> str:
    """Short enough to stand beside its count."""
    return {
        Trial.DAMAGE: _("Damage"),
        Trial.LIFE: _("Life gain"),
        Trial.CARDS: _("Draws"),
        Trial.PERMANENTS: _("Removals"),
        Trial.MILL: _("Milled"),
        Trial.TWO_OPPONENTS: _("Rivals hit"),
        Trial.CAST_COMMANDER: _("Cast commander"),
        Trial.KILL_COMMANDER: _("Kill commander"),
        Trial.KNOCK_OUT: _("Knock out"),
        Trial.GAIN_CONTROL: _("Gain control"),
        Trial.NO_LAND: _("Play no land"),
        Trial.NO_SPELL: _("Cast no spell"),
    }[trial]


def trial_rule(trial: Trial) -> str:
    """How it is counted."""
    return {
        Trial.DAMAGE: _("All damage from your sources counts, to anything, beyond lethal too. Loss of life does not."),
        Trial.LIFE: _("All the life that you gain this turn adds up."),
        Trial.CARDS: _("The card of your draw step counts."),
        Trial.PERMANENTS: _(
            "Destroy 4 of your opponents' permanents, or make them sacrifice 4. The two are counted apart. "
            "Lethal damage from your source destroys."
        ),
        Trial.MILL: _("Your spells and abilities put 3 cards from one opponent's library into their graveyard."),
        Trial.TWO_OPPONENTS: _("Deal combat damage to two different opponents."),
        Trial.CAST_COMMANDER: _("Cast it from the command zone."),
        Trial.KILL_COMMANDER: _("Destroy or exile one that an opponent controls, even if it then goes home."),
        Trial.KNOCK_OUT: _("Your source deals the last blow, or causes the loss. Conceding is nobody's deed."),
        Trial.GAIN_CONTROL: _("Gain control of an opponent's permanent."),
        Trial.NO_LAND: _("End your turn without having played a land. It counts from your third turn on."),
        Trial.NO_SPELL: _("End your turn without having cast a spell. It counts from your third turn on."),
    }[trial]


def trial_progress(trial: Trial, count: int) -> str:
    """Such as "damage 5 of 7". The count stops at the goal."""
    template = {
        Trial.DAMAGE: _("damage {count} of {goal}"),
        Trial.LIFE: _("life gained {count} of {goal}"),
        Trial.CARDS: _("cards drawn {count} of {goal}"),
        Trial.PERMANENTS: _("permanents removed {count} of {goal}"),
        Trial.MILL: _("cards milled {count} of {goal}"),
        Trial.TWO_OPPONENTS: _("opponents hit {count} of {goal}"),
        Trial.CAST_COMMANDER: _("commander cast {count} of {goal}"),
        Trial.KILL_COMMANDER: _("commanders removed {count} of {goal}"),
        Trial.KNOCK_OUT: _("knockouts {count} of {goal}"),
        Trial.GAIN_CONTROL: _("permanents stolen {count} of {goal}"),
        Trial.NO_LAND: _("no land so far") if count else _("not this turn"),
        Trial.NO_SPELL: _("no spell so far") if count else _("not this turn"),
    }[trial]
    return template.format(count=min(count, trial.goal), goal=trial.goal)
