"""A chart's content as bytes: the length of a JSON header, the header, and the arrays that it points to.

Writing the numbers as text would cost more than all the rest of a run. browser/chart/unpacking.js reads this.
"""

import json
from dataclasses import dataclass
from typing import Any

import numpy as np

from bayesapp.compute.distributions.base import Floats
from bayesapp.report.live import NUDGE

_LARGE, _NAN, _INFINITE = 253, 254, 255  # in place of a small difference


@dataclass(frozen=True, eq=False)
class Smooth:
    """Numbers that change little from one to the next, and are needed only to within a `unit`.

    They travel as second differences of whole units, which the websocket compresses to about a tenth. With a power
    of ten for the unit, they round to fewer places exactly as the numbers themselves do.
    """

    values: Floats
    unit: float


def pack(content: dict[str, Any]) -> bytes:
    exact, smooth = list[bytes](), list[Smooth]()
    places: dict[int, dict[str, list[float]]] = {}

    def place(item: Any) -> Any:
        if id(item) in places:
            return places[id(item)]
        if isinstance(item, Smooth):
            places[id(item)] = {"~": [len(smooth)]}
            smooth.append(item)
        elif isinstance(item, np.ndarray) and item.ndim:
            is_single = item.dtype == np.float32
            places[id(item)] = {"$": [sum(map(len, exact)), item.size, 32 if is_single else 64]}
            exact.append(item.astype("<f4" if is_single else "<f8", copy=False).tobytes())
        else:
            return item.item()
        return places[id(item)]

    body = json.dumps(content, default=place, allow_nan=False, separators=(",", ":"), check_circular=False)
    differences, layout = _differences(smooth)
    header = f"[{json.dumps(layout, separators=(',', ':'))},{body}]".encode()
    return b"".join([len(header).to_bytes(4, "little"), header, differences, *exact])


def _differences(smooth: list[Smooth]) -> tuple[bytes, list[Any]]:
    """A byte for each number, and then rows of bytes for the large ones, lowest first.

    With them go the shape of those rows, and each run's size, unit and first whole number.
    """
    if not smooth:
        return b"", [0, 0, []]
    sizes = [each.values.size for each in smooth]
    starts, values = (
        np.cumsum([0, *sizes[:-1]]),
        np.concatenate([each.values for each in smooth], dtype=float),
    )
    gaps = np.flatnonzero(~np.isfinite(values))
    marks, values[gaps] = np.where(np.isnan(values[gaps]), _NAN, _INFINITE), 0
    # A browser counts exactly only to 2^53.
    finest = 10 ** np.ceil(np.log10(np.maximum.reduceat(np.abs(values), starts) + 1e-280) - 14.5)
    units = np.maximum([each.unit for each in smooth], finest)
    whole = np.floor(values * np.repeat(NUDGE / units, sizes)).astype("<i8")
    firsts = whole[starts]
    second = np.diff(np.concatenate([[0, 0], whole - np.repeat(firsts, sizes)]), 2)
    unsigned = (second << 1) ^ (second >> 63)
    small = np.minimum(unsigned, _LARGE).astype(np.uint8)
    small[gaps] = marks
    large = unsigned[small >= _LARGE]
    rows = large.view(np.uint8).reshape(-1, 8)[:, : (int(large.max(initial=0)).bit_length() + 7) // 8].T
    return small.tobytes() + rows.tobytes(), [
        *rows.shape,
        list(zip(sizes, units.tolist(), firsts.tolist(), strict=True)),
    ]
