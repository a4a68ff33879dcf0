"""Run with `streamlit run app.py`."""

from bayesapp.ui.shell import main

main()
