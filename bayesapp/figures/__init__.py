"""Results as Plotly figures. They are plain dictionaries, which need no validation."""
