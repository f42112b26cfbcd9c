"""Programs that were written against the first release run on the installed packages.

The Python one is among the wheel's own tests, and the Rust one among the command's.
"""

import shutil

from manual import ROOT


def test_the_javascript_program_still_runs(run, npm_project):
    shutil.copy(ROOT / "js/test/released.test.js", npm_project / "released.test.mjs")
    assert "# fail 0" in run("node --test --test-reporter=tap released.test.mjs", npm_project)
