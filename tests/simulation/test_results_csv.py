"""`--csv`"""

import csv
import io
import re
import shutil

import pytest

from commandline import refusal, states, tablegame
from released.tracing import STORED
from simulation.course import PUTT, book, run, timeless, with_traps
from tablegame.simulation.measuring import measure
from tablegame.simulation.results.csv_rows import SeedSet
from tablegame.simulation.workers import portable
from tablegame.simulation.workers.work import Playing

RUN = ("simulate", PUTT, "--vary", "wide=2,3", "--jobs", 1, "--seed", 995)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "games.csv"


def simulate(file, games, *more):
    return timeless(states(*RUN, "--games", games, "--csv", file, *more))


def table(file):
    return list(csv.reader(io.StringIO(file.read_text())))


def written(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def test_there_is_a_row_for_each_game(file):
    lines = simulate(file, 20)
    rows = list(csv.DictReader(io.StringIO(file.read_text())))
    assert (
        ",".join(rows[0])
        == "format,ruleset,options,player,seed,status,score,moves,settings,gave_up"
    )
    assert list(rows[0].values())[:5] == ["1", "putt", "wide=2 par=9", "greedy", "995"]
    for line, own in zip(lines, (rows[::2], rows[1::2]), strict=True):
        assert [int(row["seed"]) for row in own] == list(range(995, 1015))
        assert sum(row["status"] == "won" for row in own) == line["won"]


@pytest.mark.parametrize("player", ["greedy", "solver"])
def test_a_resumed_run_ends_as_an_unbroken_one(file, tmp_path, player):
    whole = simulate(tmp_path / "whole.csv", 20, "--player", player)
    part = simulate(file, 7, "--player", player)
    assert simulate(file, 20, "--player", player) == whole
    assert simulate(file, 7, "--player", player) == part
    assert table(file) == table(tmp_path / "whole.csv")


@pytest.mark.parametrize("minus", ["-", "−"])
def test_scores_below_zero_are_read_back(file, tmp_path, minus):
    ruleset = tmp_path / "debt.yaml"
    ruleset.write_text("extends: tripeaks\nscore: {start: -5000, better: higher}\n")
    run = ("simulate", ruleset, "--games", 20, "--jobs", 1, "--csv", file)
    (whole,) = timeless(states(*run))
    assert whole["score"]["max"] < 0
    file.write_text(file.read_text().replace(",-", f",{minus}"), encoding="utf-8")
    assert timeless(states(*run)) == [whole]


def test_games_in_the_file_are_not_played_again(file, monkeypatch):
    first = simulate(file, 10)
    monkeypatch.delattr(Playing, "answers")
    assert simulate(file, 10) == first


@pytest.mark.slow
def test_a_file_cut_at_any_byte_is_made_whole(file):
    books = [book()]
    list(measure(books, games=2, csv=file))
    whole = file.read_bytes()
    for cut in [*(whole[:size] for size in range(len(whole))), whole[:-9] + b"\0" * 99]:
        file.write_bytes(cut)
        *_, (totals,) = measure(books, games=2, csv=file)
        assert (totals.games, file.read_bytes()) == (2, whole)


SAVED = {
    "excel": lambda rows: written(rows).encode("utf-8-sig"),
    "semicolons": lambda rows: ("sep=;\n" + written(rows, delimiter=";")).encode(),
    "unicode text": lambda rows: written(rows, delimiter="\t").encode("utf-16"),
    "big end first": lambda rows: f"\ufeff{written(rows)}".encode("utf-16-be"),
    "utf-32": lambda rows: written(rows).encode("utf-32"),
    "no mark": lambda rows: written(rows).encode("utf-16-le"),
    "quoted": lambda rows: written(rows, quoting=csv.QUOTE_ALL).rstrip().encode(),
    "sorted": lambda rows: written([rows[0], *sorted(rows[1:], key=lambda r: r[5])]).encode(),
    "thinned": lambda rows: written(rows[::3]).encode(),
    "mirrored": lambda rows: written(row[::-1] for row in rows).rstrip().encode(),
    "annotated": lambda rows: written(
        [["Été"], [], *(["é", *row, "a\nnote"] for row in rows), [""] * 11]
    ).encode("cp1252"),
    "formatted": lambda rows: written(
        [f"{int(cell):,}.00" if cell.isdigit() else cell for cell in row] for row in rows
    ).encode(),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_file_that_a_spreadsheet_saved_is_resumed_in_its_own_form(file, tmp_path, form):
    whole = simulate(tmp_path / "whole.csv", 15)
    simulate(file, 8)
    file.write_bytes(saved := SAVED[form](table(file)))
    assert simulate(file, 15) == whole
    assert file.read_bytes().startswith(saved[:-80])
    again = tablegame(*RUN, "--games", 15, "--csv", file)
    assert "already holds 30 of the 30 games" in again.stderr


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (("--player", "random"), 'by the player "greedy"'),
        (("--set", "par=8"), 'with the options "wide=2 par=9"'),
        (("--max-moves", 5), "other limits"),
        (("--seed", 1), "another --seed"),
    ],
)
def test_other_settings_are_not_mixed_in(file, change, cause):
    simulate(file, 3)
    file.write_bytes(before := file.read_bytes()[:-5])
    message = refusal(*RUN, "--games", 9, "--csv", file, *change)
    assert message.startswith(f"{file}:2:1: this game was played ")
    assert cause in message
    assert file.read_bytes() == before


