"""The Python package, as pip installs it."""

import pytest
from manual import ROOT, blocks


@pytest.fixture(scope="module")
def tested_python(run, python):
    run(f"'{python}' -m pip install --requirement requirements.txt", ROOT / "python/tests")
    return python


def test_the_wheel_passes_the_packages_own_tests(run, tested_python, clone):
    assert "-abi3-" in next(clone.glob("wheels/*.whl")).name
    assert " passed" in run(f"'{tested_python}' -m pytest python/tests", clone)


def test_the_types_check_and_the_stub_is_true(run, tested_python, clone, tmp_path):
    assert "Success" in run(f"'{tested_python}' -m mypy", clone)
    assert "Success" in run(f"'{tested_python}' -m mypy.stubtest ninefold._native", tmp_path)


@pytest.mark.parametrize("page", sorted({block.page for block in blocks("pycon")}))
def test_the_docs_show_what_python_prints(run, python, page, tmp_path):
    sessions = [block.code for block in blocks("pycon") if block.page == page]
    (tmp_path / "page.txt").write_text("\n".join(sessions))
    assert run(f"'{python}' -m doctest -o ELLIPSIS page.txt", tmp_path) == ""


def test_it_installs_from_git_and_names_the_missing_extra(run, python_from_git, program, tmp_path):
    code = 'import ninefold; print(ninefold.generate(difficulty="hard", seed=5))'
    printed = run(f"'{python_from_git}' -c '{code}'", tmp_path)
    assert printed == run(f"'{program}' generate --difficulty hard --seed 5", tmp_path)
    refusal = run(f"! '{python_from_git}' -c 'import ninefold.dataset' 2>&1", tmp_path)
    assert 'pip install "ninefold[dataset]"' in refusal
