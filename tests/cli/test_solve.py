import json
import re

import pytest

from commandline import refusal, states, tablegame
from simulation.course import PUTT, run, timeless

WON = {"tableau1": "3 2", "hole": "1 4 4 5 5 6 6 3 2 1"}
STUCK = {"tableau1": "6 6", "hole": "1 2 2 3 3 4 4 5 5 1"}


def position(piles, **more):
    return json.dumps({**more, "piles": {zone: text.split() for zone, text in piles.items()}})


@pytest.fixture
def file(tmp_path):
    return tmp_path / "deals.jsonl"


def solve(file, *flags):
    result = tablegame("solve", PUTT, "--deals", file, "--jobs", 1, "--json", *flags)
    return result, [json.loads(line) for line in result.stdout.splitlines()]


def test_a_seeds_line_wins_when_it_is_played():
    found = {seed: states("solve", PUTT, "--seed", seed)[0] for seed in range(12)}
    assert {line["verdict"] for line in found.values()} == {"winnable", "unwinnable"}
    for seed, line in found.items():
        assert list(line) == [
            "id",
            "verdict",
            "moves",
            "score",
            "states",
            "seconds",
            "bound",
            "optimal",
        ]
        assert line["id"] == seed
        if line["moves"] is not None:
            end = states("run", PUTT, "--seed", seed, typed=line["moves"])[-1]
            ending = "won" if line["verdict"] == "winnable" else "finished"
            assert (end["status"], end["score"]) == (ending, line["score"])


def test_a_position_is_solved_in_words(file):
    file.write_text(position(WON))
    text = tablegame("solve", PUTT, "--deal", file).stdout
    assert text.startswith("Winnable, in 2 moves, score 2 (strokes).")
    assert re.findall(r"\d\. (\w+ \w+)", text) == ["tableau1 hole"] * 2
    assert "sees everything" in text
    file.write_text(position(STUCK))
    assert tablegame("solve", PUTT, "--deal", file).stdout.startswith("Unwinnable")


def test_running_out_of_time_is_unknown():
    (line,) = states("solve", "aquarius", "--seed", 1, "--set", "strict=1", "--time-limit", 1e-9)
    assert line["verdict"] == "unknown"


def test_a_deal_goes_by_its_id_or_its_line(file):
    lines = [position(WON, id="a"), "", position(STUCK), position(WON, id=0), position(WON, id=1.5)]
    file.write_text("\n".join([*lines, position(WON, id="7")]))
    _, found = solve(file)
    assert [line["id"] for line in found] == ["a", 3, 0, 1.5, "7"]
    assert [found[1][key] for key in ("verdict", "moves", "score")] == ["unwinnable", None, None]


def test_each_deal_has_its_own_options_which_set_overrides(file):
    file.write_text("\n".join(position(WON, options={"par": par}) for par in (1, 2, 1)))
    status, found, _ = run("solve", PUTT, "--deals", file, "--jobs", 2)
    assert [line["verdict"] for line in found] == ["unwinnable", "winnable", "unwinnable"]
    assert (status, timeless(found)) == (0, timeless(solve(file)[1]))
    assert {line["verdict"] for line in solve(file, "--set", "par=2")[1]} == {"winnable"}


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (position(WON)[:-9], ""),
        ("42", "not a position"),
        ("{}", "piles"),
        (position({"hole": "1"}), "Missing"),
        (position(WON | {"tableau9": ""}), "unknown zone"),
        (position(WON, options={"par": "x"}), "takes a whole number"),
        (position(WON, format=2), "Upgrade"),
        (position(WON)[:-1] + ', "piles": {}}', "already on line 2"),
        ("[" * 5000, "nested"),
        ("x" * 600_000, "over the limit"),
        ("\udcff\0", ""),
    ],
    ids=lambda value: ascii(value)[:16],
)
def test_a_bad_line_is_named_and_the_others_are_solved(file, bad, cause):
    file.write_text("\n".join([position(WON), bad, position(STUCK)]), errors="surrogateescape")
    result, found = solve(file)
    assert result.exit_code == 1
    assert [(line["id"], line["verdict"]) for line in found] == [(1, "winnable"), (3, "unwinnable")]
    assert re.search(rf"^{re.escape(str(file))}:2:\d+: .*{cause}", result.stderr, re.MULTILINE)


def test_a_fault_is_shown_in_its_column(file):
    bad = position(WON).replace('"3"', '"33"', 1)
    file.write_text(f"\n\n{bad}\n")
    assert f"{file}:3:{bad.index('33')}: unknown piece" in solve(file)[0].stderr


@pytest.mark.parametrize(
    "saved",
    [
        lambda a, b: f"{a}\r\n{b}\r\n\r\n".encode("utf-8-sig"),
        lambda a, b: f"{a}\r\n{b}\r\n".encode("utf-16"),
        lambda a, b: f"{a}\r{b}".encode("utf-16-be"),
        lambda a, b: f"{a}\n".encode("utf-8-sig") + f"{b}\n\x1a".encode("utf-8-sig"),
        lambda a, b: f"[\n  {a},\n  {b}\n]\n".encode(),
        lambda a, b: f"# mine\n{a}\n{b}".replace('"', "'").encode(),
    ],
)
def test_deals_are_read_as_people_save_them(file, saved):
    file.write_bytes(saved(position(WON), position(STUCK)))
    result, found = solve(file)
    assert result.exit_code == 0
    assert [line["verdict"] for line in found] == ["winnable", "unwinnable"]


def test_many_deals_are_a_row_each_and_an_id_stays_text(file):
    file.write_text(position(WON, id="\x1b[2Ja\nb") + "\n" + position(STUCK))
    text = tablegame("solve", PUTT, "--deals", file, "--jobs", 1).stdout
    first, second, _, summary, *_ = text.splitlines()
    assert first.split()[:3] == ["\ufffd[2Ja", "b", "winnable"]
    assert second.split()[:2] == ["2", "unwinnable"]
    assert summary.startswith("1 winnable, 1 unwinnable, 0 unknown.")


def test_a_file_that_holds_no_lines_of_deals_gets_one_message(file, tmp_path):
    assert "no such file" in refusal("solve", PUTT, "--deals", file)
    assert "is a folder" in refusal("solve", PUTT, "--deals", tmp_path)
    file.write_text("\n")
    assert "no deal in this file" in refusal("solve", PUTT, "--deals", file)
    file.write_text(json.dumps(json.loads(position(WON)), indent=2))
    assert refusal("solve", PUTT, "--deals", file).endswith("use --deal.\n")


@pytest.mark.parametrize(
    "flags", [(), ("--seed", 1, "--deal", "a"), ("--deal", "a", "--deals", "b")]
)
def test_exactly_one_source_of_deals_is_needed(flags):
    assert "Give one of" in refusal("solve", PUTT, *flags, status=2)
