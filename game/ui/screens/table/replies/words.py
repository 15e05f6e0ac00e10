"""What a prompt says about a decision."""

from game.abilities.definitions import Card
from game.abilities.effects import CastFree, Effect, May, PutFaceDown, Tap
from game.abilities.node import walk
from game.abilities.queries import Choice
from game.abilities.terms import Zone
from game.abilities.vocabulary.keywords import FROM_THE_START
from game.abilities.vocabulary.nouns import THIS
from game.abilities.wording import WordingError, ability_text, effect_text
from game.abilities.wording.english import capitalised
from game.engine.decisions import Decision, Number, Option, Pick, Why
from game.engine.game import Game
from game.engine.state import NOBODY, Id
from game.engine.ways import free_ways
from game.i18n import _, ngettext, player_name
from game.ui.card_words import card_name, name_of
from game.ui.faces import text_of
from game.ui.quoting import quoted
from game.ui.screens.table.replies.ways import price_text


def side_name(view: Game, team: int) -> str:
    names = [player_name(player.name) for player in view.state.players if player.team == team]
    return names[0] if len(names) == 1 else _("Heroes")


def decider_name(view: Game, question: Decision) -> str:
    return side_name(view, view.team_of(question.player)) if question.together else name_of(view, question.player)


def turn_name(view: Game) -> str:
    team = view.state.active_team
    if sum(player.team == team for player in view.state.players) > 1:
        return _("The heroes’ extra turn") if view.state.is_extra_turn else _("The heroes’ turn")
    words = _("{player}’s extra turn") if view.state.is_extra_turn else _("{player}’s turn")
    return words.format(player=side_name(view, team))


def title_of(view: Game, question: Decision) -> str:
    if offer := _keyword_offer(view, question):
        return offer[0]
    return _wording(question)[0].format(subject=name_of(view, question.subject))


def explanation(view: Game, question: Decision) -> str:
    """What to do, or else the words of the card that asks."""
    words = _wording(question)[1].format(subject=name_of(view, question.subject))
    source = view.traits(question.source)
    if offer := _keyword_offer(view, question):
        return offer[1]
    if question.why is Why.MIRACLE:
        return _miracle(view, question)
    if question.why is Why.COMMAND_ZONE:
        return _unless_returned(view.object(question.source).zone).format(
            card=card_name(view.real_card(question.source).name)
        )
    if question.why is Why.EXTRA_COST:
        words = next((ability_text(each, source) for each in source.optional_costs if each.cost == question.effect), "")
        words = quoted(words, source)
    if not words and question.effect is not None:
        words = _asking(question.effect, source)
    if question.why is Why.MAY and question.subject != NOBODY:
        words = _("{instruction} The only choice is {name}.").format(
            instruction=words, name=name_of(view, question.subject)
        )
    name = card_name(source.name)
    if words and name not in words:
        return _("{card}: {instruction}").format(card=name, instruction=words)
    return words or name


def _keyword_offer(view: Game, question: Decision) -> tuple[str, str] | None:
    """A title and a text for what the rules ask on a card's behalf, in words that the card does not have."""
    effect, source = question.effect, view.traits(question.source)
    name = card_name(source.name)
    if question.why is not Why.MAY:
        return None
    if isinstance(effect, CastFree) and effect.among == THIS and not effect.or_play:
        words = _("You may cast {card} now for {cost}.") if effect.paying else _("You may cast {card} now for free.")
        return _("Cast it?"), words.format(card=name, cost=_prices(view, question, question.shown[0]))
    if effect == FROM_THE_START.effect and view.is_in(question.source, Zone.HAND):
        return _("Begin with it in play?"), _("{card} may start the game on the battlefield.").format(card=name)
    for ability in source.statics:
        keyword, _space, count = ability.label.partition(" ")
        if keyword == "Dredge" and any(node == effect for node in walk(ability)):
            words = ngettext(
                "Instead of drawing, you may mill {count} card and return {card} to your hand.",
                "Instead of drawing, you may mill {count} cards and return {card} to your hand.",
                int(count),
            )
            return _("Dredge?"), words.format(card=name, count=count)
    return None


def _asking(effect: Effect, source: Card) -> str:
    if not isinstance(effect, May):
        return instruction(effect, source)
    choice = getattr(effect.action, "what", None)
    if isinstance(choice, Choice) and choice.optional:  # its own words say "may"
        return instruction(effect.action, source)
    words = instruction(effect, source)
    if " unless " not in effect_text(effect, source):
        return words
    payment = capitalised(effect_text(effect.action, source))
    meaning = {
        "Pay": _("{instruction} Yes means that you pay."),
        "Sacrifice": _("{instruction} Yes means that you sacrifice."),
        "Discard": _("{instruction} Yes means that you discard."),
        "Exile": _("{instruction} Yes means that you exile."),
        "Return": _("{instruction} Yes means that you return it."),
        "Tap": _("{instruction} Yes means that you tap."),
    }.get(payment.split()[0], _("{instruction} Yes means: {payment}"))
    return meaning.format(instruction=words, payment=payment)


def _miracle(view: Game, question: Decision) -> str:
    words = _("You drew {card}. Reveal it to everyone, and you may cast it now for {cost}.")
    return words.format(card=name_of(view, question.source), cost=_prices(view, question, question.source))


