"""The text of an attachment."""

import base64
import codecs
from email.message import Message
from html.parser import HTMLParser

LONGEST = 1_000_000
"""Characters."""

_PLAIN = frozenset({"text/plain", "text/markdown", "text/x-markdown", "text/csv"})
_HTML = frozenset({"text/html", "application/xhtml+xml"})
_UNSEEN = frozenset({"script", "style", "title", "template"})
_BLOCKS = frozenset("p div tr ul ol table section article blockquote pre dl dt hr".split())
_OPENS = {"br": "\n", "li": "\n- ", "td": " ", "th": " ", "dd": "\n"} | {f"h{level}": "\n\n# " for level in range(1, 7)}


def text_of(content_type: str, data: str) -> str:
    """Empty for what is no text, is too long or cannot be decoded."""
    header = Message()
    header["content-type"] = content_type or "application/octet-stream"
    if (kind := header.get_content_type()) not in _PLAIN | _HTML:
        return ""
    try:
        text = _decoded(base64.b64decode(data), header.get_content_charset())
        if len(text) > LONGEST or "\0" in text:
            return ""
        return text_of_html(text) if kind in _HTML else text
    except (ValueError, LookupError):
        return ""


def text_of_html(html: str) -> str:
    try:
        return _Page.text_of(html)
    except (ValueError, AssertionError):  # The last is how HTMLParser refuses a declaration.
        return ""


def _decoded(data: bytes, charset: str | None) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    try:
        return data.decode(charset or "utf-8").encode().decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252")


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self.inside = ""

    @classmethod
    def text_of(cls, html: str) -> str:
        page = cls()
        page.feed(html)
        page.close()
        return "".join(page.parts)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _UNSEEN or tag == "pre":
            self.inside = tag
        self.parts.append(_OPENS.get(tag, "\n" if tag in _BLOCKS else ""))

    def handle_endtag(self, tag: str) -> None:
        if tag == self.inside:
            self.inside = ""
        if tag in _BLOCKS or "#" in _OPENS.get(tag, ""):
            self.parts.append("\n\n")

    def handle_data(self, data: str) -> None:
        if self.inside not in _UNSEEN:
            self.parts.append(data if self.inside else data.replace("\r", " ").replace("\n", " "))
