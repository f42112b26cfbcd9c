import json
import shutil
from hashlib import blake2b
from pathlib import Path

import numpy as np
import pyarrow.parquet as pq
import pytest

import ninefold
from ninefold import dataset
from ninefold.dataset._seen import Seen

FIXTURES = Path(__file__).parent / "fixtures"


def rows(folder):
    return pq.read_table(folder).to_pylist()


def compact(value):
    return json.dumps(value, separators=(",", ":"))


def in_one_process(count, **recipe):
    """The rows by the plain calls, with no Dask and no fingerprints."""
    kept = {}
    for puzzle in ninefold.generate_many(count, **recipe):
        form, rating = ninefold.canonical(puzzle), ninefold.rate(puzzle)
        row = {
            "index": puzzle.index,
            "puzzle": puzzle.to_line(),
            "solution": str(ninefold.solve(puzzle)),
            "regions": puzzle.rules.get("regions"),
            "clues": puzzle.clues,
            **{name: getattr(rating, name) for name in ["level", "score", "minutes", "hardest"]},
            "canonical": form.to_line(),
            "canonical_regions": form.rules.get("regions"),
        }
        if "constraints" in puzzle.rules:
            row["constraints"] = compact(puzzle.rules["constraints"])
            row["canonical_constraints"] = compact(form.rules["constraints"])
        kept.setdefault(form, row)
    return list(kept.values())


def plain_rows(folder):
    return pq.read_table(folder).drop_columns("fingerprint").to_pylist()


@pytest.mark.parametrize(
    "recipe",
    [
        {"size": 4},
        {"size": 4, "jigsaw": True, "minimal": True},
        {"size": 4, "variant": "anti-knight"},
    ],
)
def test_only_the_first_of_each_class_is_kept(tmp_path, recipe):
    summary = dataset.write(tmp_path, 300, seed=1, part_size=70, **recipe)
    expected = in_one_process(300, seed=1, **recipe)
    assert plain_rows(tmp_path) == expected
    assert (summary.seed, summary.made, summary.rows) == (1, 300, len(expected))
    assert len(expected) < 300


def test_constraints_are_stored_and_hashed(tmp_path):
    dataset.write(tmp_path, 3, size=6, variant="Anti Knight", seed=1)
    dataset.write(tmp_path, 5, size=6, variant="anti-knight")
    for row in rows(tmp_path):
        constraints = json.loads(row["constraints"])
        assert str(ninefold.solve(row["puzzle"], constraints=constraints)) == row["solution"]
        hashed = row["canonical"] + '[{"kind":"anti-knight"}]'
        assert blake2b(hashed.encode(), digest_size=8).hexdigest() == f"{row['fingerprint']:016x}"
    with pytest.raises(ValueError, match=r"made with the recipe .*anti-knight"):
        dataset.write(tmp_path, 5, size=6)


def test_a_run_resumes_and_extends_without_touching_finished_parts(tmp_path):
    def interrupt(summary):
        if summary.made >= 60:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        dataset.write(tmp_path, 200, size=4, part_size=20, progress=interrupt)
    first, second, third = sorted(tmp_path.glob("*.parquet"))
    stamps = [first.stat().st_mtime_ns, third.stat().st_mtime_ns]
    second.unlink()
    (tmp_path / ".unfinished").write_bytes(b"PAR1 cut short")

    dataset.write(tmp_path, 200, box="2x2", part_size=33, effort=2)
    summary = dataset.write(tmp_path, 250, size=4)
    assert plain_rows(tmp_path) == in_one_process(250, seed=summary.seed, size=4)
    assert [first.stat().st_mtime_ns, third.stat().st_mtime_ns] == stamps


@pytest.fixture
def stored(tmp_path):
    """A data set as its first format wrote it."""
    return Path(shutil.copytree(FIXTURES / "dataset-v1", tmp_path / "set"))


def test_the_first_format_still_resumes(stored):
    before = rows(stored)
    dataset.write(stored, 6, difficulty="Easy", clues=(None, 40))
    assert rows(stored)[:4] == before
    assert plain_rows(stored) == in_one_process(6, difficulty="easy", clues=(0, 40), seed=7)


def test_a_damaged_or_foreign_folder_is_refused_and_left_alone(stored, tmp_path):
    before, recipe = rows(stored), {"difficulty": "easy", "clues": (None, 40)}
    for count, change, message in [
        (9, {"difficulty": "hard"}, 'made with the recipe .*"easy".* cannot resume .*"hard"'),
        (9, {"diagonal": True}, "made with the recipe"),
        (9, {"variant": "anti-knight"}, "made with the recipe"),
        (9, {"seed": 8}, "made with the seed 7"),
        (3, {}, "already reaches 4"),
    ]:
        with pytest.raises(ValueError, match=message):
            dataset.write(stored, count, **(recipe | change))
    with pytest.raises(ValueError, match="is not a data set, and holds set"):
        dataset.write(tmp_path, 9)
    assert rows(stored) == before

    next(stored.glob("*.parquet")).write_bytes(b"PAR1")
    with pytest.raises(ValueError, match=r"part-.* is damaged"):
        dataset.write(stored, 9, **recipe)
    manifest = json.loads((stored / "_ninefold.json").read_text())
    for text, message in [
        (json.dumps(manifest | {"generator": 99}), "made with the generator 99"),
        (json.dumps(manifest | {"version": 2}), "has version 2"),
        ("[", "_ninefold.json is damaged"),
    ]:
        (stored / "_ninefold.json").write_text(text)
        with pytest.raises(ValueError, match=message):
            dataset.write(stored, 9, **recipe)


def test_a_bad_recipe_is_refused_before_anything_is_written(tmp_path):
    with pytest.raises(ValueError, match="at least 17 clues"):
        dataset.write(tmp_path / "set", 9, clues=16)
    assert not (tmp_path / "set").exists()
    with pytest.raises(ninefold.OutOfReachError):
        dataset.write(tmp_path / "set", 9, size=4, clues=3, symmetry="none")


def test_two_runs_cannot_share_a_folder(tmp_path):
    with pytest.raises(BlockingIOError, match="another run"):
        dataset.write(tmp_path, 1, progress=lambda _: dataset.write(tmp_path, 1))


def test_the_set_of_fingerprints_agrees_with_a_plain_one():
    random, seen, plain = np.random.default_rng(1), Seen(), set()
    for length in random.integers(0, 200, 100):
        batch = random.integers(0, 5000, length).astype(np.uint64) << np.uint64(51)
        new = [at for at, one in enumerate(batch) if one not in plain and not plain.add(one)]
        assert seen.add(batch).tolist() == new


def test_the_rows_are_the_same_when_a_worker_is_killed_in_mid_run(tmp_path, cluster):
    client, workers = cluster
    killed_at = []

    def kill_a_busy_worker(summary):
        if not killed_at and summary.made >= 200 and all(client.processing().values()):
            workers[0].kill()
            killed_at.append(summary.made)

    recipe = {"difficulty": "hard", "seed": 9}
    address = client.scheduler.address
    folder = tmp_path / "set"
    dataset.write(
        folder, 1500, scheduler=address, part_size=100, progress=kill_a_busy_worker, **recipe
    )
    assert killed_at[0] < 1500
    assert len(client.nthreads()) == 1
    assert plain_rows(folder) == in_one_process(1500, **recipe)
