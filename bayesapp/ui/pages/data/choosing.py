"""Where the values come from, and what was read."""

from html import escape

import streamlit as st

from bayesapp.compute.data import Data
from bayesapp.figures.sample import sample_histogram
from bayesapp.reading import LeftOut, Sample
from bayesapp.report.digits import decimals_for, fixed, significant
from bayesapp.report.tables import table
from bayesapp.scenario.datasets import DATASETS, REAL_BIRTHS_URL
from bayesapp.scenario.settings import Choice
from bayesapp.ui import banner, controls, text, widgets
from bayesapp.ui.chart import chart
from bayesapp.ui.pages.data import importing
from bayesapp.ui.visit import Visit

SOURCE = Choice(
    "source", "Source", "paste", {"paste": "Type or paste", "upload": "Upload", "bundled": "Bundled"}
)
SETTINGS = (SOURCE,)


def show(visit: Visit) -> None:
    left, right = st.columns([2, 3], gap="large")
    with left:
        source = widgets.switch(visit, SOURCE, label_visibility="collapsed")
        {"paste": importing.paste, "upload": importing.upload, "bundled": _bundled}[source](visit)
    with right:
        if visit.sample.values is not None:
            _what_was_read(visit, visit.sample)
        else:
            text.say(
                f"No values are in use: the {'link sets' if visit.scenario.data else 'sliders set'} n and ȳ."
            )
        if (own := visit.own) and not visit.has_own_values:
            st.button("Use my own values again", on_click=visit.use_own, args=(own,))


def _bundled(visit: Visit) -> None:
    controls.example_menu(visit, DATASETS, "Data set")
    st.html(
        '<p class="aside">Each set brings its own prior and σ. Our birthweights are simulated; '
        f'<a href="{escape(REAL_BIRTHS_URL)}" target="_blank" rel="noreferrer">Kevin Ross\'s real file</a> '
        "can be saved and uploaded here.</p>"
    )


def _what_was_read(visit: Visit, data: Data) -> None:
    sd = data.sd if data.n > 1 else 0
    mean = fixed(data.mean, int(decimals_for(sd / data.n**0.5))) if sd else significant(data.mean, 15)
    numbers = {"n": f"{data.n:,}", "Mean ȳ": mean, "Sample SD": significant(sd, 4) if data.n > 1 else "none"}
    headline = "".join(f"<div><dt>{name}</dt><dd>{number}</dd></div>" for name, number in numbers.items())
    figure = visit.remember("histogram", (data, visit.wording), lambda: sample_histogram(data, visit.wording))
    chart(figure, "histogram", height=250, above=f'<dl class="headline">{headline}</dl>')
    if isinstance(data, Sample):
        text.show(text.paragraphs(data.notes, "remark") + _left_out(data.left_out))
    with st.container(horizontal=True):
        banner.sample_sd_button(visit, "use_sd")
        controls.back_to_sliders(visit, "leave_values")
    text.aside(
        f"These values set n and ȳ on every page. σ is {significant(visit.scenario.sigma, 7)}, and the model "
        "treats it as known, even if it came from the sample. With few values that makes intervals too narrow."
    )


def _left_out(left_out: LeftOut) -> str:
    if not left_out.total:
        return text.paragraphs(["No cell was left out."], "aside")
    counts = "; ".join(f"{count:,} {reason}" for reason, count in left_out.counts.items())
    first = " The first of each kind are listed." if len(left_out.cells) < left_out.total else ""
    rows = [[f"{cell.row:,}", cell.text or "(blank)", cell.reason] for cell in left_out.cells]
    listing = table(["Row", "Cell", "Why"], rows)
    return text.paragraphs([f"Left out: {counts}.{first}"], "remark") + f'<div class="short">{listing}</div>'
