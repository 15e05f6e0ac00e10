"""Filling the card database from a bulk file."""

from pathlib import Path

from cardcache.bulk import BadBulkFile, Progress
from cardcache.status import Fault
from game.decks.catalogue import card_store
from game.decks.faults import fault_sentence
from game.errors import InputError
from game.i18n import _, ngettext


def sync_cards(source: Path | None, downloading: Progress, storing: Progress) -> list[str]:
    """From Scryfall, if there is no `source`. Says what was stored.

    After an InputError, or anything that a progress function raises, the database is as it was.
    """
    store, name = card_store(), source or "oracle_cards"
    try:
        if source is None:
            synced = store.sync(downloading, storing)
        else:
            with source.open("rb") as file:
                synced = store.sync_from(file, storing)
    except Fault as fault:
        raise InputError(fault_sentence(fault)) from fault
    except OSError as error:
        raise InputError(_("{path} cannot be read: {reason}.").format(path=name, reason=error.strerror)) from error
    except BadBulkFile as error:
        message = _("{path} is damaged, or is no bulk file ({reason}). The card database is unchanged.")
        raise InputError(message.format(path=name, reason=error)) from error
    if not synced.cards:
        message = _("{path} holds no cards. A bulk file has one of Scryfall's card objects on each line.")
        raise InputError(message.format(path=name))
    sentences = [ngettext("Stored {count} card.", "Stored {count} cards.", synced.cards).format(count=synced.cards)]
    if count := synced.skipped_lines:
        message = ngettext("Skipped {count} line that is no card.", "Skipped {count} lines that are no cards.", count)
        sentences.append(message.format(count=count))
    return sentences
