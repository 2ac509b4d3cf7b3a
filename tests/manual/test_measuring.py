"""The commands that give the manual's figures. They run for minutes, so they are only parsed."""

import argparse
import importlib
import re
import shlex

import pytest

from mud.cli.playtest import playtest
from tests.bench.__main__ import PARTS
from tests.manual.pages import ROOT, column, example, quoted
from tests.manual.shell import commands

BENCHMARKS = commands(example("performance.md", "make bench") + example("hosting.md", "bench.soak"))
LONG_TESTS = commands(
    example("hosting.md", "CRASH_ROUNDS") + example("hosting.md", "RESTART_ROUNDS")
)


class Parsed(Exception):
    pass


@pytest.mark.parametrize("words", BENCHMARKS, ids=" ".join)
def test_a_benchmark_takes_its_options(words, monkeypatch):
    if words[:2] == ["make", "bench"]:
        module, options = "tests.bench.__main__", shlex.split(words[2].removeprefix("ARGS="))
    else:
        _python, _m, module, *options = words
    parse = argparse.ArgumentParser.parse_args

    def parse_and_stop(parser):
        raise Parsed(parse(parser, options))

    monkeypatch.setattr(argparse.ArgumentParser, "parse_args", parse_and_stop)
    with pytest.raises(Parsed) as parsed:
        importlib.import_module(module).main()
    assert set(getattr(parsed.value.args[0], "parts", ())) <= set(PARTS)


@pytest.mark.parametrize("words", LONG_TESTS, ids=" ".join)
def test_a_long_run_names_a_test_that_reads_its_variable(words):
    (path,) = (word for word in words if word.endswith(".py"))
    source = (ROOT / path).read_text("utf-8")
    assert f'"{words[0].partition("=")[0]}"' in source
    chosen = words[-1] if "-k" in words else ""
    assert re.search(rf"def test_\w*{chosen}", source)


@pytest.mark.parametrize("line", column("contributing.md", "For a longer search"))
def test_a_longer_search_sets_a_variable_that_its_tests_read(line):
    variable, _pytest, *chosen = line.split()
    where = ROOT / ("tests" if "-k" in chosen else chosen[0])
    files = where.rglob("*.py") if where.is_dir() else [where]
    assert any(f'"{variable.partition("=")[0]}"' in each.read_text("utf-8") for each in files)


def test_the_playtests_take_their_options():
    written = quoted("balance.md", "mud world playtest --runs 14")
    dealt = quoted("balance.md", "mud world playtest --random 480")
    for line, number in ((written, 14), (dealt, 480)):
        assert number in playtest.make_context("playtest", line.split()[3:]).params.values()
