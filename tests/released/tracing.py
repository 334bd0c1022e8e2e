"""What is recorded and replayed. It uses only the public API and the command line."""

import hashlib
import json
import random
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from click.testing import CliRunner

import tablegame
from tablegame.cli import main

HERE = Path(__file__).parent
STORED = HERE / "stored"


@contextmanager
def first_plugin():
    """Install the plugin as pip would leave it."""
    with tempfile.TemporaryDirectory() as folder:
        info = Path(folder, "tablegame_first-1.0.dist-info")
        info.mkdir()
        (info / "METADATA").write_text("Name: tablegame-first\nVersion: 1.0\n")
        (info / "entry_points.txt").write_text("[tablegame]\nfirst = first_plugin\n")
        added = [folder, str(HERE / "plugin")]
        sys.path += added
        try:
            yield
        finally:
            for each in added:
                sys.path.remove(each)


def command(*arguments, typed=()):
    text = "".join(f"{line}\n" for line in typed)
    result = CliRunner().invoke(main, list(map(str, arguments)), text, catch_exceptions=False)
    assert result.exit_code == 0, result.stderr
    return result.stdout


def located(ruleset):
    return str(HERE / "rulesets" / ruleset) if ruleset.endswith(".yaml") else ruleset


def settings(options):
    return [f"--set={name}={str(value).lower()}" for name, value in options.items()]


def digest(value):
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:6]


def piles(game, reveal=True):
    laid = game.position(reveal=reveal)["piles"]
    return " | ".join(" ".join([f"{zone}:", *pile]) for zone, pile in laid.items())


def standing(game):
    """One line for a position. What is long is hashed; a failing test prints it in full."""
    redeals = game.position().get("redeals", 0)
    legal = f"{len(game.legal_moves)}#{digest(game.legal_moves)}"
    return (
        f"{game.status} {game.score} {redeals} {legal} {digest([piles(game), piles(game, False)])}"
    )


def answer(game, typed):
    """The move that some typing is taken for, or why it is refused."""
    try:
        return game.copy().play(typed)
    except tablegame.MoveError as error:
        return f"{type(error).__name__}: {error}"


def typings(game, earlier, chooser):
    """Moves as people type them: near misses, stale ones, loose spellings and nonsense."""
    zones = list(game.piles)
    named = [(zone, each.id) for zone in zones for each in game.piles[zone] if not each.face_down]
    zone, piece = chooser.choice(named or [(zones[0], "AS")])
    partner = ":".join(chooser.choice(named or [(zone, piece)]))
    move = chooser.choice(game.legal_moves or earlier or ["draw"])
    first, last = move.split()[0], move.split()[-1]
    one, another = chooser.choice(zones), chooser.choice(zones)
    illegal = [f"{one} {another}", f"{first} {one}", f"{one} {last}", f"{zone}:{piece} {one}"]
    illegal += [f"{zone}:{piece} {partner}", f"{last} {first}", chooser.choice(earlier or [move])]
    short = " ".join(word[0] + word[-1] for word in move.split())
    loose = [f" {move.upper()} ".replace(" ", "  "), short, first, move[:-1], piece.lower()]
    loose += [f"{piece} {last}", f"{first} {last.rstrip('0123456789')}", f"{move} {one}"]
    loose += [move.replace(" ", "-"), f"{one}:ZZ {last}", f"{first} {last}x", "", "draw"]
    return chooser.sample(illegal, 3) + chooser.sample(loose, 2)


def trace(rules, seed, length):
    """A random game: for each position, the move to it, its standing, and some answers."""
    game, chooser = rules.deal(seed), random.Random(seed)
    lines, earlier = [["deal", piles(game)], ["standing", standing(game)]], []
    for step in range(length + 1):
        if step % 15 == 0 or not game.legal_moves:
            lines += [["try", each, answer(game, each)] for each in typings(game, earlier, chooser)]
        if not game.legal_moves or step == length:
            break
        earlier += game.legal_moves
        lines.append(["play", game.play(chooser.choice(game.legal_moves)), standing(game)])
    return lines


def replay(rules, seed, lines):
    game = rules.deal(seed)
    for kind, *typed, wanted in lines:
        if kind == "play":
            assert game.play(*typed) == typed[0]
        if kind == "try":
            found = answer(game, *typed)
        else:
            found = piles(game) if kind == "deal" else standing(game)
        assert found == wanted, (
            f"{kind} {typed}, with seed {seed}\nwanted: {wanted}\nfound:  {found}\n"
            f"moves: {game.moves}\npiles: {piles(game)}\nlegal: {game.legal_moves}"
        )


def history(game):
    """Every standing of a saved game: from where it is, forward by redo, and back by undo."""
    lines = [f"seed {game.seed}", piles(game), standing(game)]
    for step in (game.redo, game.undo):
        try:
            while True:
                lines.append(f"{step.__name__} {step()}: {standing(game)}")
        except tablegame.MoveError:
            pass
    return lines


def solved(ruleset, options, seed, seconds):
    flags = ["--seed", seed, "--time-limit", seconds, "--first-win", "--jobs", 1, "--json"]
    return json.loads(command("solve", located(ruleset), *settings(options), *flags))


def simulated(arguments, sheet):
    lines = command("simulate", *arguments, "--jobs", 1, "--csv", sheet, "--json").splitlines()
    kept = ["ruleset", "player", "games", "won", "finished", "lost", "unknown", "interval"]
    return [{key: json.loads(line)[key] for key in kept} for line in lines]


def recorded(name):
    return [json.loads(line) for line in (HERE / f"{name}.jsonl").read_bytes().splitlines()]
