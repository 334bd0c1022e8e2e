"""The rule sheet."""

import re
from collections import Counter

import pytest

import tablegame
from kit import SMALL_RULESETS
from tablegame.play.sheet import rule_sheet

CARDS = {
    "pieces": {"card": {"deck": "playing-cards"}},
    "zones": {"heap": {}, "home": {"count": 3}},
    "setup": [{"to": "heap"}],
    "moves": {"put": {"from": "heap", "to": "home"}},
    "win": {"empty": "heap"},
}


def outline(ruleset, heading=None, **options):
    sections = rule_sheet(tablegame.load(ruleset, **options)._referee.book, "paper")
    chosen = (each for each in sections if heading in (None, each.heading))
    return [mark + entry.text for each in chosen for mark, entry in each.outline()]


def text(ruleset, heading=None, **options):
    return "\n".join(outline(ruleset, heading, **options))


def moving(**more):
    return CARDS | {"moves": {"put": CARDS["moves"]["put"] | more}}


def test_klondike_can_be_dealt_from_its_sheet():
    assert "52 standard playing cards (1 full deck" in text("klondike", "What you need")
    assert "7 tableau piles." in text("klondike", "The table")
    assert outline("klondike", "Setup")[:10] == [
        "1. Shuffle all the cards.",
        "2. Deal 21 cards face down to tableau piles 2 to 7.",
        "   - 1 card to tableau pile 2.",
        *(f"   - {n} cards to tableau pile {n + 1}." for n in range(2, 7)),
        "3. Deal 7 cards face up to the tableau piles, 1 to each.",
        "4. Deal the remaining 24 cards face down to the stock.",
    ]


@pytest.mark.parametrize("name", tablegame.rulesets())
def test_a_sheet_counts_every_piece_and_deals_them_all_in_finished_english(name):
    pieces = sum(map(len, tablegame.load(name).deal(1).position()["piles"].values()))
    needed = re.findall(r"^(\d+) ", text(name, "What you need"), re.MULTILINE)
    setup = text(name, "Setup")
    dealt = re.findall(r"Deal (?:the remaining )?(\d+)? ?|- The .* on .*, face", setup)
    assert sum(map(int, needed)) == sum(int(each or 1) for each in dealt) == pieces
    assert not re.search(
        r"[{}]|Only colou?r|rank [AJQKT]\b|each of tableau\b(?! piles)", text(name)
    )


@pytest.mark.parametrize(
    ("ruleset", "line"),
    [
        ("klondike", "Each foundation pile takes only its own suit."),
        ("scoundrel", "The card is black."),
        ("aquarius", "You win if, when it is finished, this is so too:\n  - The score is 15 or"),
        ("aquarius", "by itself:\n   - The act cards.\n   - The element cards and goal cards."),
        ("aquarius", "That does not count as a move."),
        ("picture-gallery", "has no card to match, but the other conditions still apply."),
        ("monte-carlo", "next to each other in a row or a column, or diagonally."),
        ("montana", "Unless this is so, move the top card of this place onto the stock:"),
        ("montana", "the place to the left of this one"),
        ("klondike", "Colour is black for clubs and spades"),
        ("spider", "Deal 1 card from the stock onto each tableau pile."),
        ("spider", "It goes to the done pile."),
        ("freecell", "doubled for each empty pile"),
        ("aquarius", "It starts at 1."),
        ("aquarius", "air-earth-fire-water (AE/FW)"),
        ("lonely-ice", "a1 is horizontal"),
        ("cruel", "each of tableau piles 12 to 1"),
        ("peg-solitaire", "other than d4"),
        ("tripeaks", "one step down-right or down-left"),
        (SMALL_RULESETS / "hands.yaml", "takes only red "),
        (SMALL_RULESETS / "frogs.yaml", "It goes left."),
        (SMALL_RULESETS / "towers.yaml", "An empty place takes any "),
    ],
)
def test_it_says_what_a_player_needs(ruleset, line):
    assert line in text(ruleset)


@pytest.mark.parametrize(
    ("pieces", "words"),
    [
        ({"rank": "A"}, "an ace"),
        (["AC", "AD", "AH", "AS"], "an ace"),
        ({"rank": [8, "K"], "color": "red"}, "a red 8 or a red king"),
        ({"suit": "hearts"}, "a heart"),
        ("QS", "the queen of spades"),
        (["QS", "2H"], "the 2♥ or the Q♠"),
    ],
)
def test_pieces_are_named_by_which_they_are(pieces, words):
    assert f"    - The card is {words}." in outline(moving(rules={"only": pieces}))


def test_conditions_and_effects_stand_apart_and_nest_as_lists():
    rules = {"any": ["onto-empty", ["build-up", {"not": {"only": {"rank": "K"}}}]]}
    also = {"if": {"empty": "heap"}, "gain": 5, "otherwise": {"gain": "rank"}}
    assert outline(moving(rules=rules, also=also, first={"shuffle": "heap"}), "A turn")[1:] == [
        "Put: Move a card from the heap to a home pile.",
        "  - Only if:",
        "    - At least one of these is so:",
        "      - It goes onto an empty pile.",
        "      - All of these are so:",
        "        - The card is one rank above the card that it lands on.",
        "        - The card is not a king.",
        "  - First:",
        "    - Shuffle the cards of the heap.",
        "  - Then:",
        "    - If no card is left in the heap, raise the score by 5.",
        "    - If not, raise the score by the rank of the card.",
    ]


