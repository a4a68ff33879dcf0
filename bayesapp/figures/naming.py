"""Names for the marks that are not curves."""

from bayesapp.figures import marks
from bayesapp.figures.marks import Style, Trace


def named_area(trace: Trace, style: Style, note_html: str = "") -> Trace:
    """Bars or a filled outline, named as large as a curve is and clear of its edge."""
    if not trace["line"]["width"]:  # a name keeps off lines, so it gets an unseen one
        trace = trace | {"line": trace["line"] | {"width": 3, "color": style.tint(0)}}
    return marks.with_meta(marks.named(trace, note_html=note_html), ink=style.colour, role="stretched")


def named_quietly(trace: Trace, style: Style = marks.NEUTRAL) -> Trace:
    """A mark that is only there to be compared with."""
    return marks.with_meta(marks.named(trace), ink=style.colour, minor=True, rank=5)
