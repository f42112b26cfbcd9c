"""The installed program, away from any checkout."""

import json
import os
import subprocess
import tarfile
import urllib.request

import pytest
from manual import ROOT, script


@pytest.fixture(params=["program", "packaged_program"])
def path(request):
    return f"{request.getfixturevalue(request.param).parent}:{os.environ['PATH']}"


def test_it_solves_generates_and_prints_a_book(run, path, tmp_path):
    made = run("ninefold generate --level easy --seed 1 --format json", tmp_path, PATH=path)
    made = json.loads(made)
    assert run(f"ninefold solve {made['puzzle']}", tmp_path, PATH=path) == made["solution"] + "\n"
    run("ninefold book -n 2 --level easy --title Installed -o book.pdf", tmp_path, PATH=path)
    assert "Installed" in run("qpdf --check book.pdf && pdftotext book.pdf -", tmp_path)


def test_it_serves_the_app(path, tmp_path):
    command = ["ninefold", "play", "--port", "0", "--no-open"]
    environment = os.environ | {"PATH": path}
    with subprocess.Popen(command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE) as server:
        try:
            address = server.stdout.readline().split()[-1].decode().rstrip("/")
            fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
            for file in ["index.html", "js/main.js", "icons/icon-192.png"]:
                assert fetch(f"{address}/{file}").read() == (ROOT / "web/app" / file).read_bytes()
        finally:
            server.kill()


def test_completions_and_the_manual_install(run, program, tmp_path):
    commands = script("docs/installing.md", "Completions and the manual page")
    run(commands, tmp_path, XDG_DATA_HOME=tmp_path, PATH=f"{program.parent}:{os.environ['PATH']}")
    assert "_ninefold" in run("source bash-completion/completions/ninefold; complete", tmp_path)
    page = run("groff -man -ww -Kutf8 -Tutf8 -P-cbou man/man1/ninefold.1 2>&1", tmp_path)
    assert "NINEFOLD GENERATE" in page
    assert "warning:" not in page


def test_a_release_archive_holds_the_program_and_its_licences(run, program, tmp_path):
    run(f"'{ROOT}/scripts/archive' '{program.parent}' it", tmp_path)
    with tarfile.open(tmp_path / "release/it.tar.gz") as archive:
        names = set(archive.getnames())
    assert {"it/ninefold", "it/ninefold.1", "it/LICENSE-FONT", "it/completions/_ninefold"} <= names


@pytest.mark.usefixtures("packaged_program")
def test_every_crate_holds_its_licences(clone):
    crates = list(clone.glob("target/package/*.crate"))
    assert len(crates) == 6
    for crate in crates:
        with tarfile.open(crate) as archive:
            licence = archive.extractfile(f"{crate.stem}/LICENSE-MIT").read()
        assert licence == (ROOT / "LICENSE-MIT").read_bytes()
