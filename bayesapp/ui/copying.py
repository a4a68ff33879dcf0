"""Text to copy. The button of `st.code` is hidden until hovered over, and does nothing on http or in a frame."""

from html import escape

import streamlit as st


def copyable(code: str) -> None:
    st.html(
        '<div class="copyable"><button data-copy aria-live="polite">Copy</button>'
        f'<pre><code translate="no">{escape(code, quote=False)}</code></pre></div>'
    )
