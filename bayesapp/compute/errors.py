"""The errors that users are meant to see."""


class InputError(ValueError):
    """An input cannot be used. The message names the cause and what to do, in plain text."""


class ParameterError(InputError):
    """One named value cannot be used. Beside its own control, `cause` is enough."""

    def __init__(self, message: str, cause: str = "") -> None:
        super().__init__(message)
        self.cause = cause


def must_be(kind: type, value: object, wanted: str) -> None:
    """Refuse an argument of the wrong type. `wanted` says what to give instead."""
    if not isinstance(value, kind):
        raise InputError(f"{wanted}, not {type(value).__name__}.")
