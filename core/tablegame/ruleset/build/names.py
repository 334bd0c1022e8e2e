"""Resolves the names by which a ruleset refers to its pieces, attributes and zones."""

from collections import Counter
from collections.abc import Mapping, Sequence

from tablegame.ruleset.build.geometry import Geometry, phrase_in, unknown_relation
from tablegame.ruleset.read.nodes import Faults, Node
from tablegame.table.pieces import Piece, Pieces
from tablegame.table.zones import Zone, Zones
from tablegame.text import listed, quote, spell, unknown


class PieceNames:
    def __init__(self, pieces: Sequence[Piece], faults: Faults, *, sure: bool) -> None:
        self.all = list(dict.fromkeys(pieces))
        self.sure = sure
        """False if `pieces` had faults. An unknown name is then not reported again."""
        self.wild = [piece for piece in self.all if piece.stands_for]
        self._faults = faults
        kinds: dict[str, list[Piece]] = {}
        self._values: dict[str, dict[int | str, str]] = {}
        for piece in self.all:
            kinds.setdefault(piece.kind, []).append(piece)
            for attribute, value in piece.attributes.items():
                label = piece.labels.get(attribute, str(value))
                self._values.setdefault(attribute, {})[value] = label
        self._by_name = kinds | {"all": self.all} | {each.id: [each] for each in self.all} | kinds
        self._aliases = {alias: piece.id for piece in self.all for alias in piece.aliases}

    def values(self, attribute: str) -> list[int | str]:
        return list(self._values.get(attribute, ()))

    @property
    def attributes(self) -> list[str]:
        return list(self._values)

    def __contains__(self, name: str) -> bool:
        return name in self._by_name

    def by_word(self, node: Node) -> Pieces | None:
        """As `select`, but the value of just one attribute will do too, as `hearts` does."""
        word = str(node.value)
        owners = [name for name in self._values if word.lower() in self._spellings(name)]
        alone = len(owners) == 1 and word not in self
        return self.select(node.holding({owners[0]: node}) if alone else node)

    def attribute(self, node: Node, *, number: bool = False) -> str | None:
        name = str(node.value)
        if name not in self._values:
            self._fault(node, unknown("attribute", name, self._values))
            return None
        if number and not all(isinstance(value, int) for value in self._values[name]):
            self._faults.add(
                node,
                f"{quote(name)} must be a number for this rule. "
                "Give its values as numbers, as in {S: 1, M: 2, L: 3}.",
            )
            return None
        return name

    def select(self, node: Node, *, wild: bool = False) -> Pieces | None:
        """The pieces that a kind, an id, attribute values, or a list of those picks out.

        With `wild`, also those that can stand for such values.
        """
        found = [self._one(entry) for entry in node.entries]
        if wild and self.wild:
            found = [*map(self._with_wild, found, node.entries)]
        picks = [each for each in found if each]
        if not found and not node.damaged:
            self._faults.add(node, "name some pieces here: a kind, an id or {attribute: value}.")
        if not picks or len(picks) < len(found):
            return None
        ids = frozenset[str]().union(*(each.ids for each in picks))
        return Pieces(ids, listed((each.words for each in picks), "or"))

    def mentions(self, node: Node) -> Counter[str]:
        """How often a sound selection names each id, as `[a, a, b]` or `{pips: [1, 1, 2]}` do."""
        found: Counter[str] = Counter()
        for entry in node.entries:
            picked = self._one(entry)
            shares = dict.fromkeys(sorted(picked.ids if picked else ()), 1)
            for attribute, values in self._asked(entry).items():
                spellings = self._spellings(attribute)
                times = Counter(spellings[str(each.value).lower()] for each in values.entries)
                for piece in (each for each in self.all if each.id in shares):
                    shares[piece.id] *= times[piece[attribute]]
            found.update(shares)
        return found

    def _asked(self, entry: Node) -> dict[str, Node]:
        """Its attributes, without `kind`."""
        return {name: values for name, values in entry.fields.items() if name in self._values}

    def _with_wild(self, picked: Pieces | None, entry: Node) -> Pieces | None:
        if not (picked and self._asked(entry)):
            return picked
        wanted = {
            name: [self._spellings(name)[str(each.value).lower()] for each in values.entries]
            for name, values in self._asked(entry).items()
        }
        return Pieces(picked.ids | self._standing_for(wanted), picked.words)

    def _standing_for(self, wanted: Mapping[str, Sequence[int | str]]) -> set[str]:
        return {
            piece.id
            for piece in self.wild
            if any(all(way.get(n) in wanted[n] for n in wanted) for way in piece.stands_for)
        }

    def having(self, attribute: str, values: Sequence[int | str], *, wild: bool = False) -> Pieces:
        ids = frozenset(p.id for p in self.all if p.attributes.get(attribute) in values)
        ids |= self._standing_for({attribute: values}) if wild else set()
        labels = self._values[attribute]
        words = (labels[value] if isinstance(value, int) else value for value in values)
        return Pieces(ids, f"{attribute} {listed(words, 'or')}")

    def _one(self, node: Node) -> Pieces | None:
        if not isinstance(node.value, dict):
            name = spell(node.value)
            name = name if name in self._by_name else self._aliases.get(name, name)
            if name not in self._by_name:
                self._fault(node, self._unknown_piece(name))
                return None
            return Pieces(frozenset(piece.id for piece in self._by_name[name]), name)
        picks = [self._by_attribute(attribute, each) for attribute, each in node.fields.items()]
        if None in picks or node.damaged:
            return None
        ids = frozenset(p.id for p in self.all if all(each and p in each for each in picks))
        if not ids:
            self._fault(node, "no piece has all of these values.")
            return None
        return Pieces(ids, listed(picks) or "any piece")

    def _by_attribute(self, attribute: str, node: Node) -> Pieces | None:
        if attribute == "kind" and attribute not in self._values:
            return self.select(node)
        if self.attribute(Node(attribute, node.head)) is None:
            return None
        labels, spellings = self._values[attribute], self._spellings(attribute)
        for entry in node.entries:
            if str(entry.value).lower() not in spellings:
                known = (labels[value] if isinstance(value, int) else value for value in labels)
                self._fault(entry, unknown(attribute, entry.value, known))
                return None
        return self.having(attribute, [spellings[str(each.value).lower()] for each in node.entries])

    def _spellings(self, attribute: str) -> dict[str, int | str]:
        labels = self._values[attribute]
        by_label = {label.lower(): value for value, label in labels.items()}
        return by_label | {str(value).lower(): value for value in labels}

    def _unknown_piece(self, name: str) -> str:
        for attribute, labels in self._values.items():
            if name in labels.values() or name in labels:
                return f"{quote(name)} is a {attribute}. Write {{{attribute}: {name}}}."
        return unknown("piece", name, self._by_name)

    def _fault(self, node: Node, message: str) -> None:
        if self.sure:
            self._faults.add(node, message)


