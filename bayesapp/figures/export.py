"""A figure as a Plotly object."""

from typing import TYPE_CHECKING

from bayesapp.figures.marks import Figure

if TYPE_CHECKING:
    import plotly.graph_objects


def to_plotly(figure: Figure) -> "plotly.graph_objects.Figure":
    import plotly.graph_objects  # slow to import, and the numbers do not need it

    return plotly.graph_objects.Figure(figure).update_layout(template="simple_white")
