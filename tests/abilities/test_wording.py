"""Exact wording, on invented cards."""

import pytest
from msgspec.structs import replace

from game.abilities import vocabulary as v
from game.abilities.node import Node
from game.abilities.wording import WordingError, ability_text, card_text, effect_text

GOAT = v.token("Goat", "WG", 0, 4, v.REACH, v.DEFENDER)
ELF = v.HasType("Elf")
FLYER = v.CREATURE & v.HasKeyword(v.FLYING)


def beast(*abilities):
    return v.creature("Mossback", "{G}", "Beast", 1, 1, *abilities)


SPELLS = [
    ([v.damage(11, v.target(~v.GREEN & FLYER))], "Gust deals 11 damage to target nongreen creature with flying."),
    ([v.Destroy(v.TAPPED & (v.ARTIFACT | v.LAND))], "Destroy all tapped artifacts and lands."),
    ([v.Untap(v.up_to(3, ELF & v.THEIRS))], "Untap up to three target Elves your opponents control."),
    (
        [v.gain_life(9, v.target(v.OPPONENT)), v.mill(6, v.TARGET), v.draw(5)],
        "Target opponent gains 9 life, then mills six cards. You draw five cards.",
    ),
    (
        [v.create(GOAT, v.Count(ELF & v.YOURS), tapped=True)],
        "Create a tapped 0/4 white and green Goat creature token with reach and defender for each Elf you control.",
    ),
    (
        [v.to_hand(v.target(v.ENCHANTMENT, 5))],
        "Return five target enchantments to their owners' hands.",
    ),
    (
        [v.this_turn_only(v.target(ELF), v.gets(v.Count(v.ISLAND), 0)), v.Regenerate(v.TARGET)],
        "Target Elf gets +1/+0 for each Island until end of turn. Regenerate that Elf.",
    ),
    (
        [v.unless(v.PayMana("{7}"), v.lose_life(9, v.target(v.PLAYER)), who=v.TARGET)],
        "Target player loses 9 life unless they pay {7}.",
    ),
    (
        [v.May(v.sacrifice_some(3, ELF), v.Scry(9), v.lose_life(8))],
        "You may sacrifice three Elves. If you do, scry 9. If you don't, you lose 8 life.",
    ),
    ([v.choose_one(v.Scry(7), v.add("GGU"))], "Choose one —\n• Scry 7.\n• Add {G}{G}{U}."),
    (
        [v.this_turn_only(v.YOU, v.Replace(v.Pattern(v.Happening.DAMAGE), v.Prevent(9), once=True))],
        "The next time you would be dealt damage this turn, prevent 9 of that damage.",
    ),
    (
        [v.this_turn_only(ELF, v.gets(v.mana_value_of(v.CANDIDATE), 0), v.has(v.REACH))],
        "Each Elf gets +X/+0 and gains reach until end of turn, where X is its mana value.",
    ),
    (
        [v.Destroy(v.Target(ELF & v.ControlledBy(v.THAT_PLAYER), for_each=v.PLAYER))],
        "For each player, destroy target Elf that player controls.",
    ),
    ([v.AtRandom((v.Scry(7), v.Scry(9)))], "Scry one of these, chosen at random: 7, 9."),
    (
        [v.lose_life(9, v.PLAYER & v.Where(v.at_least(1, ELF & v.ControlledBy(v.CANDIDATE))))],
        "Each player who controls an Elf loses 9 life.",
    ),
    (
        [v.LookAt(v.hand_of(v.target(v.PLAYER))), v.Discard(v.one(v.THOSE_CARDS, ELF))],
        "Look at target player's hand. Choose an Elf card from among them. Its owner discards it.",
    ),
    (
        [v.If(v.YOUR_TURN, v.create(GOAT, 9), v.create(GOAT))],
        "Create a 0/4 white and green Goat creature token with reach and defender. "
        "If it's your turn, create nine Goat tokens instead.",
    ),
    ([v.Scry(7), v.If(v.YOUR_TURN, v.Scry(7))], "Scry 7. Then if it's your turn, repeat this process once."),
    ([v.Scry(7), v.If(v.YOUR_TURN, v.Scry(8))], "Scry 7. If it's your turn, scry 8."),
    ([v.CopyRandomCard(ELF), v.Create(v.THOSE_CARDS)], "Create a token that's a copy of a random Elf card."),
    (
        [v.ForEach(v.OPPONENT, v.Choose(v.Choice(ELF, by=v.THAT_PLAYER, adding=True))), v.exile(v.CHOSEN)],
        "Each opponent exiles an Elf.",
    ),
    (
        [
            v.lasting(v.Until.YOUR_NEXT_TURN, v.OPPONENT, v.Cannot(v.Deed.DRAW)),
            v.lasting(v.Until.YOUR_NEXT_TURN, v.CREATURE & v.THEIRS, v.Cannot(v.Deed.ATTACK)),
        ],
        "Until your next turn, your opponents can't draw cards or attack with creatures.",
    ),
    ([v.discard(v.minus(v.Count(v.hand_of(v.CHOOSER)), 1), v.PLAYER)], "Each player discards down to a card in hand."),
    (
        [v.discard(9, v.PLAYER), v.If(v.at_least(1, ELF & v.RESULT & v.OwnedBy(v.YOU)), v.Scry(8))],
        "Each player discards nine cards. If you discarded an Elf card this way, scry 8.",
    ),
    (
        [v.sacrifice_some(1, ELF, v.PLAYER), v.lose_life(9, v.PLAYER & ~v.ControllerOf(v.CHOSEN))],
        "Each player sacrifices an Elf. Each player who didn't sacrifice an Elf this way loses 9 life.",
    ),
    (
        [v.RevealUntil(v.OPPONENT, ELF), v.to_hand(v.CHOSEN), v.to_graveyard(v.THE_REST)],
        "Each opponent reveals cards from the top of their library until they reveal an Elf card, "
        "puts that card into their hand, then puts the rest into their graveyard.",
    ),
    ([v.this_turn_only(ELF, v.gets(-9, -9))], "All Elves get -9/-9 until end of turn."),
    ([v.Tap(v.target(~ELF & (v.LAND | v.ARTIFACT)))], "Tap target non-Elf land or non-Elf artifact."),
    ([v.exile((ELF | v.LAND) & v.IN_YOUR_GRAVEYARD)], "Exile all Elf and land cards from your graveyard."),
    (
        [v.exile(v.top(9)), v.may(v.to_battlefield(v.one(v.THOSE_CARDS, ELF)))],
        "Exile the top nine cards of your library. "
        "You may put an Elf card from among those cards onto the battlefield.",
    ),
    (
        [v.exile(v.target(ELF)), v.to_battlefield(v.RESULT)],
        "Exile target Elf. Return it to the battlefield under its owner's control.",
    ),
    (
        [v.Reveal(v.top(9)), v.to_graveyard(ELF & v.THOSE_CARDS), v.to_hand(v.THE_REST & ~ELF)],
        "Reveal the top nine cards of your library. "
        "Put all Elf cards from among them into your graveyard and the rest into your hand.",
    ),
    (
        [v.Reveal(v.top(9)), v.to_graveyard(ELF & v.THOSE_CARDS), v.exile(v.THE_REST & ~ELF)],
        "Reveal the top nine cards of your library. "
        "Put all Elf cards from among them into your graveyard and exile the rest.",
    ),
    (
        [v.Create(v.token("Elf", "G", 9, 9), who=v.OPPONENT), v.Tap(v.RESULT)],
        "Each opponent creates a 9/9 green Elf creature token. You tap those tokens.",
    ),
    (
        [v.Create(v.token("Elf", "G", 9, 9), who=v.OPPONENT), v.grow(v.RESULT, 8)],
        "Each opponent creates a 9/9 green Elf creature token and puts eight +1/+1 counters on it.",
    ),
    (
        [
            v.Choose(v.Target(ELF & v.ControlledBy(v.THAT_PLAYER), for_each=v.PLAYER)),
            v.to_hand(v.Choice(v.TARGET & v.ControlledBy(v.CHOOSER), by=v.ControllerOf(v.TARGET), optional=True)),
            v.Scry(v.Count(v.TARGET & v.PERMANENT)),
        ],
        "For each player, choose target Elf that player controls. "
        "For each of those Elves, its controller may return it to its owner's hand. "
        "Scry X, where X is the number of those Elves still on the battlefield.",
    ),
    (
        [v.Repeat(v.do(v.Scry(9), v.If(v.YOUR_TURN, v.mill(8))), again_if=v.YOUR_TURN)],
        "Scry 9. If it's your turn, mill eight cards and repeat this process.",
    ),
    (
        [v.ForEach(v.OPPONENT, v.do(v.mill(9, v.THAT_PLAYER), v.Scry(8)))],
        "For each opponent, that player mills nine cards and you scry 8.",
    ),
    (
        [v.Scry(9), v.If(v.DELIRIUM, v.Scry(8))],
        "Scry 9.\nDelirium — Then if there are four or more card types among cards in your graveyard, scry 8.",
    ),
]
ABILITIES = [
    (
        v.when(v.beginning_of(v.Step.MAIN2), v.Scry(8)),
        "At the beginning of each of your postcombat main phases, scry 8.",
    ),
    (
        v.when(v.dies(ELF), v.this_turn_only(v.ANOTHER & ELF, v.has(v.REACH))),
        "Whenever an Elf dies, Elves other than this creature gain reach until end of turn.",
    ),
    (
        v.static(ELF, v.Must(v.Deed.ATTACK, v.OTHER_PLAYER)),
        "Elves attack a player other than you each combat if able.",
    ),
    (
        v.static(v.YOU, v.MayCast(ELF & v.IN_YOUR_GRAVEYARD, label="Escape")),
        "You may cast Elf spells from your graveyard. (A spell cast this way is cast with escape.)",
    ),
    (
        v.when(v.is_attacked(v.YOU, given=v.at_least(9, v.CREATURE & v.Attacking(v.YOU))), v.Scry(8), batched=True),
        "Whenever nine or more creatures attack you, scry 8.",
    ),
    (
        v.when(v.dies(ELF & v.YOURS & v.OwnedBy(v.YOU)), v.Scry(8)),
        "Whenever an Elf you both own and control dies, scry 8.",
    ),
    (v.when(v.is_dealt_damage(v.YOU), v.Scry(8)), "Whenever a source deals damage to you, scry 8."),
    (v.when(v.is_dealt_damage(v.YOU), v.Scry(8), batched=True), "Whenever you are dealt damage, scry 8."),
    (v.when(v.state(v.Untrue(v.YOUR_TURN)), v.Scry(8)), "When it's not your turn, scry 8."),
    (v.Protection(ELF), "Protection from Elves"),
    (
        v.static(v.ANOTHER & ELF & v.YOURS, v.gets(0, 7), v.has(v.MENACE), condition=v.you_control(v.ISLAND, 9)),
        "As long as you control nine or more Islands, other Elves you control get +0/+7 and have menace.",
    ),
    (
        v.when(v.dies(FLYER & v.THEIRS), v.gain_life(v.StatOf(v.Stat.MANA_VALUE, v.IT))),
        "Whenever a creature an opponent controls with flying dies, you gain life equal to its mana value.",
    ),
    (
        replace(v.when(v.leaves(ELF), v.Scry(8)), batched=True),
        "Whenever one or more Elves leave the battlefield, scry 8.",
    ),
    (v.when(v.blocks(), v.Scry(8), only_if=v.YOUR_TURN), "Whenever this creature blocks, if it's your turn, scry 8."),
    (v.when(v.blocks(), v.If(v.YOUR_TURN, v.Scry(8))), "Whenever this creature blocks, scry 8 if it's your turn."),
    (
        v.activated(("{9}", v.TAP, v.lose_life(6)), v.Scry(8), as_sorcery=True, activator=v.PLAYER),
        "{9}, {T}, Pay 6 life: Scry 8. Activate only as a sorcery. Any player may activate this ability.",
    ),
    (
        v.activated("{9}", v.Scry(8), zone=v.Zone.GRAVEYARD),
        "{9}: Scry 8. Activate only if this card is in your graveyard.",
    ),
    (v.loyalty(-12, v.Scry(8)), "−12: Scry 8."),
    (v.activated("{9}", v.Scry(8), label="Ponderous 9"), "Ponderous 9 ({9}: Scry 8.)"),
    (v.landfall(v.Scry(8)), "Landfall — Whenever a land you control enters, scry 8."),
]


