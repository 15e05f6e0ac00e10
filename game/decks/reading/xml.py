"""Magic Online's .dek and Cockatrice's .cod."""

from xml.parsers import expat

from game.decks.deck import Section
from game.decks.reading.listing import Listing
from game.errors import InputError
from game.i18n import _


def is_xml(text: str) -> bool:
    return text.lstrip().startswith(("<?xml", "<!", "<Deck", "<cockatrice_deck"))


def read_xml(text: str) -> Listing:
    listing = Listing(commander_hides_in=Section.SIDEBOARD)
    parser = expat.ParserCreate()
    document = text.lstrip()  # nothing may come before an XML declaration
    lines_above = text.count("\n", 0, len(text) - len(document))
    zone = Section.MAIN

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal zone
        line = lines_above + parser.CurrentLineNumber
        values = {key.lower(): value for key, value in attributes.items()}
        name = values.get("name", "")
        if tag == "zone":
            zone = listing.section_titled(line, name)
        elif tag == "card":
            listing.add(line, zone, values.get("number", ""), name)
        elif tag == "Cards":
            section = Section.SIDEBOARD if values.get("sideboard", "").lower() == "true" else Section.MAIN
            listing.add(line, section, values.get("quantity", ""), name)

    parser.StartElementHandler = start
    parser.StartDoctypeDeclHandler = _refuse_doctype
    try:
        parser.Parse(document.encode(errors="replace").decode(), True)
    except expat.ExpatError as error:
        message = _("The XML is broken here ({reason}), so nothing after it was read.")
        listing.report(lines_above + error.lineno, message.format(reason=expat.ErrorString(error.code)))
    return listing


def _refuse_doctype(*_declaration: object) -> None:
    """Entities are declared there, and one can swell to gigabytes or name a file."""
    raise InputError(_("This XML has a DOCTYPE, which no deck list has."))
