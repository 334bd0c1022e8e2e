"""A page of Chromium on a server of its own, for taking pictures. Needs Chromium on PATH."""

import io
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

_QUIET = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
]


@contextmanager
def served(width: int, height: int, *files: Path) -> Iterator[tuple[Page, str]]:
    """With the address that `serve` prints."""
    command = [
        sys.executable,
        "-m",
        "tablegame",
        "serve",
        *(file.name for file in files),
        "--port=0",
        "--no-browser",
    ]
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        environment = os.environ | {"TABLEGAME_HOME": home}
        with subprocess.Popen(
            command,
            cwd=files[0].parent if files else None,
            env=environment,
            text=True,
            stdout=subprocess.PIPE,
        ) as server:
            assert server.stdout
            try:
                browser = playwright.chromium.launch(
                    executable_path=shutil.which("chromium"), args=_QUIET
                )
                page = browser.new_page(
                    viewport={"width": width, "height": height}, reduced_motion="reduce"
                )
                yield page, server.stdout.readline().strip()
            finally:
                server.terminate()


def opened(png: bytes) -> Image.Image:
    return Image.open(io.BytesIO(png)).convert("RGB")
