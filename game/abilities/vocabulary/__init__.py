"""The words that card definitions are written in: the nodes, and short spellings that make a card read like a card.

A card file takes them all with `from game.abilities.vocabulary import *`.
"""
# ruff: noqa: F403

from game.abilities.changes import *
from game.abilities.definitions import *
from game.abilities.effects import *
from game.abilities.queries import *
from game.abilities.terms import *
from game.abilities.vocabulary.events import *
from game.abilities.vocabulary.frames import *
from game.abilities.vocabulary.keywords import *
from game.abilities.vocabulary.nouns import *
from game.abilities.vocabulary.tokens import *
from game.abilities.vocabulary.verbs import *
