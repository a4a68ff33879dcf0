"""The errors that users are meant to see."""


class InputError(ValueError):
    """An input cannot be used. The message names the cause and what to do, in plain text."""


class ParameterError(InputError):
    """One named value cannot be used. Its text is fit for the screen, so it has the label and not the key.

    A traceback gives the key in a note, and a link's notice uses `with_key`. Beside its own control, `cause` is enough.
    """

    def __init__(self, label: str, key: str, fault: str, cause: str) -> None:
        super().__init__(label, key, fault, cause)
        self.key, self.cause = key, cause
        self._text, self.with_key = label + fault, f"{label} ({key}){fault}"
        self.add_note(f"The parameter is {key}.")

    def __str__(self) -> str:
        return self._text

    @classmethod
    def must_be(cls, label: str, key: str, allowed: str, given: str) -> "ParameterError":
        rule = f" must be {allowed}, not {given}."
        return cls(label, key, rule, f"This{rule}")


def must_be(kind: type, value: object, wanted: str) -> None:
    """Refuse an argument of the wrong type. `wanted` says what to give instead."""
    if not isinstance(value, kind):
        raise InputError(f"{wanted}, not {type(value).__name__}.")