@pytest.mark.parametrize(("effects", "text"), SPELLS)
def test_spell(effects, text):
    assert card_text(v.sorcery("Gust", "{G}", *effects)) == text


@pytest.mark.parametrize(("ability", "text"), ABILITIES)
def test_ability(ability, text):
    assert ability_text(ability, beast(ability)) == text


def test_only_neighbouring_keywords_share_a_line():
    card = beast(v.REACH, v.MENACE, v.activated("{9}", v.Scry(8)), v.SHROUD)
    assert card_text(card) == "Reach, menace\n{9}: Scry 8.\nShroud"


def test_static_abilities_share_a_paragraph_only_under_one_heading_and_condition():
    def coven(what, lands):
        return v.static(what, v.has(v.REACH), condition=v.you_control(v.LAND, lands), label="Coven")

    assert card_text(beast(coven(v.THIS, 9), coven(ELF, 9))) == (
        "Coven — As long as you control nine or more lands, this creature has reach and Elves have reach."
    )
    assert len(card_text(beast(coven(v.THIS, 9), coven(ELF, 8))).splitlines()) == 2


def test_basic_land_types_print_their_mana():
    assert card_text(v.card("Bog Isle", "", "Land — Island Swamp")) == "({T}: Add {U} or {B}.)"


def test_an_instruction_alone_has_no_pronoun_for_what_came_before():
    card = v.instant("Gust", "{G}", v.Tap(v.target(v.ARTIFACT)), v.may(v.grow(v.TARGET, 9)))
    assert card_text(card).endswith("counters on it.")
    assert effect_text(card.spell_effect.effects[1], card) == "You may put nine +1/+1 counters on that artifact."


