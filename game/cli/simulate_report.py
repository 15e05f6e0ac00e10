"""The results of `simulate`, as tables."""

from collections.abc import Sequence
from itertools import groupby
from statistics import median

from msgspec.structs import astuple
from rich import box
from rich.console import Console
from rich.table import Column, Table

from game.i18n import _, ngettext
from game.session.scheme_effects import FEWEST_GAMES, TOP, SchemeEffect
from game.session.simulation import Summary

NONE = "-"


def print_report(summary: Summary, names: Sequence[str], who: Sequence[str], seed: int) -> None:
    console = Console(markup=False, emoji=False, highlight=False)
    console.print(_seats_table(summary, names, who))
    totals = _("Games: {games}. Finished: {finished}. Errors: {errors}. Seed: {seed}.")
    console.print(totals.format(games=summary.games, finished=summary.finished, errors=summary.errors, seed=seed))
    if summary.mean_turns is not None:
        length = _("Turns in a finished game: mean {mean:.1f}, median {median:g}, from {fewest} to {most}.")
        fewest, most = summary.fewest_turns, summary.most_turns
        console.print(length.format(mean=summary.mean_turns, median=summary.median_turns, fewest=fewest, most=most))
    if summary.schemes:
        console.print()
        _print_schemes(console, summary.schemes)


def _seats_table(summary: Summary, names: Sequence[str], who: Sequence[str]) -> Table:
    table = _table([_("Seat"), _("Played by")], [_("Wins"), _("Win rate"), _("95% interval"), _("Own turn of win")])
    seats = zip(names, who, summary.wins, summary.win_rates, summary.mean_winning_turns, strict=True)
    for name, level, wins, rate, turn in seats:
        share = f"{rate.value:.0%}" if rate else NONE
        interval = _("{low:.0%} to {high:.0%}").format(low=rate.low, high=rate.high) if rate else NONE
        table.add_row(name, level, str(wins), share, interval, NONE if turn is None else f"{turn:.1f}")
    return table


def _print_schemes(console: Console, schemes: Sequence[SchemeEffect]) -> None:
    measured = [scheme for scheme in schemes if scheme.effect]
    if not measured:
        words = _("Too few games to measure any scheme's effect. Try --games 1000.")
        console.print(words)
        return
    for owner, deck in groupby(measured, lambda scheme: scheme.owner):
        if owner is None:
            console.print(_("The common schemes. Early means the first that a player gets."))
        else:
            words = _("Schemes of {name}. Early means among the deck's top {count} at the start.")
            console.print(words.format(name=owner, count=TOP))
        console.print(_schemes_table(list(deck)))
    console.print(_("Effect: the points of win rate that its archenemy gains when a scheme is early."))
    if left_out := len(schemes) - len(measured):
        words = ngettext(
            "Too few games for {count} more scheme: it must be early in {fewest}, and not in {fewest} others.",
            "Too few games for {count} more schemes: each must be early in {fewest}, and not in {fewest} others.",
            left_out,
        )
        console.print(words.format(count=left_out, fewest=FEWEST_GAMES))
    if any(scheme.is_clear for scheme in measured):
        console.print(_("* The interval leaves out 0. Chance alone does that to about 1 scheme in 20."))
    else:
        console.print(_("Every interval holds 0: these games are too few to tell the schemes apart."))
    reach = median((scheme.effect.high - scheme.effect.low) / 2 for scheme in measured if scheme.effect)
    words = _("Effects are uncertain by about {reach:.0f} points. Four times the games halves that.")
    console.print(words.format(reach=100 * reach))


def _schemes_table(schemes: Sequence[SchemeEffect]) -> Table:
    table = _table([_("Scheme")], [_("Won, early"), _("Won, other"), _("Effect"), _("95% interval")])
    for scheme in schemes:
        assert scheme.effect is not None
        value, low, high = (f"{round(100 * each):+d}" for each in astuple(scheme.effect))
        table.add_row(
            scheme.name,
            f"{scheme.early_wins}/{scheme.early_games}",
            f"{scheme.other_wins}/{scheme.other_games}",
            f"* {value}" if scheme.is_clear else value,
            _("{low} to {high}").format(low=low, high=high),
        )
    return table


def _table(words: Sequence[str], figures: Sequence[str]) -> Table:
    columns = (Column(heading, justify="right", no_wrap=True) for heading in figures)
    return Table(*words, *columns, box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
