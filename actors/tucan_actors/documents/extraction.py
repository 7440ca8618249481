"""Reads the text of a file. It runs as a program of its own, so a file that crashes a decoder takes down nothing."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, suppress
from io import BytesIO
from typing import TYPE_CHECKING

import anyio
from msgspec import Struct, json

from tucan_contracts.errors import BadRequest, Problem, TimedOut, TooLarge, TucanError, Unavailable
from tucan_contracts.plain_text import NotText, decoded

if TYPE_CHECKING:
    from PIL.Image import Image
    from pypdfium2 import PdfPage

MOST_PAGES = 500
MOST_SCANNED = 50
MOST_PIXELS = 50_000_000
MOST_CHARACTERS = 1_000_000
"""As many as a search reads."""
MOST_SECONDS = 480

_SECONDS_A_PAGE = 120
_DPI = 300
_LONGEST_SIDE = 5000
_STAMP = 200
"""A page with an image and fewer characters than this is a scan, on which a fax machine may have written a line."""
_SIGNATURES = {
    b"\x89PNG": "image/png",
    b"\xff\xd8\xff": "image/jpeg",
    b"II*\0": "image/tiff",
    b"MM\0*": "image/tiff",
    b"%PDF-": "application/pdf",
}
_LANGUAGES = {"en": "eng", "de": "deu"}
_BROKEN = "The file is damaged and cannot be read."


class Extracted(Struct, frozen=True, tag=True):
    content_type: str
    text: str
    pages: int = 0
    scanned: int = 0
    """How many of the pages were read by OCR."""


class _Failed(Struct, frozen=True, tag=True):
    problem: Problem


async def extract(data: bytes, language: str) -> Extracted:
    with anyio.move_on_after(MOST_SECONDS):
        command = [sys.executable, "-P", "-m", __name__, language]
        environment = {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
        done = await anyio.run_process(command, input=data, stderr=subprocess.DEVNULL, check=False, env=environment)
        if done.returncode:
            raise BadRequest(_BROKEN)
        result: Extracted | _Failed = json.decode(done.stdout, type=Extracted | _Failed)
        if isinstance(result, _Failed):
            raise result.problem.error()
        return result
    raise TimedOut(f"The file could not be read in {MOST_SECONDS} seconds. Send it in parts.")


def _read(data: bytes, language: str) -> Extracted:
    kind = next((kind for signature, kind in _SIGNATURES.items() if data.startswith(signature)), None)
    if kind is None:
        found = Extracted("text/plain", _text(data))
    else:
        texts, scanned = [], 0
        for page in _pdf_pages(data) if kind == "application/pdf" else _image_pages(data):
            scanned += not isinstance(page, str)
            texts.append((page if isinstance(page, str) else _recognised(page, language)).strip())
        found = Extracted(kind, "\n\n".join(filter(None, texts)), len(texts), scanned)
    if len(found.text) > MOST_CHARACTERS:
        raise TooLarge(f"A document may have at most {MOST_CHARACTERS:,} characters of text.")
    return found


def _text(data: bytes) -> str:
    with suppress(NotText):
        if (text := decoded(data)).strip():
            return text
    raise BadRequest("The file is empty, or is not plain text, PDF, PNG, JPEG or TIFF.")


def _count(pages: int, most: int = MOST_SCANNED, what: str = "scanned pages") -> range:
    if pages > most:
        raise TooLarge(f"The file has {pages} {what}, and may have at most {most}.")
    return range(pages)


def _pdf_pages(data: bytes) -> Iterator["str | Image"]:
    import pypdfium2 as pdfium

    try:
        document = pdfium.PdfDocument(data)
    except pdfium.PdfiumError as error:
        locked = error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY)
        raise BadRequest("The PDF is encrypted. Send a copy without a password." if locked else _BROKEN) from None
    document.init_forms()
    texts = [_text_layer(document[index]) for index in _count(len(document), MOST_PAGES, "pages")]
    _count(texts.count(""))
    for index, text in enumerate(texts):
        if text:
            yield text
        else:
            page = document[index]
            yield page.render(min(_DPI / 72, _LONGEST_SIDE / max(page.get_size())), grayscale=True).to_pil()


def _text_layer(page: "PdfPage") -> str:
    """Empty for a scan."""
    from pypdfium2 import raw

    with closing(page):
        text: str = page.get_textpage().get_text_bounded().strip()
        return text if len(text) >= _STAMP or not any(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])) else ""


def _image_pages(data: bytes) -> Iterator["Image"]:
    from PIL import Image, ImageOps

    Image.MAX_IMAGE_PIXELS = None  # The limit below is the lower one, and has the clearer message.
    image = Image.open(BytesIO(data), formats=("PNG", "JPEG", "TIFF"))
    for index in _count(getattr(image, "n_frames", 1) if image.format == "TIFF" else 1):
        image.seek(index)
        if image.width * image.height > MOST_PIXELS:
            raise TooLarge(f"A page may have at most {MOST_PIXELS // 10**6} million pixels.")
        upright = ImageOps.exif_transpose(image).convert("RGBA")
        yield Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright).convert("L")


def _recognised(page: "Image", language: str) -> str:
    if not shutil.which("tesseract"):
        raise Unavailable(
            "Reading a scan needs Tesseract. Run `make install`, `apt-get install tesseract-ocr tesseract-ocr-deu`"
            " or `brew install tesseract tesseract-lang`."
        )
    page.save(image := BytesIO(), "PPM")
    # Mode 1 also turns a page that was scanned sideways or upside down.
    command = ["tesseract", "stdin", "stdout", "-l", _LANGUAGES[language], "--psm", "1"]
    environment = {**os.environ, "OMP_THREAD_LIMIT": "1"}
    try:
        done = subprocess.run(
            command, input=image.getvalue(), capture_output=True, timeout=_SECONDS_A_PAGE, env=environment
        )
    except subprocess.TimeoutExpired:
        raise TimedOut(f"A page could not be read in {_SECONDS_A_PAGE} seconds.") from None
    if done.returncode:
        raise Unavailable(f"Tesseract failed. Check that it has the language {_LANGUAGES[language]}.")
    return done.stdout.decode(errors="replace")


if __name__ == "__main__":
    try:
        sys.stdout.buffer.write(json.encode(_read(sys.stdin.buffer.read(), sys.argv[1])))
    except TucanError as refusal:
        sys.stdout.buffer.write(json.encode(_Failed(refusal.problem)))
