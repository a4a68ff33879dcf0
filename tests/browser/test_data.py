import io
import re
import shutil
import zipfile
from pathlib import Path

import psutil
import pytest
from playwright.sync_api import expect

from benchmarks import serving
from benchmarks.sizes import sample_file

HOSTILE = "![x](y) <b>a*b*c</b> %{meta.alt} $x$ :red[r]"
UPLOAD = "/data?source=upload"
# The applet, and a thread that writes down whether any of a visitor's file or values is still alive.
PROBE = """
import os, pathlib, sys, threading, time, weakref
sys.path.insert(0, {root!r})
from bayesapp.reading.sample import Sample
from bayesapp.reading.source import Source
from bayesapp.scenario.datasets import DATASETS
from bayesapp.ui.shell import main

def watch(kind, alive):
    make = kind.__init__
    def made(self, *given, **named):
        make(self, *given, **named)
        alive.append(weakref.ref(self))
    kind.__init__ = made

def report(alive):
    while not time.sleep(0.2):
        pathlib.Path({found!r} + "~").write_text(str(any(each() is not None for each in alive)))
        os.replace({found!r} + "~", {found!r})

if "probe" not in [each.name for each in threading.enumerate()]:
    bundled, alive = [each.data for each in DATASETS.values()], []  # those are kept, and are nobody's
    watch(Sample, alive)
    watch(Source, alive)
    threading.Thread(target=report, args=[alive], name="probe", daemon=True).start()
main()
"""
on_linux = pytest.mark.skipif(not psutil.LINUX, reason="it reads what Linux counts for a process")


def test_a_columns_name_shows_as_it_is_everywhere(tab):
    visitor = tab(UPLOAD).upload(
        "<i>f</i>.csv", f"{HOSTILE};b\n97.1;1\n98.3;2\n97.7;5\n99.0;3\n<u>x</u>;4\n".encode()
    )
    expect(visitor.page.get_by_label("Column").locator("option:checked")).to_have_text(HOSTILE)
    expect(visitor.main).to_contain_text("<u>x</u>")
    for page in ("Data", "Explore", "Check", "Compute", "Compare"):
        visitor.click(page)
        expect(visitor.page.locator(".st-key-scenario")).to_contain_text(HOSTILE)
        wrapped = re.compile(" ?".join(map(re.escape, HOSTILE.split())))  # a line's end has no space
        expect(visitor.page.locator(".chart .infolayer").first).to_contain_text(wrapped)
        assert not visitor.main.locator("img").count()
        assert visitor.query["quantity"] == HOSTILE


def test_two_visitors_never_see_each_others_data(tab):
    first = tab(UPLOAD).upload("a.csv", b"secret\n1\n2\n6\n")
    second = tab("/data?" + first.page.url.partition("?")[2])
    expect(second.main).to_contain_text("The values are not here")
    second.upload("b.csv", b"other\n2\n3\n4\n")  # the same n and mean
    for visitor, own, others in ((first, "secret", "other"), (second, "other", "secret")):
        expect(visitor.click("Check").page.locator(".chart .xtitle").first).to_have_text(own)
        expect(visitor.page.locator(".st-key-scenario")).not_to_contain_text(others)


@on_linux
def test_a_large_upload_never_reaches_the_disk(tab, server):
    visitor, process = tab(UPLOAD), psutil.Process(server.process.pid)
    visitor.upload("warm.csv", sample_file(10))  # Python may write the bytecode of what it imports
    before = process.io_counters().write_bytes
    expect(visitor.upload("large.csv", sample_file(200_000)).page.locator(".headline")).to_contain_text(
        "200,000"
    )
    assert process.io_counters().write_bytes - before < 500_000


def test_too_many_rows_are_refused_and_the_earlier_data_stay(tab):
    visitor = tab(UPLOAD).upload("a.csv", b"y\n1\n2\n6\n").upload("b.csv", b"1\n" * 300_000)
    expect(visitor.page.get_by_role("alert").last).to_contain_text("200,000")
    assert visitor.query["n"] == "3"


def test_typed_numbers_and_playback_that_asks_nothing_of_the_server(tab):
    visitor = tab("/data")
    visitor.type("mu0", "98.6").type("sigma", "1")
    visitor.page.get_by_label("Your numbers").fill("97.9, 97.5")
    visitor.click("Use these numbers").click("One at a time")
    caption = visitor.page.locator(".player p")
    expect(caption).to_contain_text("Value 1 is 97.9")
    visitor.page.context.set_offline(True)
    visitor.page.get_by_role("button", name="Play").click()
    expect(caption).to_contain_text("97.180 to 99.130")
    visitor.page.get_by_role("button", name="Back").click()
    expect(caption).to_contain_text("Value 1")


def test_ross_real_file_fails_both_models(tab, real_births):
    path = serving.ROOT.parent / "shared" / "data" / "birthweight.csv"
    visitor = tab(UPLOAD + "&mu0=3400&tau0=225&sigma=600&n=0&ybar=0").upload(path.name, path.read_bytes())
    assert (visitor.query["n"], float(visitor.query["ybar"])) == ("1000", real_births.mean)
    expect(visitor.click("Check").click("Verdicts").click("Add heavy tails").main).to_contain_text(
        "Both models fail"
    )


