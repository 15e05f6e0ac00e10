"""`coverage`: which of the known cards are fully automated."""

import json
from argparse import ArgumentParser, Namespace
from collections import Counter

from game.cards import CARDS
from game.cli.status import Status
from game.i18n import _

PHRASES_SHOWN = 30
# A refusal counts once, and as often again as the card's rank goes into this.
POPULARITY = 2_000


def summary() -> str:
    return _("Say which known cards are fully automated.")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help=_("Print one JSON object."))


def run(arguments: Namespace) -> Status:
    # These load the Oracle compiler, which must not slow the launch.
    from game.decks.catalogue import all_printed
    from game.oracle import read_card

    automated = [" // ".join(card.names[:2]) if card.adventure else card.name for card in CARDS.values()]
    built_in = set(automated)
    assisted: list[str] = []
    weights: Counter[str] = Counter()
    for printed in all_printed():
        if printed.name not in built_in:
            refusals = read_card(printed).refusals
            (assisted if refusals else automated).append(printed.name)
            weight = 1 + POPULARITY // (printed.edhrec_rank or POPULARITY + 1)
            weights.update({refusal.phrase: weight for refusal in refusals})
    phrases = [phrase for phrase, _weight in weights.most_common(PHRASES_SHOWN)]
    if arguments.json:
        print(json.dumps({"automated": sorted(automated), "assisted": assisted, "refused_phrases": phrases}))
        return Status.OK
    totals = _("Fully automated: {count} of the {total} known cards.")
    print(totals.format(count=len(automated), total=len(automated) + len(assisted)))
    if phrases:
        print(_("Reading most often breaks off at these words, counting popular cards more:"), *phrases, sep="\n  ")
    return Status.OK
