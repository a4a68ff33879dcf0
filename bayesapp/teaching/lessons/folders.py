"""Which files of a folder are lessons, and in what order. The command needs this before anything heavy loads."""

import os
import re
from pathlib import Path

from bayesapp.compute.errors import InputError

VARIABLE = "BAYESAPP_LESSONS"


def own_folder() -> Path | None:
    named = os.environ.get(VARIABLE)
    return Path(named).expanduser() if named else None


def lessons_in(folder: Path) -> list[Path]:
    try:
        return sorted(filter(_is_lesson, folder.iterdir()), key=_place)
    except OSError as error:
        raise InputError(f"The folder of lessons “{folder}” cannot be read: {error.strerror}.") from None


def no_lessons(folder: Path) -> str:
    return f"There are no lessons in “{folder}”. A lesson is a file there whose name ends in .md."


def _is_lesson(path: Path) -> bool:
    """Editors and operating systems leave files of their own, whose names start with a dot or a tilde."""
    is_markdown = path.suffix.lower() in (".md", ".markdown") and not path.is_dir()
    return is_markdown and path.stem.lower() != "readme" and not path.name.startswith((".", "~"))


def _place(path: Path) -> tuple[str, str]:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), path.name.lower()), path.name
