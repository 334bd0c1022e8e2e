"""A page at real size, in millimetres. With margins of 10 mm it fits A4 and Letter."""

from tablegame.play.view.figures import Figure, figure
from tablegame.text import one_line, shorten

WIDTH, HEIGHT = 190, 258
ROOM = (176, 252)
"""For what is cut out. Around it lie the cut marks and the caption."""
_RULE = 50


def leaf(caption: str, size: tuple[float, float], *parts: Figure) -> Figure:
    """The parts are drawn from the top left of something of that size."""
    left, top = (WIDTH - size[0]) / 2, (HEIGHT - ROOM[1]) / 2
    margin = figure(
        "g",
        "margin",
        figure("text", "", shorten(one_line(caption), 90), x=8, y=0),
        figure("text", "", f"At real size, this is {_RULE} mm:", x=HEIGHT - _RULE - 50, y=0),
        figure("path", "cut", d=f"M{HEIGHT - _RULE - 8} -1v2m0-1h{_RULE}m0-1v2"),
        transform="translate(1.8 0) rotate(90)",
    )
    content = figure("g", "", *parts, transform=f"translate({left:g} {top:g})")
    sizes = {"width": f"{WIDTH}mm", "height": f"{HEIGHT}mm", "viewBox": f"0 0 {WIDTH} {HEIGHT}"}
    return figure("svg", "leaf picture", margin, content, role="img", aria_label=caption, **sizes)


def cut_marks(columns: int, rows: int, cell: tuple[float, float]) -> Figure:
    """Around a grid, in line with each cut; and the cuts themselves, faintly."""
    width, height = columns * cell[0], rows * cell[1]
    xs, ys = (
        [n * side for n in range(count + 1)]
        for count, side in zip((columns, rows), cell, strict=True)
    )
    marks = [f"M{x:g} -3v2.4M{x:g} {height + 0.6:g}v2.4" for x in xs]
    marks += [f"M-3 {y:g}h2.4M{width + 0.6:g} {y:g}h2.4" for y in ys]
    cuts = [*(f"M{x:g} 0v{height:g}" for x in xs), *(f"M0 {y:g}h{width:g}" for y in ys)]
    return figure(
        "g", "", figure("path", "cut", d="".join(marks)), figure("path", "guide", d="".join(cuts))
    )
