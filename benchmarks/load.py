"""How the time to load a ruleset grows with its size, and how soon one past a limit is refused."""

import tempfile
import time
import tracemalloc
from contextlib import suppress
from pathlib import Path

import tablegame


def sized(scale: int) -> str:
    """A game with `scale` times the usual number of pieces and zones, each written out."""
    pieces = ", ".join(f"p{n}: {{rank: {n % 13}}}" for n in range(52 * scale))
    zones = ", ".join(f"z{n}x: {{}}" for n in range(16 * scale))
    names = ", ".join(f"z{n}x" for n in range(16 * scale))
    return (
        f"pieces: {{card: {{ids: {{{pieces}}}}}}}\nzones: {{home: {{}}, {zones}}}\n"
        f"setup: [{{to: [{names}]}}]\nwin: {{all-in: home}}\n"
        f"moves: {{build: {{from: [{names}], to: [home, {names}], rules: {{same: rank}}}}}}\n"
    )


_ALIASES = "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 20))
TEXTS = {
    "52 pieces, 16 zones": sized(1),
    "10 times that": sized(10),
    "past the file size": "# " + "x" * 50_000_000,
    "past the nesting": "a: " + "[" * 200_000,
    "past the values, by aliases": "a0: &a0 x\n" + _ALIASES,
    "past the pieces": "extends: golf\npieces: {card: {copies: 2000}}",
    "past the zones": "extends: golf\nzones: {board: {grid: [26, 1000]}}",
}


def seconds(path: Path) -> float:
    start = time.perf_counter()
    with suppress(tablegame.RulesetError):
        tablegame.load(path).deal(1)
    return time.perf_counter() - start


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.yaml")
        for name, text in TEXTS.items():
            path.write_text(text)
            if not name.startswith("past"):
                tablegame.load(path)
            best = min(seconds(path) for _ in range(5))
            tracemalloc.start()
            seconds(path)
            peak = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
            print(f"{name:<30}{best * 1000:6.0f} ms{peak / 2**20:7.1f} MB")


if __name__ == "__main__":
    main()
