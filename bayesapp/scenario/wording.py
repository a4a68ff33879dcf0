"""The words that give numbers their meaning."""

from dataclasses import dataclass, replace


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