class Unheard(Node, frozen=True):
    pass


@pytest.mark.parametrize(
    "ability",
    [
        Unheard(),
        v.spell(Unheard()),
        v.spell(v.Destroy(Unheard())),
        v.spell(v.draw(Unheard())),
        v.spell(v.If(Unheard(), v.draw())),
        v.static(v.THIS, Unheard()),
        v.when(v.Pattern(v.Happening.ATTACK, origin=v.Zone.HAND), v.draw()),
    ],
)
def test_what_has_no_words_raises(ability):
    with pytest.raises(WordingError):
        card_text(beast(ability))


def test_a_keyword_of_several_abilities_is_one_paragraph():
    for abilities, name in (
        (v.flashback("{9}"), "Flashback {9} ("),
        (v.suspend(7, "{9}"), "Suspend 7—{9} ("),
        (v.blitz("{9}"), "Blitz {9} ("),
    ):
        keyword, last = card_text(beast(*abilities, v.REACH)).splitlines()
        assert keyword.startswith(name)
        assert last == "Reach"


def test_a_keyword_that_lacks_a_part_is_spelled_out():
    cost, _, hasty = v.blitz("{9}")
    assert card_text(beast(cost, hasty)).splitlines() == [ability_text(each, beast()) for each in (cost, hasty)]
    assert "sacrifice" not in card_text(beast(cost, hasty))


