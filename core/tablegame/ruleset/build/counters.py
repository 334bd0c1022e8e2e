"""Builds the `counters` of a ruleset, and resolves their names."""

from tablegame.ruleset.read.nodes import Faults, Node
from tablegame.table.counters import PHASE, Counter
from tablegame.table.position import SCORE
from tablegame.text import quote, unknown


class CounterNames:
    def __init__(self, faults: Faults) -> None:
        self._faults = faults
        self.all = [Counter("score", "moves"), Counter("redeals", "redeals", shown=False)]

    def declare(self, score: Node, section: Node, phases: Node) -> None:
        self.all[SCORE] = self._counter("score", score, score.get("name", "moves"))
        for name, node in section.fields.items():
            settings = node if node.fields else node.holding({"start": node})
            label = settings.get("name", name.replace("_", " "))
            self.add(self._counter(name, settings, label), node)
        if names := tuple(str(entry.value) for entry in phases.entries):
            self.add(Counter(PHASE, PHASE, 0, 0, len(names) - 1, values=names), phases)
        if len(set(names)) < len(names):
            self._faults.add(phases, "a phase is named twice. Keep one.")

    def phases(self, node: Node) -> tuple[int, tuple[int, ...]]:
        """The counter that tells the phase, and its values for some names."""
        number = next((n for n, counter in enumerate(self.all) if counter.values), SCORE)
        names = self.all[number].values
        for entry in (entry for entry in node.entries if entry.value not in names):
            advice = "A new one goes under `phases`."
            self._faults.add(entry, f"{unknown('phase', entry.value, names)} {advice}")
        return number, tuple(
            n for n, name in enumerate(names) if any(e.value == name for e in node.entries)
        )

    def add(self, counter: Counter, node: Node) -> int:
        if self._find(counter.name) is not None:
            self._faults.add(
                node.head, f"a counter is named {quote(counter.name)} already. Rename one."
            )
        self.all.append(counter)
        return len(self.all) - 1

    def number(self, node: Node) -> int | None:
        """With no name, the score."""
        number = SCORE if node.value is None else self._find(str(node.value))
        if number is None:
            problem = unknown("counter", node.value, (counter.name for counter in self.all))
            self._faults.add(node, f"{problem} A new one goes under `counters`.")
        return number

    def _find(self, name: str) -> int | None:
        names = [counter.name for counter in self.all]
        if name in names:
            return names.index(name)
        return SCORE if name == self.all[SCORE].label else None

    def _counter(self, name: str, node: Node, label: str) -> Counter:
        start, least, most = node["start"].value or 0, node.get("min"), node.get("max")
        start = self.all[SCORE].start if (like_score := start == "score") else start
        counter = Counter(name, label, start, least, most, node.get("show", True), like_score)
        if counter.kept(start) != start or (None not in (least, most) and least > most):
            problem = f"{quote(name)} starts at {start}, outside its `min` and `max`. Set `start`."
            self._faults.add(node.head, problem)
        return counter
