"""Which emblem stands in a card's picture."""

from enum import Enum, auto
from random import Random

from game.ui.art.face import CardFace


class Emblem(Enum):
    WINGS = auto()
    DRAGON = auto()
    BLADES = auto()
    SHIELD = auto()
    HORNS = auto()
    FANGS = auto()
    EYE = auto()
    SKULL = auto()
    TREE = auto()
    FLAME = auto()
    STAFF = auto()
    CROWN = auto()
    CRYSTALS = auto()
    GEAR = auto()
    STAR = auto()
    VORTEX = auto()
    BOLT = auto()
    BEAM = auto()
    SIGIL = auto()
    ECLIPSE = auto()
    LANDSCAPE = auto()


# The first row that shares a word with the card's type line or keywords decides; the name picks within the row.
_RULES = (
    ("Land", (Emblem.LANDSCAPE,)),
    ("Planeswalker Emblem", (Emblem.CROWN, Emblem.STAR)),
    ("Dragon Demon Drake Bat Imp Vampire", (Emblem.DRAGON,)),
    ("Flying Angel Bird Phoenix", (Emblem.WINGS,)),
    ("Defender Wall", (Emblem.SHIELD,)),
    ("Equipment", (Emblem.BLADES,)),
    ("Zombie Skeleton Specter Wraith", (Emblem.SKULL,)),
    ("Horror Eye Nightmare Illusion Basilisk Eldrazi Ooze", (Emblem.EYE,)),
    ("Treefolk Plant Dryad Saproling Fungus Druid", (Emblem.TREE,)),
    ("Wizard Shaman Warlock Cleric", (Emblem.STAFF, Emblem.STAFF, Emblem.STAR)),
    ("Elemental Devil Spirit", (Emblem.FLAME,)),
    ("Minotaur Ogre Giant Goblin Ox Elk", (Emblem.HORNS,)),
    ("Soldier Knight", (Emblem.BLADES, Emblem.SHIELD)),
    ("Warrior Rogue Assassin Berserker Scout", (Emblem.BLADES,)),
    ("Golem Construct Myr Juggernaut Vehicle", (Emblem.GEAR,)),
    ("Cat Wolf Bear Dog Rat", (Emblem.FANGS,)),
    ("Human Elf Noble", (Emblem.SHIELD, Emblem.STAFF, Emblem.CROWN)),
    ("Creature", (Emblem.HORNS, Emblem.HORNS, Emblem.FANGS)),
    ("Artifact", (Emblem.CRYSTALS, Emblem.GEAR)),
    ("Enchantment", (Emblem.SIGIL, Emblem.SIGIL, Emblem.STAR)),
    ("Instant", (Emblem.VORTEX, Emblem.BOLT)),
    ("Sorcery", (Emblem.BEAM, Emblem.BEAM, Emblem.VORTEX, Emblem.SIGIL)),
)
_SCHEMES = (
    *(Emblem.ECLIPSE, Emblem.EYE, Emblem.HORNS, Emblem.CROWN, Emblem.DRAGON),
    *(Emblem.SKULL, Emblem.STAFF, Emblem.FLAME, Emblem.FANGS, Emblem.ECLIPSE),
)
_VANGUARDS = (
    *(Emblem.STAR, Emblem.SHIELD, Emblem.CRYSTALS, Emblem.CROWN, Emblem.WINGS),
    *(Emblem.STAFF, Emblem.BLADES, Emblem.TREE, Emblem.GEAR, Emblem.FLAME),
)


def emblem_for(face: CardFace) -> Emblem:
    chance = Random(face.english.name)
    if face.kind == "scheme":
        return chance.choice(_SCHEMES)
    if face.kind == "vanguard":
        return chance.choice(_VANGUARDS)
    words = {word.title() for word in (*face.english.type_line.split(), *face.keywords)}
    for traits, emblems in _RULES:
        if words.intersection(traits.split()):
            return chance.choice(emblems)
    return Emblem.STAR
