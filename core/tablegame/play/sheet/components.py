"""What a player needs in hand: the pieces, and something to count with."""

from collections.abc import Callable, Iterable
from itertools import combinations
from math import prod

from tablegame.play.sheet.entries import Entry, lines
from tablegame.play.words.nouns import all_of, capital, spaced
from tablegame.play.words.piece_words import colour, shared_attributes, value_word
from tablegame.play.words.vocabulary import Words
from tablegame.table.counters import Counter
from tablegame.table.pieces import Piece
from tablegame.table.position import OWN
from tablegame.text import counted, one_line

_MOST_GROUPS = 3
_DECK = 52
_DRAWN = ("name", "text", "symbol")


def components(words: Words) -> list[Entry]:
    """To be asked last, when it is known which counters the rules speak of."""
    entries = [
        _kind(kind, [piece for piece in pieces if not piece.is_joker] or pieces, words)
        for kind, pieces in words.pieces.kinds.items()
    ]
    entries += _wild(words)
    # Places that lie one way or the other, under pieces that are no cards, are cards themselves.
    oriented = sum(zone.orientation is not None for zone in words.table.zones)
    if oriented and words.noun.one != "card":
        entries.append(Entry(f"Any {oriented} cards, or a mat, to mark the places."))
    numbers = sorted(n for n in words.read | words.changed if n >= OWN - 1)
    numbers = [number for number in numbers if not words.table.counters[number].values]
    counts = (
        f"{capital(words.counter(n))} starts at {counter.start}. {bounds(counter)}"
        for n in numbers
        for counter in [words.table.counters[n]]
    )
    keeping = "Pencil and paper, for the score"
    return [
        *entries,
        Entry(f"{keeping} and for these:", lines(*counts)) if numbers else Entry(f"{keeping}."),
    ]


def _wild(words: Words) -> list[Entry]:
    names, entries = words.pieces, []
    groups: dict[tuple[bool, tuple[str, ...]], list[Piece]] = {}
    for piece in (each for each in names.all if each.stands_for):
        ways = piece.stands_for
        free = dict.fromkeys(n for way in ways for n in way if way[n] != piece.attributes.get(n))
        free = {name: None for name in free if name not in ("name", "text")}
        added = piece.is_joker and not all(each.is_joker for each in names.kinds[piece.kind])
        groups.setdefault((added, tuple(free)), []).append(piece)
    for (added, attributes), pieces in groups.items():
        count, ids = sum(names.copies[piece.id] for piece in pieces), [piece.id for piece in pieces]
        who = names.noun.around("wild ").counted(count) if added else names.say(ids, "all")
        entries.append(
            Entry(
                f"{capital(who)}{'' if added else ' are wild'}. For each rule in turn, a wild "
                f"{names.noun.one} has any {all_of(map(spaced, attributes))} that suits you."
            )
        )
    return entries


def bounds(counter: Counter) -> str:
    limits = {"below": counter.least, "above": counter.most}
    said = " or ".join(f"{way} {limit}" for way, limit in limits.items() if limit is not None)
    return said and f"It never goes {said}."


def _kind(kind: str, pieces: list[Piece], words: Words) -> Entry:
    names, copies = words.pieces, words.pieces.copies
    dealt = [piece for piece in pieces if copies[piece.id]]
    spare = [piece for piece in pieces if names.spares[piece.id]]
    called = names.kind(kind)
    if standard := all(names.faces[piece.id].standard for piece in pieces):
        called = called._replace(one="standard playing card", many="standard playing cards")
    total = sum(copies[piece.id] for piece in pieces)
    points = (_by_values(dealt, words) or _one_by_one(dealt, words)) if dealt else []
    decks = {copies[piece.id] for piece in pieces}
    if standard and len(pieces) == _DECK and len(decks) == 1 and total:
        called = called.around(after=f" ({counted(decks.pop(), 'full deck')}, without jokers)")
        points = points[1:] if _by_values(dealt, words) else points
    if dealt and not standard and _by_values(dealt, words):
        points += _key(dealt, words)
    points += _texts(pieces, words)
    if spare:
        each = all_of(f"{names.spares[piece.id]} of {_named(piece, words)}" for piece in spare)
        points.append(f"Spares, kept aside for when one is replaced by another: up to {each}.")
    text = called.counted(total) if total else capital(called.many)
    return Entry(text + (":" if points else "."), lines(*points))


def _texts(pieces: list[Piece], words: Words) -> list[str]:
    """What the cards say. Those that say the same are named together."""
    groups: dict[str, list[str]] = {}
    for piece in pieces:
        if body := piece.look.get("text"):
            groups.setdefault(one_line(body), []).append(piece.id)
    return [f"{capital(words.pieces.say(ids, 'one'))}: {body}" for body, ids in groups.items()]


def _by_values(pieces: list[Piece], words: Words) -> list[str]:
    """As combinations of attributes, such as each rank in each suit. Empty if they are not."""
    attributes, copies = shared_attributes(pieces), words.pieces.copies
    if any(len(piece.attributes) > len(attributes) for piece in pieces):
        return []
    for size in (1, 2, 3, 4):
        for keys in combinations(attributes, size):
            if len({tuple(piece[key] for key in keys) for piece in pieces}) < len(pieces):
                continue
            if size == 1:
                return []
            groups = _groups(pieces, keys, words)
            others = [_derived(name, keys, pieces) for name in attributes if name not in keys]
            if not groups or not all(others):
                return []
            said = [
                f"{copies[group[0].id]} of each combination of "
                f"{all_of(f'{spaced(key)} ({_values(group, key)})' for key in keys)}."
                for group in groups
            ]
            return [*said, *filter(None, (_numbers(key, pieces) for key in keys)), *others]
    return []


