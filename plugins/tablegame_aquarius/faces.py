"""What Aquarius cards look like."""

from tablegame import Face, Panel, Piece, Top
from tablegame_aquarius.elements import COLORS, LETTERS, element, quadrants
from tablegame_aquarius.motifs import MOTIFS


def element_card(piece: Piece, active: Top) -> Face:
    """Four quadrants, with those of the active element marked."""
    letters = quadrants(piece)
    if len(letters) != 4 or not set(letters) <= set(COLORS):
        raise ValueError(f"its `quadrants` must be four of the letters {', '.join(COLORS)}")
    marked = LETTERS.get(element(active) or "")
    panels = tuple(
        Panel(letter, COLORS[letter], letter == marked, motif=MOTIFS[letter]) for letter in letters
    )
    return Face(letters, panels=(panels[:2], panels[2:]), name=_name(letters))


def _name(letters: str) -> str:
    names = {letter: name for name, letter in LETTERS.items()}
    first, second, third, fourth = (names[letter] for letter in letters)
    if first == second == third == fourth:
        return f"all-{first}"
    if (first, third) == (second, fourth):
        return f"{first}-over-{third}"
    if (first, second) == (third, fourth):
        return f"{first}-beside-{second}"
    return f"{first}-{second}-{third}-{fourth}"


def element_name(piece: Piece, active: Top, *, label: str) -> Face:
    """A goal or an action card: its `element` in words over a label, marked while active."""
    name = element(piece)
    if name is None:
        raise ValueError(f"its `element` must be one of {', '.join(LETTERS)}")
    color, marked = COLORS[LETTERS[name]], name == element(active)
    title = name.upper() if marked else name
    picture = Panel(title, color, marked, motif=MOTIFS[LETTERS[name]])
    called = f"the {name} {'action' if label == 'active' else label}"
    return Face(title, color, panels=((picture,), (Panel(label, color),)), name=called)
