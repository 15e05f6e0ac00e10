"""The rules of Magic. The engine knows no card and no variant by name."""

from game.engine import effects  # noqa: F401  (importing it registers how each instruction is carried out)
