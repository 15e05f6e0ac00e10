"""What the monkey drops on the window: invented cards with text to play by hand, a list of them and a position."""

import json
from pathlib import Path

from game.decks.syncing import sync_cards

CARDS = {
    "Riddle": ("Sorcery", "Puzzle a brave creature, then draw two cards."),
    "Banner": ("Enchantment", "Brave creatures hum a tune."),
    "Herald": ("Legendary Creature — Elf", "Flying\nWhen this creature enters, cheer."),
}
DECK = "1 Herald\n9 Riddle\n9 Banner\n20 Forest\n2 Lightnig Bolt\n1 No Such Card\n???\n"
POSITION = """
[players.Ada]
hand = ["3 Riddle", "Banner", "Herald", "Lightning Bolt"]
battlefield = ["4 Forest", "Mountain", "Banner", "Thragtusk"]
graveyard = ["Riddle"]
library = ["10 Riddle", "10 Forest"]
[players.Bo]
who = "easy"
hand = ["Riddle", "Herald"]
battlefield = ["3 Forest", "Flametongue Kavu"]
"""


def prepare_files(folder: Path) -> list[Path]:
    """It fills the card database too."""
    bulk = "\n".join(json.dumps(_printed(name, *words)) for name, words in CARDS.items())
    texts = {"cards.jsonl": bulk, "deck.txt": DECK, "position.toml": POSITION, "damaged.json": "{"}
    for name, text in texts.items():
        (folder / name).write_text(text, encoding="utf-8")
    sync_cards(folder / "cards.jsonl", lambda _done, _total: None, lambda _done, _total: None)
    return [folder / name for name in texts]


def _printed(name: str, type_line: str, text: str) -> dict[str, object]:
    size = {"power": "1", "toughness": "1"} if "Creature" in type_line else {}
    facts = {"mana_cost": "{G}", "color_identity": ["G"], "legalities": {"commander": "legal"}}
    return {"oracle_id": name, "name": name, "type_line": type_line, "oracle_text": text, **facts, **size}
