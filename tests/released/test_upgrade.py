"""What three earlier checkouts stored in one home carries on, also once games gain more."""

import json
import shutil

import pytest

import tablegame
from commandline import states
from commandline import tablegame as command
from released.record_upgrade import GAMES, OLDEST, TUNED, UPGRADE, simulation
from released.tracing import located
from tablegame.hooks.registry import Registry
from tablegame.play.words.statistics import result_title
from tablegame.ruleset import bundled
from tablegame.ruleset.catalog import bundled_rulesets
from tablegame.ruleset.fingerprint import fingerprint, fingerprint_of
from tablegame.ruleset.loading import read_draft
from tablegame.solver.tuning import tuned_style
from tablegame.store import statistics
from tablegame.store.migrations.former_rules import former_games

CORRECTED = ("scoundrel",)
"""The bundled games whose rules were changed on purpose. What is stored of them counts apart."""
PLAYED = [*OLDEST, *GAMES, *GAMES]
GAINING = UPGRADE.parent / "gaining"


@pytest.fixture(params=["as they are", "with more options and words"])
def _upgraded(request, home, tmp_path, monkeypatch):
    shutil.copytree(UPGRADE / "home", home, dirs_exist_ok=True)
    if request.param != "as they are":
        usual, folder = bundled.folder, tmp_path / "bundled"
        shutil.copytree(usual("rulesets"), folder)
        shutil.copytree(GAINING, folder, dirs_exist_ok=True)
        monkeypatch.setattr(bundled, "folder", lambda n: folder if n == "rulesets" else usual(n))


def test_the_bundled_games_keep_their_fingerprints():
    """If a new key only words a game, or an option spells out a default, see `fingerprint.py`."""
    registry = Registry()
    drafts = {name: read_draft(path, registry) for name, path in bundled_rulesets().items()}
    changed = {
        name
        for name, options, document in former_games()
        if fingerprint(drafts[name].build(options)) != fingerprint_of(document, registry)
    }
    assert changed == set(CORRECTED)


@pytest.mark.usefixtures("_upgraded")
def test_each_game_goes_on_in_its_own_tally():
    games = [game for game in GAMES if game[0] not in CORRECTED]
    for name, *options in games:
        run = ("run", located(name), *options, "--seed=3")
        command(*run, "--plain", typed=states(*run)[0]["legal"][:1])
    found = {result_title(tally): tally.played for tally in statistics.tallies()[0]}
    # The designer's copy of Golf has Golf's rules.
    assert {title: n for title, n in found.items() if n > 2 or "Golf" in title} == {
        "Braid": 3,
        "FreeCell": 4,
        "Golf": 7,
        "Klondike (draw 1, redeals unlimited)": 4,
        "Klondike (draw 3, redeals 1)": 3,
        "My Golf (wrap)": 3,
        "My Vegas": 3,
        "my-cells": 4,
        **({} if "scoundrel" in CORRECTED else {"Scoundrel": 3}),
    }


@pytest.mark.usefixtures("_upgraded")
def test_each_autosave_goes_on_and_counts_where_it_did(home):
    saves = sorted(home.glob("saves/*.json"))
    for save in saves:
        game = tablegame.resume(save)
        assert game.moves == json.loads(save.read_bytes())["moves"] != []
        statistics.note(game._record)
    found = statistics.tallies()[0]
    assert (len(saves), sum(tally.played for tally in found)) == (len(PLAYED), len(PLAYED))
    assert len(found) == len(GAMES) - 1  # The copy of Golf counts with Golf.


@pytest.mark.usefixtures("_upgraded")
@pytest.mark.parametrize("release", [0, 1, 2])
def test_each_csv_file_is_resumed_by_its_own_command_alone(release, tmp_path):
    for number, game in enumerate(GAMES if release else OLDEST):
        sheet = shutil.copy(UPGRADE / f"{release}-{number}.csv", tmp_path)
        if game[0] in CORRECTED:
            assert "another version of the rules" in command(*simulation(game, sheet)).stderr
            continue
        assert "already holds 3 of the 3" in command(*simulation(game, sheet)).stderr, game
        if not number:
            assert "other limits" in command(*simulation(game, sheet), "--max-moves=9").stderr
            command(*simulation(game, sheet, games=4))
            assert "already holds 4 of the 4" in command(*simulation(game, sheet, games=4)).stderr
            rows = (tmp_path / f"{release}-0.csv").read_text().splitlines()[1:]
            assert len({row.split(",")[2] for row in rows}) == 1


@pytest.mark.usefixtures("_upgraded")
def test_each_tuned_style_is_found_for_its_own_rules():
    assert tuned_style(tablegame.load("freecell")._referee.book) is None
    for name in [*TUNED[1], *TUNED[2]] * 2:
        assert tuned_style(tablegame.load(located(name))._referee.book).step == 250, name


def test_a_bundled_game_whose_rules_change_starts_a_new_tally(home, tmp_path, monkeypatch):
    shutil.copytree(UPGRADE / "home", home, dirs_exist_ok=True)
    text = (GAINING / "golf.yaml").read_text()
    (tmp_path / "golf.yaml").write_text(text.replace("count: 5", "count: 4"))
    usual = bundled.folder
    monkeypatch.setattr(bundled, "folder", lambda n: tmp_path if n == "rulesets" else usual(n))
    command("run", "golf", "--plain", typed=["draw"])
    found = [(result_title(t), t.played) for t in statistics.tallies()[0] if t.name == "Golf"]
    assert found == [("Golf", 1), ("Golf (other rules 1)", 3)]
    sheet = shutil.copy(UPGRADE / "1-0.csv", tmp_path)
    assert "another version of the rules" in command(*simulation(["golf"], sheet)).stderr
