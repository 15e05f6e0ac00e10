"""Invented cards whose play turns on a fine point of the rules."""

import pytest

from game.abilities.terms import Step
from tests.oracle.lines_kit import OX
from tests.oracle.test_reading import reading
from tests.table import Table

CALF = "a 1/1 green Ox creature token"
PROPS = {
    "Ox": ("", OX),
    "Yak": ("", OX),
    "Slay": ("Destroy target permanent.", "Instant"),
    "Steal": ("Gain control of target permanent.", "Instant"),
}


def lay(text, type_line=OX, ann=None, bob=None, more=None, cy=None, step="main1", **facts):
    """ "Thing" is in Ann's hand if it is an instant, and otherwise on her battlefield unless she has it elsewhere."""
    reads = [reading(text, type_line, **facts)]
    reads += [reading(*parts[:2], name, *parts[2:]) for name, parts in (PROPS | (more or {})).items()]
    assert all(each.is_automated for each in reads), [each.refusals for each in reads]
    ann = {"library": ["8 Plains"], **(ann or {})}
    if "Thing" not in str(ann):
        where = "hand" if type_line == "Instant" else "battlefield"
        ann[where] = ["Thing", *ann.get(where, [])]
    seats = {"Ann": ann, "Bob": {"library": ["8 Plains"], **(bob or {})}} | ({} if cy is None else {"Cy": cy})
    return Table([each.card for each in reads], variant="vanguard", step=step, **seats)


def cast(text, *answers, **setting):
    return lay(text, "Instant", **setting).cast("Ann", "Thing", *answers).resolve()


def test_several_kinds_of_token_enter_at_once():
    more = {"Usher": ("Whenever one or more tokens you control enter, you gain 7 life.", OX)}
    board = cast(f"Create {CALF}, a Food token, and two Clue tokens.", ann={"battlefield": ["Usher"]}, more=more)
    board.expect("Ann", life=27, battlefield=5)


def test_two_lots_of_damage_are_dealt_at_once():
    text = "Lifelink\n{0}: This creature deals 1 damage to target opponent and 1 damage to itself."
    board = lay(text + "\nWhenever you gain life, mill a card.").activate("Ann", "Thing").resolve()
    board.expect("Ann", life=22, graveyard=1).expect("Bob", life=19)


@pytest.mark.parametrize(("victim", "life"), [("Ox", 27), ("Yak", 20)])
def test_what_has_left_is_remembered_as_attacking(victim, life):
    board = lay("Exile target Ox. If it was attacking, you gain 7 life.", "Instant", {"battlefield": ["Ox", "Yak"]})
    board.attack(["Ox", "Bob"]).cast("Ann", "Thing", victim).resolve().expect("Ann", life=life)


def test_a_spell_with_a_target_only_when_kicked_must_be_kicked():
    text = "Kicker {1}\nExile target Elf. If this spell was kicked, instead exile target Ox."
    lay(text, "Instant", bob={"battlefield": ["Ox"]}).cast("Ann", "Thing", refused=True)
    board = cast(text, ann={"battlefield": ["Plains"]}, bob={"battlefield": ["Ox"]})
    board.expect("Bob", exile=["Ox"]).expect("Ann", tapped=["Plains"])


def test_an_activated_ability_counts_its_resolutions():
    board = lay("{0}: Mill a card. If this is the second time this ability has resolved this turn, you gain 7 life.")
    for life in (20, 27, 27):
        board.activate("Ann", "Thing").resolve().expect("Ann", life=life)


@pytest.mark.parametrize(("step", "combats"), [("main1", 2), ("upkeep", 1)])
def test_phases_follow_only_a_main_phase(step, combats):
    text = "After this main phase, there is an additional combat phase followed by an additional main phase."
    assert cast(text, step=step).game.state.steps_left.count(Step.COMBAT) == combats


def test_losing_hexproof_takes_hexproof_from_a_colour_too():
    more = {"Bare": ("Oxes lose hexproof until end of turn.", "Instant"), "Jab": ("Exile target Ox.", "Instant", "{R}")}
    board = lay("Hexproof from red", bob={"hand": ["Bare", "Jab"], "battlefield": ["Mountain"]}, more=more)
    board.cast("Bob", "Jab", refused=True).cast("Bob", "Bare").resolve().cast("Bob", "Jab").resolve()
    board.expect("Ann", exile=["Thing"])


