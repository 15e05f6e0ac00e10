"""What each tool asks before it is used. A form fills in a tool that already has its player and its things."""

import re
from collections.abc import Callable
from typing import NamedTuple, cast

from game.abilities import changes as c
from game.abilities.definitions import Card, Protection
from game.abilities.queries import HasColor, InZone, This
from game.abilities.terms import COLOR_NAMES, ENERGY, LOYALTY, MINUS_ONE, PLUS_ONE, POISON, Deed, Keyword, Zone
from game.abilities.vocabulary import at_least
from game.engine.game import Game
from game.engine.state import NOBODY, is_player
from game.engine.tool import BOTTOM, FACE_DOWN, FROM_FIRST, RANDOM_BOTTOM, SHUFFLED, TAPPED, Tool, ToolKind
from game.engine.tool_checks import LIMITS, MOST_MANA, MOST_SIZE, destinations, players_of
from game.i18n import _, english_term
from game.ui import glossary
from game.ui.card_words import TOKEN_SUFFIX, counter_name, keyword_name, name_of, token_name
from game.ui.screens.table.sandbox.finder import card_finder, known_tokens, token_finder
from game.ui.screens.table.sandbox.sheet import Sheet

LONGEST_COUNTER = 20
DICE = (4, 6, 8, 10, 12, 20)
# The tools that share one form, and what a card that needs each would say.
RARE_CLUES = {
    "extra turn": "extra turn",
    "extra combat": "additional combat",
    "proliferate": "proliferate",
    "monarch": "becomes? the monarch",
    "win": "wins? the game",
    "lose": "loses? the game",
}
KEYWORDS = (
    Keyword.DEATHTOUCH, Keyword.DEFENDER, Keyword.DOUBLE_STRIKE, Keyword.FEAR, Keyword.FIRST_STRIKE, Keyword.FLYING,
    Keyword.HASTE, Keyword.HEXPROOF, Keyword.INDESTRUCTIBLE, Keyword.INFECT, Keyword.LIFELINK, Keyword.MENACE,
    Keyword.REACH, Keyword.SHADOW, Keyword.SHROUD, Keyword.TRAMPLE, Keyword.VIGILANCE, Keyword.WITHER,
)  # fmt: skip


class Draft(NamedTuple):
    """A form's first values come from the `text` that is being played, and the tool's amount."""

    view: Game
    tool: Tool
    text: str


Form = Callable[[Sheet, Draft], Tool]


def amount(sheet: Sheet, draft: Draft) -> Tool:
    tool = draft.tool
    return tool._replace(amount=sheet.number("amount", _("How many"), tool.amount, 1, LIMITS[tool.kind]))


def life(sheet: Sheet, draft: Draft) -> Tool:
    ways = {"gain life": _("Gain"), "lose life": _("Lose"), "set life": _("Set to")}
    kind = cast(ToolKind, sheet.choice("way", ways, "gain life" if "gain" in draft.text.lower() else "lose life"))
    if kind == "set life":
        total = draft.view.state.players[players_of(draft.tool)[0]].life
        return draft.tool._replace(kind=kind, amount=sheet.number("total", _("Life"), total, 1, LIMITS[kind]))
    return amount(sheet, draft._replace(tool=draft.tool._replace(kind=kind)))


def damage(sheet: Sheet, draft: Draft) -> Tool:
    view, tool = draft.view, amount(sheet, draft)
    if len(tool.things) < 2 or is_player(tool.things[0]):
        return tool
    sheet.label(_("Dealt by"))
    source = _("Nothing") if tool.source == NOBODY else name_of(view, tool.source)
    first = _("{card}, to the rest").format(card=name_of(view, tool.things[0]))
    return tool._replace(detail=sheet.choice("dealer", {"": source, FROM_FIRST: first}))


