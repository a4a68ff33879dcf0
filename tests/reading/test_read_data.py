import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

from bayesapp import Data, InputError
from bayesapp.reading.limits import AmbiguityError
from bayesapp.reading.sample import ReadingWarning
from bayesapp.reading.source import Source, read_data

ROOT = Path(__file__).parents[2]
SHARED = ROOT.parent / "shared" / "data"
EXPECTED = SHARED / "uploads" / "expected.json"
TABLE = b"name,weight\nAnn,3400\nBob,NA\nEve,3000\n"

pytestmark = pytest.mark.filterwarnings("error::bayesapp.ReadingWarning")


def test_paths_bytes_and_files_are_read_alike(tmp_path):
    path = tmp_path / "births.csv"
    path.write_bytes(TABLE)
    for column in (None, "weight", " Weight", 1):
        for source in (path, str(path), TABLE, io.BytesIO(TABLE)):
            data = read_data(source, column)
            assert isinstance(data, Data)
            assert (data.n, data.mean, data.left_out.missing) == (2, 3200, 1)


def test_text_left_out_is_a_warning():
    with pytest.warns(ReadingWarning, match="row 3, “heavy”"):
        assert read_data(TABLE.replace(b"NA", b"heavy")).n == 2


def test_a_code_can_be_declared_missing():
    assert read_data(TABLE.replace(b"NA", b"-999"), missing=-999).mean == 3200


@pytest.mark.parametrize(
    "arguments",
    [
        {"source": ROOT / "absent.csv"},
        {"source": ROOT},
        {"source": io.StringIO("1")},
        {"source": [1, 2]},
        {"column": "height"},
        {"column": "name"},
        {"column": 2},
        {"column": -1},
        {"column": True},
        {"sheet": 0},
        {"decimal": ";"},
        {"separator": "x"},
        {"header": 0},
        {"missing": "NA"},
        {"decimals": True},
    ],
    ids=lambda arguments: next(iter(arguments)),
)
def test_bad_arguments_are_input_errors(arguments):
    with pytest.raises(InputError):
        read_data(**{"source": TABLE} | arguments)


def test_importing_and_reading_text_load_no_heavy_library():
    code = "import sys, bayesapp.reading.source as r; r.Source('1 2').table().read(); print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True, check=True)
    assert not {"pandas", "streamlit", "python_calamine", "xlrd"} & set(run.stdout.split())


@pytest.mark.skipif(not EXPECTED.exists(), reason="needs files that are not in the repository")
@pytest.mark.parametrize(
    "case",
    json.loads(EXPECTED.read_text("utf-8")) if EXPECTED.exists() else [{}],
    ids=lambda case: case.get("file"),
)
def test_files_found_in_public_repositories(case):
    data = Source((EXPECTED.parent / case["file"]).read_bytes()).table().read(case["column"])
    assert (data.n, data.left_out.total) == (case["n"], case["missing"])
    assert data.mean == pytest.approx(case["mean"], rel=1e-12)


@pytest.mark.skipif(not SHARED.exists(), reason="needs a file that is not in the repository")
def test_the_real_birthweights():
    data = read_data(SHARED / "birthweight.csv")
    assert (data.n, data.mean, round(data.sd, 2)) == (1000, 3314.959, 631.33)


REFERENCE = SHARED.parent / "reference" / "files.json"


@pytest.mark.skipif(not REFERENCE.exists(), reason="needs cases that are not in the repository")
@pytest.mark.parametrize(
    "case",
    json.loads(REFERENCE.read_text("utf-8")) if REFERENCE.exists() else [{}],
    ids=lambda case: case.get("name"),
)
def test_tables_that_mislead(case):
    """Where a question is fair, one of its answers must give the right values."""
    raw = case["text"].encode(case["encoding"])

    def readings(**settled):
        how = {key: value for key, value in settled.items() if key != "column"}
        try:
            table = Source(raw).table(**how)
            sample = table.read(settled.get("column", case["column"]))
        except AmbiguityError as error:
            return [
                each
                for answer in (error.choices if case["may_ask"] else ())
                for each in readings(**settled, **{error.option: answer})
            ]
        except InputError:
            return []
        return [(sample.n, sample.mean)]

    assert (case["n"], pytest.approx(case["mean"])) in readings()
