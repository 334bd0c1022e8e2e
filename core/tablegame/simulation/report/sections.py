"""The designer's report in words and tables, for the terminal and the page alike."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from tablegame.simulation.report.tally import Json
from tablegame.simulation.results import wording
from tablegame.simulation.results.pairing import Pairing
from tablegame.simulation.results.totals import Totals
from tablegame.text import counted, one_line

_GAPS = {
    "greedy": "what simple play gains",
    "planner": "what thinking ahead gains",
    "solver": "what is left to hidden pieces and to better play",
}


class Entry(NamedTuple):
    text: str
    figures: Sequence[str] = ()
    seeds: Sequence[int] = ()
    """Games to look at."""


class Section(NamedTuple):
    title: str
    entries: list[Entry]
    columns: Sequence[str] = ()
    """A heading for each of an entry's figures."""
    counts: dict[str, int] | None = None
    """What a histogram would show."""


def sections(totals: Totals) -> list[Section]:
    if totals.report is None or not totals.report.games:
        return []
    report = totals.report.as_json()
    found = [_endings(report), *_progress(report["progress"]), *_scores(report["score"], totals)]
    if report["turns"]:
        found += [_choices(report), _moves(report), _unused(report)]
    return found


def gaps(totals: Sequence[Totals]) -> Section:
    """For one variant's lines, weakest player first."""
    entries = [
        Entry(
            f"{each.player} over {before.player}: {_GAPS[each.player]}",
            wording.difference(each.gap),
            each.gap.gained.seeds[:3],
        )
        for before, each in pairwise(totals)
        if each.gap
    ]
    return Section("Luck and skill", entries, ("win rate", "95% interval"))


def paired(pairing: Pairing, first: str, second: str) -> Section:
    """Two variants under one player."""
    (points, interval), (low, high) = wording.difference(pairing), pairing.interval
    said = f"The win rate changes by {points} points (95% interval {interval})."
    entries = [
        Entry(said + " That may be chance." * (low <= 0 <= high and pairing.difference != 0))
    ]
    ways = (
        (f"Won only in {second}", pairing.gained),
        (f"Won only in {first}", pairing.given_up),
        ("Finished in one and lost in the other", pairing.unwon),
    )
    entries += [
        Entry(f"{words}: {counted(way.games, 'game', commas=True)}", seeds=way.seeds)
        for words, way in ways
        if way.games
    ]
    if not pairing.changed:
        entries.append(Entry("No seed is known to end differently."))
    return Section(f"Seed by seed, from {first} to {second}", entries)


def _share(part: int, whole: int) -> str:
    """Never rounded to 0% or 100%."""
    share = part / whole
    return f"{min(max(share, 0.001), 0.999) if 0 < part < whole else share:.1%}"


def _endings(report: Json) -> Section:
    entries = [
        Entry(
            one_line(f"{each['status'].capitalize()}. {each['why']}").strip(),
            (f"{each['games']:,}", _share(each["games"], report["games"])),
            each["seeds"],
        )
        for each in report["endings"]
    ]
    return Section("How the games ended", entries, ("games", "share"))


def _middle(figures: Json, unit: str = "") -> str:
    median, low, high = (f"{figures[key]:,}{unit}" for key in ("median", "q1", "q3"))
    return f"The median is {median}, and the middle half lie from {low} to {high}."


def _ends(figures: Json, highest: str, lowest: str, unit: str = "") -> list[Entry]:
    least, most = (f"{figures[key]:,}{unit}" for key in ("min", "max"))
    if least == most:
        return [Entry(f"Always {most}", seeds=figures["highest"])]
    return [
        Entry(f"{highest}, up to {most}", seeds=figures["highest"]),
        Entry(f"{lowest}, down to {least}", seeds=figures["lowest"]),
    ]


def _progress(progress: Json | None) -> Iterator[Section]:
    if progress:
        entries = _ends(progress, "Nearest to the goal", "Furthest from it", "%")
        if progress["min"] < progress["max"]:
            entries.insert(0, Entry(_middle(progress, "%")))
        title = "How far lost games got, from the deal to the goal"
        yield Section(title, entries, counts=progress["counts"])


def _scores(score: Json | None, totals: Totals) -> Iterator[Section]:
    if score:
        entries = _ends(score, "Highest", "Lowest")
        if score["min"] < score["max"]:
            entries.insert(0, Entry(f"{_middle(score)} The mean is {score['mean']:,.1f}."))
        games = "the games with a line" if totals.player == "solver" else "all games, lost ones too"
        title = f"Score in {wording.unit(totals.book.score)}, of {games}"
        yield Section(title, entries, counts=score["counts"])


def _choices(report: Json) -> Section:
    choices, turns = report["choices"], report["turns"]
    forced = _share(choices["counts"].get("1", 0), turns)
    entries = [
        Entry(f"{_middle(choices)} The mean is {choices['mean']:,.1f}."),
        Entry(f"Of {counted(turns, 'turn', commas=True)}, {forced} had one legal move: forced."),
    ]
    return Section("Choices a turn", entries, counts=choices["counts"])


def _name(move: Json) -> str:
    return one_line(f"{move['name']} ({move['does']})" if move["automatic"] else move["name"])


def _moves(report: Json) -> Section:
    entries = [
        Entry(
            _name(each),
            (
                "" if each["automatic"] else _share(each["legal"], report["turns"]),
                f"{each['made']:,}",
                _share(each["games"], report["played"]),
            ),
            # A move that every game has needs no example.
            each["seeds"][:3] if each["games"] < report["played"] else (),
        )
        for each in report["moves"]
    ]
    title = "Moves" + ", in the games with a line" * (report["played"] < report["games"])
    return Section(title, entries, ("turns legal", "made", "in games"))


def _unused(report: Json) -> Section:
    found = [
        f"{_name(each)}: {'never made' if each['legal'] != 0 else 'never legal'}."
        for each in report["moves"]
        if not each["made"]
    ]
    never = {"lose": "never ended a game", "win": "never kept a game from being won"}
    found += [
        one_line(f"{each['of']}: {never.get(each['of'], 'made no difference')}: {each['rule']}")
        for each in report["rules"]
        if not each["games"]
    ]
    if any(not each["games"] and each["of"] not in never for each in report["rules"]):
        found.append("A rule makes no difference if it bars nothing, or only what others do.")
    nothing = ["Nothing: every move was made, and every rule made a difference."]
    return Section("Never came into play", [Entry(text) for text in found or nothing])