def test_after_a_restart_the_scenario_and_the_values_are_back(tab):
    port = serving.free_port()
    with serving.streamlit(port=port) as first:
        visitor = tab(UPLOAD, origin=first.url).upload("a.csv", b"score\n104\n96\n111\n")
        visitor.click("Explore").page.get_by_label("Prior: its kind").select_option("normal")
        before = visitor.settle().type("mu0", "99").page.locator(".headline").inner_text()
        first.process.kill()
    with serving.streamlit(port=port):
        visitor.page.wait_for_function(serving.SETTLED, timeout=90_000)
        assert visitor.settle().page.locator(".headline").inner_text() == before
        expect(visitor.click("Check").page.locator(".st-key-scenario")).to_contain_text(
            "Your data: score, from a.csv"
        )
        assert visitor.query["mu0"] == "99"


def test_a_reload_and_back_keep_the_values_and_another_column_can_still_be_chosen(tab):
    visitor = tab(UPLOAD).upload("a.csv", b"height,weight\n150,61\n171,55\nNA,70\n")
    column, headline = visitor.page.locator("select[data-entry=column]"), visitor.page.locator(".headline")
    visitor.click("Explore").click("Data")
    column.select_option(label="weight")
    expect(headline).to_contain_text("62")
    visitor.page.go_back()
    expect(headline).to_contain_text("160")
    expect(column.locator("option:checked")).to_have_text("height")
    visitor.settle().page.reload()
    expect(visitor.main).to_contain_text("Your data: height, from a.csv")
    expect(visitor.main).to_contain_text("Left out: 1 (missing)")
    visitor.settle().page.go_forward()
    expect(visitor.main).to_contain_text("Your data: weight, from a.csv")


def test_a_file_picked_while_the_connection_is_down_is_named_and_sent_later(tab):
    port = serving.free_port()
    with serving.streamlit(port=port) as first:
        visitor = tab(UPLOAD, origin=first.url).upload("old.csv", b"no numbers")
        first.process.kill()
    file = {"name": "late.csv", "mimeType": "text/csv", "buffer": sample_file(100_000)}
    visitor.page.locator("input[type=file]").set_input_files(file)
    expect(visitor.page.get_by_text("“late.csv” is waiting, because the connection is lost")).to_be_visible()
    expect(visitor.page.get_by_text("old.csv")).to_be_hidden()
    with serving.streamlit(port=port):
        expect(visitor.page.locator(".headline")).to_contain_text("100,000", timeout=90_000)


def test_the_server_forgets_the_first_visitors_values_though_nobody_else_comes(tab, tmp_path):
    probe, found = tmp_path / "app.py", tmp_path / "found"
    probe.write_text(PROBE.format(found=str(found), root=str(serving.ROOT)))
    shutil.copytree(serving.ROOT / ".streamlit", tmp_path / ".streamlit")
    with serving.streamlit(probe, "--server.disconnectedSessionTTL=2") as server:
        visitor = tab(UPLOAD, origin=server.url).upload("a.csv", b"y\n1\n2\n6\n").click("Check")
        assert found.read_text() == "True"
        other = visitor.page.context.new_page()
        visitor.page.goto("about:blank")
        for _ in range(60):
            other.wait_for_timeout(250)
            if found.read_text() == "False":
                break
        assert found.read_text() == "False"


def test_a_second_file_inherits_no_choice_from_the_first(tab):
    visitor = tab(UPLOAD).upload("a.csv", b"height,weight\n150,61\n171,55\n")
    visitor.upload("b.csv", b"age,height\n31,160\n20,180\n").settle()
    expect(visitor.page.get_by_label("Column").locator("option:checked")).to_have_text("age")
    assert visitor.query["ybar"] == "25.5"


@on_linux
def test_oversized_and_deeply_packed_files_are_refused_in_little_memory(tab):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as workbook:
        workbook.writestr("xl/workbook.xml", "<workbook/>")
        with workbook.open("xl/worksheets/sheet1.xml", "w") as sheet:
            for _ in range(400):
                sheet.write(b" " * 1_000_000)
    with serving.streamlit() as server:

        def peak_mb():
            status = Path(f"/proc/{server.process.pid}/status").read_text()
            return int(status.partition("VmHWM:")[2].split()[0]) / 1000

        visitor = tab(UPLOAD, origin=server.url).upload("a.csv", b"y\n1\n2\n6\n")
        at_rest = peak_mb()
        expect(visitor.upload("packed.xlsx", packed.getvalue()).main).to_contain_text("50 MB")
        expect(visitor.upload("long.csv", b"1\n" * 11_000_000).main).to_contain_text("larger than 20 MB")
        assert peak_mb() - at_rest < 100
        assert visitor.query["n"] == "3"


def test_her_example_and_values_reach_a_student_by_the_shared_link(tab):
    visitor = tab()
    visitor.page.get_by_label("Example").select_option(label="Your own example")
    visitor.settle().type("question", "How long did you sleep?").type("quantity", "sleep").type(
        "unit", "hours"
    )
    visitor.click("Data").page.get_by_label("Your numbers").fill("6 7.5 8 6.5 7")
    visitor.click("Use these numbers").click("Check").click("Share")
    link = visitor.page.locator("[data-testid=stPopoverBody] code")
    expect(link).not_to_contain_text("values=")
    visitor.click("Put my 5 values in the link")
    expect(link).to_contain_text("values=6+7.5+8+6.5+7")
    student = tab("/check?" + link.inner_text().partition("?")[2], phone=True)
    expect(student.page.locator(".chart .xtitle").first).to_have_text("sleep (hours)")
    student.click("Explore").page.reload()
    expect(student.page.get_by_role("heading", level=1)).to_have_text("How long did you sleep?")
    expect(student.settle().page.locator(".st-key-scenario")).to_contain_text("Your data: 5 values")
