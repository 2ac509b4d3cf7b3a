import re

import pytest

from mud.commands import reference
from tests.manual.pages import FENCED, PAGES, ROOT, claims, example, examples

NOT_RUN = {
    ("contributing.md", "flowchart"): "A diagram.",
    (
        "hosting.md",
        "python3 -m venv ~/mud",
    ): "It downloads. See test_installed.py.",
    ("hosting.md", "useradd"): "The same, and it needs root.",
}


def anchors(page):
    headings = re.findall(r"^#+ (.+)", FENCED.sub("", page.read_text()), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]


def test_every_example_is_claimed_by_a_test():
    claimed = {(page, example(page, words)) for page, words in (*claims(example), *NOT_RUN)}
    every = [(page, each) for page in PAGES for each in examples(page)]
    assert [each for each in every if each not in claimed] == []


def test_the_list_of_commands_is_current():
    stale = "run: python -m mud.commands.reference > docs/commands.md"
    assert (ROOT / "docs/commands.md").read_text() == reference.markdown(), stale


@pytest.mark.parametrize("page", PAGES.values(), ids=lambda page: page.name)
def test_every_link_within_the_project_leads_somewhere(page):
    for name, heading in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / name if name else page
        assert target.exists()
        assert not heading or heading in anchors(target), f"{target.name} has no #{heading}"


def test_every_file_that_the_contributors_page_names_exists():
    text = (ROOT / "docs/contributing.md").read_text()
    named = re.findall(r"`((?:mud|world|rules|tests)/[\w/.]*)`", text)
    assert len(named) > 10
    assert [name for name in named if not (ROOT / name).exists()] == []
