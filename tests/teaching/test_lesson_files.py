"""Lesson files as people type them: each is read rightly, or its line is named."""

import pytest

from bayesapp.compute.errors import InputError
from bayesapp.teaching.lessons.charts import CHARTS
from bayesapp.teaching.lessons.checking import check_lesson, check_lessons
from bayesapp.teaching.lessons.files import lesson_files, read_lesson

GOOD = """+++
title = "Width"
summary = "More data."
+++

## Four times the data

+++
scenario = "example=temperature"
then = "n=8"
+++

From {n} people to {then.n}?

- [ ] Wider <!-- posterior_sd < then.posterior_sd -->
  Data add
  precision.
- [x] Narrower <!-- then.posterior_sd < posterior_sd -->

It was {posterior_sd}.
"""
CHOICES = GOOD[GOOD.index("- [ ]") : GOOD.index("\nIt was")]
WIDER, NARROWER = "posterior_sd < then.posterior_sd", "then.posterior_sd < posterior_sd"


@pytest.fixture
def write(tmp_path):
    def written(text, name="mine.md"):
        (path := tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return written


@pytest.fixture
def play(write):
    def played(old="", new=""):
        assert old in GOOD
        return read_lesson(write(GOOD.replace(old, new)), CHARTS).steps[0].filled()

    return played


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("", ""),
        ("\n", "\r\n"),
        ("\n", "  \n"),
        ("\n\n", "\n"),
        ("+++\ntitle", "\ufeff\n+++\ntitle"),
        ("- [ ]", "- []"),
        ("- [ ] ", "-\u00a0[\u00a0]\u00a0"),
        ("## ", "##\u00a0"),
        ("- [ ] ", "-   [  ]"),
        *(("[x]", box) for box in ("[X]", "[ x]", "[x ]", "[✓]")),
        *(("- [", f"{bullet} [") for bullet in ("*", "+", "1.", "1)")),
        ("- [x]", "* [x]"),
        ("- [x]", "\n\n- [x]"),
        *(("\n  ", f"\n{indent}") for indent in ("\t", " ", "      ", "\u00a0\u00a0", "")),
        ("  Data", "\n  Data"),
        ("  Data", "\n\tData"),
        ("  Data", "  - Data"),
        ("  precision", "precision"),
        ("  precision", "\n  precision"),
        (CHOICES, "".join(f"  {line}\n" for line in CHOICES.splitlines())),
        (" <!--", "\n  <!--"),
        (" <!--", "\n<!--"),
        (" <!--", "\n\n<!--"),
        (f" <!-- {WIDER} -->\n  Data add\n  precision.", f"\n  Data add\n  precision. <!-- {WIDER} -->"),
        (" < ", " <\n  "),
        (f"<!-- {WIDER} -->", f"<!— {WIDER} —>"),
        ("\nIt was", "\n  It was"),
        ('"example=temperature"', "“example=temperature”"),
        ('then = "n=8"', "then = ‘n=8’\n## a remark in TOML\nsliders = [“n”]"),
        ("the data", "the data ##"),
        ("Four times", "**{then.n}** is four times"),
    ],
)
def test_it_reads_the_same_however_it_is_typed(play, old, new):
    step = play(old, new)
    assert step.title in ("Four times the data", "8 is four times the data")
    assert (step.question, step.explanation) == ("From 2 people to 8?", "It was 0.497.")
    assert [(each.text, each.reply, each.is_marked, each.claim) for each in step.options] == [
        ("Wider", "Data add precision.", False, WIDER),
        ("Narrower", "", True, NARROWER),
    ]


@pytest.mark.parametrize(
    "comment",
    [
        "<!-- secret -->",
        "<!-- secret {x}\n\n## secret\n- [x] secret\n+++ -->",
        "<!-- secret: x = y, I think -->",
    ],
)
def test_a_comment_anywhere_changes_nothing(write, comment):
    text = GOOD.replace(f" <!-- {WIDER} -->", "").replace(f" <!-- {NARROWER} -->", "") + "\n```\na b\n```\n"
    plain = read_lesson(write(text), CHARTS)
    for place, character in enumerate(text):
        if character in " \n" and text[place - 1 : place + 1] != "\n\n":  # a blank line must stay blank
            for typed in (comment, character + comment):
                assert read_lesson(write(text[:place] + typed + text[place:]), CHARTS) == plain, place
    assert read_lesson(write(f"{comment}\n{text}"), CHARTS) == plain


