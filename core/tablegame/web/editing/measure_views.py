"""A measurement as the page draws it. The words and figures are those of `simulate`."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from tablegame.simulation.report.sections import Section, gaps, paired, sections
from tablegame.simulation.results import wording
from tablegame.simulation.results.totals import Totals
from tablegame.simulation.workers.work import MAX_MOVES
from tablegame.text import one_line
from tablegame.web.games.views import Json

OWN = "this text"
_CALLED = {"parent": "its parent", "original": "the original", "as saved": "the saved file"}


def summary(roles: list[str], totals: list[Totals], games: int, remarks: list[str]) -> Json:
    """The text's own lines come first here, though they are played last."""
    size = len(totals) // len(roles)
    groups = {role: totals[n * size : (n + 1) * size] for n, role in enumerate(roles)}
    shown = list(groups.items())[:: -1 if OWN in groups else 1]
    return {
        "done": sum(each.games for each in totals) / (games * len(totals)),
        "says": f"{wording.extent(totals, 1, games)} {wording.sight(totals)}",
        "remarks": [*remarks, *wording.remarks(totals, MAX_MOVES)],
        "lines": [_line(role, each) for role, group in shown for each in group],
        "comparisons": [
            *_paired(roles, groups[roles[-1]]),
            *(_gaps(role, group) for role, group in shown if size > 1),
        ],
    }


def _line(role: str, totals: Totals) -> Json:
    book = totals.book
    changed = {n: value for n, value in book.changed.items() if not role.startswith(f"{n}=")}
    found = [
        _section(each, [[(role, totals.player)]] * len(each.entries)) for each in sections(totals)
    ]
    return (
        totals.as_json()
        | {"role": role, "name": one_line(book.name), "rate": wording.rate(totals)}
        | {"counts": wording.unit(book.score), "changed": changed}
        | {"unscored": _unscored(totals), "sections": found, "endings": totals.endings}
    )


def _section(section: Section, games: Sequence[Sequence[tuple[str, str]]]) -> Json:
    """Each entry's seeds are of the games of one or two roles and players."""
    entries = [
        {"text": each.text, "figures": each.figures, "seeds": list(map(str, each.seeds)), "of": of}
        for each, of in zip(section.entries, games, strict=True)
    ]
    return section._asdict() | {"entries": entries}


def _paired(roles: list[str], own: list[Totals]) -> Iterator[Json]:
    for each in own:
        if each.pairing:
            section = paired(each.pairing, _CALLED.get(roles[0], roles[0]), roles[-1])
            title = section.title + f", {each.player}" * (len(own) > 1)
            games = [(role, each.player) for role in reversed(roles)]
            yield _section(section._replace(title=title), [games] * len(section.entries))


def _gaps(role: str, group: list[Totals]) -> Json:
    section = gaps(group)
    games = [[(role, each.player), (role, before.player)] for before, each in pairwise(group)]
    return _section(section._replace(title=f"{section.title}: {role}"), games)


def _unscored(totals: Totals) -> str:
    """Why there are no scores, if there are none."""
    if totals.scores or not totals.games:
        return ""
    lost = "can't be won" if totals.player == "solver" else "lost"
    causes = {lost: "lost", "given up": "given up", "not solved in time": "unknown"}
    found = [f"{n:,} {cause}" for cause, ending in causes.items() if (n := totals.endings[ending])]
    return f"No game has a score: {', '.join(found)}."
