"""No command in the manual goes untried, and no link is broken."""

import re

from manual import BLOCKS, PAGES, blocks, script

RUN_ELSEWHERE = {
    "console": "crates/ninefold-cli/tests/cli/docs.rs",
    "rust": "the doctests of ninefold-tasks",
    "pycon": "test_python.py",
    "js": "test_javascript.py",
    "html": "test_browser.py",
    "mjs": "test_browser.py",
}
NOT_COMMANDS = {"", "csv", "json", "text", "xml"}


def test_every_block_is_of_a_kind_that_is_run():
    assert {block.language for block in BLOCKS} <= {"sh", *RUN_ELSEWHERE, *NOT_COMMANDS}
    assert [(block.page, block.heading) for block in blocks("sh")] == [
        ("README.md", "Ninefold"),
        ("docs/installing.md", "The command"),
        ("docs/installing.md", "Completions and the manual page"),
        ("docs/installing.md", "Python"),
        ("docs/installing.md", "A wheel"),
        ("docs/installing.md", "JavaScript"),
        ("docs/installing.md", "Crates"),
        ("docs/performance.md", "Performance"),
        ("docs/rust.md", "Rust"),
    ], "each `sh` block needs a test"


def test_the_readmes_first_command_shows_a_puzzle(run, clone):
    first, second = script("README.md", "Ninefold").splitlines()
    assert second.startswith("scripts/test ")
    assert re.fullmatch(r"[1-9.]{81}\n", run(first, clone))
    assert (clone / "target/release/ninefold").exists()


def test_the_benchmarks_build(run, clone):
    assert "generate" in run(script("docs/performance.md", "Performance"), clone)


def test_the_rustdoc_builds(run, clone):
    run(script("docs/rust.md", "Rust"), clone)
    assert (clone / "target/doc/ninefold/search/struct.Solver.html").exists()


def test_every_link_leads_somewhere():
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
        return {re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings}

    for page in PAGES:
        for file, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / file if file else page
            assert target.exists(), f"{page.name}: {file}"
            assert not anchor or anchor in anchors(target), f"{page.name}: {file}#{anchor}"
