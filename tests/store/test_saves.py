import json
import shutil
from pathlib import Path

import pytest

import tablegame
from kit import aquarius, load, pile, state, wander, written
from tablegame import SaveError

KEPT = Path(__file__).parent / "format-1"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "save.json"


@pytest.fixture
def game(file):
    game = wander(load("aquarius", strict=True).deal(7), 6)
    game.save(file)
    return game


def edited(**changes):
    return lambda text: json.dumps(json.loads(text) | changes)


def test_a_save_keeps_the_seed_the_options_and_what_can_be_undone_and_redone(game, file):
    game.undo()
    game.undo()
    game.save(file)
    twin = tablegame.resume(file)
    assert (twin.seed, twin.options, state(twin)) == (7, game.options, state(game))
    assert [twin.redo(), twin.redo()] == [game.redo(), game.redo()]
    assert [twin.undo() for _ in range(6)] == game.moves[::-1]
    assert state(twin) == state(load("aquarius", strict=True).deal(7))


def test_a_save_holds_its_deal_and_not_only_its_seed(game, file):
    file.write_text(edited(seed=8)(file.read_text()))
    assert state(tablegame.resume(file)) == state(game)


def test_a_game_from_a_position_is_saved_with_its_score_and_turned_cards(file):
    aquarius(main1="FFWW@180", main2="FFFF", score=9).save(file)
    twin = tablegame.resume(file)
    assert (twin.seed, twin.score, pile(twin, "main1")) == (None, 9, "FFWW@180")


@pytest.mark.parametrize("harm", [Path.unlink, lambda path: path.write_text("extends: lonely-ice")])
def test_a_save_opens_after_its_ruleset_is_deleted_or_edited(tmp_path, file, harm):
    game = wander(written(tmp_path, "{extends: aquarius, zones: {main: {count: 6}}}").deal(1), 9)
    game.save(file)
    harm(tmp_path / "game.yaml")
    assert state(tablegame.resume(file)) == state(game)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[: len(text) // 2], "not valid JSON"),
        (lambda text: "[]", "not a tablegame save"),
        (lambda text: "[" * 100_000, "not a tablegame save"),
        (edited(format=3), "newer"),
        (edited(moves=["turn", "ace1 ace2"]), "move 2 is not legal"),
        (edited(moves=[1]), '"moves" is wrong'),
        (edited(undone=None), '"undone" is wrong'),
        (edited(seed="seven"), '"seed" is wrong'),
        (edited(options={"strict": "maybe"}), "can't be opened"),
        (edited(ruleset={}), "can't be opened"),
        (edited(deal={"piles": {}}), "Missing"),
        (lambda text: text.replace('["aquarius"]', '["tarot"]'), '"tarot" is not installed'),
    ],
)
def test_a_damaged_or_newer_save_is_refused_and_never_overwritten(game, file, damage, message):
    file.write_text(content := damage(file.read_text()))
    with pytest.raises(SaveError, match=message):
        tablegame.resume(file)
    for writer in (game, game.copy()):
        with pytest.raises(SaveError):
            writer.save(file)
    assert file.read_text() == content


def test_a_missing_save_is_an_error(file):
    with pytest.raises(SaveError, match="no such file"):
        tablegame.resume(file)


def test_a_new_game_does_not_replace_an_unfinished_one(game, file):
    with pytest.raises(SaveError, match="unfinished game"):
        load("aquarius").deal(1).save(file)
    assert state(tablegame.resume(file)) == state(game)


def test_an_unfinished_game_is_known_by_its_moves_and_not_by_its_label(game, file):
    file.write_text(edited(status="won")(file.read_text()))
    with pytest.raises(SaveError, match="unfinished game"):
        game.copy().save(file)


def test_a_new_game_replaces_a_finished_one_or_an_empty_file(file):
    file.touch()
    over = aquarius(main1="FFFF")
    over.play("main1 ace3")
    over.save(file)
    assert tablegame.resume(file).status == "won"
    load("aquarius").deal(5).save(file)
    assert tablegame.resume(file).seed == 5


def test_of_two_games_on_one_file_the_second_to_save_is_refused(game, file):
    twin = tablegame.resume(file)
    wander(twin, 1).save(file)
    with pytest.raises(SaveError, match="something else has changed this file"):
        wander(game, 2).save(file)
    assert tablegame.resume(file).moves == twin.moves


@pytest.mark.parametrize("name", ["save.json/inside.json", "save.json/a/b.json", ".", "a\0b"])
def test_a_place_that_cannot_be_written_is_an_error(game, tmp_path, name):
    with pytest.raises(SaveError, match=r"can't save here|is a folder"):
        game.save(tmp_path / name)


def test_a_name_that_no_file_can_have_is_an_error():
    with pytest.raises(SaveError, match="can't be read"):
        tablegame.resume("a\0b")


def test_a_mistyped_folder_is_not_made(game, tmp_path):
    with pytest.raises(SaveError, match="No such folder"):
        game.save(tmp_path / "a" / "save.json")
    assert not (tmp_path / "a").exists()


def test_a_failed_write_leaves_the_last_save_whole_and_can_be_tried_again(game, file, monkeypatch):
    def full(handle):
        raise OSError(28, "No space left on device")

    before = file.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        with pytest.raises(SaveError, match="No space left"):
            wander(game, 1).save(file)
    assert file.read_bytes() == before
    assert not list(file.parent.glob("*.tmp"))
    game.save(file)
    assert tablegame.resume(file).moves == game.moves


def test_an_interrupt_just_after_a_write_does_not_cost_the_game_its_file(game, file, monkeypatch):
    replace = Path.replace

    def interrupted(path, target):
        replace(path, target)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", interrupted)
        with pytest.raises(KeyboardInterrupt):
            wander(game, 1).save(file)
    wander(game, 1).save(file)
    assert tablegame.resume(file).moves == game.moves


def test_a_link_to_a_save_stays_a_link(game, file, tmp_path):
    link = tmp_path / "link.json"
    link.symlink_to(file)
    wander(game, 1).save(link)
    assert link.is_symlink()
    assert tablegame.resume(file).moves == game.moves


@pytest.mark.parametrize(
    ("name", "zone", "held", "score", "redo"),
    [
        ("aquarius", "main5", "SSAA SESE WSAE@180 FSFS@180", 10, "turn"),
        ("lonely-ice", "a1", "B1 K1 K1", 18, "b4:B2 a4:K2"),
    ],
)
def test_a_format_1_save_opens_for_ever(file, name, zone, held, score, redo):
    """Never make these files again: they stand for the saves that players have."""
    game = tablegame.resume(shutil.copy(KEPT / f"{name}.json", file))
    assert (len(game.moves), pile(game, zone), game.score) == (18, held, score)
    assert game.redo() == redo
    game.save(file)
    assert state(tablegame.resume(file)) == state(game)
