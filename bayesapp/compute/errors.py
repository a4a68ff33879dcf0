"""The one error that users are meant to see."""


class InputError(ValueError):
    """An input cannot be used. The message names the cause and what to do, in plain text."""
