"""Playing lessons as students would, to find every fault before they do."""

from collections.abc import Callable, Iterator
from itertools import product
from pathlib import Path
from urllib.parse import urlencode

from bayesapp.compute.errors import InputError
from bayesapp.compute.parameters import N, spell
from bayesapp.report.digits import counted
from bayesapp.scenario.scenario import Scenario
from bayesapp.teaching.lessons.charts import CHARTS, Scene, small_picture
from bayesapp.teaching.lessons.faults import Finding, Findings
from bayesapp.teaching.lessons.files import named, read_noting
from bayesapp.teaching.lessons.folders import lessons_in, no_lessons
from bayesapp.teaching.lessons.lesson import LessonStep
from bayesapp.teaching.lessons.quantities import Case
from bayesapp.teaching.lessons.sliders import step_ranges


def check_lessons(place: Path, say: Callable[[str], object]) -> int:
    """Report on a folder or on one file, and count the faults."""
    folder = place.parent if place.is_file() else place
    offered = lessons_in(folder)
    paths = [place] if place.is_file() else offered
    others = [] if place.is_file() else sorted({*folder.iterdir()} - {*offered})
    if left_out := [path.name for path in others if not path.name.startswith((".", "__"))]:
        say(f"Not read as lessons: {', '.join(left_out)}")
    if not paths or paths[0] not in offered:
        raise InputError(no_lessons(place))
    names, faults = {path.resolve(): name for name, path in named(offered).items()}, 0
    for path in paths:
        found = check_lesson(path)
        for each in found:
            say(f"{path.name}, line {each.line}: {'' if each.is_fault else 'Note: '}{each.cause}")
        count = sum(each.is_fault for each in found)
        if not count:
            say(f"{path.name} plays, at /learn?{urlencode({'lesson': names[path.resolve()]})}")
        faults += count
    say(f"{counted(len(paths), 'lesson')}, {counted(faults, 'fault')}.")
    return faults


def check_lesson(path: Path) -> list[Finding]:
    findings = Findings()
    lesson = read_noting(path, CHARTS, findings)
    for step in lesson.steps:
        _play(step, findings)
    small_picture(lesson)
    return sorted(dict.fromkeys(findings.found), key=lambda each: each.line)


def _play(written: LessonStep, findings: Findings) -> None:
    step, lines = written.filled_noting(findings), written.key_lines
    opening = Case(step.scenario, step.theta)
    before = opening if step.preview == step.chart and step.scenario != step.then else None

    def show(scenario: Scenario) -> None:
        case = Case(scenario, step.theta)
        CHARTS[step.chart].panels(Scene(case, before))
        CHARTS[step.chart].link_options(case)

    with findings.at(lines["preview"], f"The preview “{step.preview}” cannot be drawn. "):
        CHARTS[step.preview].panels(Scene(opening))
    with findings.at(lines["chart"], f"The chart “{step.chart}” cannot be drawn. "):
        show(step.then)
        for moved in _slider_ends(step):
            where = " and ".join(f"{key} = {spell(value)}" for key, value in moved.items())
            with findings.at(lines["sliders"], f"The chart “{step.chart}” cannot be drawn at {where}. "):
                show(scenario := step.then.changed(**moved))
                if step.explanation and not step.explanation_at(scenario):
                    cause = (
                        f"At {where} no paragraph of the explanation has all its numbers, so none is shown."
                    )
                    findings.fault(lines["sliders"], cause)


def _slider_ends(step: LessonStep) -> Iterator[dict[str, float]]:
    """Each slider at each end alone, and then all of them at once."""
    ends = {
        key: [int(end) if key == N.key else float(end) for end in span.steps[[0, -1]]]
        for key, span in step_ranges(step).items()
    }
    yield from ({key: end} for key in ends for end in ends[key])
    if len(ends) > 1:
        yield from (dict(zip(ends, corner, strict=True)) for corner in product(*ends.values()))
