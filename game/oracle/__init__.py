"""Oracle text, read into the abilities that built-in cards use. A line is read to its last word, or it is refused."""

from game.abilities.printed import Printed
from game.oracle.cards import Reading, read_card

__all__ = ["Printed", "Reading", "read_card"]
