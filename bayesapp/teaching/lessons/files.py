"""Reading lessons from Markdown files. docs/lessons.md gives the format."""

import re
import tomllib
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from bayesapp.compute.errors import InputError
from bayesapp.compute.parameters import MU0, SIGMA, TAU0, YBAR, N, Parameter
from bayesapp.scenario.link import scenario_from_query
from bayesapp.scenario.scenario import Scenario
from bayesapp.teaching.lessons.lesson import Lesson, LessonStep, Option

FOLDER = Path(__file__).parent
SLIDERS = {parameter.key: parameter for parameter in (MU0, TAU0, SIGMA, N, YBAR)}
MOST_OPTIONS = 6
_THETA = Parameter("theta", "The value of θ", "")
_HEADER = re.compile(r"\s*\+\+\+ *\n(.*?)^\+\+\+ *$(.*)", re.DOTALL | re.MULTILINE)
_OPTION = re.compile(r"^- \[([ xX])\] +(.+?) *(?:<!--(.*)-->)? *\n((?: +\S.*\n)*)", re.MULTILINE)
_LESSON_KEYS: dict[str, Any] = {"title": str, "summary": str, "picture": str}
_STEP_KEYS: dict[str, Any] = {
    "scenario": str,
    "then": str,
    "theta": int | float,
    "preview": str,
    "chart": str,
    "sliders": list,
}
_TYPE_NAMES = {str: "text in quotation marks", list: "a list", int | float: "a number"}


def lesson_files() -> dict[str, Path]:
    """Files by their name in a link. A number at the front sets the order, and is no part of that name."""
    files = sorted(
        FOLDER.glob("*.md"), key=lambda path: re.sub(r"^\d+", lambda digits: digits[0].zfill(9), path.name)
    )
    keys = [re.sub(r"^\d+-", "", path.stem) for path in files]
    return {key if keys.count(key) == 1 else path.stem: path for key, path in zip(keys, files, strict=True)}


@contextmanager
def blaming(place: str) -> Iterator[None]:
    """Put the place of a fault before its cause."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from None


def read_lesson(path: Path, charts: Collection[str]) -> Lesson:
    with blaming(f"Lesson file {path.name}"):
        try:
            text = path.read_text(encoding="utf-8-sig")
        except (OSError, UnicodeDecodeError):
            raise InputError("It cannot be read as UTF-8 text.") from None
        opening, *sections = re.split(r"^## ", text + "\n", flags=re.MULTILINE)
        header, stray = _header(opening, _LESSON_KEYS, required=("title", "summary"))
        if stray.strip() or not sections:
            raise InputError(
                "After its header must come the first step, under a heading that starts with “## ”."
            )
    steps = []
    for number, section in enumerate(sections, 1):
        with blaming(f"Lesson file {path.name}, step {number}"):
            steps.append(_step(section, charts))
    picture, used = header.get("picture", ""), {name for step in steps for name in (step.preview, step.chart)}
    if picture and picture not in used:
        raise InputError(
            f"Lesson file {path.name}: Its picture must be one of its own charts: {', '.join(sorted(used))}."
        )
    return Lesson(path.name, header["title"], header["summary"], tuple(steps), picture)


def _header(text: str, types: Mapping[str, Any], required: Collection[str]) -> tuple[dict[str, Any], str]:
    found = _HEADER.match(text)
    if not found:
        raise InputError("It must start with a header between two lines of +++.")
    try:
        header = tomllib.loads(found[1])
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"Its header is not TOML. {error}.") from None
    for key, value in header.items():
        if key not in types:
            raise InputError(f"Its header can have {', '.join(types)}, but not “{key}”.")
        if not isinstance(value, types[key]):
            raise InputError(f"In its header, {key} must be {_TYPE_NAMES[types[key]]}.")
    if missing := [key for key in required if key not in header]:
        raise InputError(f"Its header lacks {' and '.join(missing)}.")
    return header, found[2]


def _step(section: str, charts: Collection[str]) -> LessonStep:
    title, _, rest = section.partition("\n")
    header, body = _header(rest, _STEP_KEYS, required=["scenario"])
    preview, chart = header.get("preview", "ingredients"), header.get("chart", "curves")
    sliders = header.get("sliders", [])
    _must_be_among(charts, [preview, chart], "A chart")
    _must_be_among(SLIDERS, sliders, "A slider")
    scenario, then = (
        _scenario(header["scenario"]),
        _scenario(f"{header['scenario']}&{header.get('then', '')}"),
    )
    if sliders and (then.data or then.prior != "normal" or then.forms):
        raise InputError("Sliders need a Normal prior given by its SD, and n and ȳ in place of a data set.")
    _must_be_among([each.key for each in then.parameters], sliders, "With this model, a slider")
    theta = _THETA.check(header["theta"]) if "theta" in header else None
    question, options, explanation = _body(body)
    sliders = tuple(dict.fromkeys(sliders))
    return LessonStep(
        title.strip(), question, options, explanation, scenario, then, theta, preview, chart, sliders
    )


def _scenario(query: str) -> Scenario:
    with blaming("Its scenario is not a sound link"):
        return scenario_from_query(query)


def _must_be_among(known: Collection[str], names: list[Any], what: str) -> None:
    for name in names:
        if not isinstance(name, str) or name not in known:
            raise InputError(f"{what} must be one of {', '.join(known)}, not “{name}”.")


def _body(body: str) -> tuple[str, tuple[Option, ...], str]:
    found = list(_OPTION.finditer(body))
    options = tuple(
        Option(each[2], " ".join(each[4].split()), each[1] != " ", (each[3] or "").strip()) for each in found
    )
    if not 2 <= len(options) <= MOST_OPTIONS or sum(option.is_marked for option in options) != 1:
        raise InputError(
            f"It needs 2 to {MOST_OPTIONS} choices that start with “- [ ]”, and exactly one marked “- [x]”."
        )
    for option in options:
        if not option.is_marked and not option.reply:
            raise InputError(f"The wrong choice “{option.text}” needs a reply, indented on the next line.")
    if stray := _OPTION.sub("", body[found[0].start() : found[-1].end()]).strip():
        raise InputError(
            f"“{stray[:40]}” stands between two choices. A reply is indented, right under its choice."
        )
    question, explanation = body[: found[0].start()].strip(), body[found[-1].end() :].strip()
    if not question or not explanation:
        raise InputError("It needs a question before its choices, and an explanation after them.")
    return question, options, explanation