def _prices(view: Game, question: Decision, card: Id) -> str:
    assert isinstance(question.effect, CastFree)
    player = question.player
    costs = (price_text(view, player, card, way) or "{0}" for way in free_ways(view, card, question.effect.paying))
    return _(" or ").join(dict.fromkeys(costs))


def instruction(effect: Effect, card: Card) -> str:
    try:
        return capitalised(quoted(effect_text(effect, card), card))
    except WordingError:  # a part of a compiled ability may make no sense alone
        return text_of(card)


def _unless_returned(zone: Zone) -> str:
    return {
        Zone.GRAVEYARD: _("Unless {card} returns to the command zone, it stays in your graveyard."),
        Zone.EXILE: _("Unless {card} returns to the command zone, it stays in exile."),
    }.get(zone, _("{card} is on its way to your hand or library. It may go to the command zone instead."))


def yes_and_no(question: Decision) -> tuple[str, str]:
    return {
        Why.COMMAND_ZONE: (_("Command zone"), _("Not this time")),
        Why.MIRACLE: (_("Reveal it"), _("Keep it hidden")),
        Why.SET_IN_MOTION: (_("Set in motion"), _("Keep it")),
        Why.TAKE_SCHEME: (_("Take one"), _("Go without")),
    }.get(question.why, (_("Yes"), _("No")))


def _wording(question: Decision) -> tuple[str, str]:
    if question.why is Why.TAKE_SCHEME and isinstance(question, Pick):
        return _("Take whose scheme?"), _("Click the rival whose top scheme you take, unseen.")
    if question.why is Why.CHOOSE and isinstance(question.effect, PutFaceDown) and question.effect.manifested:
        return _("Manifest"), _("Choose the card that goes onto the battlefield face down, as a 2/2 creature.")
    if isinstance(question, Pick) and question.total is not None and isinstance(question.effect, Tap):
        return _("Tap creatures"), _("Choose creatures with enough power between them.")
    if question.why is Why.X and isinstance(question, Option):
        return _("Choose X"), _("Only these values would do.")
    if question.why is Why.EXTRA_COST and isinstance(question, Number):
        return _("Pay it how many times?"), ""
    return _wordings().get(question.why, (_("Make a choice"), ""))


def _wordings() -> dict[Why, tuple[str, str]]:
    return {
        Why.MULLIGAN: (_("Keep this hand?"), _("A mulligan shuffles it away and draws a new one.")),
        Why.MULLIGAN_BOTTOM: (_("Put cards back"), _("Choose the cards that go to the bottom of your library.")),
        Why.HAND_SIZE: (_("Discard"), _("Your hand is too large. Choose what to discard.")),
        Why.COMMAND_ZONE: (_("Return your commander?"), ""),
        Why.TEAMMATE: (_("Choose a teammate"), _("The team shares its life. Click the one whom this affects.")),
        Why.SET_IN_MOTION: (_("Use a scheme?"), _("Set your top scheme in motion, or keep it for a later turn.")),
        Why.TAKE_SCHEME: (_("Take a rival’s scheme?"), _("You completed a trial, but the common deck is empty.")),
        Why.LEGEND: (_("Keep one legend"), _("These legends share a name. Choose the one that stays.")),
        Why.TRIGGER_ORDER: (_("Order the triggers"), _("Click them in the order in which they should resolve.")),
        Why.REPLACEMENT_ORDER: (_("Which applies first?"), _("Several effects would change what happens.")),
        Why.LIBRARY_ORDER: (_("Order the cards"), _("Click them in order, the topmost first.")),
        Why.COMBAT_DAMAGE: (_("Assign combat damage"), _("Share out its damage with − and +.")),
        Why.MODE: (_("Choose a mode"), _("Choose from the list.")),
        Why.X: (_("Choose X"), _("Set the value with − and +.")),
        Why.EXTRA_COST: (_("Pay the extra cost?"), ""),
        Why.ONE_OF: (_("Choose one"), ""),
        Why.CREATURE_TYPE: (_("Choose a creature type"), _("Yours come first. Scroll for the rest, from A to Z.")),
        Why.LIFE_TOTAL: (_("Life for {subject}"), _("Choose the life total that {subject} gets.")),
        Why.CHOOSER: (_("Who chooses instead?"), _("The player who was to choose has left. Click another.")),
        Why.DEFENDER: (_("Attack whom?"), _("It enters attacking. Click a player or planeswalker.")),
        Why.WAY_TO_CAST: (_("Cast which part?"), _("Choose from the list.")),
        Why.SURVEIL: (_("Surveil"), _("Choose the cards that go to your graveyard. The rest stay on top.")),
        Why.DELVE: (_("Delve"), _("Choose cards to exile from your graveyard. Each pays for {{1}}.")),
        Why.CONVOKE: (_("Tap to help pay"), _("Each pays for one mana. More are tapped if your mana will not do.")),
        Why.PAY_LIFE: (_("Pay with life?"), _("Each Phyrexian symbol takes its mana or 2 life.")),
        Why.PROLIFERATE: (_("Proliferate"), _("Each that you choose gets one more of every counter that it has.")),
        Why.MIRACLE: (_("A miracle!"), ""),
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
        Why.NEXT_SCHEME: (_("Pick the next scheme"), _("It goes on top of the scheme deck.")),
        Why.MOVE_COUNTERS: (_("Move counters"), ""),
    }
