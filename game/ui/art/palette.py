"""The colours of pictures, frames and mana."""

from typing import NamedTuple

# Letters that a picture takes beside those of WUBRG. No letter at all gives steel grey.
CRIMSON = "A"
VIOLET = "V"
ARCHENEMY = CRIMSON + VIOLET
MIDNIGHT = "N"
EMERALD = "E"

BLACK = "#07070B"
INK = "#17131A"
IVORY = "#F2EEE4"
GOLD = "#F3D48B"
BRASS = "#C79A4B"

# From the deepest shadow to the brightest light.
RAMPS = {
    "W": ("#0B0A1C", "#3B3354", "#B48B5C", "#FAD685", "#FFFCEC"),
    "U": ("#030720", "#12286F", "#2470CC", "#6FD0F7", "#F2FDFF"),
    "B": ("#06030E", "#2A1446", "#6B3399", "#C583E3", "#FCF0FF"),
    "R": ("#10030C", "#5C0B25", "#C9301F", "#FF9A3C", "#FFF6D2"),
    "G": ("#020D0F", "#0A3B35", "#25894F", "#9CE07B", "#FBFFE0"),
    "": ("#07090F", "#27303F", "#61748A", "#B5CBD8", "#FFFFFF"),
    CRIMSON: ("#0B0210", "#480A33", "#B41F3C", "#FF8C42", "#FFF5D6"),
    VIOLET: ("#08031A", "#370E59", "#9B2779", "#FA8A62", "#FFF4DA"),
    MIDNIGHT: ("#05041A", "#211A5E", "#5149B3", "#85C4E6", "#F0FFF8"),
    EMERALD: ("#020B12", "#07353F", "#12866F", "#6CE8B4", "#F2FFF2"),
}

KINDRED_RAMPS = {"U": MIDNIGHT, "B": VIOLET, "R": VIOLET, "G": EMERALD, "": MIDNIGHT}

MANA = {"W": "#F7EFCF", "U": "#6DB8F5", "B": "#B39BCB", "R": "#F58A68", "G": "#72CC8C"}
GENERIC_MANA = "#D5D2D0"


class Frame(NamedTuple):
    light: str
    dark: str
    plate: str
    paper: str


FRAMES = {
    "W": Frame("#F8F0D4", "#B39F68", "#E9DDB6", "#FCF8EA"),
    "U": Frame("#4AA0E8", "#173F86", "#B4D3F0", "#E9F2FB"),
    "B": Frame("#77628F", "#271D36", "#C4B7D3", "#ECE7F1"),
    "R": Frame("#EA6240", "#861C17", "#F2BCA6", "#FBEDE4"),
    "G": Frame("#4DB06D", "#15502F", "#B8DCB7", "#ECF6E8"),
}
MULTICOLOR_FRAME = Frame("#F0CF72", "#93681F", "#E9D08F", "#FBF4DD")
COLORLESS_FRAME = Frame("#C3CDD8", "#586574", "#C6CFD9", "#EFF2F5")
LAND_FRAME = Frame("#B59C7C", "#54412F", "#D9C8AE", "#F5EEE2")


class Metal(NamedTuple):
    shine: str
    body: str
    shadow: str
    jewel: str
    ground: str


GOLD_METAL = Metal("#FBE7A9", BRASS, "#61401A", "#DC3528", "#26131B")
SILVER_METAL = Metal("#EEF5FF", "#9DB1CB", "#3E4D68", "#3FA5EE", "#161E30")
