"""The names in a lesson's braces and claims, and their values."""

import math
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches

from bayesapp.compute.errors import InputError
from bayesapp.teaching.lessons.quantities import QUANTITIES, Case

PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
THEN, NOW = "then", "now"
_NUMBER = re.compile(r"-?\d+(\.\d+)?")
_PRODUCT = r"\s*-?[\w.]+\s*(\*\s*-?[\w.]+\s*)*"
_CHAIN = re.compile(f"{_PRODUCT}([<=]{_PRODUCT})+")
_RELATIONS: dict[str, Callable[[float, float], bool]] = {
    "=": lambda a, b: math.isclose(a, b, rel_tol=1e-9),
    "<": lambda a, b: a < b and not math.isclose(a, b, rel_tol=1e-9),
}


def _parts(name: str) -> tuple[str, str]:
    prefix, _, bare = name.strip().rpartition(".")
    return prefix, bare


def is_name(name: str) -> bool:
    prefix, bare = _parts(name)
    return prefix in ("", THEN, NOW) and bare in QUANTITIES


def follows_sliders(name: str) -> bool:
    return _parts(name)[0] == NOW


def check_name(name: str, *, may_follow: bool = False) -> None:
    if not is_name(name):
        every = [f"{prefix}{each}" for prefix in ("", f"{THEN}.", f"{NOW}.") for each in QUANTITIES]
        near = get_close_matches(name.strip().lower(), every, 1)
        raise InputError(f"There is no number called “{name.strip()}”.{f' Is it {near[0]}?' if near else ''}")
    if follows_sliders(name) and not may_follow:
        raise InputError(f"“{name.strip()}” follows the sliders, so it can stand only in the explanation.")


def is_meant_as_claim(comment: str) -> bool:
    """It compares, and its words are a lesson's. Any other comment is the author's own."""
    words = [word for word in re.findall(r"(?<![\w'’])[^\W\d][\w.]*", comment) if word != "and"]
    has_names = any(is_name(word) or "_" in word for word in words)
    return bool(re.search("[<=>≤≥≈≠]", comment)) and (has_names or (not words and is_claim(comment)))


def is_claim(comment: str) -> bool:
    """A claim is chains such as `0.5 * a < b = c`, joined by `and`."""
    return all(_CHAIN.fullmatch(chain) for chain in comment.split(" and "))


def names_in(claim: str) -> list[str]:
    operands = (each.strip() for each in re.split("[<=*]| and ", claim))
    return [each for each in operands if not _NUMBER.fullmatch(each)]


def fill(prose: str, written: Mapping[str, str]) -> str:
    return PLACEHOLDER.sub(lambda found: written.get(found[1].strip(), found[0]), prose)


@dataclass(frozen=True)
class Numbers:
    cases: Mapping[str, Case]  # by the prefix that a name has

    def value(self, name: str) -> float:
        if _NUMBER.fullmatch(name.strip()):
            return float(name)
        prefix, bare = _parts(name)
        return QUANTITIES[bare].value(self.cases[prefix])

    def written(self, name: str) -> str:
        prefix, bare = _parts(name)
        return QUANTITIES[bare].write(self.value(name), self.cases[prefix])

    def holds(self, claim: str) -> bool:
        verdicts = []
        for chain in claim.split(" and "):
            parts = re.split("([<=])", chain)
            values = [math.prod(map(self.value, product.split("*"))) for product in parts[::2]]
            verdicts += [
                _RELATIONS[sign](a, b) for a, sign, b in zip(values, parts[1::2], values[1:], strict=False)
            ]
        return all(verdicts)
