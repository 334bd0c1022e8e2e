"""A CSV file that is read back and then added to, in the form in which it was last saved."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import islice, takewhile
from pathlib import Path
from typing import NamedTuple

from tablegame.errors import TablegameError
from tablegame.ruleset.read.decoding import encoding_of
from tablegame.store import files
from tablegame.text import cause_of, one_line

_DELIMITERS = ",;\t|"
_TITLE_LINES = 20
_UTF_8 = ("utf-8", "surrogateescape")
"""Bytes that a spreadsheet wrote in a code page of its own keep their length."""
_LONGEST_LINE = 1 << 20


class Row(NamedTuple):
    line: int
    cells: list[str]
    """In the order of our columns, wherever they stand in the file; empty for one that it lacks."""
    unended: bool
    """It is the last, and may have been cut short."""


def as_text(text: str) -> str:
    """Keep a spreadsheet from taking text for a formula, a number or a flag."""
    text = one_line(text)
    safe = not text or (text[0].isalpha() and text.lower() not in ("true", "false"))
    return text if safe else f"'{text}"


class CsvFile:
    def __init__(self, path: Path, columns: Sequence[str], needed: int) -> None:
        """A file may lack the columns after the first so many that are `needed`."""
        self.path, self._columns, self._needed = path, columns, columns[:needed]
        self._encoding, self._delimiter, self._newline = _UTF_8, ",", "\n"
        self._places = list(range(len(columns)))
        self._width = len(columns)
        self._whole = self._lines = 0
        """The bytes in the lines that have their ends, and how many lines were read."""
        self._unended = self._headed = False
        with self._guarded():
            if path.exists() and not path.is_file():
                raise TablegameError(f"{path}: this is a folder or a device. Name a file.")
            self._file = path.open("a+b")
        self._held = ExitStack()
        self._lock()

    def rows(self) -> Iterator[Row]:
        with self._guarded():
            self._file.seek(0)
            name = encoding_of(self._file.peek(4))
            self._encoding = _UTF_8 if name == "utf-8" else (name, "replace")
            lines = self._read()
            if not self._find_header(lines):
                return
            for cells in csv.reader(lines, delimiter=self._delimiter, skipinitialspace=True):
                cells += [""] * (self._width - len(cells))
                ours = [cells[place].strip() for place in self._places]
                ours += [""] * (len(self._columns) - len(ours))
                if any(ours):
                    yield Row(self._lines, ours, self._unended)

    @property
    def last_column(self) -> str:
        """The last of our columns in the file's own order."""
        return self._columns[self._places.index(max(self._places))]

    def mend(self, *, drop_unended: bool) -> None:
        """Once all rows are read, make the file ready for more."""
        with self._guarded():
            if not self._headed:
                self._file.truncate(0)
                self._encoding = _UTF_8
                self.append([self._columns])
            elif self._unended and drop_unended:
                self._file.truncate(self._whole)
            elif self._unended:
                self._write(self._newline)

    def append(self, rows: Iterable[Sequence[object]]) -> None:
        if self._places != list(range(self._width)) or self._width < len(self._columns):
            placed = (dict(zip(self._places, row, strict=False)) for row in rows)
            rows = ([row.get(place) for place in range(self._width)] for row in placed)
        text = io.StringIO()
        csv.writer(text, delimiter=self._delimiter, lineterminator=self._newline).writerows(rows)
        with self._guarded():
            self._write(text.getvalue())

    def close(self) -> None:
        # Each write was flushed, so a failure here has been reported already.
        with suppress(OSError):
            self._file.close()
        self._held.close()

    def _write(self, text: str) -> None:
        self._file.write(text.encode(*self._encoding))
        self._file.flush()

    def _read(self) -> Iterator[str]:
        name, errors = self._encoding
        with self.path.open(encoding=name, errors=errors, newline="") as file:
            while line := file.readline(_LONGEST_LINE):
                self._lines += 1
                self._unended = line[-1] not in "\r\n"
                if self._unended and len(line) == _LONGEST_LINE:
                    raise csv.Error("the line is too long")
                self._whole += 0 if self._unended else len(line.encode(name, errors))
                yield line.lstrip("\ufeff").replace("\x1a", "")

    def _find_header(self, lines: Iterator[str]) -> bool:
        """False if there is nothing in the file, or only the start of a header."""
        seen = ""
        for line in islice(lines, _TITLE_LINES):
            seen += line
            for delimiter in _DELIMITERS:
                cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
                names = [cell.strip().lower() for cell in cells]
                if set(self._needed) <= set(names) and not self._is_cut_header(line):
                    held = takewhile(names.__contains__, self._columns)
                    self._places = [names.index(column) for column in held]
                    self._delimiter, self._width, self._headed = delimiter, len(names), True
                    self._newline = line[len(line.rstrip("\r\n")) :] or "\n"
                    return True
        if self._lines < _TITLE_LINES and ",".join(self._columns).startswith(seen.strip()):
            return False
        raise TablegameError(
            f"{self.path}: to be resumed, a file needs all of the columns "
            f"{', '.join(self._needed)}. This one is left as it is; choose another name."
        )

    def _is_cut_header(self, line: str) -> bool:
        return self._unended and ",".join(self._columns).startswith(line)

    def _lock(self) -> None:
        try:
            self._held.enter_context(files.locked(self.path, wait=False))
        except TimeoutError:
            self.close()
            raise TablegameError(
                f"{self.path}: another run is writing this file. Wait, or choose another name."
            ) from None

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except csv.Error as error:
            raise TablegameError(
                f"{self.path}:{self._lines}:1: this is not CSV ({error}), so the file is left as "
                "it is. Choose another name."
            ) from None
        except (OSError, ValueError) as error:
            cause = cause_of(error)
            cause = "No such folder" if isinstance(error, FileNotFoundError) else cause
            raise TablegameError(f"{self.path}: can't be written: {cause}.") from None
