"""From a file's text to a lesson. docs/lessons.md gives the format."""

import re
from collections.abc import Collection
from typing import Any

from bayesapp.compute.errors import InputError
from bayesapp.compute.parameters import MU0, SIGMA, TAU0, YBAR, N, Parameter
from bayesapp.scenario.link import scenario_from_query
from bayesapp.scenario.scenario import Scenario
from bayesapp.teaching.lessons.choices import read_body
from bayesapp.teaching.lessons.faults import Findings
from bayesapp.teaching.lessons.headers import Header, read_header
from bayesapp.teaching.lessons.lesson import Lesson, LessonStep
from bayesapp.teaching.lessons.markup import Block, Line, plain_text, read_blocks, source
from bayesapp.teaching.lessons.names import PLACEHOLDER, check_name, is_name

SLIDERS = {parameter.key: parameter for parameter in (MU0, TAU0, SIGMA, N, YBAR)}
_THETA = Parameter("theta", "The value of θ", "")
_LESSON_KEYS: dict[str, Any] = {"title": str, "summary": str, "picture": str}
_STEP_KEYS: dict[str, Any] = {
    "scenario": str,
    "then": str,
    "theta": int | float,
    "preview": str,
    "chart": str,
    "sliders": list,
}
_NO_HEADER = "It must start with a header between two lines of +++."
_LIKE_A_NAME = re.compile(r"\s*[A-Za-z][\w.]+\s*", re.ASCII)
_HALF_BRACED = re.compile(r"\{([\w.]+)|([\w.]+)\}")


def parse_lesson(file: str, text: str, charts: Collection[str], findings: Findings) -> Lesson:
    sections: list[list[Block]] = [[]]
    for block in read_blocks(text, findings):
        if block.kind == "heading" and block.node.markup == "##":
            sections.append([])
        sections[-1].append(block)
    header = _opening(sections[0], findings, has_steps=len(sections) > 1)
    read = [_step(each, charts, findings.in_step(number)) for number, each in enumerate(sections[1:], 1)]
    steps = tuple(step for step in read if step)
    title, summary, picture = (header.values.get(key, "") for key in _LESSON_KEYS)
    used = {name for step in steps for name in (step.preview, step.chart)}
    if picture and picture not in used and steps and all(read):
        cause = f"Its picture must be one of its own charts: {', '.join(sorted(used))}."
        findings.fault(header.line("picture"), cause)
    return Lesson(file, title, summary, steps, picture)


def _opening(blocks: list[Block], findings: Findings, *, has_steps: bool) -> Header:
    if not blocks or blocks[0].kind != "header":
        findings.fault(blocks[0].number if blocks else 1, _NO_HEADER)
        return Header({}, [])
    header = read_header(blocks[0], _LESSON_KEYS, ("title", "summary"), findings)
    if len(blocks) > 1 or not has_steps:
        cause = "After its header must come the first step, under a heading that starts with “## ”."
        findings.fault(blocks[:2][-1].number, cause)
    for key, value in header.values.items():
        if any(map(is_name, PLACEHOLDER.findall(value))):
            findings.fault(
                header.line(key), f"The {key} has no scenario, so it cannot have a name in braces."
            )
    return header


def _step(section: list[Block], charts: Collection[str], findings: Findings) -> LessonStep | None:
    heading, *blocks = section
    if not blocks or blocks[0].kind != "header":
        findings.fault(heading.number, f"{_NO_HEADER} A heading inside a step starts with “### ”.")
        return None
    header = read_header(blocks.pop(0), _STEP_KEYS, ["scenario"], findings)
    if stray := next((place for place, block in enumerate(blocks, 1) if block.kind == "header"), None):
        cause = "A header must come right under its step's heading, which starts with “## ”."
        findings.fault(blocks[stray - 1].number, cause)
        del blocks[stray - 1 :]
    body = read_body(blocks, heading.number, findings)
    name_lines = (
        _names(body.explanation, findings, may_follow=True)
        | _names(body.question + body.choices, findings)
        | _names(heading.lines, findings, is_heading=True)
    )
    shown = {"preview": "none", "chart": "none"}
    for key, default in (("preview", "ingredients"), ("chart", "curves")):
        with findings.at(header.line(key)):
            shown[key] = _among(charts, header.values.get(key, default), "A chart")
    theta = scenario = then = None
    sliders: tuple[str, ...] = ()
    with findings.at(header.line("theta")):
        theta = _THETA.check(header.values["theta"]) if "theta" in header.values else None
    query = re.sub(r"^[^=]*\?", "", header.values.get("scenario", ""))  # a whole address will do
    if "scenario" in header.values:
        with findings.at(header.line("scenario"), "Its scenario is not a sound link: "):
            scenario = scenario_from_query(query)
    if scenario:
        with findings.at(header.line("then"), "Its scenario is not a sound link: "):
            then = scenario_from_query(f"{query}&{header.values.get('then', '')}")
    with findings.at(header.line("sliders")):
        sliders = _sliders(header.values.get("sliders", []), then)
    if not scenario or not then:
        return None
    return LessonStep(
        plain_text(heading.node),
        source(body.question),
        body.options,
        source(body.explanation),
        scenario,
        then,
        theta,
        shown["preview"],
        shown["chart"],
        sliders,
        name_lines,
        {key: header.line(key) for key in _STEP_KEYS},
    )


def _names(
    lines: list[Line], findings: Findings, *, may_follow: bool = False, is_heading: bool = False
) -> dict[str, int]:
    """The line of each name in braces. Code, and a heading, may have braces of their own."""
    text, found = "\n".join(line.text for line in lines), dict[str, int]()
    for each in PLACEHOLDER.finditer(text):
        name, line = each[1], lines[text.count("\n", 0, each.start())]
        if (line.is_code and not is_name(name)) or (
            is_heading and not is_name(name) and not _LIKE_A_NAME.fullmatch(name)
        ):
            continue
        with findings.at(line.number):
            check_name(name, may_follow=may_follow)
            found.setdefault(name.strip(), line.number)
    unbraced = PLACEHOLDER.sub(lambda each: " " + "\n" * each[0].count("\n"), text)
    for line, rest in zip(lines, unbraced.split("\n"), strict=False):
        for name in ("".join(each).strip(".") for each in _HALF_BRACED.findall(rest)):
            if is_name(name) and not line.is_code and rest.count("{") != rest.count("}"):
                findings.fault(line.number, f"“{name}” needs a brace on each side.")
    return found


def _sliders(names: list[Any], then: Scenario | None) -> tuple[str, ...]:
    sliders = tuple(dict.fromkeys(_among(SLIDERS, name, "A slider") for name in names))
    if sliders and then:
        if then.data or then.prior != "normal" or then.forms:
            raise InputError(
                "Sliders need a Normal prior given by its SD, and n and ȳ in place of a data set."
            )
        for name in sliders:
            _among([each.key for each in then.parameters], name, "With this model, a slider")
    return sliders


def _among(known: Collection[str], name: object, what: str) -> str:
    if not isinstance(name, str) or name not in known:
        raise InputError(f"{what} must be one of {', '.join(known)}, not “{name}”.")
    return name
