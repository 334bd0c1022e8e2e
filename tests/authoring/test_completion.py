"""What the editor offers and explains. In each text, the cursor is at the end or at the bar."""

from functools import cache

import pytest

from tablegame.authoring.completion import Completer
from tablegame.hooks.registry import Registry
from tablegame.ruleset import catalog
from tablegame.ruleset.loading import read_draft


@cache
def completer():
    return Completer(Registry())


@cache
def klondike():
    return read_draft(catalog.bundled_rulesets()["klondike"], Registry())


def words(before):
    return [offer.word for offer in completer().offers(before, klondike())]


@pytest.mark.parametrize(
    ("before", "offered", "not_offered"),
    [
        ("", "zones", "from"),
        ("name: A\nzones: {}\n", "moves", "zones"),
        ("name: [\nzones:\n  stock: {fa", "face", "moves"),
        ("extends: go", "golf", "zones"),
        ("plugins: [pat", "patience", "golf"),
        ("set:\n  ", "draw", "from"),
        ("zones:\n  stock:\n    show: ", "fan", "face"),
        ("zones:\n  stock: {ordered: ", "false", "fan"),
        ("zones:\n  stock: {count: $", "$draw", "fan"),
        ("moves:\n  ", "build", "from"),
        ("moves:\n  a:\n    from: x\n    ru", "rules", "from"),
        ("moves:\n  a: {from: [waste, ", "tableau", "rules"),
        ("moves:\n  a: {rules: [build-up, ", "alternate-colors", "tableau"),
        ("moves:\n  a:\n    rules:\n      - ", "build-up", "all-in-one"),
        ("moves:\n  a:\n    rules:\n      add:\n        - ", "build-up", "tableau"),
        ("moves:\n  a:\n    rules:\n      - any: [{build-up: {", "wrap", "tableau"),
        ("moves:\n  a: {rules: [{build-up: {}, when: ", "draw", "wrap"),
        ("setup:\n  - {to: stock}\n  - to: ", "waste", "count"),
        ("setup:\n  - {deal: ", "card", "waste"),
        ("win:\n  - all-in: ", "foundation", "build-up"),
        ("win:\n  ", "all-in", "from"),
        ("lose:\n  - no_move: [", "build", "waste"),
        ("moves:\n  a:\n    rules:\n      - same: ", "suit", "waste"),
        ("moves:\n  a: {rules: [{build-up: {attribute: ", "rank", "wrap"),
        ("moves:\n  a: {rules: [{only: {", "color", "waste"),
        ("moves:\n  a: {rules: [{only: {suit: ", "hearts", "K"),
        ("moves:\n  a: {rules: [{starts-with: {rank: [A, ", "K", "hearts"),
        ("moves:\n  a: {rules: [{starts-like: ", "foundation", "suit"),
        ("zones:\n  a: {one_per: ", "suit", "waste"),
        ("pieces:\n  card: {only: {rank: ", "Q", "suit"),
        ("score: {counts: [", "home", "waste"),
    ],
)
def test_what_fits_the_place_is_offered(before, offered, not_offered):
    found = words(before)
    assert (offered in found, not_offered in found) == (True, False), found


def test_attributes_are_offered_while_the_rest_of_the_text_has_faults(tmp_path):
    (path := tmp_path / "a.yaml").write_text("extends: golf\nmoves: {a: {from: x, rules: }}\n")
    offers = completer().offers("win:\n  - same: ", read_draft(path, Registry()))
    assert {"rank", "suit"} <= {each.word for each in offers}


@pytest.mark.parametrize("before", ["# mo", "name: Go", "about: |\n  so", "\ud800", "a: ]\n  b"])
def test_nothing_is_offered_in_comments_prose_or_nonsense(before):
    assert words(before) == []


@pytest.mark.parametrize(
    ("text", "word", "start"),
    [
        ("zo|nes:", "zones", ""),
        (
            "moves:\n  a: {rules: [alternate|-colors]}",
            "alternate-colors",
            "It differs in `attribute` from the piece that it lands on.",
        ),
        ("setup:\n  - to: sto|ck", "to", "The zones that get the pieces."),
    ],
)
def test_a_word_is_explained_or_else_its_key(text, word, start):
    found = completer().explain(*text.split("|"))
    assert (found.word, bool(found.help), found.help.startswith(start)) == (word, True, True)


def test_no_place_in_a_bundled_game_is_too_odd():
    text = catalog.bundled_rulesets()["aquarius"].read_text("utf-8")
    explained = [completer().explain(text[:at], "") for at in range(0, len(text), 23)]
    assert sum(map(bool, explained)) > len(explained) / 2


def test_a_rule_is_explained_with_its_parameters():
    def about(rule):
        return completer().explain("moves:\n  a:\n    rules:\n      - ", rule).help

    assert "`pieces`: Pieces: a kind, an id" in about("only: K")
    assert about("build-up").endswith(
        "It may be given `attribute` (rank by default), `wrap` (false by default) and `step`."
    )
