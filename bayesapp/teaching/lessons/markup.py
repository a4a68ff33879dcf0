"""A lesson's text as numbered lines without their comments, and as the blocks that Markdown makes of them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.tree import SyntaxTreeNode

from bayesapp.report.markdown import lesson_parser
from bayesapp.teaching.lessons.faults import Findings

FENCE = "+++"
# Editors turn two hyphens into a dash. A comment that is never closed runs to the next, or to the end.
_OPENING = "<! ?[-–—]"
_COMMENT = re.compile(rf"{_OPENING}-?(.*?)(?:(--!?>|[–—]-?>)|(?={_OPENING})|\Z)", re.DOTALL)
_PASTED_SPACE = re.compile(r"^(##|[-*+](?=.\[))\N{NO-BREAK SPACE}", re.MULTILINE)


@dataclass(frozen=True)
class Comment:
    line: int
    text: str


@dataclass
class Line:
    number: int
    text: str = ""
    comments: list[Comment] = field(default_factory=list)  # on it, or on lines of their own under it
    is_code: bool = False

    @property
    def indent(self) -> int:
        return len(self.text.expandtabs(4)) - len(self.text.expandtabs(4).lstrip())


@dataclass(frozen=True)
class Block:
    """A header, heading, paragraph, list item or the like, at the top level of the file."""

    node: SyntaxTreeNode
    lines: list[Line]  # up to the next block

    @property
    def kind(self) -> str:
        return self.node.type

    @property
    def number(self) -> int:
        return self.lines[0].number


def _header_rule(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Teach the parser that what lies between two lines of +++ is not Markdown."""

    def text(row: int) -> str:
        return state.src[state.bMarks[row] : state.eMarks[row]].strip()

    if text(start) != FENCE:
        return False
    close = next((row for row in range(start + 1, end) if text(row) == FENCE), None)
    if close is None or state.is_code_block(close):
        return False
    above = next(row for row in range(close - 1, start - 1, -1) if text(row))
    if text(above).startswith("## "):  # this is the next step's header, so ours was never closed
        return False
    if not silent:
        state.line = close + 1
        state.push("header", "", 0).map = [start, state.line]
    return True


_MARKDOWN = lesson_parser()
_MARKDOWN.block.ruler.before("code", "header", _header_rule, {"alt": ["paragraph"]})
_RICHER_MARKDOWN = MarkdownIt("commonmark").enable("table")
_NOT_RENDERED = {"image": "An image", "html_inline": "HTML", "html_block": "HTML", "table_open": "A table"}
_LATEX = re.compile(r"(\$|\\\()[^$]*\\[A-Za-z]{2}")


def read_blocks(text: str, findings: Findings) -> list[Block]:
    lines = _without_comments(_PASTED_SPACE.sub(r"\1 ", text), findings)
    root = SyntaxTreeNode(_MARKDOWN.parse("\n".join(line.text for line in lines)))
    for node in root.walk():
        if node.type in ("fence", "code_block") and node.map:
            code = lines[slice(*node.map)]
            for line in code:
                line.is_code = True
            if node.markup and FENCE in node.content and not code[-1].text.strip().startswith(node.markup):
                findings.fault(code[0].number, f"A code block is never closed with {node.markup}.")
    for number, what in dict.fromkeys(_not_rendered(lines)):
        findings.note(number, f"{what} is not rendered in a lesson.")
    nodes = [each for node in root.children for each in (node.children if "_list" in node.type else [node])]
    starts = [node.map[0] for node in nodes if node.map]
    ends = [*starts[1:], len(lines)]
    return [Block(node, lines[start:end]) for node, start, end in zip(nodes, starts, ends, strict=False)]


def _not_rendered(lines: list[Line]) -> Iterator[tuple[int, str]]:
    for block in _RICHER_MARKDOWN.parse("\n".join(line.text for line in lines)):
        row = block.map[0] if block.map else 0
        for token in block.children or [block]:
            row += token.type in ("softbreak", "hardbreak")
            if token.type in _NOT_RENDERED:
                yield lines[row].number, _NOT_RENDERED[token.type]
    yield from ((line.number, "LaTeX") for line in lines if _LATEX.search(line.text) and not line.is_code)


def _without_comments(text: str, findings: Findings) -> list[Line]:
    """Before Markdown, which would let a comment through if it ran past a blank line or stood in code."""
    lines, number = [Line(1)], 1
    parts = _COMMENT.split(text)
    for place in range(0, len(parts), 3):
        first, *others = parts[place].split("\n")
        line = lines[-1]
        line.text += first.removeprefix(" ") if place and not line.text[-1:].strip() else first
        lines += [Line(number + row, each) for row, each in enumerate(others, 1)]
        number += len(others)
        if place + 1 < len(parts):
            comment, closing = parts[place + 1 : place + 3]
            if not closing:
                findings.fault(number, "A comment must be closed with --> before another, or the file's end.")
            lines[-1].comments.append(Comment(number, " ".join(comment.split())))
            number += comment.count("\n")
    kept: list[Line] = []
    for line in lines:
        if line.comments:
            line.text = line.text.rstrip()
        if line.comments and not line.text and kept:
            kept[-1].comments += line.comments
        else:
            kept.append(line)
    return kept


def plain_text(node: SyntaxTreeNode) -> str:
    """Without the marks for emphasis, code and links."""
    return "".join(each.content for each in node.walk() if each.type in ("text", "code_inline")).strip()


def source(lines: list[Line]) -> str:
    return "\n".join(line.text for line in lines).strip()
