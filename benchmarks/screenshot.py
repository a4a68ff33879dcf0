"""Take the README's picture of the opening screen."""

from benchmarks.serving import ROOT, chromium, streamlit

if __name__ == "__main__":
    with streamlit() as server, chromium() as browser:
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        page.goto(server.url)
        page.wait_for_selector(".st-key-predictive path.js-line", state="attached")
        page.wait_for_timeout(1000)
        page.screenshot(path=ROOT / "docs" / "explore.png")
