"""Which rulesets, under which options, a run compares; and what to call each."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice, product

from tablegame.errors import RulesetError
from tablegame.ruleset.loading import Draft
from tablegame.ruleset.read.options import Value
from tablegame.ruleset.rulebook import Rulebook
from tablegame.simulation.workers.portable import MOST_RULESETS
from tablegame.text import listed, one_line, quote, spell, unknown


def line_up(
    drafts: Sequence[Draft], choices: Mapping[str, Sequence[str]], notify: Callable[[str], None]
) -> list[Rulebook]:
    """Each ruleset with each combination of values for those of the options that it has."""
    for name in choices:
        lacking = [draft.id for draft in drafts if not draft.has_option(name)]
        if len(lacking) == len(drafts):
            known = dict.fromkeys(option for draft in drafts for option in draft.options)
            raise RulesetError(f"{listed(lacking)}: {unknown('option', name, known)}")
        if lacking:
            notify(f"The option {quote(name)} does not apply to {listed(lacking, 'or')}.")
    every = ((draft, settings) for draft in drafts for settings in _settings(draft, choices))
    wanted = list(islice(every, MOST_RULESETS + 1))
    if len(wanted) > MOST_RULESETS:
        raise RulesetError(f"One run compares at most {MOST_RULESETS} variants. Vary less.")
    return [draft.build(settings) for draft, settings in wanted]


def _settings(draft: Draft, choices: Mapping[str, Sequence[str]]) -> Iterator[dict[str, Value]]:
    # Two spellings of one value, such as 1 and true, count once.
    axes = [
        dict.fromkeys(pair for text in texts for pair in draft.settings({name: text}).items())
        for name, texts in choices.items()
        if draft.has_option(name)
    ]
    return map(dict, product(*axes))


def labels(books: Sequence[Rulebook]) -> list[str]:
    """Each one's id, with the options that are not as usual or not as in its other lines."""
    found = []
    for book in books:
        kin = [other.values for other in books if other.id == book.id]
        telling = (
            f"{name}={spell(value)}"
            for name, value in book.values.items()
            if name in book.changed or any(v.get(name) != value for v in kin)
        )
        found.append(one_line(" ".join([book.id, *telling])))
    return found
