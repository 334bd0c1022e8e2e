"""Whatever is done to a sound file, it works or is refused with a message."""

import json
import os
from contextlib import suppress

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import tablegame
from kit import load, wander
from ruleset.mutating import mutated
from tablegame.authoring.validation import validate
from tablegame.engine.notation.unknowns import UntoldError
from tablegame.hooks.registry import Registry
from tablegame.play.sheet import rule_sheet
from tablegame.play.view.scene import scene_of
from tablegame.play.words import endings
from tablegame.ruleset.catalog import bundled_rulesets
from tablegame.terminal.drawing.painter import Painter
from tablegame.terminal.plain import table_lines

pytestmark = pytest.mark.slow

seeded = settings(
    max_examples=int(os.environ.get("TABLEGAME_MUTATIONS", "120")),
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
TEXTS = {name: path.read_text() for name, path in sorted(bundled_rulesets().items())}
REGISTRY = Registry()


def use(game):
    # A piece that was written as unknown must be named when it turns up.
    with suppress(UntoldError):
        wander(game, 5)
    record = game._record
    assert table_lines(Painter(record, plain=True), scene_of(record), 80, 20) is not None
    assert rule_sheet(record.book)
    assert bool(endings.ending(record)) == (not game.legal_moves)


def check_ruleset(path):
    report = validate(path, REGISTRY)
    assert not any("\x1b" in str(tablegame.RulesetError([fault])) for fault in report.faults)
    assert report.faults or report.book
    if not report.faults:
        game = tablegame.load(path).deal(2)
        use(game)
        game.save(save := path.with_suffix(".json"))
        assert tablegame.resume(save).position(reveal=True) == game.position(reveal=True)


@pytest.mark.long
@seeded
@given(st.sampled_from(list(TEXTS)), st.randoms(use_true_random=True))
def test_a_ruleset_with_changed_values(tmp_path_factory, name, chance):
    path = tmp_path_factory.mktemp("values") / "game.yaml"
    path.write_text(yaml.safe_dump(mutated(yaml.safe_load(TEXTS[name]), chance), sort_keys=False))
    check_ruleset(path)


@pytest.mark.long
@seeded
@given(st.sampled_from(list(TEXTS)), st.randoms(use_true_random=True))
def test_a_ruleset_with_a_slip_of_the_keys(tmp_path_factory, name, chance):
    text, at = TEXTS[name], chance.randrange(len(TEXTS[name]))
    slip = chance.choice(["", *" \t\n:,-#&*!|>{}[]'\"$%@\0\x85“é0"])
    path = tmp_path_factory.mktemp("keys") / "game.yaml"
    path.write_text(text[:at] + slip + text[at + chance.choice([0, 1, 5]) :], "utf-8")
    check_ruleset(path)


@seeded
@given(st.sampled_from(list(TEXTS)), st.randoms(use_true_random=True))
def test_a_changed_position(name, chance):
    position = mutated(wander(load(name).deal(1), 5).position(reveal=True), chance)
    try:
        game = load(name).arrange(position)
    except (tablegame.PositionError, tablegame.RulesetError):
        return
    use(game)


@seeded
@given(st.sampled_from(list(TEXTS)), st.randoms(use_true_random=True))
def test_a_changed_save(tmp_path_factory, name, chance):
    path = tmp_path_factory.mktemp("save") / "game.json"
    wander(load(name).deal(1), 5).save(path)
    path.write_text(text := json.dumps(mutated(json.loads(path.read_text()), chance)))
    try:
        use(tablegame.resume(path))
    except tablegame.SaveError:
        assert path.read_text() == text
