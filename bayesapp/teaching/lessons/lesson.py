"""A lesson: steps that ask for a prediction, with numbers and claims that the compute layer settles."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from bayesapp.compute.errors import InputError
from bayesapp.scenario.scenario import Scenario
from bayesapp.teaching.lessons.faults import Findings
from bayesapp.teaching.lessons.names import NOW, PLACEHOLDER, THEN, Numbers, fill, follows_sliders, is_name
from bayesapp.teaching.lessons.quantities import Case


@dataclass(frozen=True)
class Option:
    text: str
    reply: str
    is_marked: bool
    claim: str  # what the option says, in a form that can be checked; it may be empty
    line: int = field(default=0, compare=False)


@dataclass(frozen=True)
class LessonStep:
    """`scenario` is the one that the question starts from, and `then` the one that it asks about."""

    title: str
    question: str
    options: tuple[Option, ...]
    explanation: str
    scenario: Scenario
    then: Scenario
    theta: float | None
    preview: str
    chart: str
    sliders: tuple[str, ...]
    # The line on which each name in braces first stands, and the line of each key of the header.
    name_lines: Mapping[str, int] = field(default_factory=dict, compare=False)
    key_lines: Mapping[str, int] = field(default_factory=dict, compare=False)
    # Once filled: the explanation, with only the numbers that follow the sliders still to put in.
    following: str = ""

    def numbers(self, now: Scenario | None = None) -> Numbers:
        then = Case(self.then, self.theta)
        cases = {"": Case(self.scenario, self.theta), THEN: then, NOW: Case(now, self.theta) if now else then}
        return Numbers(cases)

    def filled(self) -> "LessonStep":
        """The step with its numbers put in. InputError if one does not exist or the wrong option is marked."""
        findings = Findings()
        step = self.filled_noting(findings)
        if findings.faults:
            raise InputError(findings.faults[0].sentence)
        return step

    def filled_noting(self, findings: Findings) -> "LessonStep":
        numbers, written = self.numbers(), {}
        for name, line in self.name_lines.items():
            with findings.at(line, f"{{{name}}} cannot be worked out. "):
                written[name] = numbers.written(name)
        for option in self.options:
            with findings.at(option.line, "The claim cannot be tested. "):
                if option.claim and numbers.holds(option.claim) != option.is_marked:
                    verdict = (
                        "marked right, but its claim is false"
                        if option.is_marked
                        else "not marked, but is true"
                    )
                    findings.fault(option.line, f"The choice “{option.text}” is {verdict}: {option.claim}.")
        fixed = {name: text for name, text in written.items() if not follows_sliders(name)}
        return replace(
            self,
            title=fill(self.title, written),
            question=fill(self.question, written),
            options=tuple(
                replace(each, text=fill(each.text, written), reply=fill(each.reply, written))
                for each in self.options
            ),
            explanation=fill(self.explanation, written),
            following=self.following or fill(self.explanation, fixed),
        )

    def explanation_at(self, scenario: Scenario) -> str:
        """The explanation in Markdown, with each {now.name} taken from the scenario that the sliders give.

        A paragraph is left out while one of its numbers does not exist, as the likelihood's SD does not at n = 0.
        """
        numbers, paragraphs = self.numbers(scenario), []
        for paragraph in re.split(r"(?<=\n)(?=[ \t]*\n)", self.following or self.filled().following):
            with suppress(InputError):
                names = [name.strip() for name in PLACEHOLDER.findall(paragraph) if is_name(name)]
                paragraphs.append(fill(paragraph, {name: numbers.written(name) for name in names}))
        return "".join(paragraphs).strip()


@dataclass(frozen=True)
class Lesson:
    file: str
    title: str
    summary: str
    steps: tuple[LessonStep, ...]
    picture: str = ""  # which of its charts stands for it in the list
