"""The designer's report, held against the same games as the public API plays them."""

import json
import pickle
from collections import Counter

import pytest

import tablegame
from commandline import states
from commandline import tablegame as command
from simulation.course import PUTT, book, timeless
from tablegame.analysis.distance import Distance
from tablegame.analysis.facts import facts
from tablegame.engine.referee import Referee
from tablegame.simulation.measuring import PLAYERS, measure
from tablegame.simulation.report.reading import lineless
from tablegame.simulation.report.sections import sections
from tablegame.simulation.workers import executors
from tablegame.simulation.workers.portable import PortableRuleset
from tablegame.simulation.workers.work import Playing


def putt(**changes):
    return {"extends": str(PUTT), **changes}


def report_on(ruleset, games=30, player="random", **settings):
    (line,) = tablegame.study(ruleset, games=games, player=player, **settings)
    return line["report"]


def test_its_figures_are_those_of_playing_each_line_again():
    choices, made, scores, lost, left = Counter(), Counter(), Counter(), [], {}
    for seed in range(1, 41):
        game = tablegame.load(PUTT).deal(seed)
        for move in Playing("random").played(PortableRuleset.of(book()), seed, None)[1]:
            choices[str(len(game.legal_moves))] += 1
            made[game.play(move).kind] += 1
        scores[str(game.score)] += 1
        if game.status == "lost":
            lost.append(seed)
            left[seed] = sum(len(game.piles[f"tableau{n}"]) for n in (1, 2, 3))
    report = report_on(PUTT, 40)
    assert (report["choices"]["counts"], report["score"]["counts"]) == (choices, scores)
    assert report["forced"] == choices["1"] / choices.total()
    assert {each["name"]: each["made"] for each in report["moves"]} == made
    ending = {"status": "lost", "why": "No move is left.", "games": len(lost), "seeds": lost[:5]}
    assert ending in report["endings"]
    assert report["progress"]["counts"] == Counter(str(100 * (6 - n) // 6) for n in left.values())
    assert report["progress"]["highest"] == sorted(lost, key=left.get)[:5]


@pytest.mark.parametrize("player", PLAYERS)
def test_asking_for_it_changes_no_count(player):
    run = ("simulate", PUTT, "--games", 12, "--player", player, "--jobs", 1)
    (plain,), (told,) = states(*run), states(*run, "--report")
    report, keys = told.pop("report"), ("games", "won", "finished", "lost", "unknown", "scores")
    assert (told.keys(), [told[key] for key in keys]) == (plain.keys(), [plain[k] for k in keys])
    assert sum(e["games"] for e in report["endings"] if e["status"] == "lost") == plain["lost"]


def test_it_names_the_moves_and_rules_that_never_came_into_play():
    moves = {
        "play": {"rules": {"add": [{"only": "card", "says": "Idle."}]}},
        "never": {"from": "tableau", "to": "spare", "rules": [{"score-at-least": 99}]},
    }
    lose = [{"score-at-least": 99, "says": "Too slow."}]
    report = report_on(putt(zones={"spare": {}}, moves=moves, lose=lose))
    assert [(m["name"], m["legal"]) for m in report["moves"] if not m["made"]] == [("never", 0)]
    idle = [(each["of"], each["rule"]) for each in report["rules"] if not each["games"]]
    assert idle == [("moves.play", "Idle."), ("lose", "Too slow.")]


def test_a_step_that_is_made_only_at_the_deal_is_counted():
    steps = [{"fill": "spare", "from": "stock"}, {"fill": "spare", "from": "hole"}]
    report = report_on(putt(zones={"spare": {}}, automatic=steps))
    assert [each["made"] for each in report["moves"] if each["automatic"]] == [30, 0]


def test_no_game_is_named_at_both_ends_unless_all_are_alike():
    for games in (2, 3, 6, 30):
        score = report_on(PUTT, games)["score"]
        assert score["min"] < score["max"]
        assert score["lowest"]
        assert score["highest"]
        assert not set(score["lowest"]) & set(score["highest"])
    run = ("simulate", PUTT, "--games", 3, "--max-moves", 1, "--player", "random", "--report")
    assert "lost ones too\n    Always 1 (seeds 1, 2, 3)" in command(*run).stdout


def test_a_deal_with_no_line_does_not_count_against_a_move():
    *_, (totals,) = measure([book()], games=5, player="random", report=True)
    before = next(each for each in sections(totals) if each.title == "Moves")
    totals.report.add(6, "unknown", None, lineless("unknown"))
    after = next(each for each in sections(totals) if each.title.startswith("Moves"))
    assert (after.title, after.entries) == ("Moves, in the games with a line", before.entries)


@pytest.mark.parametrize("name", ["klondike", "lonely-ice", "aquarius", "poker-squares", "montana"])
def test_the_distance_does_not_depend_on_the_positions_seen_before(name):
    referee = tablegame.load(name)._referee
    position, remembering = referee.deal(1), Distance(facts(referee.book).book)
    for move in Playing("random", max_moves=40).played(PortableRuleset.of(referee.book), 1, None)[
        1
    ]:
        position = referee.after(position, referee.standing(position).legal[move])
        assert remembering(position) == Distance(facts(referee.book).book)(position)


def test_the_shape_of_a_jump_is_not_called_an_idle_rule():
    jump = {"rules": [{"toward": ["n", "e", "s", "w"], "says": "Mine."}]}
    rules = report_on({"extends": "peg-solitaire", "moves": {"jump": jump}}, 2)["rules"]
    assert [(e["rule"], e["games"]) for e in rules if e["of"] == "moves.jump"] == [("Mine.", 0)]


def test_each_ending_has_its_reason():
    lose = [{"score-at-least": 10, "says": "Too slow."}]
    reasons = {(e["status"], e["why"]) for e in report_on(putt(lose=lose), 200)["endings"]}
    missed = ("finished", "This goal was missed: The score is 9 or less.")
    assert {("won", ""), missed, ("lost", "Too slow."), ("lost", "No move is left.")} == reasons
    (cut,) = report_on(PUTT, max_moves=1)["endings"]
    assert cut["why"] == "The game reached the limit on moves."
    proved = report_on(putt(finish=None, win={"score-at-least": 99}), 3, "solver")
    assert [each["why"] for each in proved["endings"]] == ["The solver proved that no win exists."]


@pytest.mark.parametrize(
    ("name", "distance"), [("freecell", 52), ("golf", 35), ("peg-solitaire", 31), ("accordion", 51)]
)
def test_the_distance_at_the_deal_is_the_pieces_that_must_go(name, distance):
    referee = tablegame.load(name)._referee
    assert Distance(facts(referee.book).book)(referee.deal(1)) == distance


def test_a_goal_about_the_score_counts_the_points_that_are_missing():
    referee = Referee(tablegame.load(putt(finish=None, win={"score-at-least": 500}))._referee.book)
    assert Distance(facts(referee.book).book)(referee.deal(1)) == 500


@pytest.mark.slow
@pytest.mark.parametrize("name", tablegame.rulesets())
def test_every_bundled_game_gets_one(name):
    report = report_on(name, 2, max_moves=25)
    assert sum(each["made"] for each in report["moves"] if not each["automatic"]) == report["turns"]
    assert not report["progress"] or 0 <= report["progress"]["min"] <= 100


def test_it_does_not_depend_on_the_jobs(monkeypatch):
    monkeypatch.setattr(executors, "_IN_THREAD_SECONDS", 0)
    rulesets = (PUTT, tablegame.load(PUTT, wide=2))
    one, two = (tablegame.study(*rulesets, games=200, player="random", jobs=n) for n in (1, 2))
    assert timeless(one) == timeless(two)


def test_its_size_does_not_grow_with_the_games():
    def size(games):
        *_, (totals,) = measure([book()], games=games, player="random", report=True)
        kept = {k: v for k, v in vars(totals.report).items() if k not in ("_book", "_clauses")}
        return len(pickle.dumps(kept))

    assert size(2000) < 1.2 * size(200)


def test_all_four_players_are_compared_seed_by_seed_and_resume_from_a_csv(tmp_path):
    run = ("simulate", PUTT, "--vary", "wide=2,3", "--player", "all", "--jobs", 1)
    states(*run, "--games", 4, "--csv", tmp_path / "all.csv")
    lines = states(*run, "--games", 10, "--csv", tmp_path / "all.csv", "--report")
    assert timeless(lines) == timeless(states(*run, "--games", 10, "--report"))
    assert len((tmp_path / "all.csv").read_text().splitlines()) == 1 + 10 * 8
    assert [line["player"] for line in lines] == [*PLAYERS, *PLAYERS]
    for number, line in enumerate(lines):
        for key, back, there in (("gap", 1, number % 4), ("paired", 4, number >= 4)):
            assert (key in line) == bool(there)
            if there:
                gain = line["win_rate"] - lines[number - back]["win_rate"]
                assert line[key]["difference"] == pytest.approx(gain)


def test_the_text_and_the_plot_have_every_part(tmp_path):
    run = (PUTT, "golf", "--games", 4, "--player", "all", "--time-limit", 0.05, "--jobs", 1)
    text = command("simulate", *run, "--report", "--plot", tmp_path / "plot.svg").stdout
    picture = (tmp_path / "plot.svg").read_text()
    for words in ("How far lost games got", "Choices a turn", "Seed by seed", "No move is left."):
        assert (words in text, words in picture) == (True, True), words
    assert "solver over planner" in text
    assert "Never came into play" in text
    assert "strokes or moves" not in picture


def test_the_api_returns_what_the_command_prints_and_refuses_bad_arguments():
    printed = states("simulate", PUTT, "--games", 9, "--seed", 5, "--player", "random", "--report")
    found = tablegame.study(PUTT, games=9, seed=5, player="random")
    assert timeless(json.loads(json.dumps(found))) == timeless(printed)
    with pytest.raises(tablegame.TablegameError, match='Did you mean "planner"'):
        tablegame.study(PUTT, games=1, player="planer")
    with pytest.raises(tablegame.TablegameError, match="Give from 1 to"):
        tablegame.study(games=1)
