"""A fault of ours is logged, and the visitor gets a plain sentence. Some hosts would show them the stack trace."""

import logging
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

from bayesapp.compute.errors import InputError
from bayesapp.ui import text

SORRY = "Something went wrong in the applet, and this could not be shown. Go Back, or change a number, to carry on."
_LOG = logging.getLogger("bayesapp")


@contextmanager
def logged(say: Callable[[str], object]) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        say(error.on_screen)
    except Exception:  # Streamlit's own signals to stop and rerun are not of this kind
        _LOG.exception("A visitor met an unexpected fault")
        say(SORRY)


def guarded() -> AbstractContextManager[None]:
    return logged(text.alert)