def _key(pieces: list[Piece], words: Words) -> list[str]:
    """How to read the ids, for pieces that show nothing else."""
    faces = [words.pieces.faces[piece.id] for piece in pieces]
    if any(f.name or f.panels or f.text != p.id for f, p in zip(faces, pieces, strict=True)):
        return []
    labels = {
        key: {p.labels.get(key, str(p[key])): value_word(p, key) for p in pieces}
        for key in shared_attributes(pieces)
        if all(p.labels.get(key, str(p[key])) in p.id for p in pieces)
    }
    if len({tuple(piece[key] for key in labels) for piece in pieces}) < len(pieces):
        return [f"They are marked {all_of(_named(piece, words) for piece in pieces)}."]
    model, parts = pieces[-1], []
    for key, meanings in labels.items():
        short = [f"{label} for {word}" for label, word in meanings.items() if label != word]
        parts.append(spaced(key) + f" ({', '.join(short)})" * bool(short))
    example = all_of(f"{spaced(key)} {value_word(model, key)}" for key in labels)
    return [f"Each is marked with its {all_of(parts)}. So {model.id} has {example}."]


def _groups(pieces: list[Piece], keys: tuple[str, ...], words: Words) -> list[list[Piece]]:
    """A few groups, each of which has every combination of its values equally often."""
    shares: dict[object, list[Piece]] = {}
    for piece in pieces:
        shares.setdefault(piece[keys[-1]], []).append(piece)
    groups: dict[object, list[Piece]] = {}
    for share in shares.values():
        alike = frozenset(tuple(piece[key] for key in keys[:-1]) for piece in share)
        groups.setdefault(alike, []).extend(share)
    whole = all(
        len(group) == prod(len({piece[key] for piece in group}) for key in keys)
        and len({words.pieces.copies[piece.id] for piece in group}) == 1
        for group in groups.values()
    )
    return list(groups.values()) if whole and len(groups) <= _MOST_GROUPS else []


def _values(
    pieces: list[Piece], attribute: str, join: Callable[[Iterable[str]], str] = ", ".join
) -> str:
    if all(isinstance(piece[attribute], int) for piece in pieces):
        pieces = sorted(pieces, key=lambda piece: piece[attribute])
    return join(dict.fromkeys(value_word(piece, attribute) for piece in pieces))


def _numbers(attribute: str, pieces: list[Piece]) -> str:
    """What the values that have names count as."""
    named = {
        p[attribute]: value_word(p, attribute) for p in pieces if isinstance(p[attribute], int)
    }
    said = [f"{word} is {value}" for value, word in sorted(named.items()) if word != str(value)]
    return f"In {spaced(attribute)}, {all_of(said)}." if said else ""


def _derived(attribute: str, keys: tuple[str, ...], pieces: list[Piece]) -> str:
    """How an attribute follows from one of some others; empty if it does not."""
    for key in keys:
        if len({(p[key], p[attribute]) for p in pieces}) > len({p[key] for p in pieces}):
            continue
        same = [p for p in pieces if p[key] == p[attribute]]
        groups: dict[object, list[Piece]] = {}
        for piece in (p for p in pieces if p[key] != p[attribute]):
            groups.setdefault(piece[attribute], []).append(piece)
        said = [f"{value} for {_values(group, key, all_of)}" for value, group in groups.items()]
        said += [f"{'otherwise ' * bool(said)}the same as its {spaced(key)}"] * bool(same)
        return f"{capital(spaced(attribute))} is {'; '.join(said)}."
    return ""


def _one_by_one(pieces: list[Piece], words: Words) -> list[str]:
    if len(pieces) == 1 and not pieces[0].attributes:
        return []
    groups: dict[int, list[str]] = {}
    for piece in pieces:
        groups.setdefault(words.pieces.copies[piece.id], []).append(_named(piece, words))
    said = [f"{n}{' each' * (len(names) > 1)} of {all_of(names)}." for n, names in groups.items()]
    if any(len(row) > 1 for piece in pieces for row in words.pieces.faces[piece.id].panels):
        said.append("In brackets are the parts of its face, row by row from the top left.")
    return said


def _named(piece: Piece, words: Words) -> str:
    face, name = words.pieces.faces[piece.id], words.pieces.name(piece)
    if any(len(row) > 1 for row in face.panels):
        return f"{name} ({'/'.join(''.join(part.text for part in row) for row in face.panels)})"
    facts = [
        str(value) if spaced(key) == "colour" else f"{spaced(key)} {value}"
        for key, value in piece.attributes.items()
    ]
    if face.title and face.name:
        rest = [
            fact for key, fact in zip(piece.attributes, facts, strict=True) if key not in _DRAWN
        ]
        rest = [fact for fact in rest if fact.split()[-1] not in name.split()]
        return name + f" ({', '.join(rest)})" * bool(rest)
    if [*map(str, piece.attributes.values())] == [name]:
        return name
    if facts == [colour(piece)] != [name] and not face.name:
        return f"{facts[0]} (marked {name})"
    return f"{name} ({', '.join(facts)})" if facts and not face.name else name
