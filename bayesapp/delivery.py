"""Streamlit's page and scripts, sent so that a first visit is small and its downloads never pause."""

import gzip
import mimetypes
import re
from collections.abc import AsyncIterator
from functools import cache
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import HTMLResponse, Response, StreamingResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from bayesapp.ui.pages import PAGES

_PIECE = 1 << 16
_NAMED_BY_CONTENT = "public, immutable, max-age=31536000"
_ON_EVERY_PAGE = ("Html", "BidiComponent", "Slider")  # of the elements that Streamlit loads on demand
_HEAD = Path(__file__).with_suffix(".html").read_text("utf-8")
_ROOT = '<div id="root">'
_WAITING = (
    '<p role="status" style="margin: 40vh 0 0; text-align: center; font-family: sans-serif">Loading…</p>'
)


class Delivery:
    """Middleware. `folder` holds Streamlit's index.html and the files that it loads."""

    def __init__(self, app: ASGIApp, folder: Path, base_path: str) -> None:
        self._app, root = app, f"/{base_path}/" if base_path else "/"
        self._texts, self._pages = {}, {root: _page(folder, is_chart_certain=True)}
        for file in folder.glob("static/*/*"):
            if file.suffix in (".js", ".css"):
                self._texts[root + file.relative_to(folder).as_posix()] = file
        self._pages |= dict.fromkeys((root + name for name in PAGES), _page(folder, is_chart_certain=False))
        self._pages[root + PAGES[0]] = self._pages[root]
        # For a week after New Year, the status mark that the applet hides is a film of 100 kB.
        self._unseen = f"{root}static/media/fireworks."

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        response = self._response(scope) if scope.get("method") == "GET" else None
        await (response or self._app)(scope, receive, send)

    def _response(self, scope: Scope) -> Response | None:
        path = scope["path"]
        if path in self._pages:
            return HTMLResponse(self._pages[path], headers={"Cache-Control": "no-cache"})
        if path in self._texts and "gzip" in Headers(scope=scope).get("Accept-Encoding", ""):
            return _compressed(self._texts[path])
        return Response(status_code=204) if path.startswith(self._unseen) else None


@cache
def _gzipped(file: Path) -> bytes:
    """On plain http, which is how a room is served, browsers accept nothing better."""
    return gzip.compress(file.read_bytes())


def _compressed(file: Path) -> Response:
    content = _gzipped(file)

    async def pieces() -> AsyncIterator[bytes]:
        """Sent whole, a copy would wait in memory for each slow visitor."""
        for start in range(0, len(content), _PIECE):
            yield content[start : start + _PIECE]

    headers = {
        "Content-Encoding": "gzip",
        "Content-Length": str(len(content)),
        "Cache-Control": _NAMED_BY_CONTENT,
        "Vary": "Accept-Encoding",
    }
    return StreamingResponse(pieces(), headers=headers, media_type=mimetypes.guess_type(file)[0])


def _page(folder: Path, *, is_chart_certain: bool) -> str:
    """Streamlit's page, which also asks for what its script would ask for only after the first run."""
    scripts = folder / "static" / "js"
    links = _preloads(scripts, *_ON_EVERY_PAGE)
    if is_chart_certain:
        # A module runs after Streamlit's own, so the controls do not wait behind plotly.js.
        plotly = _preloads(scripts, "PlotlyChart")
        links += f'<script type="module">document.head.insertAdjacentHTML("beforeend", `{plotly}`)</script>'
    page = (folder / "index.html").read_text("utf-8").replace("<title>Streamlit</title>", _HEAD)
    return page.replace("</head>", f"{links}</head>").replace(_ROOT, _ROOT + _WAITING)


def _preloads(scripts: Path, *elements: str) -> str:
    """For the files of these elements, and all that they import."""
    names = [file.name for element in elements for file in scripts.glob(f"{element}.*.js")]
    for name in names:  # which grows
        names += sorted(_imports(scripts / name) - set(names))
    return "".join(f'<link rel="modulepreload" href="./static/js/{name}">' for name in names)


@cache
def _imports(script: Path) -> set[str]:
    return {name.decode() for name in re.findall(rb'from"\./([\w.-]+\.js)"', script.read_bytes())}
