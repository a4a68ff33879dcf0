"""The words that give numbers their meaning."""

import re
from dataclasses import dataclass, replace

from bayesapp.scenario.settings import Words

WORDS = {
    "question": Words("question", "Your question", "", 120),
    "quantity": Words("quantity", "What is measured", "", 60),
    "unit": Words("unit", "Its unit", "", 20),
}


@dataclass(frozen=True)
class Wording:
    """Plain text, which may be a user's own: escape it for wherever it is shown."""

    quantity: str = ""
    individual: str = "the next observation"
    units: str = ""

    @property
    def mean(self) -> str:
        return f"the mean {self.quantity}" if self.quantity else "the population mean θ"

    @property
    def after_number(self) -> str:
        return f" {self.units}" if self.units else ""

    @property
    def theta_axis(self) -> str:
        return self._with_units(f"θ, {self.mean}" if self.quantity else "θ, the population mean")

    @property
    def y_axis(self) -> str:
        return self._with_units(f"y, {self.individual}")

    @property
    def values_axis(self) -> str:
        return self._with_units(self.quantity or "value")

    def averaged(self, m: int) -> "Wording":
        """For a prediction of the mean of m."""
        return self if m == 1 else replace(self, individual=f"the mean of the next {m:,}")

    def _with_units(self, text: str) -> str:
        return f"{text} ({self.units})" if self.units else text


NO_STORY = Wording()


def words_of_header(header: str, unit: str) -> dict[str, str]:
    """A column's header as a quantity and a unit. `unit` is the one that its cells carry, if any."""
    if bracketed := re.fullmatch(r"(.*\S) +[(\[]([^()[\]]{1,20})[)\]]", header):
        header, unit = bracketed[1], unit or bracketed[2]
    elif unit and header.endswith((f" in {unit}", f" {unit}", f"_{unit}")):
        header = header.removesuffix(unit).removesuffix(" in ").rstrip(" _,")
    # A form's header is its question, which cannot stand in "the mean ...".
    words = {"question" if header.endswith("?") else "quantity": header, "unit": unit}
    return {key: each.shortened(words.get(key, "")) for key, each in WORDS.items()}
