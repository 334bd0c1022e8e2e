"""What players call pieces, such as "a red king". It goes by which they are, not by spelling."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import combinations

from tablegame.errors import PluginError
from tablegame.form.effects import Become, nested
from tablegame.hooks.faces import Face
from tablegame.hooks.symbols import SYMBOLS
from tablegame.play.view.scene import Seen, bare_position, piece_name, seen_in
from tablegame.play.words.nouns import Noun, all_of, is_plain, noun, spaced
from tablegame.ruleset import limits
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table.pieces import Piece

_FEW_KINDS = 2
_MOST_ATTRIBUTES = 8
"""Only so many are tried together, or a ruleset with dozens would be slow to word."""


class PieceWords:
    def __init__(self, book: Rulebook) -> None:
        table = book.table
        self.all = [table.pieces[code] for code in table.piece_codes.values()]
        self.copies = Counter(table.pieces[code].id for code in table.full_set)
        self.spares = _spares(book, self.copies)
        self.faces = {piece.id: _face(book, piece) for piece in self.all}
        self._looks = book.faces
        self.kinds: dict[str, list[Piece]] = {}
        for piece in self.all:
            self.kinds.setdefault(piece.kind, []).append(piece)
        self.noun = self._general()
        self._known: dict[frozenset[str], list[Noun]] = {}

    def _general(self) -> Noun:
        first, *others = self.kinds or [""]
        if not others and is_plain(first):
            return noun(first)
        cards = all(face.shape == "card" for face in self.faces.values())
        return noun("card" if cards and not {"tile", "die", "dice"} & {*self.kinds} else "piece")

    def kind(self, kind: str) -> Noun:
        if len(self.kinds) == 1:
            return self.noun
        if kind == self.noun.one:
            # "Cards" would mean them all. The name of their face may tell these apart.
            look, _, last = self._looks[kind].part.name.rpartition("-")
            return self.noun.around(f"{look if look and last == kind else 'ordinary'} ")
        if is_plain(kind) and self.noun.one == "piece":
            return noun(kind)
        return self.noun.around(f"{spaced(kind)} ")

    def several(self, ids: Collection[str]) -> bool:
        """Whether it takes more than one noun to name these."""
        return len(self._named(ids)) > 1

    def _named(self, ids: Collection[str]) -> list[Noun]:
        ids = frozenset(ids)
        if ids not in self._known:
            self._known[ids] = self._nouns([piece for piece in self.all if piece.id in ids])
        return self._known[ids]

    def name(self, piece: Piece) -> str:
        return piece_name(Seen(piece, self.faces[piece.id])).removeprefix("the ")

    def say(self, ids: Collection[str], form: str = "a") -> str:
        """In the form `a` (an ace), `one` (ace) or `all` (aces).

        The form `is` is as `a`, but has "red" for "a red card".
        """
        nouns = self._named(ids)
        if form == "is" and len(nouns) == 1:
            before = nouns[0].one.removesuffix(f" {self.noun.one}")
            if {*before.replace(",", "").split()} - {"or"} <= {*map(colour, self.all)}:
                return before
        if form == "all":
            return all_of(each.many for each in nouns)
        return all_of((each.one if form == "one" else each.a for each in nouns), "or")

    def _nouns(self, chosen: list[Piece]) -> list[Noun]:
        if len(chosen) == len(self.all):
            return [self.noun]
        tame = [piece for piece in chosen if not piece.is_joker]
        if 0 < len(tame) < len(chosen) and {*chosen} != {*self.kinds[tame[0].kind]}:
            return [*self._nouns(tame), self.noun.around("wild ")]
        shares = {kind: [p for p in chosen if p.kind == kind] for kind in self.kinds}
        whole = all(share in ([], self.kinds[kind]) for kind, share in shares.items())
        whole &= sum(map(bool, shares.values())) <= _FEW_KINDS
        if not whole and (found := self._by_attributes(chosen, self.all, self.noun)):
            return found
        nouns = []
        for kind, share in shares.items():
            if share == self.kinds[kind]:
                nouns.append(self.kind(kind))
            elif share:
                found = self._by_attributes(share, self.kinds[kind], self.kind(kind))
                nouns += found or map(self._alone, share)
        return nouns

    def _alone(self, piece: Piece) -> Noun:
        name = self.name(piece)
        return Noun(name, f"{name} {self.noun.many}", self.copies[piece.id] == 1)

    def _by_attributes(self, chosen: list[Piece], among: list[Piece], base: Noun) -> list[Noun]:
        """By the fewest values of the fewest attributes that pick out just these, if any do."""
        if len(chosen) == 1 and "name" in chosen[0].look:
            return [self._alone(chosen[0])]
        shared = shared_attributes(chosen)
        named = tuple(name for name in shared if name in chosen[0].names)
        # One piece is called by all of its names, even where fewer would do.
        least = len(named) if len(chosen) == 1 and named else 1
        for size in range(least, 4):
            fitting = []
            for names in [named] if size == least > 1 else combinations(shared, size):
                values = {name: {piece[name]: piece for piece in chosen} for name in names}
                picked = (all(p.attributes.get(n) in values[n] for n in names) for p in among)
                if sum(picked) == len(chosen):
                    fitting.append(values)
            if fitting:
                best = min(fitting, key=lambda values: sum(map(len, values.values())))
                unique = len(chosen) == 1 == self.copies[chosen[0].id]
                return [each._replace(unique=unique) for each in _described(best, base)]
        return []


def colour(piece: Piece) -> str:
    return str(piece.attributes.get("color", piece.attributes.get("colour", "")))


def shared_attributes(pieces: Sequence[Piece]) -> list[str]:
    names = [n for n in pieces[0].attributes if all(n in piece.attributes for piece in pieces)]
    names = [name for name in names if name not in ("name", "text")]
    return names[:_MOST_ATTRIBUTES]


def value_word(piece: Piece, attribute: str) -> str:
    value = piece[attribute]
    if isinstance(value, str):
        return value
    return piece.names.get(attribute) or piece.labels.get(attribute, str(value))


def _described(values: dict[str, dict[int | str, Piece]], base: Noun) -> list[Noun]:
    """`values` has, for each attribute, a piece with each of its values."""
    nouns, before, after, whose = [base], "", "", []
    for name, models in values.items():
        called = [piece.names.get(name, "") for piece in models.values()]
        words = all_of((value_word(piece, name) for piece in models.values()), "or")
        if all(called) and nouns == [base]:
            nouns = list(map(noun, called))
        elif all(called):
            after += f" of {words}"
        elif name == "symbol" and nouns == [base] and all(value in SYMBOLS for value in models):
            nouns = [noun(str(value)) for value in models]
        elif name in ("color", "colour") and all(is_plain(str(value)) for value in models):
            before = f"{words} "
        else:
            whose.append(f"whose {spaced(name)} is {words}")
    after += f" {all_of(whose)}" * bool(whose)
    return [each.around(before, after) for each in nouns]


def _spares(book: Rulebook, copies: Counter[str]) -> Counter[str]:
    """How many more of each are needed, for every piece that could become one to do so."""
    table = book.table
    effects = nested(effect for kind in book.footprints for effect in kind.effects)
    changes = [each for each in effects if isinstance(each, Become)]
    outcomes = {code for each in changes for code in (each.faces or each.into.values())}
    families = Counter(map(table.family, table.full_set))
    most = max(1, limits.PIECES // max(1, len(outcomes)))
    return (
        Counter(
            {table.pieces[c].id: min(most, families[table.family(c)]) for c in sorted(outcomes)}
        )
        - copies
    )


def _face(book: Rulebook, piece: Piece) -> Face:
    code = book.table.piece_codes[piece.id.lower()]
    try:
        return seen_in(book, bare_position(book), code).face or Face(piece.id)
    except PluginError:
        # Drawing the table says what is wrong with the plugin.
        return Face(piece.id)
