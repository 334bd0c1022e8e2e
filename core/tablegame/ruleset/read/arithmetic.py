"""Reads arithmetic such as `2 * (attack - shield)`. What its terms mean is left to the caller."""

import ast
import re
from collections.abc import Callable, Sequence
from math import prod
from typing import TypeVar

T = TypeVar("T")

OPERATIONS: dict[str, Callable[[Sequence[int]], int]] = {
    "+": sum,
    "-": lambda numbers: numbers[0] - numbers[1],
    "*": prod,
    "/": lambda numbers: numbers[0] // numbers[1] if numbers[1] else 0,
}
LONGEST = 200

# A name may have a hyphen in it, so a minus needs a space or a bracket before it.
_SIGN = re.compile(r"([+*/()]|(?<![\w-])-)")
_SIGNS: dict[type[ast.AST], str] = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}


def is_arithmetic(text: str) -> bool:
    return bool(_SIGN.search(text))


def worked_out(text: str, term: Callable[[str], T], combine: Callable[[str, list[T]], T]) -> T:
    """Raises SyntaxError if it is not well formed."""
    pieces = [each.strip() for each in _SIGN.split(text)]
    formula = " ".join(f"t{n}" if each and n % 2 == 0 else each for n, each in enumerate(pieces))

    def walk(node: ast.expr) -> T:
        match node:
            case ast.Name(name):
                return term(pieces[int(name[1:])])
            case ast.BinOp(left, sign, right) if type(sign) in _SIGNS:
                return combine(_SIGNS[type(sign)], [walk(left), walk(right)])
            case ast.UnaryOp(ast.USub(), operand):
                return combine("-", [term("0"), walk(operand)])
        raise SyntaxError

    if len(text) > LONGEST:
        raise SyntaxError
    return walk(ast.parse(formula.strip(), mode="eval").body)