def test_an_edited_ruleset_is_not_mixed_in(file, tmp_path):
    mine = shutil.copy(PUTT, tmp_path / "mine.yaml")
    command = ("simulate", mine, "--games", 3, "--csv", file)
    states(*command)
    mine.write_text(PUTT.read_text() + "# A comment changes no game.\n")
    states(*command)
    mine.write_text(PUTT.read_text().replace("count: 2", "count: 3"))
    assert "another version of the rules" in refusal(*command)


@pytest.mark.parametrize("edited", ["traps.py", "odds/__init__.py", "odds/table.txt"])
def test_an_edited_plugin_is_not_mixed_in(file, tmp_path, edited):
    command = ("simulate", with_traps(tmp_path), "--games", 3, "--jobs", 1, "--csv", file)
    (tmp_path / "odds").mkdir()
    for name, text in [
        ("traps.py", "import odds"),
        ("odds/__init__.py", ""),
        ("odds/table.txt", ""),
    ]:
        with (tmp_path / name).open("a") as source:
            source.write(f"{text}\nBIAS = 1\n")
    assert run(*command, folder=tmp_path)[0] == run(*command, folder=tmp_path)[0] == 0
    code = tmp_path / edited
    code.write_text(code.read_text().replace("BIAS = 1", "BIAS = 20"))
    status, _, message = run(*command, folder=tmp_path)
    assert (status, "another version of the rules or a plugin" in message) == (1, True)


def test_another_version_of_tablegame_carries_on(file, monkeypatch):
    first = simulate(file, 5)
    monkeypatch.setattr(portable, "version", lambda package: "99.0")
    assert simulate(file, 5) == first


@pytest.mark.parametrize(("name", "carries_on"), [("two-cards", True), ("red-only", False)])
def test_an_older_file_is_resumed_unless_its_rules_now_mean_another_game(file, name, carries_on):
    shutil.copy(STORED / f"{name}.csv", file)
    ruleset = STORED.parent / "rulesets" / f"{name}.yaml"
    result = tablegame("simulate", ruleset, "--games", 3, "--player", "random", "--csv", file)
    assert ("already holds 3" if carries_on else "read these rules wrongly") in result.stderr


def test_an_older_file_is_resumed_though_bundled_games_have_new_words(file):
    shutil.copy(STORED / "reworded.csv", file)
    flags, games = (
        ("--games", 1, "--player", "random", "--csv", file),
        ["braid", "picture-gallery", "osmosis"],
    )
    # Scoundrel's score has changed, so its rows can't be mixed with new ones.
    text = file.read_text()
    assert "games.csv:3:1" in tablegame("simulate", *games, "scoundrel", *flags).stderr
    assert file.read_text() == text
    file.write_text(re.sub(".*scoundrel.*\n", "", text))
    assert "already holds 3 of the 3" in tablegame("simulate", *games, *flags).stderr


def test_a_file_begun_without_practice_goes_on_without(file):
    shutil.copy(STORED / "la-belle-lucie.csv", file)
    command = ("simulate", "la-belle-lucie", "--jobs", 1, "--games")
    (today,), (line,) = states(*command, 300), states(*command, 300, "--csv", file)
    assert (today["last_resorts"], line["last_resorts"], line["gave_up"]) == (["redeal"], [], None)
    assert line["won"] < today["won"]
    assert timeless(states(*command, 300, "--csv", file)) == timeless([line])


@pytest.mark.parametrize(
    ("column", "cell", "cause"),
    [
        (0, "2", "Upgrade tablegame"),
        (4, "995", "seed 995 is in the file twice"),
        (4, "1E+19", '"1E+19" under seed is not a whole number'),
        (5, "drawn", 'not "drawn"'),
        (6, "", "under score"),
        (8, "", "under settings"),
        (9, "maybe", "gave_up is yes or no"),
    ],
)
def test_a_damaged_row_is_named(file, column, cell, cause):
    simulate(file, 3)
    rows = table(file)
    rows[3][column] = cell
    file.write_text(written(rows))
    message = refusal(*RUN, "--games", 9, "--csv", file)
    assert message.startswith(f"{file}:4:1: ")
    assert cause in message
    assert table(file) == rows


@pytest.mark.parametrize("content", [b"name,age\nAda,36\n", b"a note", b"\x89PNG\r\n\0\xff"])
def test_somebody_elses_file_is_left_alone(file, content):
    file.write_bytes(content)
    assert "left as it is" in refusal(*RUN, "--games", 3, "--csv", file)
    assert file.read_bytes() == content


def test_a_file_that_cannot_be_written_is_refused(tmp_path):
    assert "No such folder" in refusal(*RUN, "--games", 3, "--csv", tmp_path / "no" / "a.csv")
    assert "is a folder" in refusal(*RUN, "--games", 3, "--csv", tmp_path)


def test_two_runs_do_not_share_a_file(file):
    first = measure([book()], games=3, csv=file)
    next(first)
    assert "another run" in refusal("simulate", PUTT, "--games", 3, "--csv", file)
    first.close()


@pytest.mark.parametrize("name", ["=1+1", "@a", "-2", "1e3", "TRUE"])
def test_a_rulesets_name_stays_text_in_a_spreadsheet(file, tmp_path, name):
    mine = shutil.copy(PUTT, tmp_path / f"{name}.yaml")
    for games in (1, 2):
        states("simulate", mine, "--games", games, "--csv", file)
    assert [row[1] for row in table(file)[1:]] == [f"'{name}"] * 2


def test_seeds_read_in_order_take_no_room():
    seeds = SeedSet(5)
    for seed in (6, 5, 9, 7):
        seeds.add(seed)
    assert [seed for seed in range(5, 12) if seed in seeds] == [5, 6, 7, 9]
    assert vars(seeds) == {"first_missing": 8, "_later": {9}}
