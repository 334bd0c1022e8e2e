"""Builds the `pieces` of a ruleset, and their faces."""

import itertools
import math
import re
from collections.abc import Container
from dataclasses import replace

from tablegame.form.conditions import Rule
from tablegame.hooks.faces import Face
from tablegame.hooks.inputs import Role
from tablegame.ruleset import limits
from tablegame.ruleset.build.binding import Binder
from tablegame.ruleset.build.looks import SLOT, dressed, shared_out
from tablegame.ruleset.build.names import PieceNames
from tablegame.ruleset.read.nodes import Faults, Node
from tablegame.table.pieces import MissingAttributeError, Piece
from tablegame.text import listed, quote, unknown

_ID = re.compile(r"\w[\w+-]{0,31}")
_TOO_MANY = f"this takes the pieces past the limit of {limits.PIECES:,}."


def build_pieces(section: Node, binder: Binder) -> list[Piece]:
    """Those that are dealt. With `copies: 0`, a piece is known, for another to change into."""
    faults = binder.faults
    before = len(faults)
    sure = not section.damaged
    pieces: list[Piece] = []
    known: list[Piece] = []
    by_id: dict[str, Piece] = {}
    for kind, node in section.fields.items():
        made = _kind(kind, node, binder)
        sure = sure and bool(made)
        given = shared_out(node["copies"], made, faults)
        copies = [given[piece.id].value if piece.id in given else 1 for piece in made]
        if "dealt" in node and "copies" in node:
            faults.add(node["dealt"].head, "use only one of `copies` and `dealt`.")
        count = node.get("dealt", sum(copies))
        jokers = _jokers(kind, node["wild"], by_id)
        if max(len(pieces) + count, len(known) + len(made)) + len(jokers) > limits.PIECES:
            faults.stop(node.head, _TOO_MANY)
        for piece in (*made, *jokers[:1]):
            twin = by_id.setdefault(piece.id.lower(), piece)
            if not _ID.fullmatch(piece.id):
                problem = "can't be an id. Use up to 32 letters, digits, _, + and -."
            elif twin != piece or twin.attributes != piece.attributes:
                problem = f"is already the id of a different {twin.kind}. Give each its own."
            else:
                continue
            faults.add(node["id"].place, f"{quote(piece.id)} {problem}")
            break
        if "dealt" in node:
            pieces += itertools.islice(itertools.cycle(made), count)
        else:
            rounds = range(max(copies, default=0))
            pieces += (p for n in rounds for p, most in zip(made, copies, strict=True) if n < most)
        pieces += jokers
        known += (*made, *jokers[:1])
    wild = _wild(section, known, faults) if sure else {}
    known, pieces = ([wild.get(piece.id, piece) for piece in each] for each in (known, pieces))
    binder.pieces = PieceNames(known, faults, sure=sure and len(faults) == before)
    return pieces


def _jokers(kind: str, wild: Node, taken: Container[str]) -> list[Piece]:
    """Those that `wild: N` adds to a kind."""
    id = f"wild-{kind}" if "wild" in taken else "wild"
    look = {"name": "wild", "symbol": "star", "color": "purple"}
    return [Piece(id, kind=kind, look=look)] * (wild.value if type(wild.value) is int else 0)


def _wild(section: Node, known: list[Piece], faults: Faults) -> dict[str, Piece]:
    """By id. Each stands for the tame pieces of its kind or, if there are none, of any kind."""
    chosen: dict[Piece, Node] = {}
    for kind, node in section.fields.items():
        wild, own = node["wild"], [piece for piece in known if piece.kind == kind]
        if type(wild.value) is int:
            own = own[-1:] if wild.value else []
        elif "pieces" in wild:
            picked = PieceNames(own, faults, sure=True).select(wild["pieces"])
            own = [piece for piece in own if picked and piece in picked]
        if wild.value not in (None, False):
            chosen |= dict.fromkeys(own, wild)
    tame = [piece for piece in known if piece not in chosen and piece.attributes]
    names, found = PieceNames(tame, faults, sure=True), {}
    for piece, wild in chosen.items():
        free = [names.attribute(each) for each in wild["in"].entries]
        models = [each for each in tame if all(name in each.attributes for name in free)]
        ways = dict.fromkeys(
            tuple(pair for pair in model.attributes.items() if not free or pair[0] in free)
            for model in [each for each in models if each.kind == piece.kind] or models
        )
        if not ways and None not in free:
            faults.add(wild.head, "no other piece has attributes that a wild one could stand for.")
        own_way = [piece.attributes] if free and set(free) <= piece.attributes.keys() else []
        stands_for = (*own_way, *({**piece.attributes, **dict(way)} for way in ways))
        found[piece.id] = replace(piece, stands_for=stands_for)
    return found


def build_faces(section: Node, binder: Binder) -> dict[str, Rule]:
    faces = {}
    for kind, node in section.fields.items():
        entry = node["face"]
        if entry.value is None:
            deck = node["deck"].value
            name = next(iter(deck), "") if isinstance(deck, dict) else deck
            named = name and binder.provides("face", name)
            entry = Node(name if named else "core:plain", node.head)
        if face := binder.bind("face", entry):
            faces[kind] = face
            node.fields["face"] = entry
            _try_face(face, kind, entry, binder)
    return faces


