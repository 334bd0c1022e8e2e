"""Turns a game's last move into an entry of `examples`, and adds it to a ruleset's text."""

import re
from itertools import takewhile
from typing import Any

import yaml

from tablegame.authoring.examples import holds
from tablegame.engine.record import Record
from tablegame.errors import TablegameError
from tablegame.table.position import OWN

_MOST_TRIED = 80
"""Piles that are left out one by one, to see whether they matter."""
_SECTION = re.compile(r"^examples:(?P<rest>.*)\n(?P<body>(?:(?:[ \t#-].*)?\n)*)", re.MULTILINE)

Example = dict[str, Any]


def recorded(record: Record) -> Example:
    """The player's last move, with as few of the pieces as still show it."""
    if not record.turns:
        raise TablegameError("Make the move on the table first. It then becomes an example.")
    table, turn = record.book.table, record.turns[record.cause]
    positions = record.in_hindsight(record.cause).position, turn.position
    before, after = (table.spell_piles(each, reveal=True) for each in positions)
    example: Example = {"options": record.book.changed} if record.book.changed else {}
    example |= {"piles": before, "score": positions[0].score}
    example |= {"counters": table.own_counters(positions[0])} if table.counters[OWN:] else {}
    gives: Example = {name: pile for name, pile in after.items() if pile != before[name]}
    changed, counters = list(gives), table.own_counters(turn.position)
    gives |= {name: now for name, now in counters.items() if now != example["counters"][name]}
    gives |= {"score": turn.position.score}
    status = record.referee.standing(turn.position).status
    ending = {} if status == "playing" else {"status": status}
    # What a shuffle or a roll gives is no rule.
    for claims in ({"play": turn.text, "gives": gives} | ending, {"legal": turn.text}):
        if holds(example | claims, record.referee):
            return _shortened(example | claims, changed, record)
    raise TablegameError("That move depends on more than an example can give, such as a redeal.")


def _shortened(example: Example, changed: list[str], record: Record) -> Example:
    def take(piles: Example, **gives: list[str]) -> bool:
        nonlocal example
        shorter = example | {"piles": piles}
        shorter |= {"gives": example["gives"] | gives} if "gives" in example else {}
        if fits := holds(shorter, record.referee):
            example = shorter
        return fits

    if not take({name: example["piles"][name] for name in changed}):
        for name in [name for name in example["piles"] if name not in changed][:_MOST_TRIED]:
            take({other: pile for other, pile in example["piles"].items() if other != name})
    for name, pile in list(example["piles"].items())[:_MOST_TRIED]:
        given = example.get("gives", {}).get(name)
        pairs = zip(pile, pile if given is None else given, strict=False)
        buried = len([*takewhile(lambda pair: pair[0] == pair[1], pairs)]) - 1
        if buried > 0:
            more = {} if given is None else {name: given[buried:]}
            take(example["piles"] | {name: pile[buried:]}, **more)
    return example


def with_example(text: str, example: Example) -> tuple[str, int]:
    """The ruleset's text with one more example at the end of them, and its line."""
    text = text.rstrip("\n") + "\n"
    if not _SECTION.search(text):
        text += "\nexamples:\n"
    found = _SECTION.search(text)
    assert found
    if found["rest"].partition("#")[0].strip() or text.lstrip().startswith("{"):
        raise TablegameError("Write `examples` as a list with a dash for each, to add to it here.")
    dash = re.search(r"^( *)-", found["body"], re.MULTILINE)
    indent = dash[1] if dash else "  "
    # Blank lines and comments at the end lead up to the next key.
    body = re.sub(r"(?m)(?:^(?:#.*|[ \t]*)\n)+\Z", "", found["body"])
    lines = []
    for key, value in example.items():
        flow = yaml.safe_dump([value], default_flow_style=True, sort_keys=False, width=88)
        lines += f"{key}: {flow.strip()[1:-1]}".splitlines()
    entry = f"{indent}- " + f"\n{indent}  ".join(lines) + "\n"
    end = found.start("body") + len(body)
    return text[:end] + entry + text[end:], text[:end].count("\n") + 1
