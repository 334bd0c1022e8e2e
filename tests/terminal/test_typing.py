"""Nobody who simply types a move or a word sets off some other command."""

import pytest

from tablegame import load
from tablegame.store.statistics import tallies
from tablegame.terminal.screen.keys import commands_for
from terminal.driving import BUNDLED, dealt, in_loop, opened, referee
from terminal.test_advice import nearly_won, stalled  # noqa: F401
from terminal.test_winning import WINS


def under_way(name):
    """Two moves made and one to redo, with nothing yet counted as an aid."""
    record = dealt(name)
    for _ in range(3):
        record.play(next(iter(record.standing.legal)))
    record.undo()
    record.notes = record.notes._replace(undo=False)
    return record


@pytest.mark.slow
@pytest.mark.parametrize("name", ["aquarius", "klondike", "black-ice"])
@in_loop
async def test_a_word_does_only_what_it_says(name, stalled):  # noqa: F811
    async with opened(under_way(name)) as player:
        record = player.record
        before = (record.moves, list(record.undone))
        for word, shown in (
            *(("help", "Rules and controls"), ("rules", "Rules and controls")),
            *(("moves", "Legal moves"), ("stats", "Statistics"), ("new", "New deal")),
            *(("save", "Saved, as after"), ("hint", "Looking for a move")),
            *(("look x", "unknown place"), ("undoo", "Did you mean undo?")),
        ):
            await player.type(word)
            await player.sees(shown)
            await player.press("escape")
            assert (record.moves, record.undone) == before, word
        assert not any(tally.with_undo or tally.with_hints for tally in tallies()[0])
        for word, made in (("undo", 1), ("redo", 2), ("restart", 0)):
            await player.type(word)
            assert (player.record, len(record.moves)) == (record, made)
            assert player.app.screen is player.app.game


@pytest.mark.parametrize("name", BUNDLED)
def test_no_command_key_starts_a_piece(name):
    book = referee(name).book
    keys = {command.key.lower() for command in commands_for(book).values()}
    assert not keys & {typed[0] for typed in book.table.typed_codes}


@in_loop
async def test_cards_can_be_typed_in_either_case():
    async with opened(dealt("freecell")) as player:
        await player.sees("/ type ? rules ^K more ^Q quit")
        for text in ("qh f", "kc c", "QH F"):
            await player.press(*text)
            await player.sees(f"> {text}█")
            await player.press("escape")
        await player.type("q")
        await player.until(lambda: not player.app.is_running)


@in_loop
async def test_keys_in_quick_succession_stay_commands():
    async with opened(under_way("golf")) as player:
        await player.press(*"ruruu")
        assert len(player.record.moves) == 1
        await player.press("s")
        await player.type("tableau5 hole")
        assert (player.record.moves, player.record.undone) == (["tableau5 hole"], [])


@in_loop
async def test_words_can_be_typed_at_the_end_screen():
    async with opened(nearly_won(1)) as player:
        await player.type(WINS["freecell"]["moves"][-1])
        await player.sees("★ You won ★")
        await player.type("undo")
        await player.sees("Undid")
        await player.type("rules")
        await player.sees("Rules and controls")
        assert len(player.record.undone) == 1


@pytest.mark.parametrize(
    ("name", "said"), [("golf", "A seed is a whole"), ("peg-solitaire", "Press Enter again")]
)
@in_loop
async def test_stray_typing_never_confirms_a_new_deal(name, said):
    async with opened(under_way(name)) as player:
        record = player.record
        await player.command("n")
        await player.type("ew")
        await player.sees(said)
        assert player.record is record


@in_loop
async def test_tab_lists_what_fits_even_below_a_tall_table():
    async with opened(dealt("black-ice")) as player:
        await player.press("b", "1", "tab")
        await player.sees("b1:G3 b2:R2, b1:G3 b2:B3")


@in_loop
async def test_an_uncovered_card_is_asked_for_and_a_slip_is_undone():
    position = load("canfield").deal(1).position(reveal=True)
    position["piles"]["waste"][:2] = ["??", "??"]
    position["piles"]["tableau1"], position["piles"]["tableau2"] = ["QD"], ["TS", "3S"]
    position["piles"]["reserve"].remove("~QD")
    async with opened(load("canfield").arrange(position)._record) as player:
        await player.type("waste tableau1")
        await player.sees("That turns up 1 unknown piece")
        for typed in ("waste tableau1 = 7S", "undo", "waste tableau1 = 2S"):
            await player.type(typed)
        assert player.record.spell(reveal=True)["piles"]["waste"] == ["~", "2S"]
