"""Playing cards, and the rules that card patiences share."""

from collections.abc import Callable

from tablegame import Face, Piece, hookimpl
from tablegame_patience import cards, faces, rules, scores, tiles
from tablegame_patience.boards import readers, solvitaire, writers


@hookimpl
def tablegame_rules() -> list[Callable[..., str | None]]:
    return [
        rules.build_down,
        rules.build_up,
        rules.build_up_or_down,
        rules.alternate_colors,
        rules.room_for_run,
        rules.build_by_base,
    ]


@hookimpl
def tablegame_scores() -> list[Callable[..., int]]:
    return [scores.poker_hand, scores.doubling]


@hookimpl
def tablegame_decks() -> list[Callable[..., list[Piece]]]:
    return [cards.playing_cards, tiles.mahjong_tiles]


@hookimpl
def tablegame_faces() -> list[Callable[..., Face]]:
    return [faces.playing_cards, faces.mahjong_tiles]


@hookimpl
def tablegame_shuffles() -> list[Callable[..., list[Piece]]]:
    return [cards.microsoft]


@hookimpl
def tablegame_readers() -> list[Callable[..., object]]:
    return [readers.fc_solve, readers.rows, readers.grid, solvitaire.solvitaire, readers.ms_number]


@hookimpl
def tablegame_writers() -> list[Callable[..., str]]:
    return [writers.fc_solve, writers.grid]
