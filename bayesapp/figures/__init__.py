"""Results as Plotly figures and HTML. Figures are plain dictionaries, which need no validation."""
