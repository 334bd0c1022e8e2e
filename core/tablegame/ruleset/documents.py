"""Reads a ruleset and those that it extends into one document."""

import os
from pathlib import Path

from tablegame.errors import RulesetError
from tablegame.hooks.registry import Registry
from tablegame.ruleset import catalog, limits
from tablegame.ruleset.decoding import read_text
from tablegame.ruleset.nodes import Faults, Node
from tablegame.ruleset.parsing import parse
from tablegame.ruleset.shape import as_number
from tablegame.ruleset.variants import overlay
from tablegame.text import quote

FORMAT = 1


def read_document(path: Path, registry: Registry, faults: Faults) -> Node:
    chain = [_read(path, faults)]
    paths = [path]
    values = 0
    while (link := chain[-1]["extends"]).value is not None:
        parent = _parent(link, paths[-1].parent, registry, faults)
        if any(parent.samefile(earlier) for earlier in paths):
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
    document = chain.pop()
    for variant in reversed(chain):
        document = _extended(document, variant, faults)
    for key in ("extends", "$schema"):
        document.fields.pop(key, None)
    document.fields.setdefault("name", Node(path.stem, document.place))
    document.fields["format"] = Node(FORMAT, document.place)
    return document


def check_format(document: Node, what: str, faults: Faults) -> None:
    """A file with no `format` is format 1, now and later."""
    node = document["format"]
    number = FORMAT if node.value is None else as_number(node.value)
    if number is None or number < 1:
        faults.stop(node, f"`format` must be {FORMAT}.")
    if number > FORMAT:
        faults.stop(
            node,
            f"this {what} has format {number}, and this tablegame reads up to {FORMAT}. "
            "Upgrade tablegame.",
        )


def _read(path: Path, faults: Faults) -> Node:
    document = parse(read_text(path, faults), str(path), faults)
    if not isinstance(document.value, dict):
        faults.stop(document, "a ruleset is keys with values, such as `extends: NAME`.")
    check_format(document, "ruleset", faults)
    return document


def _parent(link: Node, folder: Path, registry: Registry, faults: Faults) -> Path:
    if not isinstance(link.value, str):
        faults.stop(link, "`extends` takes one name or path.")
    if not catalog.looks_like_path(link.value):
        try:
            return catalog.by_name(link.value, registry, folder)
        except RulesetError as error:
            faults.stop(link, str(error))
    path = folder / link.value.replace("\\", "/")
    if not os.path.isfile(path):  # noqa: PTH113
        advice = "A path starts from the folder of the file that holds it."
        if path.stem in catalog.installed(registry):
            advice = f"For the installed ruleset, write `extends: {path.stem}`."
        faults.stop(link, f"there is no file {quote(path)}. {advice}")
    return path


def _extended(parent: Node, variant: Node, faults: Faults) -> Node:
    parent.fields.pop("name", None)
    # A variant's plugins join its parent's, whose rules it still uses.
    if (plugins := variant["plugins"]).value is not None and not plugins.fields:
        variant.fields["plugins"] = plugins.holding(parent["plugins"].entries + plugins.entries)
    # An option that a variant redefines starts from its new default.
    for name, option in variant["options"].fields.items():
        if "default" in option or option.value is None:
            parent["set"].fields.pop(name, None)
    return overlay(parent, variant, faults)