def test_a_source_cannot_be_tapped_twice_for_one_cost():
    text = "{T}, Tap an untapped Ox you control: You gain 7 life."
    lay(text).activate("Ann", "Thing", refused=True)
    lay(text, ann={"battlefield": ["Yak"]}).activate("Ann", "Thing").resolve().expect("Ann", tapped=["Thing", "Yak"])


@pytest.mark.parametrize("buried", [[], ["Yak"]])
def test_the_card_that_a_dead_creature_became_is_not_another(buried):
    text = "When this creature dies, exile another target Ox card from your graveyard."
    board = lay(text, ann={"hand": ["Slay"], "graveyard": buried}).cast("Ann", "Slay").resolve()
    board.expect("Ann", exile=buried, graveyard=["Slay", "Thing"])


UNTIL_AN_OX = "Reveal cards from the top of your library until you reveal an Ox card"
DEEP_OX = {"library": ["2 Plains", "Ox", "Forest"]}


def test_those_cards_are_all_that_were_revealed():
    cast(f"{UNTIL_AN_OX}, then exile those cards.", ann=DEEP_OX).expect("Ann", exile=3)


def test_revealed_cards_are_counted_after_they_have_moved():
    text = f"{UNTIL_AN_OX}. Exile that card. You gain life equal to the number of cards revealed this way."
    cast(text, ann=DEEP_OX).expect("Ann", life=23)


@pytest.mark.parametrize(("reveals", "life"), [(True, 27), (False, 20)])
def test_a_card_that_is_only_looked_at_is_not_revealed(reveals, life):
    text = "Look at the top card of your library. You may reveal it. If a land card is revealed this way, gain 7 life."
    cast(text, reveals).expect("Ann", life=life)


def test_a_spell_that_was_not_countered_cannot_be_cast():
    text = (
        "Counter target Ox spell. If that spell is countered this way, exile it instead of putting it into its owner's"
        " graveyard. You may cast it without paying its mana cost."
    )
    board = lay(text, "Instant", bob={"hand": ["Bull"]}, more={"Bull": ("Flash\nThis spell can't be countered.", OX)})
    board.cast("Bob", "Bull").cast("Ann", "Thing").resolve().expect("Bob", battlefield=["Bull"])


def test_a_bounced_creature_has_the_power_that_it_last_had():
    text = "Return an Ox you control to its owner's hand, then you gain life equal to that creature's power."
    cast(text, ann={"battlefield": [{"card": "Ox", "counters": {"+1/+1": 3}}]}).expect("Ann", life=25)


@pytest.mark.parametrize(("hand", "life"), [([], 20), (["Ox"], 27)])
def test_no_card_has_no_low_mana_value(hand, life):
    text = "Exile an Ox card from your hand. If that card's mana value is 3 or less, you gain 7 life."
    cast(text, ann={"hand": hand}).expect("Ann", life=life)


def test_that_player_stays_the_same_when_the_creature_changes_hands():
    text = "Whenever an Ox an opponent controls enters, that player loses 7 life."
    board = lay(text, ann={"hand": ["Steal"]}, bob={"hand": ["Bull"]}, more={"Bull": ("Flash", OX)})
    board.cast("Bob", "Bull").resolve("top").cast("Ann", "Steal", "Bull").resolve()
    board.expect("Bob", life=13).expect("Ann", life=20, battlefield=["Thing", "Bull"])


def test_whoever_returns_a_card_controls_it():
    board = lay("When this creature dies, return it to the battlefield tapped.", bob={"hand": ["Steal", "Slay"]})
    board.cast("Bob", "Steal").resolve().cast("Bob", "Slay").resolve().expect("Bob", battlefield=["Thing"])


def test_your_library_is_shuffled_even_if_nothing_goes_in():
    board = cast("Shuffle all Elf cards from your graveyard into your library.")
    assert [event.player for event in board.game.state.history if event.kind == "shuffle"] == [0]


def test_what_follows_a_delayed_instruction_waits_too():
    board = lay("Whenever this creature attacks, exile it at end of combat, then return it to your hand.")
    board.attack(["Thing", "Bob"]).until("main2").expect("Ann", hand=["Thing"]).expect("Bob", life=18)


