"""The lesson files on offer, and reading one."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

from bayesapp.compute.errors import InputError
from bayesapp.teaching.lessons.choices import MOST_OPTIONS
from bayesapp.teaching.lessons.faults import Finding, Findings
from bayesapp.teaching.lessons.folders import VARIABLE, lessons_in, own_folder
from bayesapp.teaching.lessons.lesson import Lesson
from bayesapp.teaching.lessons.parsing import SLIDERS, parse_lesson

__all__ = ["MOST_OPTIONS", "SLIDERS", "blaming", "lesson_files", "named", "read_lesson", "read_noting"]
FOLDER = Path(__file__).parent


def lesson_files() -> dict[str, Path]:
    """Files by their name in a link: the bundled ones, and then the instructor's."""
    folder = own_folder()
    try:
        return named(lessons_in(folder) if folder else [])
    except InputError:
        # It stands in the list, where reading it says what is wrong, and the bundled lessons still open.
        return named([folder] if folder else [])


def named(own: list[Path]) -> dict[str, Path]:
    """A number at the front sets the order, and is part of the name only if another file would have the same."""
    bundled = lessons_in(FOLDER)
    files: dict[str, Path] = {}
    for paths in (bundled, [path for path in own if path.parent.resolve() != FOLDER.resolve()]):
        short = [re.sub(r"^\d+-(?=.)", "", path.stem) for path in paths]
        for name, path in zip(short, paths, strict=True):
            key = name if short.count(name) == 1 and name not in files else path.stem
            while key in files:
                key = f"own-{key}"
            files[key] = path
    return files


@contextmanager
def blaming(place: str) -> Iterator[None]:
    """Put the place of a fault before its cause."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from None


def read_lesson(path: Path, charts: Collection[str]) -> Lesson:
    if path == own_folder():
        raise InputError(f"The folder of lessons “{path.name}”, which {VARIABLE} names, cannot be read.")
    findings = Findings()
    lesson = read_noting(path, charts, findings)
    if findings.faults:
        first = findings.faults[0]
        raise InputError(
            f"Lesson file {path.name}{f', step {first.step}' * bool(first.step)}: {first.sentence}"
        )
    return lesson


def read_noting(path: Path, charts: Collection[str], findings: Findings) -> Lesson:
    """As much as can be read. The lesson is whole only if no fault is found."""
    try:
        lesson, found = _parsed(path.name, path.read_text(encoding="utf-8-sig"), tuple(charts))
        findings.found.extend(found)
        return lesson
    except OSError as error:
        findings.fault(1, f"It cannot be read: {error.strerror}.")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        findings.fault(line, "It cannot be read as UTF-8 text. Save it again with that encoding.")
    return Lesson(path.name, "", "", ())


@lru_cache(maxsize=200)
def _parsed(name: str, text: str, charts: tuple[str, ...]) -> tuple[Lesson, tuple[Finding, ...]]:
    """Every visitor's list of lessons needs them all."""
    findings = Findings()
    return parse_lesson(name, text, charts, findings), tuple(findings.found)
