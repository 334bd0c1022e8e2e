"""Which rulesets, under which options, a run compares; and what to call each."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice, product

from tablegame.errors import RulesetError
from tablegame.ruleset.edits import NoSuchKeyError, with_edits
from tablegame.ruleset.loading import Draft
from tablegame.ruleset.read.options import Value
from tablegame.ruleset.rulebook import Rulebook
from tablegame.simulation.workers.portable import MOST_RULESETS
from tablegame.text import listed, one_line, quote, spell, unknown


def line_up(
    drafts: Sequence[Draft], choices: Mapping[str, Sequence[str]], notify: Callable[[str], None]
) -> list[Rulebook]:
    """Each ruleset with each combination of values for those options and keys that it has."""
    for name, texts in choices.items():
        lacking = [draft.id for draft in drafts if not _has(draft, name, texts)]
        if len(lacking) == len(drafts):
            with_edits(drafts[0], {name: texts[0]})  # For a path, this says where it ends.
            known = dict.fromkeys(option for draft in drafts for option in draft.options)
            path = "A key's path, such as zones.main.count, will do too."
            raise RulesetError(f"{listed(lacking)}: {unknown('option', name, known)} {path}")
        if lacking:
            what = "key" if "." in name else "option"
            notify(f"The {what} {quote(name)} does not apply to {listed(lacking, 'or')}.")
    every = (each for draft in drafts for each in _variants(draft, choices))
    wanted = list(islice(every, MOST_RULESETS + 1))
    if len(wanted) > MOST_RULESETS:
        raise RulesetError(f"One run compares at most {MOST_RULESETS} variants. Vary less.")
    return [draft.build(settings) for draft, settings in wanted]


def _has(draft: Draft, name: str, texts: Sequence[str]) -> bool:
    with suppress(NoSuchKeyError):
        return draft.has_option(name) or not with_edits(draft, {name: texts[0]})[1]
    return False


def _variants(
    draft: Draft, choices: Mapping[str, Sequence[str]]
) -> Iterator[tuple[Draft, dict[str, Value]]]:
    # Two spellings of one value, such as 1 and true, count once.
    axes = [
        dict.fromkeys(pair for text in texts for pair in draft.settings({name: text}).items())
        if draft.has_option(name)
        else dict.fromkeys((name, text) for text in texts)
        for name, texts in choices.items()
        if _has(draft, name, texts)
    ]
    for pairs in product(*axes):
        edited, options = with_edits(draft, dict(pairs))
        yield edited, edited.settings(options)


def labels(books: Sequence[Rulebook]) -> list[str]:
    """Each one's id, with the options that are not as usual or not as in its other lines."""
    found = []
    for book in books:
        kin = [other.values for other in books if other.id == book.id]
        telling = (
            f"{name}={spell(value)}"
            for name, value in {**book.values, **book.edits}.items()
            if name in book.changed or name in book.edits or any(v.get(name) != value for v in kin)
        )
        found.append(one_line(" ".join([book.id, *telling])))
    return found
