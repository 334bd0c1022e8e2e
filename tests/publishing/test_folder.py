"""What `--out` may replace."""

import json
import zipfile
from io import BytesIO

import pytest

from tablegame import TablegameError
from tablegame.store import files
from tablegame.web.publishing.folder import RECORD, publication_zip, write_folder

FIRST = {"index.html": b"one\n", "app-1/js/a.js": b"a"}
SECOND = {"index.html": b"two\n", "app-2/js/a.js": b"b"}


def contents(folder):
    found = (path for path in folder.rglob("*") if path.is_file() and path.name != RECORD)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def test_a_publication_replaces_the_last_and_leaves_all_else(tmp_path):
    write_folder(tmp_path, FIRST)
    (tmp_path / "CNAME").write_bytes(b"mine")
    (tmp_path / "index.html").write_bytes(b"one\r\n")
    assert write_folder(tmp_path, SECOND) == ["CNAME"]
    assert contents(tmp_path) == SECOND | {"CNAME": b"mine"}
    assert not (tmp_path / "app-1").exists()


@pytest.mark.parametrize("published", [False, True])
@pytest.mark.parametrize("name", ["index.html", RECORD, "app-2"])
def test_a_file_of_the_users_stops_it_before_anything_is_written(tmp_path, published, name):
    if published:
        write_folder(tmp_path, FIRST)
    (tmp_path / name).write_bytes(b"mine")
    before = contents(tmp_path)
    with pytest.raises(TablegameError, match=f"would replace {name}.*Nothing was written"):
        write_folder(tmp_path, SECOND)
    assert (contents(tmp_path), (tmp_path / name).read_bytes()) == (before, b"mine")


def test_an_old_file_that_was_edited_stays(tmp_path):
    write_folder(tmp_path, FIRST)
    (tmp_path / "app-1/js/a.js").write_bytes(b"mine")
    write_folder(tmp_path, SECOND)
    assert contents(tmp_path) == SECOND | {"app-1/js/a.js": b"mine"}


def test_nothing_outside_the_folder_is_touched(tmp_path):
    out, beside = tmp_path / "out", tmp_path / "beside"
    write_folder(beside, FIRST)
    write_folder(out, FIRST)
    record = json.loads((out / RECORD).read_bytes())
    for name in ("../beside/index.html", str(beside / "index.html")):
        record["files"][name] = record["files"]["index.html"]
    (out / RECORD).write_text(json.dumps(record))
    write_folder(out, SECOND)
    (out / "app-1").symlink_to(beside / "app-1")
    with pytest.raises(TablegameError, match="would replace app-1"):
        write_folder(out, FIRST)
    assert contents(beside) == FIRST


def test_a_run_that_was_cut_short_can_be_made_again(tmp_path, monkeypatch):
    write_folder(tmp_path, FIRST)
    replace = files.replace

    def full(path, content):
        if path.name == "index.html":
            raise OSError(28, "No space left on device")
        replace(path, content)

    with monkeypatch.context() as patch:
        patch.setattr(files, "replace", full)
        with pytest.raises(TablegameError, match="can't publish here: No space"):
            write_folder(tmp_path, SECOND)
    write_folder(tmp_path, FIRST)
    assert contents(tmp_path) == FIRST


def test_an_unpacked_zip_counts_as_published(tmp_path):
    zipfile.ZipFile(BytesIO(publication_zip(FIRST))).extractall(tmp_path)
    write_folder(tmp_path, SECOND)
    assert contents(tmp_path) == SECOND
