"""The installed npm package in Chromium: bare, and through esbuild and Vite."""

import functools
import http.server
import os
import queue
import re
import signal
import subprocess
import threading
import urllib.parse
from contextlib import contextmanager

import pytest
from manual import ROOT, blocks

TOOLS = ROOT / "js/node_modules/.bin"
PLAIN = """import { generate } from "ninefold";
document.title = generate({ difficulty: "hard", seed: 5 });
"""
# Tells the test the page's title, or its first error.
REPORTER = """<!doctype html><script>
  const tell = (text) =>
    fetch("SERVER/report?" + new URLSearchParams({ page: location, text }), { mode: "no-cors" });
  addEventListener("error", (event) => tell(event.message ?? "a file did not load"), true);
  addEventListener("unhandledrejection", (event) => tell(event.reason));
  const timer = setInterval(() => document.title && tell(document.title) && clearInterval(timer));
</script>"""


@contextmanager
def running(command, **keywords):
    with subprocess.Popen(command, start_new_session=True, **keywords) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGKILL)


class Site:
    """Serves a folder, and opens its pages."""

    def __init__(self, folder, profile):
        self.folder, self.profile, self.reports = folder, profile, queue.Queue()
        reports = self.reports

        class Handler(http.server.SimpleHTTPRequestHandler):
            def do_GET(self):
                if self.path.startswith("/report?"):
                    reports.put(dict(urllib.parse.parse_qsl(self.path.partition("?")[2])))
                super().do_GET()

        serve = functools.partial(Handler, directory=folder)
        self.server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), serve)
        self.address = f"http://127.0.0.1:{self.server.server_port}"

    def write_page(self, path, body):
        (self.folder / path).parent.mkdir(exist_ok=True)
        (self.folder / path).write_text(REPORTER.replace("SERVER", self.address) + body)

    def titles(self, *pages):
        """Opens them as the frames of one page, since a browser is slow to start."""
        pages = [urllib.parse.urljoin(self.address, page) for page in pages]
        frames = "".join(f'<iframe src="{page}"></iframe>' for page in pages)
        (self.folder / "frames.html").write_text(frames)
        quiet = ["background-networking", "component-update", "gpu", "quic", "sync"]
        command = [os.environ.get("CHROMIUM", "chromium"), "--headless", "--no-first-run"]
        command += [f"--disable-{feature}" for feature in quiet]
        # The unoptimised module is past Chromium's limit. `cargo js` holds the real one to it.
        command += ["--enable-features=WebAssemblyUnlimitedSyncCompilation"]
        command += ["--no-sandbox"] * (os.geteuid() == 0)
        command += [f"--user-data-dir={self.profile}", "--remote-debugging-port=0"]
        titles = {}
        with running([*command, f"{self.address}/frames.html"]):
            while len(titles) < len(pages):
                report = self.reports.get(timeout=300)
                titles.setdefault(report["page"], report["text"])
        return [titles[page] for page in pages]


@pytest.fixture
def site(npm_project, tmp_path):
    site = Site(npm_project, tmp_path)
    with site.server:
        threading.Thread(target=site.server.serve_forever, daemon=True).start()
        yield site
        site.server.shutdown()


@pytest.fixture(scope="module")
def puzzle(run, program):
    return run(f"'{program}' generate --difficulty hard --seed 5", program.parent).strip()


def test_the_docs_page_needs_no_bundler(site, puzzle):
    [page] = blocks("html")
    site.write_page("bare.html", page.code)
    assert site.titles("bare.html") == [puzzle]


def test_esbuild_bundles_it_with_no_settings_or_with_the_module_apart(run, site, puzzle):
    [apart] = blocks("mjs")
    (site.folder / "plain.js").write_text(PLAIN)
    (site.folder / "apart.js").write_text(apart.code.replace("?url", ""))
    esbuild = f"'{TOOLS}/esbuild' --bundle --outdir=esbuild --log-level=warning 2>&1"
    assert run(f"{esbuild} plain.js", site.folder) == ""
    assert run(f"{esbuild} apart.js --format=esm --loader:.wasm=file", site.folder) == ""
    site.write_page("esbuild/plain.html", '<script src="plain.js"></script>')
    site.write_page("esbuild/apart.html", '<script type="module" src="apart.js"></script>')
    assert site.titles("esbuild/plain.html", "esbuild/apart.html") == [puzzle] * 2
    assert (site.folder / "esbuild/apart.js").stat().st_size < 50_000


def test_vite_builds_and_serves_it_either_way(run, site, puzzle):
    [apart] = blocks("mjs")
    for name, code in [("plain", PLAIN), ("apart", apart.code)]:
        site.write_page(f"{name}/index.html", '<script type="module" src="./main.js"></script>')
        (site.folder / name / "main.js").write_text(code)
        run(f"'{TOOLS}/vite' build {name} --base ./", site.folder)
    serve = [TOOLS / "vite", "--host", "127.0.0.1", "--port", "0"]
    plainly = os.environ | {"NO_COLOR": "1"}
    with running(serve, cwd=site.folder, env=plainly, stdout=subprocess.PIPE, text=True) as vite:
        addresses = (re.search(r"http://\S+", line) for line in vite.stdout)
        served = next(filter(None, addresses))[0]
        pages = ["plain/dist/", "apart/dist/", f"{served}plain/", f"{served}apart/"]
        assert site.titles(*pages) == [puzzle] * 4
