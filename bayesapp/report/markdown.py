"""A lesson's Markdown as HTML. An author's own HTML and images stay text."""

from markdown_it import MarkdownIt

from bayesapp.report.html import reply


def lesson_parser() -> MarkdownIt:
    return MarkdownIt("commonmark", {"html": False}).disable("image")


markdown = lesson_parser()


def choice_reply(chosen: str, answer_to_it: str, right_instead: str | None) -> str:
    inline, is_right = markdown.renderInline, right_instead is None
    verdict = f"<b>{'Right.' if is_right else 'Not quite.'}</b> {inline(answer_to_it)}"
    correction = "" if right_instead is None else f"<p>The answer: <i>{inline(right_instead)}</i></p>"
    return reply(
        f"<p>You chose: <i>{inline(chosen)}</i></p><p>{verdict}</p>{correction}",
        "right" if is_right else "wrong",
    )
