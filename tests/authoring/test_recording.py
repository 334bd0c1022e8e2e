import pytest

import kit
import tablegame
from tablegame.authoring.examples import example_faults
from tablegame.authoring.recording import recorded, with_example
from tablegame.hooks.registry import Registry
from tablegame.ruleset.loading import read_draft

EXAMPLE = {"piles": {"a": ["~AS"]}, "legal": "a:AS b"}


@pytest.mark.parametrize("name", ["aquarius", "lonely-ice", "klondike", "scoundrel", "freecell"])
def test_what_is_recorded_holds(name, tmp_path):
    text, game = f"extends: {name}\n", kit.load(name).deal(2)
    for _ in range(4):
        text, _ = with_example(text, recorded(kit.wander(game, 1)._record))
    (path := tmp_path / "mine.yaml").write_text(text)
    draft = read_draft(path, Registry())
    assert (len(draft.document["examples"].entries), example_faults(draft)) == (4, [])


def test_it_names_only_the_pieces_that_matter():
    game = kit.load("golf").deal(1)
    game.play(move := next(each for each in game.legal_moves if each != "draw"))
    example = recorded(game._record)
    assert {name: len(pile) for name, pile in example["piles"].items()} == {
        move.split()[0]: 2,
        "hole": 1,
    }


def test_it_goes_after_the_other_examples_and_before_the_next_key():
    text, line = with_example("examples:\n- piles: {}\n\n# Goals\nwin: x\n", EXAMPLE)
    assert text.splitlines()[line - 1 :] == [
        *("- piles: {a: [~AS]}", "  legal: 'a:AS b'"),
        *("", "# Goals", "win: x"),
    ]
    with pytest.raises(tablegame.TablegameError, match="a dash for each"):
        with_example("examples: []", EXAMPLE)
