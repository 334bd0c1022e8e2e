"""Draws one piece. Whatever a colour says, a letter or a shape says too."""

from tablegame.drawing.spans import Block, Line, Span, columns, fitted, joined, width
from tablegame.hooks.faces import Face, Panel

PYRAMIDS = {1: " ▴", 2: " ▲", 3: "◢◣"}
BACK = "░"


def token(face: Face | None) -> Line:
    """A piece in a few characters."""
    if face is None:
        return [Span(BACK * 2, weight="faint")]
    if face.shape == "pyramid":
        return [Span(PYRAMIDS[face.size] + face.text, face.color, "bold")]
    if face.shape == "disc":
        return [Span("●" + face.text, face.color)]
    if face.panels and all(len(panel.text) == 1 for row in face.panels for panel in row):
        rows = ([Span(panel.text, panel.color) for panel in row] for row in face.panels)
        return joined(rows, "/")
    marked = any(panel.marked for row in face.panels for panel in row)
    return [Span(face.text, face.color, "marked" if marked else "bold")]


def card_size(face: Face) -> tuple[int, int]:
    """The columns and lines inside the frame of a card with panels."""
    widest = max(len(row) * max(columns(panel.text) + 2 for panel in row) for row in face.panels)
    return max(widest, 8), len(face.panels)


def card(face: Face, inside: int, lines: int) -> Block:
    rows = [
        [span for panel in row for span in _panel(panel, inside // len(row))] for row in face.panels
    ]
    return framed(rows or [token(face)], inside, lines)


def card_back(count: int, inside: int, lines: int) -> Block:
    number = fitted([Span(f" {count} ")], inside, BACK, centre=True)
    return framed([[Span(BACK * inside)]] * (lines - 1) + [number], inside, lines)


def card_edge(label: Line, inside: int) -> Line:
    """What shows of a card under another."""
    return [Span("┌"), *fitted(label, inside, "─", centre=True), Span("┐")]


def framed(rows: Block, inside: int, lines: int) -> Block:
    rows = rows + [[]] * (lines - len(rows))
    return [
        card_edge([], inside),
        *([Span("│"), *fitted(row, inside, centre=True), Span("│")] for row in rows),
        [Span(f"└{'─' * inside}┘")],
    ]


def outline(inside: int, lines: int) -> Block:
    """Where a card would lie."""
    gap = " " * inside
    return [[Span(f"┌{gap}┐", weight="faint")], *[[]] * lines, [Span(f"└{gap}┘", weight="faint")]]


def slip(label: Line, inside: int) -> Line:
    """A card on one line."""
    return [Span("[" + " " * (inside - width(label))), *label, Span("]")]


def _panel(panel: Panel, room: int) -> Line:
    if not panel.marked:
        return fitted([Span(panel.text, panel.color)], room, centre=True)
    text = "".join(span.text for span in fitted([Span(f"[{panel.text}]")], room, centre=True))
    return [Span(text, panel.color, "marked")]
