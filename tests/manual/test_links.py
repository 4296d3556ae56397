"""Links in the manual, and the code's mentions of its pages, lead somewhere."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])


def prose(page):
    return re.sub(r"(?ms)^ *```.*?^ *```", "", page.read_text(encoding="utf-8"))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose(page)):
        path, _, anchor = link.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_to_a_file_and_a_heading(page):
    for target, anchor in links(page):
        assert target.exists()
        assert not anchor or anchor in anchors(target), target


def test_each_part_lists_its_pages():
    indexes = list(ROOT.glob("docs/*/README.md"))
    assert indexes
    for index in indexes:
        assert set(index.parent.glob("*.md")) - {index} <= {target for target, _ in links(index)}


def test_the_code_names_pages_that_exist():
    code = "\n".join(path.read_text(encoding="utf-8") for path in ROOT.glob("crates/**/*.rs"))
    named = set(re.findall(r"docs/[\w/-]+\.md", code))
    assert named
    assert [page for page in named if not (ROOT / page).exists()] == []
