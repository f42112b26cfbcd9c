import subprocess
import sys
import time

import numpy as np
import pytest

import ninefold

JIGSAW = "AAABBB AACBBB ACCCDD ECCDDD EEEFFD EEFFFF"
LAYOUTS = [
    {},
    {"size": 4},
    {"size": 16},
    {"box": "4x2"},
    {"size": 7, "latin": True},
    {"diagonal": True},
    {"windoku": True},
    {"regions": JIGSAW},
    {"size": 6, "jigsaw": True},
    {"symbols": "WORD"},
    {"variant": "anti-knight"},
]


@pytest.fixture(params=LAYOUTS, ids=str)
def rules(request):
    return request.param


@pytest.fixture(scope="session")
def endless():
    """A Latin square with holes that no solver finishes soon: most of a scrambled cyclic one."""
    random = np.random.default_rng(1)
    rows, columns = random.permutation(100), random.permutation(100)
    square = (rows[:, None] + columns) % 100 + 1
    return np.where(random.random((100, 100)) < 0.8, square, 0).astype(np.uint8)


@pytest.fixture(scope="session")
def hard():
    return ninefold.generate(difficulty="hard", seed=5)


@pytest.fixture
def cluster(tmp_path):
    """A scheduler's client, and its two worker processes, all on loopback."""
    # Here, so that the other tests need no extra.
    from distributed import Client

    file, started = tmp_path / "scheduler.json", []
    shared = ["--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0", "--no-dashboard"]

    def start(*arguments):
        command = [sys.executable, "-m", "dask", *arguments, *shared, "--scheduler-file", file]
        started.append(subprocess.Popen(command, cwd=tmp_path))
        return started[-1]

    try:
        start("scheduler", "--port", "0")
        workers = [start("worker", "--nthreads", "1", "--no-nanny") for _ in range(2)]
        deadline = time.monotonic() + 120
        while not file.exists():
            assert time.monotonic() < deadline, "the scheduler did not start"
            time.sleep(0.05)
        with Client(scheduler_file=str(file), set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
            yield client, workers
    finally:
        for process in started:
            process.kill()
            process.wait()
