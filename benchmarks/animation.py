"""Record the README's animation of a drag."""

import io
import math

from PIL import Image
from playwright.sync_api import Page

from benchmarks.serving import ROOT, SETTLED, chromium, streamlit

_FRAME_MS, _PAUSE_MS, _COLOURS = 60, 700, 96
# Each handle, and how many pixels it goes.
_DRAGS = {"mu0": 170, "tau0": -48, "n": 58, "ybar": -110}
_POINTER = """() => {
  const ring = document.body.appendChild(document.createElement("div"));
  ring.style.cssText = "position: fixed; z-index: 9999999; width: 38px; height: 38px; margin: -19px;"
    + "border-radius: 50%; background: #1c212840; pointer-events: none; left: -99px";
  addEventListener("pointermove", ({ x, y }) => Object.assign(ring.style, { left: `${x}px`, top: `${y}px` }), true);
}"""


def _record(page: Page) -> list[tuple[Image.Image, int]]:
    frames = []

    def take(ms: int) -> None:
        frames.append((Image.open(io.BytesIO(page.screenshot())).convert("RGB"), ms))

    take(2 * _PAUSE_MS)
    for key, pixels in _DRAGS.items():
        box = page.locator(f".handle[data-moves={key}]").bounding_box()
        assert box
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        page.mouse.move(x, y)
        page.mouse.down()
        for step in range(15):
            page.mouse.move(x + pixels * (1 - math.cos(math.pi * step / 14)) / 2, y)
            take(_FRAME_MS)
        page.mouse.up()
        page.wait_for_timeout(_PAUSE_MS)
        page.wait_for_function(SETTLED)
        take(_PAUSE_MS)
    return frames


if __name__ == "__main__":
    with streamlit() as server, chromium() as browser:
        page = browser.new_page(viewport={"width": 1280, "height": 720})
        page.goto(server.url)
        page.wait_for_function(SETTLED)
        page.wait_for_timeout(1000)
        page.evaluate(_POINTER)
        pictures, durations = zip(*_record(page), strict=True)
    palette = pictures[0].quantize(_COLOURS, Image.Quantize.FASTOCTREE)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in pictures)
    first.save(ROOT / "docs" / "explore.gif", save_all=True, append_images=rest, duration=durations, loop=0)
