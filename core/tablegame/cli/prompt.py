"""Reads a player's lines, with history and tab completion where the terminal has them."""

import sys
from collections.abc import Callable, Iterator
from contextlib import suppress

Choices = Callable[[], list[str]]


def lines(choices: Choices) -> Iterator[str]:
    if sys.stdin is None:
        return
    typed = sys.stdin.isatty()
    if typed:
        with suppress(ImportError):
            _complete_with(choices)
    while True:
        try:
            line = input("> " if typed else "")
        except EOFError:
            print(end="\n" * typed)
            return
        yield line.lstrip("\ufeff").strip()


def completions(before: str, word: str, choices: list[str]) -> list[str]:
    """The words that can follow `before`, and begin with `word`."""
    done = before.lower().split()
    found = []
    for words in map(str.split, choices):
        rest = words[len(done) :]
        fits = [each.lower() for each in words[: len(done)]] == done
        if fits and rest and rest[0].lower().startswith(word.lower()):
            found.append(rest[0] + " " * (len(rest) > 1))
    return list(dict.fromkeys(found))


def _complete_with(choices: Choices) -> None:
    import readline

    def complete(word: str, index: int) -> str | None:
        before = readline.get_line_buffer()[: readline.get_begidx()]
        found = completions(before, word, choices())
        return found[index] if index < len(found) else None

    readline.set_completer(complete)
    readline.set_completer_delims(" ")
    libedit = "libedit" in (readline.__doc__ or "")
    readline.parse_and_bind("bind ^I rl_complete" if libedit else "tab: complete")