def test_a_comparison_with_another_pile_is_one_sentence():
    said = text(moving(rules={"bottom_of": "home1", "rules": "build-down"}))
    assert "The card is one rank below the bottom card of home pile 1." in said


def test_a_hidden_counter_is_told_of_only_where_a_rule_makes_no_sense_without_it():
    def sheet(**says):
        rule = {"counter": "secret", "at_most": 3} | says
        ruleset = moving(rules=rule, also={"gain": 1, "counter": "secret", "says": "Time passes."})
        return text(ruleset | {"counters": {"secret": {"show": False}}})

    assert "secret" not in sheet(says="You have four goes.")
    for line in ("count starts at 0.", "count is 3 or less.", "Raise the secret count by 1."):
        assert line in sheet()


def test_a_designers_own_words_and_names_are_left_alone():
    ruleset = moving(rules={"only": "AS", "says": "A piece of cake."})
    ruleset |= {"zones": {"heap": {}, "home": {"count": 3}, "piece": {}}}
    assert {"    - A piece of cake.", "The piece pile."} <= {*outline(ruleset)}


def test_a_fixed_deal_is_laid_out_piece_by_piece():
    pieces = {"disc": {"attributes": {"size": [3, 2, 1]}}}
    assert outline(CARDS | {"pieces": pieces, "shuffle": "unshuffled"}, "Setup") == [
        "1. Lay out the discs so, each pile from the bottom up:",
        "   - The heap: 3, 2, 1.",
    ]


def test_a_long_list_is_never_cut_short():
    ids = {f"p{n}": {"worth": n} for n in range(30)}
    said = text(CARDS | {"pieces": {"coin": {"ids": ids}}}, "What you need")
    assert Counter(re.findall(r"p\d+", said)) == Counter(list(ids))


def test_a_goal_that_nobody_wrote_reads_as_the_end_does():
    variant = {"extends": "golf", "win": [{"empty": "tableau"}, {"empty": "stock"}]}
    assert outline(variant)[0] == (
        "To win: no card is left in any tableau pile and no card is left in the stock."
    )
    assert outline(variant | {"goal": "To win: lose a piece."})[0] == "To win: lose a piece."


def test_an_option_that_nothing_reads_is_left_out():
    moves = {"play": {"rules": {"build-up-or-down": {"wrap": True}}}}
    assert "Wrap: off" in outline("golf", "Options")
    assert outline({"extends": "golf", "moves": moves}, "Options") == []
    typed = rule_sheet(tablegame.load({"extends": "golf", "moves": moves})._referee.book)
    assert typed[-1].entries[1].points[0].text == "It changes nothing in this game."


@pytest.mark.parametrize("name", tablegame.rulesets())
def test_every_bundled_option_is_read(name):
    assert not tablegame.load(name)._referee.book.idle_options


def test_an_empty_place_is_told_of_only_where_a_move_can_meet_one():
    assert "empty place" not in text("accordion")
    either = {"any": [{"same": "suit"}, {"only": "AS"}]}
    assert "  - An empty place takes any card." in outline(moving(rules=either))


def test_a_board_of_tiles_is_told_of_in_plain_words():
    said = text(
        {
            "pieces": {"tile": {"attributes": {"color": {"R": "red", "B": "blue"}}, "copies": 4}},
            "zones": {"board": {"grid": [3, 3], "holds": 1}},
            "setup": [{"to": "board", "except": "b2"}],
            "moves": {"slide": {"from": "board", "to": "neighbours of source"}},
            "win": {"every": "row of a1", "rules": {"only": "R"}},
        }
    )
    assert "4 each of red (marked R) and blue (marked B)." in said
    assert "next to the place that it comes from (not diagonally)." in said
    assert "a1, b1 and c1, a tile shows, and the top tile there is red." in said


def test_pieces_that_show_only_an_id_have_a_key():
    attributes = {"species": {"L": "lion", "Z": "zebra"}, "strength": [1, 2]}
    assert (
        "  - Each is marked with its species (L for lion, Z for zebra) and strength. "
        "So Z2 has species zebra and strength 2."
    ) in outline(CARDS | {"pieces": {"animal": {"attributes": attributes}}})


def test_lots_that_overlap_are_shuffled_together():
    setup = [{"deal": {"color": "red"}, "to": "home1", "count": 2}, {"to": "heap"}]
    assert outline(CARDS | {"setup": setup}, "Setup")[0].startswith("1. Shuffle all the cards.")


def test_how_to_type_a_move_has_a_line_of_its_own():
    sheet = {each.heading: each for each in rule_sheet(tablegame.load(CARDS)._referee.book)}
    assert sheet["A turn"].entries[1].points[0].text == "Type: FROM TO"