@pytest.mark.parametrize(
    "comment", ["<!-- secret: n = 8 is best -->", "<!-- secret", "<!-- <!-- a --> secret -->"]
)
def test_a_fault_does_not_quote_a_comment(play, comment):
    with pytest.raises(InputError, match="line 16") as refusal:
        play("Data add", f"Data add {comment}")
    assert "secret" not in str(refusal.value)


@pytest.mark.parametrize(
    ("typed", "text", "reply"),
    [
        (f"[ ] Wider than the\n  Normal prior <!-- {WIDER} -->\n  No.", "Wider than the Normal prior", "No."),
        (f"[ ] Wider.\n  Much wider.\n  <!-- {WIDER} -->\n  No.", "Wider. Much wider.", "No."),
        ("[ ] Wider than it was\n  before\n  No.", "Wider than it was before", "No."),
        ("[ ] Wider than it was\n      before.\n  No.", "Wider than it was before.", "No."),
        ("[ ] Wider than the\n  Normal prior\n  No.", "Wider than the Normal prior", "No."),
        ("[ ] Wider with\n{n} people\n  No.", "Wider with 2 people", "No."),
        ("[ ] Wider with\n  {n} people\n\n  No.", "Wider with 2 people", "No."),
        ("[x] Narrower than it was\n  before", "Narrower than it was before", ""),
        ("[x] Narrower than it was\nbefore.", "Narrower than it was before.", ""),
        # These are replies, as they have been since version 1.
        ("[ ] Wider than it was\n  no, data add precision", "Wider than it was", "no, data add precision"),
        ("[ ] Wider than it was\n  n has grown.\n  So no.", "Wider than it was", "n has grown. So no."),
        ("[x] Narrower\n  yes", "Narrower", "yes"),
        (
            "[x] It gets narrower\n  because data add precision.",
            "It gets narrower",
            "because data add precision.",
        ),
    ],
)
@pytest.mark.parametrize("is_last", [False, True])
def test_a_wrapped_choice_is_told_from_its_reply(play, typed, text, reply, is_last):
    other = "- [ ] Other\n  No.\n" if typed.startswith("[x]") else "- [x] Other\n"
    step = play(CHOICES, f"{other}- {typed}\n" if is_last else f"- {typed}\n{other}")
    assert (step.options[is_last].text, step.options[is_last].reply) == (text, reply)
    assert step.explanation == "It was 0.497."


@pytest.mark.parametrize(
    "prose",
    [
        "Run:\n\n```r\n## a remark\n- [ ] no choice\n+++\n+++\nf <- function(x) { x }\n```",
        "Given:\n\n- one\n- [x](https://example.org)",
        "- one\n- two",
        "### Aside\n\nprior --> posterior, <b> and E[X]",
        "Two  \nlines\n---",
    ],
)
def test_other_markdown_is_kept_as_written(play, prose):
    assert play("From {n} people to {then.n}?", prose).question == prose
    assert play("It was {posterior_sd}.", prose).explanation == prose


def test_braces_and_quotation_marks_that_are_the_authors_own_stay(play, write):
    assert play("Four times the data", "θ in {1, 2}").title == "θ in {1, 2}"
    assert play("It was {posterior_sd}.", "```\nf({n}) {x}\n```").explanation == "```\nf(2) {x}\n```"
    for typed in ('"The “best” one"', "“The “best” one”"):
        assert read_lesson(write(GOOD.replace('"Width"', typed)), CHARTS).title == "The “best” one"


