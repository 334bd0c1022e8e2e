"""The `serve` command."""

import signal
import subprocess
import sys
from urllib.parse import urlsplit

import pytest

from commandline import refusal
from tablegame.web.serving.server import listen
from web.serving import Client


@pytest.mark.parametrize(
    ("ruleset", "query", "has_file"),
    [
        ("rulesets/golf.yaml", "game=golf", False),
        ("mine.yaml", "workshop", True),
        ("new.yaml", "workshop", True),
    ],
)
def test_it_prints_its_address_and_stops_at_ctrl_c(file, ruleset, query, has_file):
    command = [sys.executable, "-m", "tablegame", "serve", ruleset, "--port", "0", "--no-browser"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=file.parent, text=True, **pipes) as server:
        try:
            address = urlsplit(server.stdout.readline().strip())
            page, token = address.query.split("&token=")
            assert (address.hostname, page) == ("127.0.0.1", query)
            assert bool(Client(address.port, token).ask("games")["file"]) == has_file
            server.send_signal(signal.SIGINT)
            assert "Traceback" not in server.communicate(timeout=60)[1]
            assert server.returncode == 0
        finally:
            server.kill()


def test_it_listens_on_the_loopback_address_and_a_port_in_use_gets_a_message():
    with listen(0) as listener:
        address, port = listener.getsockname()
        assert address == "127.0.0.1"
        assert f"Port {port} is in use" in refusal("serve", "--port", port, "--no-browser")


def test_a_ruleset_that_is_not_there_gets_a_message(tmp_path):
    assert "no such file" in refusal("serve", tmp_path / "gone" / "x.yaml", "--no-browser")
    assert 'Did you mean "golf"' in refusal("serve", "gollf", "--no-browser")
