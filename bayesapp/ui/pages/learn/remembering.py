"""Writing a student's answers and place to their browser, and reading them back."""

import json
from collections.abc import Callable

from bayesapp.teaching.practice.progress import PLACE, Record, Task, read_record, read_work, write_place
from bayesapp.ui.state.actions import action
from bayesapp.ui.state.address import Address
from bayesapp.ui.state.visit import this_visit

PLACE_KEYS = ("view", "lesson", "step", "kind", "problem")


def my_work() -> dict[Task, Record]:
    return read_work(this_visit().address.stored.texts)


def note(address: Address, task: Task, unanswered: Record, change: Callable[[Record], Record]) -> None:
    """An answer to a question that has since been rewritten does not count as the first."""
    earlier = read_record(address.stored[task.name])
    record = earlier if earlier and earlier.question == unanswered.question else unanswered
    address.stored[task.name] = change(record).text


def keep_place(address: Address, **onward: object) -> None:
    """Where the student is or, with `onward`, what comes next for them."""
    link = address.options["learn"].written() | {key: str(value) for key, value in onward.items()}
    address.stored[PLACE] = write_place({key: link[key] for key in PLACE_KEYS if key in link})


@action("bookmark")
def _bookmark(address: Address, _: str) -> None:
    keep_place(address)


@action("stored_elsewhere")
def _stored_elsewhere(address: Address, texts: str) -> None:
    address.stored.hear(json.loads(texts))


ACTIONS = (_bookmark, _stored_elsewhere)
BOOKMARK: dict[str, object] = {_bookmark.key: ""}  # to follow a button's other entries