def counters(sheet: Sheet, draft: Draft) -> Tool:
    view, things = draft.view, draft.tool.things
    kind = cast(ToolKind, sheet.choice("way", {"add counters": _("Put on"), "remove counters": _("Take off")}))
    tool = amount(sheet, draft._replace(tool=draft.tool._replace(kind=kind)))
    named = re.findall(r"\b(?:an?|one|two|three|four|X|\d+|many) (\S+) counters?\b", draft.text)
    holders = (view.state.players[thing] if is_player(thing) else view.object(thing) for thing in things)
    held = [kind for holder in holders for kind in holder.counters]
    usual = (POISON, ENERGY, "experience") if all(map(is_player, things)) else (PLUS_ONE, MINUS_ONE, LOYALTY)
    sheet.label(_("Kind"))
    chosen = sheet.choice("kind", {each: counter_name(each) for each in (*named, *held, *usual)})
    typed = sheet.text("other", _("Or type another kind"), longest=LONGEST_COUNTER)
    return tool._replace(detail=english_term("counters", typed.lower()) or chosen)


def add_mana(sheet: Sheet, draft: Draft) -> Tool:
    symbols = _symbols(sheet)
    sheet.note(_("It lasts until the end of this step or phase."))
    return draft.tool._replace(detail=symbols)


def pay_mana(sheet: Sheet, draft: Draft) -> Tool:
    named = re.search(r"pays? \{(\d+)\}", draft.text)
    generic = sheet.number("amount", _("Of any kind"), int(named[1]) if named else 0, 0, MOST_MANA)
    symbols = f"{{{generic}}}" * (generic > 0) + _symbols(sheet)
    sheet.note(_("Lands are tapped for it."))
    return draft.tool._replace(detail=symbols)


def die(sheet: Sheet, draft: Draft) -> Tool:
    sheet.label(_("Sides"))
    named = re.findall(r"\bd(\d+)\b", draft.text)
    sides = sheet.choice("sides", {str(each): str(each) for each in (*DICE, *named)}, next(iter(named), "6"))
    return draft.tool._replace(amount=int(sides))


def rare(sheet: Sheet, draft: Draft) -> Tool:
    kinds = {
        "extra turn": _("Take an extra turn"),
        "extra combat": _("Add a combat phase"),
        "proliferate": _("Proliferate"),
        "monarch": _("Become the monarch"),
        "win": _("Win the game"),
        "lose": _("Lose the game"),
    }
    named = next((kind for kind, clue in RARE_CLUES.items() if re.search(clue, draft.text, re.IGNORECASE)), "")
    return draft.tool._replace(kind=cast(ToolKind, sheet.choice("way", kinds, named)))


def into_library(sheet: Sheet, draft: Draft) -> Tool:
    places = {
        "": _("On top"),
        BOTTOM: _("On the bottom"),
        RANDOM_BOTTOM: _("On the bottom, at random"),
        SHUFFLED: _("Shuffled in"),
    }
    return draft.tool._replace(detail=sheet.choice("place", places))


def onto_battlefield(sheet: Sheet, draft: Draft) -> Tool:
    if sheet.several("face", {FACE_DOWN: _("Manifest")}, [FACE_DOWN] * ("manifest" in draft.text.lower())):
        return draft.tool._replace(detail=FACE_DOWN)
    return _controller(sheet, draft)._replace(detail=_tapped(sheet, draft))


def control(sheet: Sheet, draft: Draft) -> Tool:
    return lasting(sheet, draft._replace(tool=_controller(sheet, draft)))


def lasting(sheet: Sheet, draft: Draft) -> Tool:
    """For a change, its duration is added to the words that the log will have."""
    tool, text = draft.tool, draft.text.lower()
    durations: dict[str, tuple[str, c.Duration]] = {
        "turn": (_("This turn"), c.Until.END_OF_TURN),
        "next": (_("Until your next turn"), c.Until.YOUR_NEXT_TURN),
        "end": (_("Through your next turn"), c.Until.END_OF_YOUR_NEXT_TURN),
        "source": (_("While this card stays"), c.AsLongAs(at_least(1, This() & InZone(Zone.BATTLEFIELD)))),
        "good": (_("For good"), c.Until.FOREVER),
    }
    if not draft.view.is_in(tool.source, Zone.BATTLEFIELD):
        del durations["source"]
    clues = {"end of your next turn": "end", "your next turn": "next", "end of turn": "turn", "this turn": "turn"}
    likeliest = next(
        (key for clue, key in clues.items() if clue in text), "source" if "source" in durations else "good"
    )
    sheet.label(_("How long"))
    labels = {key: label for key, (label, _duration) in durations.items()}
    label, duration = durations[sheet.choice("duration", labels, likeliest if text else "turn")]
    detail = _("{change} ({duration}).").format(change=tool.detail, duration=label.lower()) if tool.changes else ""
    return tool._replace(duration=duration, detail=detail)