@pytest.mark.parametrize(
    ("old", "new", "cause", "line"),
    [
        (GOOD, "", "It must start with a header", 1),
        ("+++\ntitle", "title", r"mine\.md: It must start with a header", 1),
        ('"Width"', "Width", r"mine\.md: Its header is not TOML", 2),
        ('"Width"', '"Width at {n}"', "The title has no scenario", 2),
        ('summary = "More data."', "", "lacks summary", 1),
        ('data."\n+++', 'data."', "between two lines of", 1),
        ("## Four", "Four", "first step", 6),
        ("## Four", "##Four", "first step", 6),
        ("Four", "{nn}", "no number called “nn”", 6),
        ("then =", "than =", r"mine\.md, step 1: .* not “than”", 10),
        ('"n=8"', '"n=8”', "straight quotation marks", 10),
        ('"n=8"', "8", "then must be text", 10),
        ('"n=8"', '"n=-8"', "Sample size n", 10),
        ("=temperature", "=tempreature", "must be one of temperature", 9),
        ('then = "n=8"', 'chart = "pie"', "not “pie”", 10),
        ('then = "n=8"', "sliders = [[1]]", "A slider must be one of", 10),
        ('then = "n=8"', "theta = nan", "The value of θ", 10),
        ('"n=8"', '"prior=flat"\nsliders = ["n"]', "Sliders need a Normal prior", 11),
        ("From {n}", "From {now.n}", "only in the explanation", 13),
        ("From {n}", "From {n)", "a brace on each side", 13),
        ("From {n}", "<!-- a\n\nb -->\nFrom {m}", "no number called “m”", 16),
        ("From {n} people to {then.n}?", "", "a question", 15),
        ("- [ ]", f"<!-- {WIDER} -->\n- [ ]", "after its choice", 15),
        (CHOICES, "- Wider\n- Narrower\n", "no choices", 6),
        ("[x]", "[ ]", "exactly one marked", 15),
        ("  Data add\n  precision.\n", "", "“Wider” needs a reply", 15),
        ("  precision.", "\nprecision.", "stands between two choices", 18),
        ("- [x]", "- Same\n- [x]", "stands between two choices", 18),
        *(
            ("- [x]", f"{typed} Same\n- [x]", "must start with", 18)
            for typed in ("-[ ]", "• [ ]", "[ ]", "  - [ ]")
        ),
        (f" <!-- {WIDER} -->\n  Data add\n  precision.", " than the\n  prior", "needs a reply", 15),
        ("[x] Narrower", "[x]", "needs some words", 18),
        ("It was {posterior_sd}.", "", "an explanation", 18),
        ("It was", "<!-- It was", "must be closed", 20),
        ("It was", '### Next\n+++\nscenario = ""\n+++\nIt was', "right under its step's heading", 21),
        ("It was", '```\n\n## Next\n+++\nscenario = ""\n+++\nIt was', "never closed", 20),
        ("It was", "So.\n## Aside\nIt was", "step 2: .* starts with “### ”", 21),
        ("was {posterior_sd}", "was {then.posterior_SD}", r"Is it then\.posterior_sd\?", 20),
        ("was {posterior_sd}", "was {posterior_sdd}", r"Is it posterior_sd\?", 20),
        ("was {posterior_sd}", "was {n.__class__}", "no number called", 20),
        ("was {posterior_sd}", "was {p_value}", "give the step a theta", 20),
        ("was {posterior_sd}", "was {below}", "needs the individual values", 20),
        ("n=8", "n=1", "“Wider” is not marked, but is true", 15),
        ("n=8", "n=2", "“Narrower” is marked right, but its claim is false", 18),
        ("posterior_sd < then", "posterior_sd > then", "with < or =", 15),
        (WIDER, "posterior_sdd < prior_sdd", "no number called “posterior_sdd”", 15),
    ],
)
def test_a_malformed_lesson_names_its_fault_and_line(play, old, new, cause, line):
    with pytest.raises(InputError, match=rf"{cause}.* See line {line}\.$"):
        play(old, new)


