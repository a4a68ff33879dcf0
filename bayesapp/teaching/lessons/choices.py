"""A step's choices: list items that start with a box, each with its reply and its claim."""

import re
from dataclasses import dataclass, replace
from itertools import takewhile

from bayesapp.teaching.lessons.faults import Findings
from bayesapp.teaching.lessons.lesson import Option
from bayesapp.teaching.lessons.markup import Block, Line, source
from bayesapp.teaching.lessons.names import check_name, is_claim, is_meant_as_claim, names_in

MOST_OPTIONS = 6
_BOX = re.compile(r"\[\s*([xX✓✔]?)\s*\](?!\(\S*\))")
_STRAY_BOX = re.compile(rf"[\s>]*(([-*+•–—]|\w[.)])\s*{_BOX.pattern}|\[\s*\]\s)")
_BULLET = re.compile(r"\s+[-*+]\s+")
_FINISHED = re.compile(r"[.?!…:][\"'”’)*_]*\s*$")
_UNFINISHED = re.compile(r"(,|\b(the|an|and|or))\s*$")
_LOWER_CASE_WORD = re.compile(r"\s*[(*_]*(a|[a-z]{2,})\b")
_LONG_LINE = 70


@dataclass(frozen=True)
class Body:
    question: list[Line]
    choices: list[Line]
    explanation: list[Line]
    options: tuple[Option, ...]


def read_body(blocks: list[Block], heading_line: int, findings: Findings) -> Body:
    places = [place for place, block in enumerate(blocks) if _is_choice(block)]
    starts = {blocks[place].number for place in places}
    for line in _lines(blocks):
        if _STRAY_BOX.match(line.text) and line.number not in starts and not line.is_code:
            findings.fault(line.number, "A choice must start with “- [ ] ”, in line with the other choices.")
    if not places:
        findings.fault(heading_line, "It has no choices. Each is a line that starts with “- [ ]” or “- [x]”.")
        return Body(_lines(blocks), [], [], ())
    first, last = places[0], places[-1]
    items: list[list[Line]] = []
    for block in blocks[first : last + 1]:
        if block.number in starts:
            items.append(list(block.lines))
        elif block.kind != "list_item" and block.lines[0].indent > items[-1][0].indent:
            items[-1] += block.lines
        else:
            advice = "A choice starts with “- [ ]”, and a reply is indented under it."
            findings.fault(block.number, f"“{block.lines[0].text[:40]}” stands between two choices. {advice}")
    question, after = _lines(blocks[:first]), _lines(blocks[last + 1 :])
    items[-1], rest = _parted_from_explanation(items[-1], is_followed=bool(after))
    for place in (first - 1, last):  # each block that touches the one under it
        pair = blocks[max(place, 0) : place + 2]
        if len(pair) == 2 and all(each.kind == "list_item" for each in pair) and pair[0].lines[-1].text:
            boxless = next(each for each in pair if each.number not in starts)
            findings.note(boxless.number, "This item has no “[ ]”, so it is not a choice.")
    for comment in question[-1].comments if question else []:
        if is_meant_as_claim(comment.text) and is_claim(comment.text):
            findings.fault(comment.line, "A claim must come after its choice.")
    if not 2 <= len(items) <= MOST_OPTIONS or sum(bool(_BOX.split(item[0].text)[1]) for item in items) != 1:
        findings.fault(
            items[0][0].number,
            f"It needs 2 to {MOST_OPTIONS} choices that start with “- [ ]”, and exactly one marked “- [x]”.",
        )
    options = tuple(_option(item, findings) for item in items)
    if not question:
        findings.fault(options[0].line, "It needs a question before its choices.")
    if not rest + after:
        findings.fault(options[-1].line, "It needs an explanation after its choices.")
    return Body(question, [line for item in items for line in item], rest + after, options)


def _lines(blocks: list[Block]) -> list[Line]:
    return [line for block in blocks for line in block.lines]


def _is_choice(block: Block) -> bool:
    if block.kind != "list_item":
        return False
    words = next((each.content for each in block.node.walk() if each.type == "inline"), "")
    return bool(_BOX.match(words) and _BOX.search(block.lines[0].text))