def test_a_saga_has_numbered_chapters():
    assert card_text(v.saga("Tale", "{G}", v.mill(9), v.Surveil(8))) == "I — Mill nine cards.\nII — Surveil 8."


def test_a_room_shows_both_doors_and_what_it_has_gained():
    room = v.split(v.door("Attic", "{1}", on_unlock=v.mill(9)), v.door("Cellar", "{2}", v.SHROUD))
    doors = "Attic {1} — When you unlock this door, mill nine cards.\nCellar {2} — Shroud"
    assert card_text(room) == card_text(room.with_unlocked((1,))) == doors
    assert card_text(replace(room.with_unlocked(()), abilities=(v.HEXPROOF,))) == f"{doors}\nHexproof"


def test_an_adventure_follows_its_creature():
    text = card_text(v.adventurer(beast(v.REACH), v.sorcery("Stroll", "{1}", v.mill(9))))
    assert text.startswith("Reach\nStroll {1} (Sorcery — Adventure) — Mill nine cards. (")


def test_a_reminder_is_given_once_on_a_card():
    text = card_text(beast(v.when(v.enters(), v.manifest(v.top())), v.when(v.dies(), v.manifest(v.top()))))
    first, second = text.splitlines()
    assert "face-down 2/2" in first
    assert second == "When this creature dies, manifest the top card of your library."
