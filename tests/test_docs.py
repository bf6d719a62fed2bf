"""The manual leads only to pages, headings and files that exist."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("benchmarks/*/*.md")])
IN_CODE, IN_MANUAL = "benchmarks|docs", "app|benchmarks|docs|packaging|resources|tests"
"""The folders whose paths are looked for."""


def prose(page):
    return re.sub(r"(?s)```.*?```", "", page.read_text("utf-8"))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / file if file else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_every_path_named_in_the_manual_or_the_code_exists():
    files = dict.fromkeys([*ROOT.glob("app/**/*.py"), *ROOT.glob("resources/**/*.toml")], IN_CODE)
    files |= {page: IN_MANUAL for page in PAGES if page.name != "CHANGELOG.md"}
    named = (
        (file.name, path)
        for file, folders in files.items()
        for path in re.findall(rf"(?<![\w./-])(?:{folders})/[\w./-]*\w", file.read_text("utf-8"))
    )
    assert [(name, path) for name, path in named if not (ROOT / path).exists()] == []


def test_every_module_that_the_architecture_names_exists():
    named = re.findall(r"`([\w/]+(?:/|\.py))`", prose(ROOT / "docs" / "architecture.md"))
    package = ROOT / "app" / "vade"
    assert [n for n in named if not (ROOT / n).exists() and not any(package.rglob(n))] == []


def test_the_readme_lists_every_page():
    listed = re.findall(r"\(docs/(\w+\.md)", prose(ROOT / "README.md"))
    assert set(listed) == {page.name for page in ROOT.glob("docs/*.md")}
