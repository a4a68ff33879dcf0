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
    page = tab("/learn?view=worksheet&count=11&kind=all&seed=2718").page
    for label, has_formulas in (("Download the worksheet", False), ("Download the answer key", True)):
        with page.expect_download() as download:
            page.get_by_text(label).click()
        requests = []
        with browser.new_context(viewport={"width": 660, "height": 900}, offline=True) as context:
            paper = context.new_page()
            paper.on("request", lambda request, seen=requests: seen.append(request))
            paper.emulate_media(media="print")
            paper.set_content(download.value.path().read_text(encoding="utf-8"))
            assert paper.locator("li").count() == 11
            expect(paper.locator("svg").last).to_be_visible()
            assert bool(paper.locator("mfrac").count()) == has_formulas
            assert paper.evaluate("document.documentElement.scrollWidth") <= 660
        assert not requests


def solve_problem_5(visitor, answer="69"):
    visitor.page.get_by_label("Sample size n").fill(answer)
    return visitor.click("Check my answer")


def test_a_later_visit_opens_where_the_student_stopped_until_they_clear_it(tab, server):
    visitor = tab("/learn?lesson=compromise&step=3", phone=True)
    page = visitor.click("It would grow, because the sources disagree").page
    page.goto(server.url)
    visitor.settle().click("Learn")
    expect(page.get_by_role("heading", name="A head-on conflict")).to_be_visible()
    expect(page.get_by_text("This is where you stopped.")).to_be_visible()
    assert visitor.settle().query["step"] == "4"
    expect(visitor.click("All lessons").page.get_by_text("1 of 4 steps done")).to_be_visible()

    page.goto(f"{server.url}/learn?view=practice&problem=5")
    solve_problem_5(solve_problem_5(visitor.settle(), "60"))
    page.goto(f"{server.url}/learn")
    expect(page.get_by_role("heading", name="Problem 6")).to_be_visible()
    expect(page.get_by_role("radio", name="Practice")).to_be_checked()

    visitor.settle().click("My work").page.get_by_label("Your name").fill("<b>Ann</b>")
    with page.expect_download() as download:
        visitor.click("Download my work")
    paper = page.context.new_page()
    paper.set_content(download.value.path().read_text(encoding="utf-8"))
    for words in ("Name: <b>Ann</b>", "It would grow", "Sample size n: 60", "Sample size n: 69"):
        expect(paper.get_by_text(words).first).to_be_visible()

    visitor.click("On a shared computer? Clear my work").click("Clear it all")
    expect(page.get_by_text("This browser holds no answers.")).to_be_visible()
    page.goto(f"{server.url}/learn")
    expect(visitor.settle().page.get_by_role("heading", name="Lessons")).to_be_visible()
    expect(page.get_by_text("steps done")).to_have_count(0)


def test_two_tabs_share_one_list_of_work(tab, server):
    first = tab("/learn?view=work")
    second = type(first)(first.page.context.new_page())
    second.page.goto(f"{server.url}/learn?view=practice&problem=5")
    expect(solve_problem_5(second.settle()).page.get_by_text("✓ Solved")).to_be_visible()
    expect(first.page.get_by_text("Problems solved: 1 of 1")).to_be_visible()
    first.settle().click("On a shared computer? Clear my work").click("Clear it all")
    expect(second.page.get_by_text("✓ Solved")).to_be_hidden()
    first.page.reload()
    expect(first.settle().page.get_by_text("This browser holds no answers.")).to_be_visible()


def test_a_worksheets_seed_outlasts_a_reload_and_reaches_no_link(tab):
    visitor = tab("/learn?view=worksheet")
    page, seed = visitor.page, visitor.query["seed"]
    page.reload()
    expect(visitor.settle().box("seed")).to_have_value(seed)
    assert seed not in str(page.locator("nav a").evaluate_all("all => all.map((a) => a.href)"))
    visitor.click("Check").click("Share")
    expect(page.get_by_text("/check?")).to_contain_text("seed=1")
    assert seed not in page.url + page.locator("body").inner_text()
    page.keyboard.press("Escape")
    expect(visitor.click("Learn").page.get_by_role("heading", name="Lessons")).to_be_visible()
    assert seed not in page.url


def test_the_first_reply_of_a_visit_comes_into_view_on_a_phone(tab):
    visitor = tab("/learn?view=practice&kind=meaning", phone=True)
    visitor.page.locator(".candidates button").first.tap()
    expect(visitor.page.locator(".reply")).to_be_in_viewport(ratio=0.95)


def test_four_pictures_show_on_a_phone_and_a_tap_is_marked(tab):
    visitor = tab("/learn?view=practice", phone=True, dark=True).click("Which picture?")
    pictures = visitor.page.locator(".candidates img")
    assert (
        pictures.evaluate_all("all => all.map((each) => each.naturalWidth > 0 && each.width > 280)")
        == [True] * 4
    )
    pictures.first.tap()
    expect(visitor.page.locator(".reply")).to_be_in_viewport(ratio=0.95)
    expect(
        visitor.settle().click("Next problem").page.get_by_role("heading", name="Problem 2")
    ).to_be_in_viewport()
    assert visitor.main.evaluate("(main) => main.scrollWidth <= main.clientWidth")


def test_where_storage_is_forbidden_the_work_lasts_as_long_as_the_page(tab, server):
    visitor = tab("/learn")
    visitor.page.add_init_script("""const { setItem } = Storage.prototype;
        Storage.prototype.setItem = function (name, text) {
          if (name.startsWith("bayesapp")) throw new Error("forbidden");
          setItem.call(this, name, text);
        };""")
    visitor.page.goto(f"{server.url}/learn?view=practice&problem=5")
    solve_problem_5(visitor.settle()).click("My work")
    expect(visitor.page.get_by_text("Problems solved: 1 of 1")).to_be_visible()
