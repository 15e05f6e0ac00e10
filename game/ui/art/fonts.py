"""The typefaces on cards."""

from enum import Enum
from functools import lru_cache
from importlib.resources import files

from PIL import ImageFont


class Typeface(Enum):
    TEXT = ("fontpkg_ibm_plex_serif", "IBMPlexSerif-Regular.ttf")
    TITLE = ("fontpkg_ibm_plex_serif", "IBMPlexSerif-SemiBold.ttf")
    LABEL = ("fontpkg_fira_sans", "FiraSans-SemiBold.ttf")
    SYMBOL = ("fontpkg_fira_sans", "FiraSans-Bold.ttf")


def font_path(typeface: Typeface) -> str:
    package, name = typeface.value
    return str(files(package) / "files" / name)


@lru_cache(maxsize=192)
def font(typeface: Typeface, size: int) -> ImageFont.FreeTypeFont:
    # The basic layout is quicker, and the same wherever the game is installed.
    return ImageFont.truetype(font_path(typeface), max(1, size), layout_engine=ImageFont.Layout.BASIC)
