"""Each package, installed from a fresh clone by the very commands that the docs give.

The builds are barely optimised, to keep them short. No result depends on that.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from manual import ROOT, script

INSTALLING = "docs/installing.md"


def _run(command, folder, **variables):
    done = subprocess.run(
        ["bash", "-euo", "pipefail", "-c", command],
        cwd=folder,
        env=os.environ | {name: str(value) for name, value in variables.items()},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, f"{command}\n{done.stdout[-9000:]}\n{done.stderr[-9000:]}"
    return done.stdout


@pytest.fixture(scope="session")
def run():
    """Runs a shell command that must succeed, and returns its output."""
    return _run


@pytest.fixture(scope="session")
def clone(tmp_path_factory):
    """The working tree as a repository of its own, so that uncommitted work is tested too."""
    folder = tmp_path_factory.mktemp("clone")
    names = _run("git ls-files -z --cached --others --exclude-standard", ROOT).split("\0")
    for name in filter(lambda name: name and os.path.lexists(ROOT / name), names):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name, follow_symlinks=False)
    commit = "git -c user.name=test -c user.email= -c commit.gpgsign=false commit -qnm Test"
    _run(f"git init -q && git add -A && {commit}", folder)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CARGO_TARGET_DIR", str(folder / "target"))
        patch.setenv("CARGO_INCREMENTAL", "0")
        patch.setenv("CARGO_PROFILE_DEV_OPT_LEVEL", "0")
        patch.setenv("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0")
        patch.setenv("CARGO_PROFILE_RELEASE_LTO", "off")
        patch.setenv("PIP_NO_CACHE_DIR", "1")
        # Most of what pip installs is never imported.
        patch.setenv("PIP_COMPILE", "false")
        yield folder
    shutil.rmtree(folder / "target", ignore_errors=True)


def _installed_program(heading, clone, root):
    _run(script(INSTALLING, heading), clone, CARGO_INSTALL_ROOT=root)
    return root / "bin/ninefold"


@pytest.fixture(scope="session")
def program(clone, tmp_path_factory):
    return _installed_program("The command", clone, tmp_path_factory.mktemp("git"))


@pytest.fixture(scope="session")
def packaged_program(clone, tmp_path_factory):
    return _installed_program("Crates", clone, tmp_path_factory.mktemp("crates"))


def _installed_python(heading, clone, folder, **variables):
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    path = f"{folder}/bin:{os.environ['PATH']}"
    _run(script(INSTALLING, heading), clone, PATH=path, **variables)
    return folder / "bin/python"


@pytest.fixture(scope="session")
def python(clone, tmp_path_factory):
    """Has the wheel and its extra. It does the most work, so it is optimised a little."""
    folder = tmp_path_factory.mktemp("wheel")
    return _installed_python("A wheel", clone, folder, CARGO_PROFILE_RELEASE_OPT_LEVEL=1)


@pytest.fixture(scope="session")
def python_from_git(clone, tmp_path_factory):
    return _installed_python("Python", clone, tmp_path_factory.mktemp("pip"))


@pytest.fixture(scope="session")
def npm_project(clone, tmp_path_factory):
    """A folder that was empty until the package was installed in it."""
    _run(script(INSTALLING, "JavaScript"), clone)
    folder, [packed] = tmp_path_factory.mktemp("npm"), clone.glob("*.tgz")
    shutil.move(packed, folder)
    _run(f"npm install --offline --no-audit --no-fund --prefix . ./{Path(packed).name}", folder)
    return folder
