"""Invented cards as Scryfall would give them, for tests that need a card database."""

import io
import json

from game.decks.catalogue import card_store

LEGEND = "Legendary Creature — Elf"


def card(name, text="", type_line="Creature — Elf", identity="G", legality="legal", **fields):
    size = {"power": "1", "toughness": "1"} if "Creature" in type_line else {}
    legalities = {"commander": legality, "modern": legality, "vintage": "restricted"}
    facts = {"color_identity": list(identity), "legalities": legalities, "mana_cost": "{G}", **size}
    return {"oracle_id": name, "name": name, "type_line": type_line, "oracle_text": text, **facts, **fields}


def two_sided(front, back, layout):
    return card(f"{front['name']} // {back['name']}", card_faces=[front, back], layout=layout)


CARDS = [
    card("Plain Elf"),
    card("Humming Elf", "Hum a tune."),
    card("Outlaw Elf", legality="banned"),
    card("Chief Elf, the Wise", type_line=LEGEND),
    card("Loner", "Partner", LEGEND),
    card("Drifter", "Partner", LEGEND),
    card("Newt Keeper", "{G}: Create a 3/5 green Salamander creature token."),
    two_sided(card("Dawn"), card("Gloom", power="4", mana_cost=""), "transform"),
    two_sided(card("Sprout"), card("Glade", "{T}: Add {G}.", "Land", mana_cost=""), "modal_dfc"),
    card("Forest", type_line="Basic Land — Forest", mana_cost="", legalities={"modern": "legal", "vintage": "legal"}),
]


def bulk_file(cards=CARDS):
    return "\n".join(map(json.dumps, cards)).encode()


def fill_database(cards=CARDS):
    card_store().sync_from(io.BytesIO(bulk_file(cards)), lambda done, total: None)


def lose_database():
    card_store().database.path.unlink()
