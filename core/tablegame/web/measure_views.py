"""A measurement as the page draws it. The words and figures are those of `simulate`."""

from collections.abc import Sequence
from itertools import pairwise

from tablegame.simulation import wording
from tablegame.simulation.sections import Entry, Section, gaps, sections
from tablegame.simulation.totals import Totals
from tablegame.simulation.work import MAX_MOVES
from tablegame.text import counted, one_line
from tablegame.web.views import Json

OWN = "this text"
_CALLED = {"parent": "its parent", "original": "the original", "as saved": "the saved file"}
_SEEDS_SHOWN = 10


def summary(roles: list[str], totals: list[Totals], games: int, remarks: list[str]) -> Json:
    """The text's own lines come first here, though they are played last."""
    size = len(totals) // len(roles)
    groups = {role: totals[n * size : (n + 1) * size] for n, role in enumerate(roles)}
    shown = list(reversed(groups.items()))
    return {
        "done": sum(each.games for each in totals) / (games * len(totals)),
        "says": f"{wording.extent(totals, 1, games)} {wording.sight(totals)}",
        "remarks": [*remarks, *wording.remarks(totals, MAX_MOVES)],
        "lines": [_line(role, each) for role, group in shown for each in group],
        "comparisons": [
            *_paired(roles, groups[OWN]),
            *(_gaps(role, group) for role, group in shown if size > 1),
        ],
    }


def _line(role: str, totals: Totals) -> Json:
    book = totals.book
    found = [
        _section(each, [[(role, totals.player)]] * len(each.entries)) for each in sections(totals)
    ]
    return (
        totals.as_json()
        | {"role": role, "name": one_line(book.name), "rate": wording.rate(totals)}
        | {"counts": wording.unit(book.score), "changed": book.changed}
        | {"unscored": _unscored(totals), "sections": found}
    )


def _section(section: Section, games: Sequence[Sequence[tuple[str, str]]]) -> Json:
    """Each entry's seeds are of the games of one or two roles and players."""
    entries = [
        {"text": each.text, "figures": each.figures, "seeds": list(map(str, each.seeds)), "of": of}
        for each, of in zip(section.entries, games, strict=True)
    ]
    return section._asdict() | {"entries": entries}


def _paired(roles: list[str], own: list[Totals]) -> list[Json]:
    entries = [
        Entry(
            f"{each.player}: {counted(each.pairing.changed, 'seed', commas=True)} changed",
            wording.difference(each.pairing),
            each.pairing.seeds[:_SEEDS_SHOWN],
        )
        for each in own
        if each.pairing
    ]
    title = f"Seed by seed: this text against {_CALLED.get(roles[0])}"
    section = Section(title, entries, ("points", "95% interval"))
    games = [[(role, each.player) for role in reversed(roles)] for each in own]
    return [_section(section, games)] if entries else []


def _gaps(role: str, group: list[Totals]) -> Json:
    section = gaps(group)
    games = [[(role, each.player), (role, before.player)] for before, each in pairwise(group)]
    return _section(section._replace(title=f"{section.title}: {role}"), games)


def _unscored(totals: Totals) -> str:
    """Why there are no scores, if there are none."""
    if totals.scores or not totals.games:
        return ""
    lost = "can't be won" if totals.player == "solver" else "lost or given up"
    causes = {lost: "lost", "not solved in time": "unknown"}
    found = [f"{n:,} {cause}" for cause, status in causes.items() if (n := totals.counts[status])]
    return f"No game has a score: {', '.join(found)}."
