import pickle
from pathlib import Path

import pytest

import ninefold

PHOTO = Path(__file__).parents[2] / "crates/ninefold-scan/pictures/half-solved.jpg"
LINE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"


def test_a_photograph_gives_a_puzzle_with_its_entries():
    [puzzle] = ninefold.scan(PHOTO)
    assert (str(puzzle), puzzle.entries[0][:5], puzzle.doubts) == (LINE, [0, 0, 4, 6, 0], [])
    assert ninefold.hint(puzzle).steps[0].text != ninefold.hint(LINE).steps[0].text
    assert ninefold.scan(PHOTO.read_bytes()) == [puzzle]


def test_doubts_survive_pickling():
    assert pickle.loads(pickle.dumps(ninefold.Scanned(LINE, [(1, 2)]))).doubts == [(1, 2)]


def test_a_bad_picture_is_named(tmp_path):
    (tmp_path / "cut.jpg").write_bytes(PHOTO.read_bytes()[:100])
    with pytest.raises(ValueError, match=r"cut\.jpg: the picture is damaged"):
        ninefold.scan(tmp_path / "cut.jpg")
    with pytest.raises(ValueError, match="not a JPEG, PNG or WebP"):
        ninefold.scan(LINE.encode())
