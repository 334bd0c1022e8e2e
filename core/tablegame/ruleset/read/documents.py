"""Reads a ruleset and those that it extends into one document."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from tablegame.errors import Place, RulesetError
from tablegame.hooks.registry import Registry
from tablegame.ruleset import catalog, limits
from tablegame.ruleset.checks.schema import as_flag, as_number
from tablegame.ruleset.read.decoding import read_text
from tablegame.ruleset.read.nodes import Faults, Node
from tablegame.ruleset.read.parsing import parse
from tablegame.ruleset.read.switches import options_read, rename_option
from tablegame.ruleset.read.variants import overlay
from tablegame.text import quote

FORMAT = 1
SAVE_KIND = "tablegame-save"
REMOVED = "<removed options>"
"""The key under which a document names the inherited options that its variants removed."""
ADDED, CHANGED = "<added moves>", "<changed moves>"
"""The keys under which an inherited `no_move` names what its variants did to the moves."""
_BESIDE_HELP = {
    *("rules", "runs", "run_rules", "may_turn", "first", "also"),
    *("times", "barred_by", "even_if_idle", "when", "unless"),
}
"""The keys of a move that its `help` does not stand for on the rule sheet."""
_INERT = (
    "$schema",
    "format",
    "extends",
    "name",
    "summary",
    "goal",
    "guide",
    "display",
    "examples",
    "about",
    "family",
    "also_called",
    "plugins",
)


class Link(NamedTuple):
    """How a variant stands to the ruleset that it extends."""

    parent: Path
    changes: list[str]
    """The top-level keys that can change the game."""
    place: Place
    """The first of them, or else the `extends`."""


class Confined(NamedTuple):
    """A ruleset's text, taken in place of its file's, with a limit on what it may extend."""

    text: str
    refusal: Callable[[Path], str] | None
    """Why `extends` may not name a file; empty if it may. Installed names always work."""


def read_document(
    path: Path, registry: Registry, faults: Faults, confined: Confined | None = None
) -> tuple[Node, Link | None]:
    chain = [_read(path, faults, confined.text if confined else None)]
    paths = [path]
    values = 0
    while (link := chain[-1]["extends"]).value is not None:
        parent = _parent(link, paths[-1], registry, faults, confined)
        if any(earlier.exists() and parent.samefile(earlier) for earlier in paths):
            circle = " extends ".join(each.name for each in [*paths, parent])
            faults.stop(link, f"this goes in a circle: {circle}. Remove one link.")
        if len(paths) > limits.EXTENDS:
            faults.stop(link, f"`extends` goes past the limit of {limits.EXTENDS} levels.")
        values += sum(1 for _ in chain[-1].walk())
        paths.append(parent)
        chain.append(_read(parent, faults))
        if values + sum(1 for _ in chain[-1].walk()) > limits.VALUES:
            faults.stop(
                link, f"with its parents, this is over the limit of {limits.VALUES:,} values."
            )
    own = chain[0]
    changes = [key for key in own.fields if key not in _INERT]
    place = own[changes[0] if changes else "extends"].head
    document = chain.pop()
    for variant in reversed(chain):
        document = _extended(document, variant, faults)
    for key in ("extends", "$schema"):
        document.fields.pop(key, None)
    document.fields.setdefault("name", Node(path.stem, document.place))
    document.fields["format"] = Node(FORMAT, document.place)
    return document, Link(paths[1], changes, place) if paths[1:] else None


def ancestors(path: Path, registry: Registry, confined: Confined | None = None) -> list[Path]:
    """The files that a ruleset extends, nearest first, as far as they can be read."""
    faults, paths = Faults(RulesetError), [path]
    text = confined.text if confined else None
    with suppress(RulesetError):
        while len(paths) <= limits.EXTENDS:
            text = read_text(paths[-1], faults) if text is None else text
            if "extends" not in text or not (link := _link(paths[-1], text)).value:
                break
            paths.append(_parent(link, paths[-1], registry, faults, confined))
            text = None
    return paths[1:]


@lru_cache(maxsize=2 * limits.EXTENDS)
def _link(path: Path, text: str) -> Node:
    """Remembered, since the workshop asks at each edit and while it follows the files."""
    return _read(path, Faults(RulesetError), text)["extends"]


def check_format(document: Node, what: str, faults: Faults, latest: int = FORMAT) -> None:
    """A file with no `format` is format 1, now and later."""
    node = document["format"]
    number = 1 if node.value is None else as_number(node.value)
    if number is None or number < 1:
        faults.stop(node, f"`format` must be {latest}.")
    if number > latest:
        faults.stop(
            node,
            f"this {what} has format {number}, and this tablegame reads up to {latest}. "
            "Upgrade tablegame.",
        )


def check_not_save(document: Node, faults: Faults) -> None:
    if document.get("kind") == SAVE_KIND:
        faults.stop(Place(document.place.file), "this is a saved game. Open it with `resume`.")


def _read(path: Path, faults: Faults, text: str | None = None) -> Node:
    text = read_text(path, faults) if text is None else text
    document = parse(text, str(path), faults)
    if not isinstance(document.value, dict):
        faults.stop(document, "a ruleset is keys with values, such as `extends: NAME`.")
    check_not_save(document, faults)
    if "piles" in document and not {"zones", "extends"} & document.fields.keys():
        faults.stop(document, "this is a position. Play it with `run RULESET --deal FILE`.")
    check_format(document, "ruleset", faults)
    return document


def _parent(
    link: Node, child: Path, registry: Registry, faults: Faults, confined: Confined | None
) -> Path:
    if not isinstance(link.value, str):
        faults.stop(link, "`extends` takes one name or path.")
    if not catalog.looks_like_path(link.value):
        try:
            # Its advice would reveal which files a folder holds.
            folder = Path(os.devnull) if confined else child.parent
            return catalog.by_name(link.value, registry, folder, child)
        except RulesetError as error:
            faults.stop(link, str(error))
    path = child.parent / link.value.replace("\\", "/")
    installed = f"For the installed ruleset, write `extends: {path.stem}`."
    if confined and confined.refusal and (problem := confined.refusal(path)):
        advice = f" {installed}" * (path.stem in catalog.installed(registry))
        faults.stop(link, f"{quote(link.value)} {problem}{advice}")
    if not os.path.isfile(path):  # noqa: PTH113
        advice = "A path starts from the folder of the file that holds it."
        if path.stem in catalog.installed(registry):
            advice = installed
        faults.stop(link, f"there is no file {quote(path)}. {advice}")
    return path


def _extended(parent: Node, variant: Node, faults: Faults) -> Node:
    for key in ("name", "also_called", "guide", "examples", *["goal"] * ("summary" in variant)):
        parent.fields.pop(key, None)
    for key, outdated in (("win", "done"), ("finish", "done"), ("layout", "ring")):
        if key in variant:
            parent["display"].fields.pop(outdated, None)
    # A variant's plugins join its parent's, whose rules it still uses.
    if (plugins := variant["plugins"]).value is not None and not plugins.fields:
        variant.fields["plugins"] = plugins.holding(parent["plugins"].entries + plugins.entries)
    # An option that a variant redefines starts from its new default.
    removed = parent.fields.setdefault(REMOVED, parent.holding({})).fields
    for name, option in list(variant["options"].fields.items()):
        if option.value is None and not option.plain and name in parent["options"]:
            # The parent's rules still refer to it, so it stays for them, at its default.
            removed[name] = variant["options"].fields.pop(name)
        elif name in options_read(variant) and _is_unlike(option, parent["options"][name]):
            # The variant means something else by the name, so the parent's rules keep their own.
            removed[other := f"{name[:20]}-of-parent{len(removed)}"] = option
            rename_option(parent, name, other)
            for section in (parent["options"], parent["set"]):
                if name in section:
                    section.fields[other] = section.fields.pop(name)
        elif "default" in option:
            parent["set"].fields.pop(name, None)
            removed.pop(name, None)
    for name, move in variant["moves"].fields.items():
        if move.fields.keys() - _BESIDE_HELP - {"help"}:
            parent["display"]["stories"].fields.pop(name, None)
        if move.fields.keys() - _BESIDE_HELP and (stale := parent["moves"][name]["help"]).value:
            parent["moves"][name].fields["help"] = stale.holding("")
    _tell_dead_ends(parent, variant)
    return overlay(parent, variant, faults)


def _is_unlike(option: Node, inherited: Node) -> bool:
    """Whether an option could not have the default of one that it redeclares."""
    if "default" not in option or "default" not in inherited:
        return False
    usual, own = inherited["default"].value, option["default"].value
    if as_flag(usual) is not None:
        return as_flag(own) is None
    if as_number(usual) is not None:
        return as_number(own) is None
    choices = [each.value for each in option["choices"].entries]
    return usual not in (own, *choices)


def _tell_dead_ends(parent: Node, variant: Node) -> None:
    moves = variant["moves"].fields.get("replace_with", variant["moves"])
    for end in [node for node in parent["lose"].walk() if "no_move" in node]:
        for name, move in moves.fields.items():
            key = CHANGED if name in parent["moves"] else ADDED
            end.fields.setdefault(key, end.holding([])).value.append(move.holding(name))
