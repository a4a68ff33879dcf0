"""What a control does, where it is more than a setting."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from bayesapp.scenario.settings import Setting
from bayesapp.ui.state.address import Address


class Download(NamedTuple):
    name: str
    text: str
    mime: str


Effect: TypeAlias = Callable[[Address, str], Download | None]


@dataclass(frozen=True, eq=False)
class Action:
    """`effect` gets the control's text. `shown` gives the text that the control should show.

    It does nothing while a box that it `reads` holds a refused value: that is not what the screen asks for.
    With a `label` it is itself a box, and text that it refuses stays there.
    """

    key: str
    effect: Effect
    shown: Callable[[Address], str] | None = None
    reads: tuple[str, ...] = ()
    label: str = ""


Control: TypeAlias = Setting[Any] | Action


def action(
    key: str, shown: Callable[[Address], str] | None = None, reads: tuple[str, ...] = ()
) -> Callable[[Effect], Action]:
    return lambda effect: Action(key, effect, shown, reads)
