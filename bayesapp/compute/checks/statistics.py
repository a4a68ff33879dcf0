"""The statistics of a sample that a model can be checked on."""

from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from bayesapp.compute.parameters import spell

PERCENTILES = (1.0, 5.0, 10.0, 25.0, 50.0, 75.0, 90.0, 95.0, 99.0)


@dataclass(frozen=True)
class Statistic:
    """A location moves with θ and stretches with σ, a scale only stretches, and a shape does neither."""

    label: str
    kind: Literal["location", "scale", "shape"] = "location"
    fewest: int = 1  # values, below which it says nothing


STATISTICS = {
    "percentile": Statistic("Percentile"),
    "minimum": Statistic("Minimum"),
    "maximum": Statistic("Maximum"),
    "sd": Statistic("SD", "scale", fewest=2),
    "skewness": Statistic("Skewness", "shape", fewest=3),
    "kurtosis": Statistic("Kurtosis", "shape", fewest=4),
    "mean": Statistic("Mean"),
}


def percentile_name(percentile: float) -> str:
    """The key of a percentile in `summarise`, and its name on screen."""
    text = spell(percentile)
    ending = (
        "th" if "." in text or text[-2:-1] == "1" else {"1": "st", "2": "nd", "3": "rd"}.get(text[-1], "th")
    )
    return f"{text}{ending} percentile"


def summarise(samples: NDArray[Any], percentiles: tuple[float, ...]) -> dict[str, NDArray[Any]]:
    """Every statistic of each sorted row, as R gives it. A Normal's kurtosis is 3."""
    n = samples.shape[1]
    mean = samples.mean(axis=1)
    deviations = samples - mean[:, None]
    squares = deviations * deviations
    variance = squares.mean(axis=1)
    places = np.array(percentiles) / 100 * (n - 1)
    below, above = samples[:, np.floor(places).astype(int)], samples[:, np.ceil(places).astype(int)]
    with np.errstate(divide="ignore", invalid="ignore"):  # equal values have no shape
        return {
            **dict(
                zip(map(percentile_name, percentiles), (below + places % 1 * (above - below)).T, strict=True)
            ),
            "minimum": samples[:, 0].copy(),
            "maximum": samples[:, -1].copy(),
            "sd": np.sqrt(variance * n / (n - 1)),
            "skewness": np.einsum("ij,ij->i", squares, deviations) / n / variance**1.5,
            "kurtosis": np.einsum("ij,ij->i", squares, squares) / n / variance**2,
            "mean": mean,
        }