def size(sheet: Sheet, draft: Draft) -> Tool:
    way = sheet.choice("way", {"gets": _("Gets"), "base": _("Base size"), "creature": _("Becomes a creature")})
    power, toughness = _size(sheet, r"([+-]\d+)/([+-]\d+)" if way == "gets" else r"(?<![+-])(\d+)/(\d+)", draft.text)
    changes: tuple[c.Change, ...] = (c.ModifySize(power, toughness),)
    words = f"{power:+}/{toughness:+}"
    if way != "gets":
        changes = (*(c.AddTypes(("Creature",)),) * (way == "creature"), c.SetSize(power, toughness))
        words = _("base size {power}/{toughness}") if way == "base" else _("a {power}/{toughness} creature")
    tool = draft.tool._replace(changes=changes, detail=words.format(power=power, toughness=toughness))
    return lasting(sheet, draft._replace(tool=tool))


def abilities(sheet: Sheet, draft: Draft) -> Tool:
    way = sheet.choice("way", {"gain": _("Gains"), "lose": _("Loses"), "other": _("Other")})
    options = {"gain": _gains, "lose": _losses, "other": _other_changes}[way]()
    named = [key for key in options if re.search(rf"\b{key}\b", draft.text.lower())]
    sheet.label(_("Any number of these"))
    chosen = [options[key] for key in sheet.several(way, {key: each[0] for key, each in options.items()}, named)]
    words = {"gain": _("gains {abilities}"), "lose": _("loses {abilities}")}.get(way, "{abilities}")
    detail = words.format(abilities=_(", ").join(label.lower() for label, _change in chosen))
    tool = draft.tool._replace(changes=tuple(change for _label, change in chosen), detail=detail)
    return lasting(sheet, draft._replace(tool=tool))


def known_token(sheet: Sheet, draft: Draft) -> Tool:
    named = next((each.name for each in known_tokens() if each.name.lower() in draft.text.lower()), "")
    token = sheet.kept("finder", token_finder).ask(sheet, token_name(named))
    return amount(sheet, draft)._replace(card=token, detail=_tapped(sheet, draft))


def new_token(sheet: Sheet, draft: Draft) -> Tool:
    text = draft.text.partition("reate")[2] or draft.text
    named = re.search(r"((?:[A-Z][\w-]+ )+)(?:artifact |enchantment )*creature token", text)
    typed = sheet.text("name", _("Its types, such as Elf Warrior"), named[1].strip() if named else "")
    subtypes = tuple(english_term("types", word) for word in typed.title().split())
    tool = amount(sheet, draft)
    power, toughness = _size(sheet, r"(?<![+-])(\d+)/(\d+)", text)
    description = text.partition(" token")[0].split()
    colors = [letter for letter, name in COLOR_NAMES.items() if name in description]
    colors = sheet.several("colors", glossary.color_names(), colors)
    kinds = {"Artifact": _("Artifact"), "Enchantment": _("Enchantment"), "Creature": _("Creature")}
    types = sheet.several("types", kinds, [kind for kind in kinds if kind.lower() in description] or ["Creature"])
    names = {each.value: _name(each) for each in KEYWORDS}
    keywords = sheet.several("keywords", names, [key for key in names if key in text.partition(".")[0]])
    is_creature = "Creature" in types
    token = Card(
        " ".join(subtypes or types) + TOKEN_SUFFIX,
        colors="".join(colors),
        types=tuple(types),
        subtypes=subtypes,
        power=power if is_creature else None,
        toughness=toughness if is_creature else None,
        abilities=tuple(map(Keyword, keywords)),
    )
    return tool._replace(card=token if types else None, detail=_tapped(sheet, draft))


