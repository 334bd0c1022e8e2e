"""Every ruleset passes the public test kit, and the kit notices a broken engine."""

import subprocess
import sys

import pytest

import tablegame
from kit import SMALL_RULESETS, path
from tablegame import testing
from tablegame.engine import record
from tablegame.engine.moves import shortcuts
from tablegame.store import saves
from tablegame.table.table import Table
from tablegame.testing import check


@pytest.mark.slow
@pytest.mark.parametrize("name", tablegame.rulesets())
def test_an_installed_ruleset_conforms_with_every_combination_of_options(name):
    check(name, games=1)


@pytest.mark.parametrize("file", sorted(SMALL_RULESETS.iterdir()), ids=lambda file: file.stem)
def test_runs_draws_and_jumps_conform(file):
    check(file)


def copy_piece(piles, move):
    return tuple(pile + (move.piece,) * (zone == move.target) for zone, pile in enumerate(piles))


def drop_pile(piles, move):
    return tuple(() if zone == move.source else pile for zone, pile in enumerate(piles))


def accept_anything(text, referee, position, standing):
    return standing.legal.get(text.lower()) or next(iter(standing.legal.values()))


def forget_redo(game, encode=saves.encode):
    game = game.copy()
    game.undone = []
    return encode(game)


def keep_position(self):
    self.undone.append(self.turns[-1].move.text)
    return self.turns[-1]


@pytest.mark.parametrize(
    ("owner", "name", "broken", "message"),
    [
        (shortcuts, "_carry", copy_piece, "pieces are doubled"),
        (shortcuts, "_carry", drop_pile, "pieces are lost"),
        (Table, "shown", lambda table, code: table.pieces[code], "face-down piece on deck"),
        (record, "read_move", accept_anything, "accepted, but not listed"),
        (record.Record, "undo", keep_position, "undo"),
        (record.Record, "copy", lambda game: game, "changed the original"),
        (saves, "encode", forget_redo, "saving and resuming"),
    ],
)
def test_the_kit_fails_a_broken_engine(monkeypatch, owner, name, broken, message):
    monkeypatch.setattr(owner, name, broken)
    with pytest.raises(AssertionError, match=message):
        check("aquarius")


def test_a_failure_names_the_ruleset_the_options_the_seed_and_the_move(monkeypatch):
    monkeypatch.setattr(record.Record, "undo", keep_position)
    with pytest.raises(AssertionError, match=r'aquarius, .*"strict": true.*seed 1, move "\w+'):
        check("aquarius", strict=True)


@pytest.fixture
def tried(monkeypatch):
    options = []
    monkeypatch.setattr(testing._Trial, "run", lambda self, *_: options.append(self._rules.options))
    return options


def test_options_that_are_given_stay_fixed_and_the_others_vary(tried):
    check("aquarius", games=1, strict=True)
    assert len({tuple(each.values()) for each in tried}) == 4
    assert all(each["strict"] for each in tried)


def test_past_64_combinations_the_options_vary_one_at_a_time(tried, tmp_path):
    flags = ", ".join(f"flag{n}: {{default: false}}" for n in range(6))
    (tmp_path / "pegs.yaml").write_text(path("pegs").read_text())
    (tmp_path / "many.yaml").write_text(f"{{extends: pegs.yaml, options: {{{flags}}}}}")
    check(tmp_path / "many.yaml", games=1)
    assert [sum(each.values()) for each in tried] == [0, 1, 1, 1, 1, 1, 1, 1]


def test_a_check_of_no_games_is_refused():
    with pytest.raises(ValueError, match="at least 1"):
        check("aquarius", games=0)


def test_the_kit_needs_neither_pytest_nor_assert_statements():
    script = """
import sys
sys.modules["pytest"] = None
from tablegame.engine.moves import shortcuts
from tablegame.testing import check
shortcuts._carry = lambda piles, move: ((),) * len(piles)
check("aquarius")
"""
    done = subprocess.run([sys.executable, "-O", "-c", script], capture_output=True, text=True)
    assert "AssertionError: aquarius, options" in done.stderr
