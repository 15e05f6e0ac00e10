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