def add_card(sheet: Sheet, draft: Draft) -> Tool:
    view, tool = draft.view, draft.tool
    card = sheet.kept("finder", card_finder).ask(sheet)
    if card and "Scheme" in card.types and not tool.things:
        tool = tool._replace(player=next(filter(view.variant.has_schemes, (tool.player, *view.players)), tool.player))
    if zones := destinations(view, players_of(tool)[0], card):
        tool = tool._replace(zone=Zone(sheet.choice("zone", {zone.value: _zone_names()[zone] for zone in zones})))
    return amount(sheet, draft._replace(tool=tool))._replace(card=card)


def _symbols(sheet: Sheet) -> str:
    return "".join(f"{{{letter}}}" * count for letter, count in sheet.mana((*COLOR_NAMES, "C"), MOST_MANA).items())


def _controller(sheet: Sheet, draft: Draft) -> Tool:
    sheet.label(_("Under the control of"))
    seats = {str(seat): name_of(draft.view, seat) for seat in sorted(draft.view.players)}
    return draft.tool._replace(player=int(sheet.choice("seat", seats, str(draft.tool.player))))


def _tapped(sheet: Sheet, draft: Draft) -> str:
    said = re.search(r"battlefield tapped|reate \w+ tapped", draft.text)
    return "".join(sheet.several("state", {TAPPED: _("Tapped")}, [TAPPED] * bool(said)))


def _size(sheet: Sheet, pattern: str, text: str) -> tuple[int, int]:
    power, toughness = map(int, found.groups()) if (found := re.search(pattern, text)) else (1, 1)
    return (
        sheet.number("power", _("Power"), power, -MOST_SIZE, MOST_SIZE),
        sheet.number("toughness", _("Toughness"), toughness, -MOST_SIZE, MOST_SIZE),
    )


def _name(keyword: Keyword) -> str:
    return keyword_name(keyword.capitalize())


# Each of these maps the words that a card would use to a label and a change.


def _gains() -> dict[str, tuple[str, c.Change]]:
    return {keyword.value: (_name(keyword), c.Grant(keyword)) for keyword in KEYWORDS}


def _losses() -> dict[str, tuple[str, c.Change]]:
    keywords = {keyword.value: (_name(keyword), c.CannotHave(keyword)) for keyword in KEYWORDS}
    return {"all abilities": (_("All abilities"), c.LoseAbilities()), **keywords}


def _other_changes() -> dict[str, tuple[str, c.Change]]:
    protections = {
        "W": _("Protection from white"),
        "U": _("Protection from blue"),
        "B": _("Protection from black"),
        "R": _("Protection from red"),
        "G": _("Protection from green"),
    }
    return {
        "can't attack": (_("Cannot attack"), c.Cannot(Deed.ATTACK)),
        "can't block": (_("Cannot block"), c.Cannot(Deed.BLOCK)),
        "can't be blocked": (_("Cannot be blocked"), c.Cannot(Deed.BE_BLOCKED)),
        "attacks each": (_("Must attack"), c.Must(Deed.ATTACK)),
        "doesn't untap": (_("Does not untap"), c.Cannot(Deed.UNTAP)),
        "goad": (_("Goaded"), c.Goaded()),
        **{
            f"from {COLOR_NAMES[letter]}": (label, c.Grant(Protection(HasColor(letter))))
            for letter, label in protections.items()
        },
    }


def _zone_names() -> dict[Zone, str]:
    return {
        Zone.HAND: _("Hand"),
        Zone.BATTLEFIELD: _("Battlefield"),
        Zone.LIBRARY: _("Library top"),
        Zone.GRAVEYARD: _("Graveyard"),
        Zone.EXILE: _("Exile"),
        Zone.COMMAND: _("Command zone"),
        Zone.SCHEME_DECK: _("Top of the scheme deck"),
        Zone.COMMON_DECK: _("Top of the common scheme deck"),
    }