def _try_face(face: Rule, kind: str, entry: Node, binder: Binder) -> None:
    """A face raises ValueError for a piece that it can't draw: a slip in the ruleset."""
    blanks = {Role.TOP: None, Role.BOTTOM: None, Role.CONTENTS: ()}
    watched = {name: blanks.get(watch.role, 0) for name, watch in face.watches.items()}
    for piece in (each for each in binder.pieces.all if each.kind == kind and not each.is_joker):
        given = {"piece": piece} if face.part.reads else {}
        try:
            look = face.part.function(**given, **face.arguments, **watched)
        except (ValueError, MissingAttributeError) as error:
            cause = str(error.args[0] if error.args else "").rstrip(".")
            problem = f"the face {quote(face.part.name)} can't draw {quote(piece)}: {cause}."
            binder.faults.add(entry, problem)
            return
        except (Exception, SystemExit) as error:
            raise face.part.failure(error) from error
        if not isinstance(look, Face):
            raise face.part.failure(f"returned {type(look).__name__}, not a Face")


def _kind(kind: str, node: Node, binder: Binder) -> list[Piece]:
    ways = [key for key in ("deck", "attributes", "ids") if key in node]
    if len(ways) > 1:
        binder.faults.add(node[ways[1]].head, f"use only one of {listed(ways)} for one kind.")
    if "deck" in node:
        made = _deck(node["deck"], binder)
    elif "attributes" in node:
        made = _combinations(kind, node, binder.faults)
    elif "ids" in node:
        ids = node["ids"]
        made = [Piece(name, each.data()) for name, each in ids.fields.items()]
        made = made or [Piece(str(each.value)) for each in ids.entries if not each.fields]
    else:
        made = [] if node.damaged else [Piece(kind)]
    made = [replace(piece, kind=kind) for piece in made]
    for name, source in node["derive"].fields.items():
        made = _derived(made, name, source, binder.faults)
    names = PieceNames(made, binder.faults, sure=bool(made))
    for key, wanted in (("only", True), ("without", False)):
        if key in node and (picked := names.select(node[key])):
            made = [piece for piece in made if (piece in picked) == wanted]
    if not made and not node.damaged and not binder.faults:
        binder.faults.add(node.head, f"{quote(kind)} has no pieces. Add some, or remove it.")
    return dressed(made, node, binder.faults)


def _derived(pieces: list[Piece], name: str, source: Node, faults: Faults) -> list[Piece]:
    """With one more attribute: a copy of another, with some of its values replaced."""
    names = PieceNames(pieces, faults, sure=bool(pieces))
    for old, changes in source.fields.items():
        if names.attribute(Node(old, changes.head)) is None:
            continue
        values = {piece.id: piece.attributes.get(old) for piece in pieces}
        for label, new in changes.fields.items():
            picked = names.select(Node({old: Node(label, new.head)}, new.head))
            values |= dict.fromkeys(picked.ids if picked else (), new.value)
        return [
            piece
            if (value := values[piece.id]) is None
            else replace(piece, attributes={**piece.attributes, name: value})
            for piece in pieces
        ]
    return pieces


def _deck(entry: Node, binder: Binder) -> list[Piece]:
    deck = binder.bind("deck", entry)
    if deck is None:
        return []
    try:
        made = list(itertools.islice(deck.part.function(**deck.arguments), limits.PIECES + 1))
        sound = all(
            isinstance(piece, Piece)
            and all(
                isinstance(name, str) for name in (piece.id, *piece.aliases, *piece.labels.values())
            )
            and all(isinstance(value, int | str) for value in piece.attributes.values())
            for piece in made
        )
    except (Exception, SystemExit) as error:
        raise deck.part.failure(error) from error
    if not sound:
        raise deck.part.failure("must return a list of Piece, with int or str attributes")
    return made


def _combinations(kind: str, node: Node, faults: Faults) -> list[Piece]:
    """One piece for each combination of the attributes' values."""
    columns = {
        attribute: [(label, each.value) for label, each in values.fields.items()]
        or [(str(each.value), each.value) for each in _listed(values) if each.value != {}]
        for attribute, values in node["attributes"].fields.items()
    }
    if math.prod(map(len, columns.values())) > limits.PIECES:
        faults.stop(node["attributes"].head, _TOO_MANY)
    fields = "".join(f"{{{attribute}}}" for attribute in columns)
    template = node.get("id", fields or kind)
    for name in SLOT.findall(template):
        if name not in columns:
            if not node.damaged:
                faults.add(node["id"], unknown("attribute", name, columns))
            return []
    return [
        _piece(template, dict(zip(columns, row, strict=True)))
        for row in itertools.product(*columns.values())
    ]


def _listed(values: Node) -> list[Node]:
    """A range such as `1 to 9` is written out."""
    found = re.fullmatch(r"([0-9]{1,4}) to ([0-9]{1,4})", str(values.value))
    return (
        [*map(values.holding, range(int(found[1]), int(found[2]) + 1))] if found else values.entries
    )


def _piece(template: str, chosen: dict[str, tuple[str, int | str]]) -> Piece:
    labels = {attribute: label for attribute, (label, _) in chosen.items()}
    attributes = {attribute: value for attribute, (_, value) in chosen.items()}
    return Piece(SLOT.sub(lambda found: labels[found[1]][:40], template), attributes, labels=labels)
