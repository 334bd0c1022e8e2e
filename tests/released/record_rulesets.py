"""Adds an earlier checkout's bundled games to the migrations' data. With that checkout's Python:

    python tests/released/record_rulesets.py

It was run for f44d25f, whose games include those of da0c4e2, and then for version 0.2.0.
"""

import gzip
import json
from itertools import product
from pathlib import Path

from tablegame.hooks.registry import Registry
from tablegame.ruleset.build import read_draft
from tablegame.ruleset.catalog import bundled_rulesets

FILE = Path(__file__).parents[2] / "core/tablegame/store/migrations/former-rulesets.json.gz"

if __name__ == "__main__":
    games = json.loads(gzip.decompress(FILE.read_bytes())) if FILE.exists() else []
    for name, path in sorted(bundled_rulesets().items()):
        draft = read_draft(path, Registry())
        for values in product(*(option.samples for option in draft.options.values())):
            book = draft.build(dict(zip(draft.options, values, strict=True)))
            game = {"id": name, "options": book.recorded, "document": book.identity}
            if game not in games:
                games.append(game)
    FILE.write_bytes(gzip.compress(json.dumps(games).encode(), mtime=0))
