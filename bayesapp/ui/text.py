"""Words on a page. They go out as escaped HTML, because Markdown would act on a user's own text."""

from collections.abc import Iterable
from html import escape

import streamlit as st

from bayesapp.report.html import paragraphs
from bayesapp.report.worked import Step


def show(html: str) -> None:
    """Empty HTML still takes its place, so that nothing below is moved and remounted when it fills."""
    if html:
        st.html(html)
    else:
        st.empty()


def say(*texts: str) -> None:
    show(paragraphs(texts))


def lead(*texts: str) -> None:
    """The answer to a view's question, over its picture."""
    show(paragraphs(texts, "lead"))


def aside(*texts: str) -> None:
    show(paragraphs(texts, "aside"))


def alert(*texts: str, kind: str = "") -> None:
    show(f'<div class="alert {kind}" role="alert">{paragraphs(texts)}</div>' if texts else "")


def worked(steps: Iterable[Step], conclusion: str = "") -> None:
    with st.container(key="worked", gap=None):
        for step in steps:
            say(step.words)
            st.latex(step.latex.replace(r"\quad", r"\quad\allowbreak"))
        if conclusion:
            say(conclusion)
        aside("Each result is worked from unrounded numbers, so a last digit may differ from yours.")


def source(credit: str) -> None:
    """A citation, folded away."""
    show(f'<details class="aside"><summary>Source</summary>{escape(credit)}</details>')


def heading(text: str, level: int = 2) -> None:
    show(f"<h{level}>{escape(text)}</h{level}>")
