import numpy as np
from playwright.sync_api import expect


def test_the_guess_follows_each_thumb_before_it_is_let_go(tab):
    visitor = tab("/learn?view=guess")
    page = visitor.page
    for key, pixels, axis, sign in (("guess_mean", 40, 0, 1), ("guess_sd", -25, 1, -1)):
        before = visitor.peaks()
        x, y = visitor.grab(key)
        page.mouse.move(x + pixels, y, steps=3)
        visitor.painted()
        during = visitor.peaks()
        assert key not in visitor.query, "Python has not been told yet"
        moved = during - before
        assert sign * (moved[-1] - moved[0])[axis] > 10, "against the prior, because the axes give way"
        page.mouse.up()
        visitor.settle()
        assert np.allclose(visitor.peaks(), during, atol=0.5)
    assert len(visitor.click("Reveal the posterior").peaks()) == 4
    expect(page.locator(".reply")).to_contain_text("Width.")


def test_a_lesson_on_a_phone(tab):
    visitor = tab("/learn?lesson=compromise&step=3", phone=True, dark=True)
    page = visitor.page
    visitor.click("It would grow, because the sources disagree")
    expect(page.locator(".reply")).to_be_in_viewport(ratio=1)
    mean, sd = (page.locator(f"[data-live=posterior_{part}]") for part in ("mean", "sd"))
    visitor.thumb("try_ybar").scroll_into_view_if_needed()
    x, y = visitor.grab("try_ybar")
    page.mouse.move(x + 60, y, steps=3)
    visitor.painted()
    expect(mean).to_have_text(f"{(98.6 / 0.49 + 2 * visitor.thumb_value('try_ybar')) / (1 / 0.49 + 2):.2f}")
    expect(sd).to_have_text("0.50")
    assert visitor.thumb_value("try_ybar") > 96
    assert "try_ybar" not in visitor.query
    page.mouse.up()
    visitor.settle().click("Next step")
    expect(page.get_by_role("heading", name="A head-on conflict")).to_be_focused()
    assert visitor.main.evaluate("(main) => [main.scrollTop, main.scrollWidth <= main.clientWidth]") == [
        0,
        True,
    ]
    page.go_back()
    expect(page.locator(".reply")).to_contain_text("Not quite.")


def test_enter_marks_a_practice_answer(tab):
    visitor = tab("/learn?view=practice&kind=tail", phone=True)
    box = visitor.page.get_by_label("Probability", exact=True)
    box.fill("0,999")
    box.press("Enter")
    expect(visitor.page.locator(".reply")).to_contain_text("Not yet.")
    visitor.settle().click("Show the solution")
    expect(visitor.page.locator(".katex")).to_have_count(5)
    assert visitor.main.evaluate("(main) => main.scrollWidth <= main.clientWidth")


def test_the_downloads_open_offline_and_fit_a_page(tab, browser):
    page = tab("/learn?view=worksheet&count=6").page
    for label, has_formulas in (("Download the worksheet", False), ("Download the answer key", True)):
        with page.expect_download() as download:
            page.get_by_text(label).click()
        requests = []
        with browser.new_context(viewport={"width": 660, "height": 900}, offline=True) as context:
            paper = context.new_page()
            paper.on("request", lambda request, seen=requests: seen.append(request))
            paper.emulate_media(media="print")
            paper.set_content(download.value.path().read_text(encoding="utf-8"))
            assert paper.locator("li").count() == 6
            assert bool(paper.locator("mfrac").count()) == has_formulas
            assert paper.evaluate("document.documentElement.scrollWidth") <= 660
        assert not requests
