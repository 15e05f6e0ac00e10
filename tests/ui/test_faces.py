from game.abilities import vocabulary as v
from game.engine.game import BLANK
from game.ui.art.face import CardFace
from game.ui.faces import face_of


def test_creature():
    card = v.creature("Mossback", "{1}{G}", "Beast", 0, 3, v.REACH, v.MENACE, v.taps_for("C", "GU"))
    assert face_of(card) == CardFace(
        "Mossback",
        mana_cost="{1}{G}",
        type_line="Creature — Beast",
        text="Reach, menace\n{T}: Add {C} or {G}{U}.",
        colors="G",
        power="0",
        toughness="3",
        keywords=("reach", "menace"),
        produces="UGC",
    )


def test_token_drops_the_word_from_its_name():
    face = face_of(v.token("Goat", "W", 0, 1))
    assert (face.name, face.kind) == ("Goat", "token")


def test_scheme_planeswalker_and_basic_land():
    assert face_of(v.scheme("Kneel", ongoing=True)).kind == "scheme"
    assert face_of(v.planeswalker("Ona", "{U}", "Ona", 4)).loyalty == "4"
    assert face_of(v.card("Bog", "", "Basic Land — Swamp")).produces == "B"


def test_hidden_card_is_blank():
    assert face_of(BLANK) == CardFace("")


def test_vanguard_has_modifiers_apart_from_its_text():
    face = face_of(v.vanguard("Captain", -1, 4, v.activated("{9}", v.damage(8, v.OPPONENT))))
    assert (face.kind, face.hand_modifier, face.life_modifier) == ("vanguard", -1, 4)
    assert face.text == "{9}: This vanguard deals 8 damage to each opponent."


def test_size_that_an_ability_defines_is_a_star():
    face = face_of(v.creature("Mossback", "{G}", "Beast", None, None, v.size_equal_to(v.Count(v.ISLAND))))
    assert (face.power, face.toughness) == ("*", "*")


def test_split_card_shows_both_halves():
    face = face_of(v.split(v.instant("Ebb", "{U}", v.Scry(8)), v.sorcery("Flood", "{G}", v.Scry(9))))
    assert (face.mana_cost, face.text) == ("{U} // {G}", "Ebb {U} — Scry 8.\nFlood {G} — Scry 9.")


def test_face_down_things_show_nothing_but_a_size():
    creature, card = face_of(v.FACE_DOWN_CREATURE), face_of(v.FACE_DOWN_CARD)
    assert (creature.text, creature.power, creature.toughness) == ("", "2", "2")
    assert card == CardFace("Face-down card", face_down=True)
