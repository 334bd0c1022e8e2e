import pytest

from commandline import tablegame

PARKED = """\
extends: freecell
counters: {turns: 0}
moves:
  build: {also: {gain: 1, counter: turns}}
  park:
    rules: %s
"""


def explained(*arguments):
    result = tablegame("validate", "--explain", *arguments)
    assert result.exit_code == 0, result.stderr
    return " ".join(result.stdout.split())


def test_it_tells_the_roles_the_strategy_and_what_is_ignored(tmp_path):
    (path := tmp_path / "mine.yaml").write_text(PARKED % "[]")
    told = explained(path)
    for words in (
        "cells cell",
        "ignored turns",
        "yes autoplay",
        "yes best-first",
        "yes safe moves",
    ):
        assert words in told


def test_it_names_the_line_that_prevents_a_shortcut(tmp_path):
    (path := tmp_path / "mine.yaml").write_text(PARKED % "{filled: tableau}")
    why = 'the rule "filled" of the move "park" looks at more than the two pieces'
    for what in ("autoplay", "safe moves"):
        assert (
            f"no {what} to the foundations: {why} and the room for a run (mine.yaml:6:"
            in explained(path)
        )


@pytest.mark.parametrize(("scoring", "answer"), [("vegas", "yes"), ("standard", "no")])
def test_it_goes_by_the_options_that_are_set(scoring, answer):
    told = explained("klondike", "--set", f"scoring={scoring}")
    assert f"{answer} autoplay" in told
    assert "yes depth-first search over sets" in told


def test_an_unknown_option_is_bad_input():
    result = tablegame("validate", "klondike", "--explain", "--set", "drew=1")
    assert (result.exit_code, 'Did you mean "draw"' in result.stderr) == (1, True)
