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
    assert not re.search(r"[{}]|Only color|rank [AJQKT]\b|each of tableau\b(?! piles)", text(name))


@pytest.mark.parametrize(
    ("ruleset", "line"),
    [
        ("klondike", "Each foundation pile takes only its own suit."),
        ("scoundrel", "The card is a black card."),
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
