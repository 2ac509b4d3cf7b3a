import re
from pathlib import Path

import pytest

from mud.commands import reference

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_list_of_commands_is_current():
    stale = "run: python -m mud.commands.reference > docs/commands.md"
    assert (ROOT / "docs/commands.md").read_text() == reference.markdown(), stale


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_within_the_project_leads_somewhere(page):
    links = re.findall(r"\]\((?!\w+:|#)([^)#]+)", page.read_text())
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_every_file_that_the_contributors_page_names_exists():
    text = (ROOT / "docs/contributing.md").read_text()
    named = re.findall(r"`((?:mud|world|rules|tests)/[\w/.]*)`", text)
    assert len(named) > 10
    assert [name for name in named if not (ROOT / name).exists()] == []
