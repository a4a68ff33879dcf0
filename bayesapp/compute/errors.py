"""The errors that users are meant to see."""


class InputError(ValueError):
    """An input cannot be used. The message names the cause and what to do, in plain text."""

    @property
    def on_screen(self) -> str:
        """With no name that only a link or a program knows."""
        return str(self)

    @property
    def cause(self) -> str:
        """What is enough beside the control that is at fault."""
        return str(self)


class ParameterError(InputError):
    """One named value cannot be used."""

    def __init__(self, label: str, key: str, fault: str, cause: str) -> None:
        super().__init__(label, key, fault, cause)
        self._label, self._key, self._fault, self._cause = label, key, fault, cause

    def __str__(self) -> str:
        return f"{self._label} ({self._key}){self._fault}"

    @property
    def on_screen(self) -> str:
        return self._label + self._fault

    @property
    def cause(self) -> str:
        return self._cause

    @classmethod
    def must_be(cls, label: str, key: str, allowed: str, given: str) -> "ParameterError":
        rule = f" must be {allowed}, not {given}."
        return cls(label, key, rule, f"This{rule}")


def must_be(kind: type, value: object, wanted: str) -> None:
    """Refuse an argument of the wrong type. `wanted` says what to give instead."""
    if not isinstance(value, kind):
        raise InputError(f"{wanted}, not {type(value).__name__}.")


def quoted(text: str) -> str:
    """The text in quotation marks, cut short enough for a message."""
    return f"“{text if len(text) <= 40 else text[:40] + '…'}”"