def _parted_from_explanation(item: list[Line], *, is_followed: bool) -> tuple[list[Line], list[Line]]:
    """Markdown gives the last item any text that touches it or is indented, though that may be the explanation."""
    for place, line in enumerate(item[1:], 1):
        if not line.text.strip():
            continue
        above, is_indented = item[place - 1], line.indent > item[0].indent
        if not is_followed and (not is_indented or not above.text.strip()):
            return item[:place], item[place:]
        is_above_reply = not _FINISHED.search(line.text) and any(
            each.indent > item[0].indent for each in item[place + 1 : place + 2]
        )
        if not (is_indented or _runs_on(above, line) or _has_claim(line) or is_above_reply):
            return item[:place], item[place:]
    return item, []


def _has_claim(line: Line) -> bool:
    return any(is_meant_as_claim(comment.text) for comment in line.comments)


def _runs_on(above: Line, line: Line) -> bool:
    if _FINISHED.search(above.text) or _has_claim(above):
        return False
    return bool(_UNFINISHED.search(above.text) or _LOWER_CASE_WORD.match(line.text))


def _option(item: list[Line], findings: Findings) -> Option:
    _, mark, start = _BOX.split(item[0].text, maxsplit=1)
    length = _length_of_choice(item, bool(mark), findings)
    text = " ".join([start.strip(), *(line.text.strip() for line in item[1:length])]).strip()
    under = [line for line in item[length:] if line.text.strip()]
    if under and (bullet := _BULLET.match(under[0].text)):
        under[0] = replace(under[0], text=under[0].text[bullet.end() :])
    reply = " ".join(word for line in under for word in line.text.split())
    if not text:
        findings.fault(item[0].number, "A choice needs some words after its box.")
    elif not mark and not reply:
        findings.fault(item[0].number, f"The wrong choice “{text}” needs a reply, indented on the next line.")
    return Option(text, reply, bool(mark), _claim(item, findings), item[0].number)


def _length_of_choice(item: list[Line], is_marked: bool, findings: Findings) -> int:
    """To Markdown, a choice's second line and its reply look the same. The words have to tell them apart."""
    touching = [
        item[0],
        *takewhile(lambda line: line.text.strip() and not _BULLET.match(line.text), item[1:]),
    ]
    claimed = next((length for length, line in enumerate(touching, 1) if _has_claim(line)), 0)
    if claimed == 1 or (claimed and source(item[claimed:])):
        return claimed
    if len(touching) == 1 or _FINISHED.search(item[0].text):
        return 1
    length, second = _guessed_length(item, touching, is_marked), item[1]
    if length > 1 or len(item[0].text) >= _LONG_LINE or not second.text.lstrip(' \t*_"“')[:1].isupper():
        findings.note(
            second.number,
            f"This line is read as {'more of the choice' if length > 1 else 'the reply to the choice'} above it. "
            "If it is not, keep the choice on one line and end that with a full stop.",
        )
    return length


def _guessed_length(item: list[Line], touching: list[Line], is_marked: bool) -> int:
    """By the layout if that says anything, and otherwise by where the sentence stops."""
    first, second = touching[:2]
    if source(item[len(touching) :]) and not _FINISHED.search(touching[-1].text):
        return len(touching)
    if second.indent <= first.indent < touching[-1].indent:
        return next(length for length, line in enumerate(touching) if line.indent > first.indent)
    length = 1
    while length < len(touching) and _runs_on(touching[length - 1], touching[length]):
        length += 1
    if _UNFINISHED.search(first.text):
        return length
    # What is left may be a reply in lower case. Nobody wraps a line after two words, or before it is full.
    leaves_a_reply = is_marked or source(item[length:])
    has_words = len(_BOX.split(first.text)[-1].split()) > 2
    was_full = len(first.text) >= min(len(second.text), _LONG_LINE)
    is_a_sentence = _FINISHED.search(touching[length - 1].text)
    return length if leaves_a_reply and has_words and (was_full or not is_a_sentence) else 1


def _claim(item: list[Line], findings: Findings) -> str:
    claims = []
    for comment in (each for line in item for each in line.comments if is_meant_as_claim(each.text)):
        if not is_claim(comment.text):  # it may be private after all, and students see faults
            findings.fault(
                comment.line,
                "A claim must compare names, numbers and their products with < or =. "
                "If this comment is a note, move it out of the choices.",
            )
            continue
        with findings.at(comment.line):
            for name in names_in(comment.text):
                check_name(name)
            claims.append(comment.text)
    return " and ".join(claims)
