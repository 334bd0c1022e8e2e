import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from commandline import refusal, states, tablegame
from simulation.course import PUTT, run, timeless
from tablegame import extras
from tablegame.simulation import measuring
from tablegame.simulation.workers import executors
from tablegame.solver.solving import Solver


def simulate(*arguments):
    return states("simulate", *arguments, "--jobs", 1)


def test_a_line_has_what_scripts_rely_on():
    (line,) = simulate(PUTT, "--games", 200)
    assert (line["ruleset"], line["options"]) == ("putt", {"wide": 3, "par": 9})
    assert (line["player"], line["sees_hidden"], line["seed"]) == ("greedy", False, 1)
    assert line["won"] + line["finished"] + line["lost"] == line["games"] == 200
    assert (line["unknown"], line["complete"]) == (0, True)
    assert line["interval"][0] < line["win_rate"] == line["won"] / 200 < line["interval"][1]
    assert sum(n for score, n in line["scores"].items() if int(score) <= 9) == line["won"] > 0
    assert line["seconds"] > 0


def test_every_combination_is_a_line_and_equals_its_own_run():
    lines = simulate(PUTT, "--games", 40, "--vary", "wide=2,3,03", "--vary", "par=7, 9")
    assert [tuple(line["options"].values()) for line in lines] == [(2, 7), (2, 9), (3, 7), (3, 9)]
    assert timeless(lines[2:3]) == timeless(simulate(PUTT, "--games", 40, "--set", "par=7"))


def test_an_option_applies_to_the_rulesets_that_have_it():
    result = tablegame("simulate", PUTT, "golf", "--games", 2, "--vary", "wide=1,2", "--json")
    assert len(result.stdout.splitlines()) == 3
    assert 'The option "wide" does not apply to golf.' in result.stderr


def test_files_of_one_name_are_told_apart(tmp_path):
    twin = shutil.copy(PUTT, tmp_path)
    lines = simulate(PUTT, twin, PUTT, "--games", 1)
    assert [line["ruleset"] for line in lines] == [str(PUTT), twin]


def test_a_game_that_reaches_max_moves_is_lost():
    (line,) = simulate(PUTT, "--games", 10, "--max-moves", 2, "--player", "random")
    assert (line["lost"], line["length"]["max"], line["score"]) == (10, 2, None)


def test_the_counts_do_not_depend_on_the_jobs(tmp_path):
    command = ("simulate", PUTT, "--vary", "wide=2,3", "--games", 100, "--player", "solver")
    found = [run(*command, "--jobs", jobs, "--csv", tmp_path / f"{jobs}.csv") for jobs in (1, 3)]
    assert timeless(found[0][1]) == timeless(found[1][1]) != []
    assert (tmp_path / "1.csv").read_text() == (tmp_path / "3.csv").read_text()


def test_all_cores_are_used_by_default(monkeypatch):
    hired = []
    monkeypatch.setattr("tablegame.cli.commands.simulate.cores", lambda: 7)
    monkeypatch.setattr(
        measuring, "executor_for", lambda jobs, **_: hired.append(jobs) or executors.InThread()
    )
    states("simulate", PUTT, "--games", 9)
    assert hired == [7]


@pytest.mark.parametrize(
    ("player", "sight"), [("random", "only what a person sees"), ("solver", "sees everything")]
)
def test_the_table_agrees_with_the_json_and_says_who_sees_what(player, sight):
    command = (PUTT, "--games", 50, "--vary", "wide=2,3", "--player", player)
    text = tablegame("simulate", *command, "--jobs", 1).stdout
    rows = [row for row in text.splitlines() if row.startswith("putt wide=3")]
    rates, scores, lengths = (row.split()[2:] for row in rows)
    line = simulate(*command)[1]
    assert sight in " ".join(text.split())
    assert rates[0] == f"{line['win_rate']:.1%}"
    assert rates[2:] == [str(line[status]) for status in ("won", "finished", "lost")]
    assert scores[1:6] == list(map(str, line["score"].values()))[:5]
    assert lengths[1:6] == list(map(str, line["length"].values()))[:5]