def test_a_delayed_trigger_for_one_or_more_minds_each_player():
    text = "Until end of turn, whenever one or more Oxes deal combat damage to a player, that player loses 7 life."
    board = cast(text, ann={"battlefield": ["Ox", "Yak"]}, cy={}).attack(["Ox", "Bob"], ["Yak", "Cy"])
    board.until("main2").expect("Bob", life=11).expect("Cy", life=11)


def test_it_is_the_host_whose_controller_acts():
    text = "Enchant land\nWhen this Aura enters, enchanted land's controller sacrifices it."
    board = lay(text, "Enchantment — Aura", {"hand": ["Thing"]}, {"battlefield": ["Forest"]})
    board.cast("Ann", "Thing").resolve().expect("Bob", graveyard=["Forest"])


def test_both_sides_of_a_coin_speak_of_one_target():
    text = "{0}: Flip a coin. If you win the flip, tap target land. If you lose the flip, exile it."
    board = lay(text, bob={"battlefield": ["Forest"]})
    for _flip in range(20):
        if board.names("Bob", "battlefield"):
            board.activate("Ann", "Thing").resolve()
    board.expect("Bob", exile=["Forest"]).expect("Ann", battlefield=["Thing"])


def test_a_face_down_permanent_is_seen_to_turn_face_up():
    text = "Whenever a face-down creature you control is turned face up, you gain 7 life."
    board = lay(text, ann={"battlefield": [{"card": "Bull", "face_down": True}]}, more={"Bull": ("Morph {0}", OX)})
    board.turn_up("Ann", "Bull").resolve().expect("Ann", life=27)


@pytest.mark.parametrize(
    ("misleading", "plain"),
    [
        (f"Whenever an Elf dies, create {CALF} and exile that card.", f"Whenever an Elf dies, create {CALF}."),
        (f"{{9}}: Tap target land, then create {CALF} and untap that land.", f"{{9}}: Create {CALF} and tap it."),
        (
            "Whenever a land enters, tap target Elf. If that land is a Cave, scry 9.",
            "Whenever a land enters, tap target Elf. If that creature is red, scry 9.",
        ),
        (
            f"{{9}}: Exile target card from a graveyard. If it was an Elf card, create {CALF}."
            " If it was a land card, scry 9. Otherwise, scry 8.",
            "{9}: Exile target card from a graveyard. If it was an Elf card, scry 9.",
        ),
        (
            "Whenever an Elf dies, exile that card if it's a Rogue card.",
            "Whenever an Elf dies, scry 9 if it was a Rogue.",
        ),
        (
            "{9}: Exile target Elf. Return it to the battlefield at end of combat. It gains reach.",
            "{9}: Exile target Elf. Return it to the battlefield at end of combat.",
        ),
        ("{9}: Exile this card and target Elf card from your graveyard.", "{9}: Exile this card and target Elf."),
        ("{9}: If an Elf entered the battlefield under your control this turn, scry 9.", "{9}: Scry 9."),
        (
            "{9}: Tap target Elf. If that creature is red, you may exile it instead.",
            "{9}: Tap target Elf. If that creature is red, exile it instead.",
        ),
        (
            "{9}: You draw X cards and you gain X life, where X is the number of Elf cards in your graveyard.",
            "{9}: You draw X cards and you gain X life, where X is the number of Elves you control.",
        ),
        ("{9}: Tap each Elf with toughness less than its power.", "{9}: Tap each Elf with toughness 9 or less."),
        ("Each Elf has reach as long as it's tapped.", "This creature has reach as long as it's tapped."),
        (
            "{9}: Discard a card. If it's your turn, you gain life equal to your life total."
            " Otherwise, you lose that much life.",
            "{9}: Discard a card. If it's your turn, scry 9. Otherwise, you lose that much life.",
        ),
        (
            "{9}: Elves get +9/+0 until end of turn for each other Elf.",
            "{9}: This creature gets +9/+0 until end of turn for each other Elf.",
        ),
        (
            "Whenever an Elf an opponent controls becomes tapped, that player mills nine cards.",
            "Whenever an Elf an opponent controls becomes tapped, its controller mills nine cards.",
        ),
        ("{9}: Tap each Elf with hexproof.", "{9}: Tap each Elf with reach."),
    ],
)
def test_a_wording_that_would_be_misplayed_is_refused(misleading, plain):
    assert not reading(misleading, OX).is_automated
    assert reading(plain, OX).is_automated
