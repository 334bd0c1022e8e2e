"""Statistics know a game by its rules."""

import json

import kit
import tablegame
from commandline import states
from play.people import cards, person
from tablegame.hooks.registry import Registry
from tablegame.play.deals.chooser import Choices
from tablegame.play.words.statistics import result_title
from tablegame.ruleset.catalog import bundled_rulesets
from tablegame.store import statistics

GOLF = bundled_rulesets()["golf"].read_text()


def play(ruleset):
    person(tablegame.load(ruleset).deal(1)).play("draw")


def written(folder, name, text):
    (path := folder / f"{name}.yaml").write_text(text)
    return path


def results():
    return [(result_title(tally), tally.played) for tally in statistics.tallies()[0]]


def test_a_file_of_a_bundled_games_name_counts_apart_if_its_rules_differ(tmp_path):
    play("golf")
    for piles in (6, 5, 6):
        play(written(tmp_path, "golf", GOLF.replace("count: 7", f"count: {piles}")))
    assert results() == [("Golf", 1), ("Golf (other rules 1)", 2), ("Golf (other rules 2)", 1)]


def test_such_a_file_does_not_make_the_bundled_game_a_recent_one(tmp_path):
    play(written(tmp_path, "golf", GOLF.replace("count: 7", "count: 6")))
    assert Choices(Registry()).recent() == []


def test_a_new_file_name_and_new_words_keep_the_statistics(tmp_path):
    rules = "extends: golf\nzones: {tableau: {count: 6}}\n"
    play(written(tmp_path, "one", rules))
    play(written(tmp_path, "two", rules + "name: Putt\nmoves: {play: {help: Sink it.}}\n"))
    assert results() == [("Putt", 2)]


def test_a_pasted_ending_sets_no_best_and_counts_apart():
    person(kit.load("freecell").deal(1)).play("tableau1 cell1")
    person(cards("freecell", "QC KD KH KS", tableau1="KC")).play("tableau1 foundation1")
    (found,) = states("stats")
    assert [(t["from_position"], t["won"], t["best_score"], t["best_seconds"]) for t in found] == [
        (False, 0, None, None),
        (True, 1, None, None),
    ]
    assert results()[1] == ("FreeCell (from given positions)", 1)


def test_games_that_were_known_by_name_join_those_played_since(tmp_path):
    mine = written(tmp_path, "golf", "extends: golf\nname: Mine\nzones: {tableau: {count: 6}}")
    for ruleset in ("golf", mine):
        play(ruleset)
    entries = map(json.loads, statistics.log_file().read_text().splitlines())
    added = ("rules", "former_rules", "changed", "bundled", "from_position")
    old = [{k: v for k, v in each.items() if k not in added} for each in entries]
    statistics.log_file().write_text("".join(json.dumps(each) + "\n" for each in old))
    assert results() == [("Golf", 1), ("Mine", 1)]
    for ruleset in ("golf", mine):
        play(ruleset)
    assert results() == [("Golf", 2), ("Mine", 2)]
