"""A visitor's own values as text for their browser tab, which outlasts the server's memory of them."""

import base64
import json

import numpy as np

from bayesapp.compute.errors import InputError
from bayesapp.compute.parameters import S
from bayesapp.reading.limits import MAX_ROWS
from bayesapp.reading.sample import LeftOut, LeftOutCell, Reason, Sample
from bayesapp.scenario.scenario import OWN_DATA, OwnData, Scenario


def name_of(own: OwnData) -> str:
    """What a link says of the values, so that a link is enough to ask for them."""
    return _name(own.data.n, own.data.mean, own.sd)


def name_in_link(scenario: Scenario) -> str:
    """That of all the values, unless only the first n are in use."""
    return _name(scenario.n, scenario.ybar, scenario[S.key] or 0)


def wanted_by(scenario: Scenario) -> str:
    return name_in_link(scenario) if scenario.data == OWN_DATA and not scenario.has_own_values else ""


def _name(n: int, mean: float, sd: float) -> str:
    return f"{n} {float(mean)} {float(sd)}"


def pack(own: OwnData) -> str:
    data = own.data
    left_out, notes = (data.left_out, data.notes) if isinstance(data, Sample) else (LeftOut(), ())
    values = base64.b64encode(data.raw("Keeping").astype("<f8").tobytes()).decode()
    return json.dumps([own.name, own.file, dict(own.settled), values, left_out.cells, left_out.counts, notes])


def unpack(text: str) -> OwnData:
    try:
        name, file, settled, values, cells, counts, notes = json.loads(text)
        left_out = LeftOut(
            tuple(LeftOutCell(int(row), str(cell), Reason(reason)) for row, cell, reason in cells),
            {Reason(reason): int(count) for reason, count in counts.items()},
        )
        numbers = np.frombuffer(base64.b64decode(values), "<f8")[:MAX_ROWS]
        sample = Sample.of(numbers, left_out=left_out, notes=tuple(map(str, notes)))
        return OwnData(str(name), sample, str(file), dict(settled))
    except (ValueError, TypeError, AttributeError):
        raise InputError("The values that this tab held cannot be read. Give them again.") from None
