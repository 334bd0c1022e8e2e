"""A game gets the same from us, however it is spelled."""

import random

import pytest

import tablegame
from analysis.rewriting import REWRITINGS, rewritten
from solver import inventing, inventing_forms
from solver.comparing import arranged, random_game
from solver.test_invented_games import ROUNDS
from tablegame.analysis.distance import Distance
from tablegame.analysis.facts import facts
from tablegame.analysis.normal_form import normal_form
from tablegame.engine.referee import Referee
from tablegame.form.shapes import shape_of
from tablegame.solver.offers import offers
from tablegame.table.position import DOWN


def facts_of(referee):
    known = facts(referee.book)
    book, roles = known.book, vars(known.roles).copy()
    del roles["shifts"]
    shapes = sorted(shape_of(kind, book.table).action for kind in book.all_kinds)
    proofs = [bool(each.value) for each in (known.safety, known.autoplay)]
    solver = offers(referee)
    taken = sorted(each.name for each in solver.prunings if not each.obstacle)
    return roles, known.aims.astray, known.scoring, shapes, proofs, solver.chosen, taken


def ways(referee, position):
    """Each legal move, by what it does and not by its name."""
    status, legal, _ = referee.standing(position)
    return status, {referee.after(position, move).piles: move for move in legal.values()}


def assert_same_game(one, other, seed):
    """In play, they also have the same safe moves and the same distance to the goal."""
    chance, referees = random.Random(seed), (one, other)
    positions = [each.deal(seed) for each in referees]
    distances = [Distance(facts(each.book).book) for each in referees]
    for _ in range(8):
        (status, mine), (their_status, theirs) = map(ways, referees, positions)
        assert (status, mine.keys()) == (their_status, theirs.keys())
        assert distances[0](positions[0]) == distances[1](positions[1])
        if not mine:
            break
        safe = [
            {piles for piles, move in moves.items() if facts(each.book).safe_move(position, [move])}
            for each, position, moves in zip(referees, positions, (mine, theirs), strict=True)
        ]
        assert safe[0] == safe[1]
        piles = chance.choice(sorted(safe[0] or mine))
        positions = [one.after(positions[0], mine[piles]), other.after(positions[1], theirs[piles])]


def assert_kept(folder, referee, rewritings):
    if other := rewritten(folder, referee.book, rewritings):
        assert facts_of(other) == facts_of(referee)
        assert_same_game(referee, other, 1)


@pytest.mark.parametrize("rewriting", REWRITINGS)
@pytest.mark.parametrize("name", ["freecell", "klondike", "aquarius", "black-hole"])
def test_each_spelling_keeps_the_game(name, rewriting, tmp_path):
    assert_kept(tmp_path, tablegame.load(name)._referee, [rewriting])


@pytest.mark.parametrize("name", tablegame.rulesets())
def test_all_of_them_together_keep_a_bundled_game(name, tmp_path):
    assert_kept(tmp_path, tablegame.load(name)._referee, REWRITINGS)


def klondike_turning_up_by(*moves):
    changes = {name: {"also": {"turn_up": "source"}} for name in moves}
    return tablegame.load({"extends": "klondike", "automatic": [], "moves": changes})._referee


def test_turning_up_after_every_move_is_turning_up_by_a_step():
    usual, other = tablegame.load("klondike")._referee, klondike_turning_up_by("home", "build")
    assert facts_of(other) == facts_of(usual)
    assert_same_game(usual, other, 1)
    normal = facts(other.book).book
    for position in random_game(other, 1, 60):
        assert normal.holds_from(position)
        for move in other.standing(position).legal.values():
            assert Referee(normal).after(position, move) == other.after(position, move)
    hidden = tuple(tuple(code | DOWN for code in pile) for pile in other.deal(1).piles)
    assert not normal.holds_from(other.deal(1)._replace(piles=hidden))
    assert not facts(klondike_turning_up_by("home").book).book.automatic


@pytest.mark.long
@pytest.mark.parametrize("shape", inventing.SHAPES)
def test_any_of_them_keep_an_invented_game(shape, tmp_path):
    for seed in range(8 * ROUNDS):
        some = inventing.some(random.Random(seed), 0.6, *REWRITINGS)
        assert_kept(tmp_path, inventing.invented(tmp_path, shape, seed), some)


@pytest.mark.parametrize("shape", [*inventing.SHAPES, *inventing_forms.SHAPES])
def test_the_normal_form_is_the_written_game(shape, tmp_path):
    for seed in range(ROUNDS * (60 if shape is inventing_forms.general else 6)):
        written = inventing.invented(tmp_path, shape, seed)
        normal = Referee(normal_form(written.book, counting=True))
        strewn = filter(None, (arranged(written, each) for each in range(4)))
        for position in filter(normal.book.holds_from, (*random_game(written, seed, 12), *strewn)):
            mine, theirs = written.standing(position), normal.standing(position)
            assert (mine.status, mine.legal.keys()) == (theirs.status, theirs.legal.keys()), seed
            for text, move in mine.legal.items():
                assert written.after(position, move) == normal.after(position, theirs.legal[text])
