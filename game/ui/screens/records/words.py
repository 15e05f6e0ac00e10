"""What the records say about a result."""

from game.i18n import _, ngettext, player_name
from game.session.harm import CARD_POINTS, LIFE_POINTS, PERMANENT_POINTS, Harm
from game.session.records import Ending, Result
from game.session.setup import HUMAN
from game.ui import theme
from game.ui.theme import Color

COLORS: dict[Ending, Color] = {
    "win": theme.PLAYABLE,
    "loss": theme.mix(theme.ATTACK, theme.WHITE, 0.15),
    "draw": theme.MUTED,
}


def verdict(result: Result) -> str:
    words = {"win": _("Won on turn {turn}"), "loss": _("Lost on turn {turn}"), "draw": _("Drew on turn {turn}")}
    return words[result.ending].format(turn=result.turn)


def day(result: Result) -> str:
    return result.date.date().isoformat()


def level(who: str) -> str:
    """Who played a seat, or Solo's difficulty."""
    levels = {"easy": _("easy"), "normal": _("normal"), "hard": _("hard"), "random": _("random")}
    return (levels | {HUMAN: _("human"), "goldfish": _("goldfish")}).get(who, who)


def opposition(result: Result) -> str:
    names = ", ".join(player_name(opponent.name) for opponent in result.opponents)
    who = ", ".join(dict.fromkeys(level(result.difficulty or opponent.who) for opponent in result.opponents))
    return _("Against {names} ({levels})").format(names=names, levels=who)


def harm_explained() -> str:
    words = _(
        "What a scheme took from this deck or gave its archenemy, on average: {life} point for a life "
        "(its creatures' hits too), {card} for a card in hand, {permanent} for a permanent."
    )
    return words.format(life=LIFE_POINTS, card=CARD_POINTS, permanent=PERMANENT_POINTS)


def harm_in_detail(harm: Harm) -> str:
    parts = (
        (harm.times, ngettext("Met once", "Met {count} times", harm.times)),
        (harm.life, ngettext("{count} life", "{count} life", abs(harm.life))),
        (harm.cards, ngettext("{count} card", "{count} cards", abs(harm.cards))),
        (harm.permanents, ngettext("{count} permanent", "{count} permanents", abs(harm.permanents))),
    )
    return " · ".join(words.format(count=str(count).replace("-", "−")) for count, words in parts if count)