def test_a_plot_names_each_line_and_its_rate(tmp_path):
    mine = shutil.copy(PUTT, tmp_path / "$a_<b>$.yaml")
    lines = simulate(mine, "--games", 50, "--vary", "par=1,9", "--plot", tmp_path / "a.SVG")
    texts = [text.strip() for text in ElementTree.parse(tmp_path / "a.SVG").getroot().itertext()]
    assert {"$a_<b>$ par=1", "$a_<b>$ par=9"} <= set(texts)
    assert any(text.startswith(f"{lines[1]['win_rate']:.1%}  (") for text in texts)
    assert f"median {lines[1]['score']['median']}" in texts


def test_one_lost_game_can_be_plotted(tmp_path):
    simulate(PUTT, "--games", 1, "--max-moves", 1, "--plot", tmp_path / "a.png")
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    "flags",
    [
        *(("--games", text) for text in ("0", "-1", "1.5", "many", "9" * 5000)),
        *(("--time-limit", text) for text in ("0", "-1", "nan", "inf", "soon")),
        *(("--memory", text) for text in ("0GB", "512", "-1GB", "lots")),
        *(("--vary", text) for text in ("wide", "wide=", "wide=,")),
        *(("--cluster", text) for text in ("", "no port")),
        ("--jobs", "0"),
        ("--max-moves", "0"),
        ("--player", "me"),
        ("--plot", "a.gif"),
        ("--vary", "wide=1,2", "--set", "Wide=1"),
        ("--csv", "a.png", "--plot", "a.png"),
    ],
    ids=lambda flags: " ".join(flags)[:30],
)
def test_nonsense_is_bad_usage(flags):
    assert flags[0] in refusal("simulate", PUTT, "--games", 3, *flags, status=2).splitlines()[-1]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--vary", "wid=1,2"), 'Did you mean "wide"?'),
        (("--vary", "wide=1,9"), 'takes a whole number from 1 to 3, not "9"'),
        (("--seed", -1), "a seed is a whole number"),
        (("--seed", 2**64 - 2), "a seed is a whole number"),
        (("--plot", "no/such/a.png"), "No such folder"),
    ],
)
def test_bad_input_is_refused_before_any_game(flags, cause):
    assert cause in refusal("simulate", PUTT, "--games", 3, *flags)


@pytest.mark.parametrize(("extra", "value"), [("plot", "a.png"), ("cluster", "127.0.0.1:0")])
def test_a_missing_extra_says_what_to_install(monkeypatch, extra, value):
    monkeypatch.setattr(extras, "installed", lambda name: name != extra)
    message = refusal("simulate", PUTT, "--games", 3, f"--{extra}", value)
    assert "pip install" in message
    assert f"[{extra}]" in message


def test_without_numba_the_answers_are_the_same(tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys\nsys.modules['numba'] = None\n")
    status, lines, messages = run("simulate", PUTT, "--games", 60, folder=tmp_path)
    assert messages.count("[solve]") == 1
    assert (status, timeless(lines)) == (0, timeless(simulate(PUTT, "--games", 60)))
    status, (line,), _ = run("solve", PUTT, "--seed", 3, folder=tmp_path)
    assert (status, line["verdict"]) == (0, states("solve", PUTT, "--seed", 3)[0]["verdict"])


def test_the_reason_for_a_slow_run_is_given_once(monkeypatch):
    monkeypatch.setattr(Solver, "note", "This runs in Python.")
    result = tablegame("simulate", PUTT, "--games", 1, "--vary", "wide=1,2", "--jobs", 1)
    assert result.stderr.count("This runs in Python.") == 1


def test_a_limit_that_does_not_bind_the_player_is_pointed_out():
    result = tablegame("simulate", PUTT, "--games", 1, "--time-limit", 1)
    assert "The greedy player takes no notice of --time-limit." in result.stderr


def test_listing_the_commands_loads_no_solver():
    code = (
        "import sys, tablegame.cli.commands.solve, tablegame.cli.commands.simulate\n"
        "print([name for name in sys.modules if '.solver' in name or 'numba' in name])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"