@pytest.mark.parametrize(("encoding", "line"), [("utf-16", 1), ("cp1252", 20)])
def test_a_file_in_another_encoding_is_named(write, encoding, line):
    with pytest.raises(InputError, match=rf"mine\.md: It cannot be read as UTF-8.* line {line}\."):
        read_lesson(write(GOOD.replace("It was", "°F").encode(encoding)), CHARTS)


def test_a_number_that_needs_a_second_value_says_so(write):
    text = GOOD.replace("temperature", "temperatures&seen=1").replace('then = "n=8"', "")
    found = check_lesson(write(text.replace("{posterior_sd}", "{second_narrowing}")))
    assert (found[-1].line, "too few values" in found[-1].cause) == (20, True)


def test_her_lessons_follow_the_bundled_ones_which_keep_their_links(write, tmp_path, monkeypatch):
    bundled = lesson_files()
    hers = {
        "3-compromise": "3-compromise.md",
        "b": "9-b.MD",
        "a": "10-a.md",
        "own-tests": "tests.md",
        "week2": "week2.markdown",
        "Week10": "Week10.md",
    }
    for name in (*hers.values(), "README.md", "._9-b.md", "~$draft.md", "notes.txt"):
        write(GOOD, name)
    monkeypatch.setenv("BAYESAPP_LESSONS", str(tmp_path))
    assert list(lesson_files().items()) == [*bundled.items(), *((key, tmp_path / hers[key]) for key in hers)]
    monkeypatch.setenv("BAYESAPP_LESSONS", str(bundled["tests"].parent))
    assert lesson_files() == bundled


def test_the_check_lists_every_fault_of_every_file(write, tmp_path):
    step = GOOD[GOOD.index("## ") :]
    write(GOOD, "1-sound.md")
    write(
        GOOD.replace("{n}", "{nn}").replace("was {posterior_sd}", "was {p_value} or {below}")
        + step.replace('then = "n=8"', 'preview = "values"\nchart = "sigma"\nthen = "n=1"'),
        "2-draft.md",
    )
    write("Nothing yet", "3-bare.md")
    write(GOOD, "4-saved.md.txt")
    said = []
    assert check_lessons(tmp_path, said.append) == 8
    assert [line.partition(": ")[0] for line in said] == [
        "Not read as lessons",
        "1-sound.md plays, at /learn?lesson=sound",
        *(f"2-draft.md, line {line}" for line in (13, 20, 20, 25, 26, 32, 35)),
        "3-bare.md, line 1",
        "3 lessons, 8 faults.",
    ]
    assert said[0].endswith("4-saved.md.txt")


def test_the_check_moves_the_sliders_to_their_ends(write):
    text = GOOD.replace('"n=8"', '"n=8"\nsliders = ["n"]').replace("{posterior_sd}", "{now.likelihood_sd}")
    (fault,) = check_lesson(write(text))
    assert (fault.line, fault.cause[:21]) == (11, "At n = 0 no paragraph")


@pytest.mark.parametrize(
    ("typed", "line", "note"),
    [
        ("- [ ] Wider than before\n  no\n- [x] Narrower\n", 16, "read as the reply"),
        ("- [ ] Wider than it\n  was\n  No.\n- [x] Narrower\n", 16, "read as more of the choice"),
        (f"{CHOICES}\nSee\n![it](a.png)\n", 21, "An image"),
        (f"{CHOICES}\nτ<sub>0</sub>\n", 20, "HTML"),
        (f"{CHOICES}\n| a | b |\n|---|---|\n", 20, "A table"),
        (f"{CHOICES}\n$\\theta$\n", 20, "LaTeX"),
        (f"{CHOICES}- Same\n  No.\n", 19, "not a choice"),
    ],
)
def test_the_check_says_how_it_read_a_doubtful_line(write, typed, line, note):
    (found,) = check_lesson(write(GOOD.replace(CHOICES, typed)))
    assert (found.line, found.is_fault) == (line, False)
    assert note in found.cause


def test_a_whole_address_will_do_for_a_scenario(play):
    step = play('"example=temperature"', '"http://localhost:8501/?example=temperature&question=Why?"')
    assert (step.scenario.question, step.then.n) == ("Why?", 8)
