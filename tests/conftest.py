import os
from pathlib import Path

import numpy as np
import pytest
from hypothesis import settings

import bayesapp as ba
from benchmarks import serving

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.load_profile("seeded")

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="session", autouse=True)
def own_rooms():
    with serving.own_rooms():
        yield


@pytest.fixture(scope="session")
def real_births():
    """Ross's 1,000 birthweights, which are not ours to ship."""
    path = ROOT.parent / "shared" / "data" / "birthweight.csv"
    if not path.exists():
        pytest.skip("Ross's birthweight.csv is not at hand")
    return ba.Data.from_values(np.genfromtxt(path, delimiter=",", names=True)["birthweight"])


@pytest.fixture(scope="session")
def require():
    """Skip for want of a program, except in CI, which installs them all."""

    def check(found, name):
        if not found:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
        return found

    return check
