"""Puts the YAML parser's complaints in terms of the slip that usually causes them."""

import re

import yaml

from tablegame.ruleset import limits

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_UNSPACED = re.compile(r"\s*(?:- )?[\w-]+(:)[^\s:]")


def foreign(lines: list[str]) -> tuple[int, int, str] | None:
    """What a word processor or a web page left in the file, and where."""
    if lines[0].startswith("{\\rtf"):
        return 0, 0, "this is rich text (RTF). Save the file as plain text."
    for number, text in enumerate(lines):
        if text.startswith("```"):
            return number, 0, "this fence is Markdown, not YAML. Remove the lines with ```."
        above = lines[number - 1].rstrip() if number else ""
        if above.endswith(":") and (found := re.match(r" *([–—•]) ", text)):
            return number, found.start(1), "a list's entries start with a plain hyphen (-)."
    return None


def explain(error: Exception, lines: list[str]) -> tuple[int, int, str]:
    """The line and column, both from 0, and a message."""
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        for number, text in enumerate(lines):
            if found := _CONTROL.search(text):
                return number, found.start(), "this is a control character. Remove it."
        return 0, 0, "this is not YAML or JSON text."
    line = min(error.problem_mark.line, len(lines) - 1)
    column = error.problem_mark.column
    problem, context = error.problem or "", error.context or ""
    opened = error.context_mark or error.problem_mark
    text = lines[line]
    if "exceeded maximum" in problem:
        return line, column, f"this is nested past the limit of {limits.NESTING} levels."
    if "\t" in text[: len(text) - len(text.lstrip())] or text[column : column + 1] == "\t":
        return line, text.index("\t"), "YAML does not allow a tab here. Use spaces."
    for number in (line, opened.line):
        if found := re.search("[“”„]", lines[min(number, len(lines) - 1)]):
            return number, found.start(), 'curly quotes do not quote. Use straight ones (").'
    if "flow" in context and ("','" in problem or "stream end" in problem):
        closer = "]" if "sequence" in context else "}"
        if text[column : column + 1] in ("{", "[") and re.search(r"\w$", text[:column]):
            return line, column, "text with { or [ in it needs quotes around it."
        rest = "".join(lines[error.problem_mark.line :])[column:]
        if not rest.strip():
            return opened.line, opened.column, f"this bracket is never closed. Add the {closer}."
        where = f"line {line + 1}, column {column + 1}"
        return (
            opened.line,
            opened.column,
            f"this bracket is still open at {where}. Add the {closer} or a missing comma.",
        )
    if "quoted scalar" in context and "escape" not in problem:
        return opened.line, opened.column, "this quote is never closed. Add the closing one."
    if "simple key" in context:
        return opened.line, opened.column, "a key needs a colon and a space after it: `key: value`."
    if "mapping values are not allowed" in problem:
        return _stray_colon(lines, line, column)
    if "block" in context and not text[:column].strip():
        return line, column, "this line does not line up with those around it. Check its indent."
    if "block" in context and text[column - 1 : column] in ("}", "]"):
        return line, column, "text that starts with { or [ needs quotes around all of it."
    if "cannot start any token" in problem:
        return line, column, "a value can't start with this character. Put quotes around it."
    return line, column, f"this is not valid YAML: {problem}. Check the quotes and brackets."


def _stray_colon(lines: list[str], line: int, column: int) -> tuple[int, int, str]:
    text = lines[line]
    if ": " in text[:column]:
        return line, column, "a second colon on one line needs { } around the pair, or quotes."
    above = next((n for n in range(line - 1, -1, -1) if lines[n].split("#")[0].strip()), line)
    if found := _UNSPACED.match(lines[above]):
        return above, found.start(1), "a colon needs a space after it."
    if ":" not in lines[above]:
        return above, len(lines[above].rstrip()), "a colon is missing at the end of this key."
    indent = len(text) - len(text.lstrip())
    return line, indent, "this line is indented further than the one above. Line them up."
