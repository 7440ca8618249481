"""Sets a letter as a PDF. The same letter always gives the same bytes."""

import sys
import unicodedata
from collections.abc import Iterator
from functools import cache
from io import BytesIO
from itertools import groupby
from pathlib import Path
from threading import Lock
from xml.sax.saxutils import escape

from reportlab.lib import colors, pagesizes
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, KeepTogether, PageTemplate, Paragraph, Spacer, Table
from reportlab.platypus.flowables import HRFlowable

from tucan_actors.documents.letter import Letter
from tucan_actors.language.messages import catalogue
from tucan_contracts.errors import Unavailable

_REGULAR, _BOLD = "DejaVuSans", "DejaVuSans-Bold"
_FONT_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts", "/Library/Fonts", "~/Library/Fonts", "~/.fonts")
_MARGIN = 22 * mm
_SHORT_SECTION = 15
_ACCENT, _GREY, _TINT = (colors.HexColor(code) for code in ("#1F4E66", "#555555", "#F0F4F6"))

_LINE = ParagraphStyle("line", fontName=_REGULAR, fontSize=9.5, leading=13.5)
_SMALL = ParagraphStyle("small", _LINE, fontSize=8, leading=11, textColor=_GREY)
_LABEL = ParagraphStyle("label", _LINE, textColor=_GREY)
_CLINIC = ParagraphStyle("clinic", fontName=_BOLD, fontSize=15, leading=20, textColor=_ACCENT)
_TITLE = ParagraphStyle("title", fontName=_BOLD, fontSize=13, leading=17, spaceAfter=7)
_DATE = ParagraphStyle("date", _LINE, alignment=2, spaceAfter=4)
_HEADING = ParagraphStyle("heading", _LINE, fontName=_BOLD, textColor=_ACCENT, spaceAfter=2, keepWithNext=True)
_ITEM = ParagraphStyle("item", _LINE, leftIndent=14, bulletIndent=2, bulletFontName=_REGULAR, spaceAfter=1)

# ReportLab keeps the state of a font's subsetting in the font, which all documents share.
_one_at_a_time = Lock()


@cache
def _fonts() -> frozenset[int]:
    """Registers them, and gives the characters that they have."""
    folders = [Path(folder).expanduser() for folder in (*_FONT_FOLDERS, f"{sys.base_prefix}/fonts")]
    for name in (_BOLD, _REGULAR):
        if not (path := next((path for folder in folders for path in folder.rglob(f"{name}.ttf")), None)):
            raise Unavailable(
                "A PDF needs the font DejaVu Sans. Install it with `apt-get install fonts-dejavu-core` or"
                " `brew install font-dejavu`."
            )
        pdfmetrics.registerFont(font := TTFont(name, str(path)))
    return frozenset(font.face.charToGlyph)


def _printable(character: str) -> bool:
    """Right-to-left scripts would come out backwards."""
    return character == "\n" or (ord(character) in _fonts() and unicodedata.bidirectional(character) not in ("R", "AL"))


def _settable(text: str) -> str:
    return "".join(one if _printable(one) else "\ufffd" for one in unicodedata.normalize("NFC", text))


def render(letter: Letter, timezone: str) -> tuple[bytes, bool]:
    """The PDF, and whether every character could be printed. Clinics in the Americas get US Letter, others A4."""
    size = pagesizes.LETTER if timezone.startswith(("America/", "US/", "Canada/")) else pagesizes.A4
    with _one_at_a_time:
        _fonts()
        # The footer names the number of pages, which only a first pass can tell.
        pages = _build(letter, size, 0)[1]
        return _build(letter, size, pages)[0], "\ufffd" not in _settable(letter.text)


def _build(letter: Letter, size: tuple[float, float], pages: int) -> tuple[bytes, int]:
    width, say, written = size[0] - 2 * _MARGIN, catalogue(letter.language), BytesIO()

    def footer(canvas: Canvas, _: object) -> None:
        canvas.setStrokeColor(colors.lightgrey)
        canvas.line(_MARGIN, 18 * mm, _MARGIN + width, 18 * mm)
        about = _paragraph(" · ".join(value[:80] for _, value in letter.patient[:2]), _SMALL)
        about.drawOn(canvas, _MARGIN, 16.5 * mm - about.wrap(width - 35 * mm, 15 * mm)[1])
        canvas.setFont(_REGULAR, 8)
        canvas.setFillColor(_GREY)
        canvas.drawRightString(
            _MARGIN + width, 16.5 * mm - 8, say("doc-page", page=canvas.getPageNumber(), pages=pages)
        )

    frame = Frame(_MARGIN, _MARGIN, width, size[1] - 40 * mm, 0, 0, 0, 0)
    document = BaseDocTemplate(
        written,
        pagesize=size,
        pageTemplates=[PageTemplate(frames=[frame], onPage=footer, pagesize=size)],
        title=letter.title,
        author=letter.stationery.clinic,
        creator="TUCAN",
        lang=letter.language,
        invariant=True,
        initialFontName=_REGULAR,
    )
    signature: list[Flowable] = [
        Spacer(0, 15 * mm),
        HRFlowable(width=75 * mm, thickness=0.6, color=colors.black, hAlign="LEFT", spaceAfter=3),
        _paragraph(letter.stationery.signer, _LINE),
        _paragraph(say("doc-signature"), _SMALL),
    ]
    document.build([*_head(letter, width), Spacer(0, 2 * mm), *_body(letter, signature)])
    return written.getvalue(), document.page


def _paragraph(text: str, style: ParagraphStyle, bullet: str | None = None) -> Paragraph:
    return Paragraph(escape(_settable(text)), style, bullet)


def _head(letter: Letter, width: float) -> Iterator[Flowable]:
    yield _paragraph(letter.stationery.clinic, _CLINIC)
    yield from (_paragraph(line, _SMALL) for line in letter.stationery.contact)
    yield HRFlowable(width="100%", thickness=1, color=_ACCENT, spaceBefore=5, spaceAfter=10)
    yield _paragraph(letter.date, _DATE)
    yield _paragraph(letter.title, _TITLE)
    yield Table(
        [[_paragraph(label, _LABEL), _paragraph(value, _LINE)] for label, value in letter.patient],
        [36 * mm, width - 36 * mm],
        style=[
            ("BACKGROUND", (0, 0), (-1, -1), _TINT),
            ("VALIGN", (0, 0), (-1, -1), "TOP"),
            ("TOPPADDING", (0, 0), (-1, -1), 0),
            ("BOTTOMPADDING", (0, 0), (-1, -1), 1),
            ("TOPPADDING", (0, 0), (-1, 0), 6),
            ("BOTTOMPADDING", (0, -1), (-1, -1), 6),
        ],
    )


def _sections(letter: Letter) -> Iterator[list[Flowable]]:
    styles = {"heading": _HEADING, "item": _ITEM, "line": _LINE}
    for is_gap, blocks in groupby(letter.body, lambda block: block.kind == "gap"):
        if not is_gap:
            lines = (_paragraph(one.text, styles[one.kind], "•" if one.kind == "item" else None) for one in blocks)
            yield [Spacer(0, 2.8 * mm), *lines]


def _body(letter: Letter, signature: list[Flowable]) -> Iterator[Flowable]:
    """A short section is not split across pages, and the signature never stands alone on one."""
    sections = list(_sections(letter)) or [[]]
    for section in sections:
        ending = signature if section is sections[-1] else []
        if len(section) <= _SHORT_SECTION:
            yield KeepTogether([*section, *ending])
        else:
            yield from (*section[:-2], KeepTogether([*section[-2:], *ending]))
