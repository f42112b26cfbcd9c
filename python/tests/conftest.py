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
