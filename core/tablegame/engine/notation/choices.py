"""Reads a move with named choices, whose parts people give in any order and in short forms."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from tablegame.engine.moves.choosing import BETWEEN_SETS, Choosing, ChoosingMover, nth_from_top
from tablegame.engine.notation.spelling import read_end
from tablegame.form.choices import NamedChoice
from tablegame.table.position import NOTHING, Chosen, Move, Position, unflagged
from tablegame.table.zones import WAYS
from tablegame.text import listed, quote

_Part = tuple[NamedChoice, Chosen]


class ChoiceReader:
    def __init__(self, mover: ChoosingMover, position: Position, typed: Sequence[str]) -> None:
        """`typed` has the words after the move's name, in lower case."""
        self._mover, self._position = mover, position
        self._words = [word for word in typed if word != BETWEEN_SETS]
        breaks = (n for n, word in enumerate(typed) if word == BETWEEN_SETS)
        self._breaks = {at - n for n, at in enumerate(breaks)}
        self._ends = {word: read_end(word, mover.table) for word in self._words}

    def attempts(self) -> list[Move | str]:
        """For each way that the words can mean: in the order of the choices, or else in any."""
        mover, position = self._mover, self._position
        ways = [
            (chosen, way)
            for chosen, way in mover.ways(position)
            if sum(map(len, chosen)) == len(self._words)
            and self._breaks <= {0, *accumulate(map(len, chosen))}
            and self._match(self._words, list(self._parts(chosen)))
        ]
        ways = [each for each in ways if self._in_turn(each[0])] or ways
        return [mover.attempt(position, *each) for each in ways]

    def why_none(self) -> str:
        """Where the words are no way to choose at all."""
        mover, position, kind = self._mover, self._position, self._mover.kind
        if reason := mover.checker.refusal(kind.gates, position):
            return reason
        parts = {part for chosen, _ in mover.ways(position) for part in self._parts(chosen)}
        wanted = f"`{kind.name}` takes {listed(map(wants, kind.choices), 'and then')}"
        if not parts:
            return f"{wanted}, and there are not enough now."
        for word in self._words:
            if not any(self._fits(word, *part) for part in parts):
                return f"{quote(word)} can't be chosen: {wanted}."
        example = next(mover.moves(position), None)
        return f"{wanted}, as in `{example.text}`." if example else f"{wanted}."

    def _parts(self, chosen: Choosing) -> Iterator[_Part]:
        for choice, some in zip(self._mover.kind.choices, chosen, strict=True):
            yield from ((choice, each) for each in some)

    def _in_turn(self, chosen: Choosing) -> bool:
        words = self._words
        for choice, some in zip(self._mover.kind.choices, chosen, strict=True):
            own, words = words[: len(some)], words[len(some) :]
            if not choice.in_order:
                if not self._match(own, [(choice, each) for each in some]):
                    return False
            elif not all(self._fits(w, choice, each) for w, each in zip(own, some, strict=True)):
                return False
        return True

    def _match(self, words: Sequence[str], parts: list[_Part]) -> bool:
        """Whether each word can have a part of its own, by augmenting paths."""
        holders: dict[int, int] = {}

        def place(number: int, tried: set[int]) -> bool:
            for at, part in enumerate(parts):
                if at not in tried and self._fits(words[number], *part):
                    tried.add(at)
                    if at not in holders or place(holders[at], tried):
                        holders[at] = number
                        return True
            return False

        return all(place(number, set()) for number in range(len(words)))

    def _fits(self, word: str, choice: NamedChoice, chosen: Chosen) -> bool:
        if choice.sort == "value":
            labels = [label.lower() for label in choice.labels]
            exact = [label for label in labels if label in (word, WAYS.get(word))]
            begun = [each for each in labels if each.startswith(word) and not word.isdigit()]
            return labels[chosen.at] in (exact or begun)
        end = self._ends[word]
        if end is None or chosen.zone not in end.zones:
            return False
        ordered = self._mover.table.zones[chosen.zone].ordered
        pile = self._position.piles[chosen.zone]
        if end.piece == NOTHING:
            return choice.sort == "zone" or not ordered or chosen.at == len(pile) - 1
        if choice.sort == "zone":
            return pile[-1:] == (end.piece,)
        nth = nth_from_top(self._position, chosen) if ordered else end.nth
        return (end.piece, end.nth) == (unflagged(chosen.code), nth)


def wants(choice: NamedChoice) -> str:
    if choice.sort == "value":
        return listed(choice.labels, "or")
    if choice.where:
        words = choice.where.words
        return f"one of {words}" if words.startswith("the ") else f"a place of {words}"
    assert choice.selection
    return f"{how_many(choice)} of {choice.selection.words}"


def how_many(choice: NamedChoice) -> str:
    if choice.whole:
        return "all"
    if choice.least == choice.most:
        return str(choice.least)
    if choice.most >= choice.size:
        return f"{choice.least} or more" if choice.least else "any number"
    return f"{choice.least} to {choice.most}"
