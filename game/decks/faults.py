"""Why card data could not be had, in words."""

import math

from cardcache.status import Fault, State
from game.i18n import _


def fault_sentence(fault: Fault) -> str:
    sentences = {
        State.OFF: _("Downloads are turned off by GRAND_SCHEME_SCRYFALL."),
        State.NO_NETWORK: _("Scryfall cannot be reached. Check the network connection."),
        State.SLOW: _("Scryfall took too long to answer."),
        State.CUT_SHORT: _("Scryfall's answer was cut short."),
        State.RATE_LIMITED: _("Scryfall asks for a pause. Try again in {seconds} s."),
        State.SERVER_ERROR: _("Scryfall gave a faulty answer ({detail})."),
        State.CACHE_DAMAGED: _("The card database was damaged, and has been set aside. “sync” fills a new one."),
        State.CACHE_UNWRITABLE: _("The card database cannot be used ({detail})."),
    }
    return sentences[fault.state].format(seconds=math.ceil(fault.retry_after), detail=fault)
