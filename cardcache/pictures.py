"""Scaled scans in memory."""

from collections import OrderedDict

from PIL import Image

from cardcache.keys import CardKey

Size = tuple[int, int]
BYTES_PER_PIXEL = 4
MEMORY_BUDGET = 128 * 1024 * 1024


def scale_to_fit(scan: Image.Image, size: Size) -> Image.Image:
    factor = min(size[0] / scan.width, size[1] / scan.height)
    fitted = max(1, round(scan.width * factor)), max(1, round(scan.height * factor))
    return scan.resize(fitted, Image.Resampling.LANCZOS, reducing_gap=2).convert("RGBA")


class Pictures:
    """Forgets the picture that was shown longest ago when over budget. The caller does the locking."""

    def __init__(self, budget: int = MEMORY_BUDGET) -> None:
        self._free_bytes = budget
        self._pictures: OrderedDict[tuple[CardKey, Size], Image.Image] = OrderedDict()

    def get(self, key: CardKey, size: Size) -> Image.Image | None:
        picture = self._pictures.get((key, size))
        if picture is not None:
            self._pictures.move_to_end((key, size))
        return picture

    def put(self, key: CardKey, size: Size, picture: Image.Image) -> None:
        if self._pictures.setdefault((key, size), picture) is picture:
            self._free_bytes -= _weight(picture)
        while self._free_bytes < 0 and len(self._pictures) > 1:
            _, oldest = self._pictures.popitem(last=False)
            self._free_bytes += _weight(oldest)


def _weight(picture: Image.Image) -> int:
    return picture.width * picture.height * BYTES_PER_PIXEL
