"""The manual's examples, read from its pages.

A test claims a fenced example by calling `example` with two literal strings, which is what
test_pages.py looks for.
"""

import ast
import re
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGES = {path.name: path for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))}
FENCED = re.compile(r"^ *```.*\n((?s:.*?))^ *```$", re.MULTILINE)


@cache
def text_of(page):
    return PAGES[page].read_text("utf-8")


def examples(page):
    return FENCED.findall(text_of(page))


def example(page, words):
    """The one fenced example on the page that has these words."""
    found = [each for each in examples(page) if words in each]
    assert len(found) == 1, f"{len(found)} examples in {page} have {words!r}"
    return found[0]


def typed(session):
    """What follows each `> `, without the remark that two spaces set off."""
    return [line.split("  ")[0] for line in re.findall(r"^> (.+)", session, re.MULTILINE)]


def quoted(page, line):
    """An example in the prose, which has to be there still."""
    assert f"`{line}`" in text_of(page), f"{page} does not have `{line}`"
    return line


def column(page, heading):
    """Whatever is in backticks under this heading of a table, row by row."""
    (table,) = re.findall(rf"^((?:\|.*)?\| {heading} \|.*\n(?:\|.*\n)+)", text_of(page), re.M)
    head, _rule, *rows = (re.split(r" ?(?<!\\)\| ?", row) for row in table.splitlines())
    return [each for row in rows for each in re.findall(r"`(.+?)`", row[head.index(heading)])]


def claims(how):
    """The page and the words of every call of `example` or `quoted` in the tests."""
    for path in ROOT.glob("tests/**/test_*.py"):
        if "tests.manual.pages" in (source := path.read_text("utf-8")):
            for node in ast.walk(ast.parse(source)):
                match node:
                    case ast.Call(
                        ast.Name(how.__name__), [ast.Constant(page), ast.Constant(words)]
                    ):
                        yield page, words
