"""The npm package, installed in an empty folder."""

import re
import shutil

import pytest
from manual import ROOT, blocks


def test_it_passes_its_own_tests_in_node(run, npm_project):
    shutil.copy(ROOT / "js/test/package.test.js", npm_project / "package.test.mjs")
    assert "# fail 0" in run("node --test --test-reporter=tap package.test.mjs", npm_project)


def test_its_types_serve_typescript_and_cover_every_export(run, npm_project):
    shutil.copy(ROOT / "js/test/types.mts", npm_project)
    flags = "--strict --noEmit --module nodenext --target es2022"
    assert run(f"'{ROOT}/js/node_modules/.bin/tsc' {flags} types.mts", npm_project) == ""
    types = (npm_project / "node_modules/ninefold/src/ninefold.d.ts").read_text()
    code = 'import("ninefold").then((all) => console.log(...Object.keys(all)))'
    exported = run(f"node -e '{code}'", npm_project).split()
    assert exported == sorted(re.findall(r"^export (?:function|class) (\w+)", types, re.M))


@pytest.mark.parametrize("block", blocks("js"), ids=lambda block: f"{block.page}: {block.heading}")
def test_the_docs_show_what_node_prints(run, npm_project, block):
    (npm_project / "example.mjs").write_text(block.code)
    shown = re.findall(r"^\s*// (.*)", block.code, re.M)
    assert run("node example.mjs", npm_project).splitlines() == shown
