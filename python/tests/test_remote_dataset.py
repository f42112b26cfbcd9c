"""Data sets in S3, against a server on loopback."""

import uuid

import fsspec
import pyarrow.parquet as pq
import pytest
from moto.server import ThreadedMotoServer

from ninefold import dataset

RECIPE = {"size": 4, "seed": 1}


@pytest.fixture(scope="module")
def options(tmp_path_factory):
    """Names the endpoint and the credentials, so that the client looks nowhere else for them."""
    with pytest.MonkeyPatch.context() as patch:
        nothing = str(tmp_path_factory.mktemp("aws") / "absent")
        patch.setenv("AWS_EC2_METADATA_DISABLED", "true")
        patch.setenv("AWS_CONFIG_FILE", nothing)
        patch.setenv("AWS_SHARED_CREDENTIALS_FILE", nothing)
        patch.delenv("AWS_PROFILE", raising=False)
        patch.setenv("no_proxy", "127.0.0.1")
        server = ThreadedMotoServer("127.0.0.1", port=0, verbose=False)
        server.start()
        yield {
            "endpoint_url": f"http://127.0.0.1:{server.get_host_and_port()[1]}",
            "key": "testing",
            "secret": "testing",
            "client_kwargs": {"region_name": "eu-west-1"},
        }
        server.stop()


@pytest.fixture(scope="module")
def s3(options):
    return fsspec.filesystem("s3", use_listings_cache=False, **options)


@pytest.fixture
def folder(s3):
    bucket = uuid.uuid4().hex
    s3.mkdir(bucket)
    return f"{bucket}/sets/small"


@pytest.fixture
def write(folder, options):
    def write(count, **keywords):
        return dataset.write(f"s3://{folder}", count, storage_options=options, **RECIPE | keywords)

    return write


def test_a_run_resumes_in_s3_and_gives_the_rows_of_a_local_one(
    write, s3, folder, tmp_path, monkeypatch
):
    def interrupt(summary):
        if summary.made >= 60:
            raise KeyboardInterrupt

    monkeypatch.chdir(tmp_path)
    with pytest.raises(KeyboardInterrupt):
        write(100, part_size=20, progress=interrupt)
    first, second, _ = s3.glob(f"{folder}/*.parquet")
    s3.rm(second)
    stamp = s3.modified(first)
    summary = write(120, part_size=30, seed=None)
    assert list(tmp_path.iterdir()) == []
    assert s3.modified(first) == stamp
    assert summary == dataset.write("local", 120, **RECIPE)
    assert pq.read_table(folder, filesystem=s3) == pq.read_table("local")


def test_workers_in_other_processes_need_no_credentials(write, s3, folder, cluster, tmp_path):
    write(60, part_size=10, scheduler=cluster[0])
    dataset.write(tmp_path / "local", 60, **RECIPE)
    assert pq.read_table(folder, filesystem=s3) == pq.read_table(tmp_path / "local")


def test_a_wrong_place_or_recipe_is_refused_by_its_address(write, s3, folder, options):
    write(20)
    with pytest.raises(ValueError, match=f"s3://{folder} was made with the seed 1"):
        write(20, seed=2)
    parent = folder.removesuffix("/small")
    with pytest.raises(ValueError, match="is not a data set, and holds small"):
        dataset.write(f"s3://{parent}/", 1, storage_options=options)
    with pytest.raises(FileNotFoundError, match="cannot write s3://misspelt/set"):
        dataset.write("s3://misspelt/set", 1, storage_options=options)
    assert not s3.exists("misspelt")
    part = s3.glob(f"{folder}/*.parquet")[0]
    s3.pipe_file(part, b"PAR1")
    with pytest.raises(ValueError, match=f"s3://{part} is damaged"):
        write(20)


def test_a_second_run_takes_over_and_the_first_stops(write, s3, folder, tmp_path):
    def start_others(_):
        with pytest.raises(ValueError, match="cannot resume"):
            write(60, seed=2)
        write(60, part_size=25)

    with pytest.raises(BlockingIOError, match="another run"):
        write(60, part_size=10, progress=start_others)
    dataset.write(tmp_path, 60, **RECIPE)
    assert pq.read_table(folder, filesystem=s3) == pq.read_table(tmp_path)


def test_other_addresses_are_never_taken_for_local_folders(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(ValueError, match="s4"):
        dataset.write("s4://bucket/set", 1)
    with pytest.raises(ValueError, match="storage_options"):
        dataset.write("s3:/bucket/set", 1, storage_options={"anon": True})
    assert dataset.write("memory://sets/small", 9, **RECIPE).made == 9
    assert list(tmp_path.iterdir()) == []
    dataset.write((tmp_path / "set").as_uri(), 9, **RECIPE)
    remote = pq.read_table("/sets/small", filesystem=fsspec.filesystem("memory"))
    assert remote == pq.read_table("set")