class ZoneNames:
    def __init__(
        self, zones: Sequence[Zone], kinds: Sequence[str], faults: Faults, *, sure: bool
    ) -> None:
        self.all, self._kinds = zones, kinds
        self.geometry = Geometry(zones)
        self.related = 0
        """How many related zones have been worked out."""
        self.sure = sure
        self.choices: Sequence[str] = ()
        """The names of the zones and pieces that are chosen in the move being built."""
        self._faults = faults
        # A kind may have no zones at all, as with `cells: 0`.
        self._by_name: dict[str, list[int]] = {kind: [] for kind in kinds}
        for number, zone in enumerate(zones):
            self._by_name[zone.kind].append(number)
            self._by_name.setdefault(zone.name, [number])

    def __contains__(self, name: str) -> bool:
        return name in self._by_name

    def select(self, node: Node) -> tuple[int, ...]:
        numbers: list[int] = []
        for entry in node.entries:
            name = spell(entry.value)
            if name in self._by_name:
                numbers += self._by_name[name]
            elif "," in name:
                self._faults.add(entry, f"a list needs brackets: [{name}].")
            elif " from " in name:
                numbers += self._from_one_side(entry, name)
            elif " to " in name or phrase_in(name):
                numbers += self._described(entry, name)
            elif self.sure or not name[-1:].isdigit():
                self._faults.add(entry, self._unknown(name))
        return tuple(dict.fromkeys(numbers))

    def one(self, node: Node) -> int | None:
        numbers = self.select(node)
        if len(numbers) == 1:
            return numbers[0]
        if self.sure and (numbers or spell(node.value) in self):
            example = f", such as {self.all[numbers[0]]}" if numbers else ""
            self._faults.add(
                node, f"{quote(node.value)} is {len(numbers)} zones. Name one zone{example}."
            )
        return None

    def named(self, node: Node) -> Zones:
        zones = tuple(self.all[number] for number in self.select(node))
        words = listed((entry.value for entry in node.entries), "or")
        return Zones(frozenset(zone.name for zone in zones), words, zones)

    def _from_one_side(self, entry: Node, text: str) -> list[int]:
        """`board from w`: row after row, each from its left end."""
        grid, _, side = text.rpartition(" from ")
        zones = self.select(entry.holding(grid))
        if side not in ("n", "e", "s", "w") or any(self.all[zone].row is None for zone in zones):
            self._faults.add(entry, "`from` takes a grid and n, e, s or w, as in `board from w`.")
            return []
        return [zone for line in self.geometry.lines(zones, side) for zone in line]

    def _described(self, entry: Node, text: str) -> tuple[int, ...]:
        """A range such as `a1 to c3`, or a phrase such as `row of a1`."""
        phrase = phrase_in(text)
        if phrase is None:
            ends = [self.one(entry.holding(each.strip())) for each in text.split(" to ", 1)]
            if ends[0] is None or ends[1] is None:
                return ()
            if not (span := self.geometry.span(ends[0], ends[1])):
                self._faults.add(entry, "both ends of a range must be zones of one kind.")
            return span
        if phrase.subject in ("source", "target") and phrase.subject not in self:
            self._faults.add(entry, self._unknown(phrase.subject))
            return ()
        related = self.geometry.related(phrase)
        if related is None:
            self._faults.add(entry, unknown_relation(phrase))
            return ()
        return tuple(
            n for zone in self.select(entry.holding(phrase.subject)) for n in related(zone)
        )

    def _unknown(self, name: str) -> str:
        if name in ("source", "target"):
            return f"{quote(name)} can't stand here. For a range, write [source, between, target]."
        if name in ("piece", "other"):
            return (
                f"{quote(name)} is no zone. Lay a move's own piece down with `put`; `piece` can be "
                "moved or turned by name only directly within an `each` over pieces."
            )
        if name in self.choices:
            return f"the choice {quote(name)} can't stand here: this takes fixed zones."
        if " in " in name or " of " in name:
            return f"{quote(name)} selects pieces. Only zones can stand here, or in a list."
        kind = name.rstrip("0123456789")
        if kind != name and self._by_name.get(kind):
            last = self.all[self._by_name[kind][-1]]
            return f"there is no zone {quote(name)}. The last of its kind is {quote(last)}."
        kinds = self._kinds
        return unknown("zone", name, self._by_name if kind != name else kinds)
