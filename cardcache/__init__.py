"""Card data and scans from Scryfall, fetched in the background and kept on disk."""

from cardcache.keys import CardKey
from cardcache.printings import Printing
from cardcache.service import CardCache
from cardcache.status import State, Status

__all__ = ["CardCache", "CardKey", "Printing", "State", "Status"]
