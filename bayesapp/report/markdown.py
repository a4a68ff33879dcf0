"""A lesson's Markdown as HTML. An author's own HTML and images stay text."""

from markdown_it import MarkdownIt

markdown = MarkdownIt("commonmark", {"html": False}).disable("image")
