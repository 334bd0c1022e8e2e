"""The public test kit: one check that every ruleset should pass.

    from tablegame.testing import check

    def test_my_game():
        check("my-game.yaml")

It raises AssertionError itself, so it works with any test runner or none, and under `python -O`.
"""

import json
import os
import random
import tempfile
import warnings
from collections import Counter
from pathlib import Path

from tablegame.api import Game, Ruleset, StrPath, resume
from tablegame.authoring.examples import example_faults
from tablegame.errors import MoveError
from tablegame.hooks.registry import Registry
from tablegame.ruleset import catalog
from tablegame.ruleset.loading import read_draft
from tablegame.ruleset.read.options import Value
from tablegame.table.pieces import HIDDEN

__all__ = ["check"]

_REPEATS = 16
"""Listed moves that are tried in each position, besides those listed for the first time."""
_PROBES = 3
"""Unlisted moves of each sort that are tried in each position."""


def check(ruleset: StrPath, /, *, games: int = 2, moves: int = 25, **options: Value) -> None:
    """Play a ruleset at random, and raise AssertionError if the game is not sound.

    `ruleset` is a path or an installed name. The `options` given are held fixed, and the others
    take every combination of their values; past 64 combinations, they vary one at a time. Each
    combination is dealt from the seeds 1 to `games`, and played for up to `moves` moves.

    No piece may be lost, doubled or shown while face down. Each listed move must be accepted, in
    any letter case, and others refused. Undo, redo, copies, saves and positions must all give the
    same game, and the ruleset's `examples` must hold. A ruleset that can't be read raises
    RulesetError, as `tablegame.load` does.
    """
    if games < 1 or moves < 0:
        raise ValueError("games must be at least 1, and moves at least 0")
    name, registry = os.fspath(ruleset), Registry()
    draft = read_draft(catalog.locate(name, registry), registry)
    draft.build(draft.settings(options))
    with tempfile.TemporaryDirectory() as folder:
        for number, settings in enumerate(draft.combinations(draft.settings(options))):
            rules = Ruleset(draft, settings)
            for seed in range(1, games + 1):
                trial = _Trial(rules, seed)
                try:
                    trial.run(moves, Path(folder, f"{number}-{seed}.json"))
                except Exception as error:
                    kind = "" if isinstance(error, AssertionError) else f"{type(error).__name__}: "
                    raise AssertionError(
                        f"{name}, options {json.dumps(settings)}, seed {seed}, {trial.doing}: "
                        f"{kind}{error}\nMoves before: {json.dumps(trial.played)}"
                    ) from error
    _expect(not (faults := example_faults(draft)), "\n".join(map(str, faults)))
    for plugin in map(registry.plugin, draft.build(draft.settings(options)).plugins):
        for warning in plugin.warnings:
            warnings.warn(f'Plugin "{plugin.name}": {warning}', stacklevel=2)


class _Trial:
    """One game of random play, which knows what it was doing when something failed."""

    def __init__(self, rules: Ruleset, seed: int) -> None:
        self._rules, self._seed = rules, seed
        self._random = random.Random(seed)
        self._once_legal: dict[str, None] = {}
        table = rules._referee.table
        self._box = Counter(map(table.family, table.full_set))
        self._families = {piece.id: table.family(code) for code, piece in enumerate(table.pieces)}
        self.doing = "the deal"
        self.played: list[str] = []

    def run(self, moves: int, save: Path) -> None:
        game = self._rules.deal(self._seed)
        _expect(_state(self._rules.deal(self._seed)) == _state(game), "the seed deals two games")
        self._pieces(game)
        while len(self.played) < moves and game.status == "playing":
            self._listed_moves(game)
            self._other_moves(game)
            self._play(game, self._random.choice(game.legal_moves))
        self._listed_moves(game)
        self._other_moves(game)
        self._reload(game, save)

    def _pieces(self, game: Game) -> None:
        revealed, shown, piles = game.position(reveal=True)["piles"], game.position(), game.piles
        held = Counter(
            self._families[each.removeprefix("~").removesuffix("@180")]
            for pile in revealed.values()
            for each in pile
        )
        _expect(not self._box - held, f"pieces are lost: {sorted(self._box - held)}")
        _expect(not held - self._box, f"pieces are doubled: {sorted(held - self._box)}")
        for zone, pile in revealed.items():
            for each, text, piece in zip(pile, shown["piles"][zone], piles[zone], strict=True):
                if each.startswith("~") and (text != "~" or piece is not HIDDEN):
                    raise AssertionError(f"a face-down piece on {zone} can be seen")

    def _listed_moves(self, game: Game) -> None:
        self.doing = "listing the moves"
        legal, before = game.legal_moves, _state(game)
        _expect(len({move.lower() for move in legal}) == len(legal), "a move is listed twice")
        _expect(bool(legal) == (game.status == "playing"), f"{game.status}, with moves {legal}")
        again = self._random.sample(legal, min(_REPEATS, len(legal)))
        for move in [move for move in legal if move not in self._once_legal or move in again]:
            self.doing = f'move "{move}"'
            spelled = self._random.choice((move, move.upper()))
            _expect(game.copy().play(spelled) == move, f'"{spelled}" reads as another move')
        _expect(_state(game) == before, "playing on a copy changed the original")
        self._once_legal |= dict.fromkeys(legal)

    def _other_moves(self, game: Game) -> None:
        legal, before, zones = game.legal_moves, _state(game), list(game.piles)
        stale = [move for move in self._once_legal if move not in legal]
        probes = self._random.sample(stale, min(_PROBES, len(stale)))
        probes += [" ".join(self._random.choices(zones, k=2)) for _ in range(_PROBES)]
        twin = game.copy()
        for probe in (*probes, "", "?!"):
            self.doing = f'move "{probe}"'
            try:
                move = twin.play(probe)
            except MoveError:
                continue
            # It may be a looser spelling of a listed move that has all the zones named.
            _expect(move in legal and _words(probe) <= _words(move), "accepted, but not listed")
            _expect(_state(game) == before, "playing on a copy changed the original")
            twin.undo()
        self.doing = f"trying {json.dumps(probes)}"
        _expect(_state(twin) == before, "a refused move, or an undone one, changed the game")

    def _play(self, game: Game, move: str) -> None:
        self.doing = f'move "{move}"'
        before = _state(game)
        _expect(game.play(move) == move, "it reads as another move")
        self._pieces(game)
        after = _state(game)
        _expect(game.undo() == move and _state(game) == before, "undo does not restore the game")
        _expect(game.redo() == move and _state(game) == after, "redo does not restore the game")
        self.played.append(move)

    def _reload(self, game: Game, save: Path) -> None:
        self.doing = "loading the revealed position"
        twin = self._rules.arrange(json.loads(json.dumps(game.position(reveal=True))))
        _expect(_state(twin)[1:] == _state(game)[1:], "it loads as another game")
        self.doing = "saving and resuming"
        undone = len(self.played) // 2
        for _ in range(undone):
            game.undo()
        game.save(save)
        twin = resume(save)
        _expect(_state(twin) == _state(game), "the save opens as another game")
        for _ in range(undone):
            _expect(twin.redo() == game.redo(), "the save has other moves to redo")
        _expect(_state(twin) == _state(game), "the save redoes to another game")


def _state(game: Game) -> tuple[object, ...]:
    return game.moves, game.position(reveal=True), game.status, game.legal_moves


def _words(move: str) -> set[str]:
    return {end.partition(":")[0] for end in move.split()}


def _expect(holds: bool, problem: str) -> None:
    if not holds:
        raise AssertionError(problem)
