"""How a game ends, and what it scores."""

from tablegame.form.conditions import Conditions, Goal, NoMove, uncapitalized, within
from tablegame.play.sheet.components import bounds
from tablegame.play.sheet.conditions import scored, stated
from tablegame.play.sheet.entries import Entry, lines
from tablegame.play.sheet.moves import may_hide, title
from tablegame.play.words.nouns import all_of
from tablegame.play.words.vocabulary import About, Words
from tablegame.ruleset.rulebook import DeadEnd
from tablegame.table.position import SCORE


def ending(words: Words) -> list[Entry]:
    book = words.book
    entries = [_goals("You win as soon as", book.win, words)]
    if book.finish:
        entries = [
            _goals("The game is finished as soon as", book.finish, words),
            _goals("You win if, when it is finished,", book.win, words, too=True),
        ]
    stuck = [_dead_end(end, words) for end in book.dead_ends]
    # A dead end that imagines nothing is met whenever no move is left.
    finishes = [each for each in book.finish if isinstance(each, NoMove)]
    if not (finishes and len(book.finish) == 1) and not any(
        end.says or end.zone is None for end in book.dead_ends
    ):
        stuck.append("No move is left.")
    # A loss with several parts must not read as several losses.
    losses = [
        Entry("All of these are so:", parts) if len(parts) > 1 else parts[0]
        for each in book.lose
        if (parts := stated((each,), words, About()))
    ]
    losses += lines(*stuck)
    lead = f"Short of that, you lose when{' any one of these is so' * (len(losses) > 1)}:"
    return [*entries, *[Entry(lead, (*losses, *_face_down(book.lose, words)))] * bool(losses)]


def to_win(words: Words) -> str:
    """The goals in one sentence."""
    return f"To win: {in_one_sentence((*words.book.finish, *words.book.win), words)}."


def in_one_sentence(conditions: Conditions, words: Words) -> str:
    """With neither a capital nor a stop."""
    parts = list(map(_inline, stated(conditions, words, About())))
    plain = not any("," in part or " or " in part for part in parts[:-1])
    return all_of(parts) if plain else "; and ".join(parts)


def _inline(entry: Entry) -> str:
    text = uncapitalized(entry.text).rstrip(".:")
    return f"{text} ({'; '.join(map(_inline, entry.points))})" if entry.points else text


def _goals(lead: str, goals: Conditions, words: Words, *, too: bool = False) -> Entry:
    points = stated(goals, words, About())
    lead += " all of these are so" if len(points) > 1 else " this is so" * too
    return Entry(f"{lead}{' too' * too}:", (*points, *_face_down(goals, words)))


def _face_down(conditions: Conditions, words: Words) -> tuple[Entry, ...]:
    goals = (each for each in within(conditions) if isinstance(each, Goal) and not each.face_up)
    judged = {
        zone
        for goal in goals
        if goal.reads_pieces and "zone" not in goal.rule.part.reads and goal.rule.needs("piece")
        for group in goal.groups
        for zone in group
    }
    return lines(f"Face-down {words.noun.many} count too." * bool(judged & may_hide(words)))


def _dead_end(end: DeadEnd, words: Words) -> str:
    if end.says:
        return end.says
    text = f"No {all_of((title(words.book.moves[kind]) for kind in end.kinds), 'or')} move is left"
    if end.zone is None or end.pieces is None:
        return f"{text}."
    which = words.pieces.say(end.pieces.ids, "one")
    return f"{text}, whichever {which} were on top of {words.zones.say([end.zone])}."


def score(words: Words) -> list[Entry]:
    book, counter = words.book, words.table.counters[SCORE]
    counts = [title(kind) for kind in book.moves if kind.scores]
    which = "" if len(counts) == len(book.moves) else f"{all_of(counts, 'or')} "
    points = lines(
        f"It starts at {book.score.start}.",
        f"Each {which}move adds 1." * bool(counts),
        "It changes as the rules above say." * (book.score.in_points and not book.score.groups),
        bounds(counter),
    )
    better = "Higher" if book.score.higher else "Lower"
    groups = (scored(goal, words) for goal in book.score.groups)
    return [Entry(f"The score counts {book.score.name}. {better} is better.", (*points, *groups))]
