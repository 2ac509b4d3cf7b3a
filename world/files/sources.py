"""Finds a world's files and turns their bytes into text, however they were saved."""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from world.files.problems import Spot, refusal

MEGABYTE = 1024 * 1024
LARGEST_FILE = 8 * MEGABYTE
LARGEST_WORLD = 32 * MEGABYTE
DEEPEST_FOLDER = 16

_BACKUP = re.compile(r"^[.#~]|(~|\.(bak|backup|orig|old|tmp))\.ya?ml$", re.IGNORECASE)
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_INVISIBLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)
# Text pasted from a web page is indented with these; YAML takes some of them for line breaks.
_ODD_SPACE = re.compile("[\x85\xa0\u2028\u2029\u202f]")
_SAVE_AS = "Save it as UTF-8 text."


def printable(text: str) -> str:
    """Without anything that could steer a terminal. Newlines and tabs stay."""
    return text if text.isprintable() else _INVISIBLE.sub("", _ODD_SPACE.sub(" ", text))


def label(path: Path) -> str:
    return printable(str(path)).replace("\n", " ")


def world_files(folder: Path) -> list[Path]:
    """Every YAML file below the folder, in the same order on every system."""
    spot = Spot(label(folder), 0)
    try:
        paths = list(_walk(folder, set(), 0))
        size = sum(path.stat().st_size for path in paths if path.is_file())
    except FileNotFoundError:
        raise refusal(spot, "there is no such folder", "`mud world new` makes one.") from None
    except NotADirectoryError:
        raise refusal(spot, "this is not a folder", "Name the folder that holds it.") from None
    except OSError as error:
        spot = Spot(label(Path(error.filename or folder)), 0)
        raise refusal(
            spot, f"cannot read it ({error.strerror})", "Check its permissions."
        ) from None
    if not paths:
        raise refusal(spot, "there is no .yaml or .yml file here", "`mud world new` writes some.")
    if size > LARGEST_WORLD:
        what = f"the files come to more than {LARGEST_WORLD // MEGABYTE} MB"
        raise refusal(spot, what, "Move out whatever is not part of the world.")
    return paths


def _walk(folder: Path, seen: set[Path], depth: int) -> Iterator[Path]:
    if depth > DEEPEST_FOLDER:
        what = f"folders are nested more than {DEEPEST_FOLDER} deep"
        raise refusal(Spot(label(folder), 0), what, "Move the files further up.")
    for path in sorted(folder.iterdir(), key=lambda path: (path.name.lower(), path.name)):
        if _BACKUP.search(path.name):
            continue
        if path.is_dir():
            seen.add(folder.resolve())
            if path.resolve() not in seen:  # a link may lead back to a folder already read
                seen.add(path.resolve())
                yield from _walk(path, seen, depth + 1)
        elif path.suffix.lower() in (".yaml", ".yml"):
            yield path


def read_text(path: Path) -> str:
    spot = Spot(label(path), 0)
    try:
        if not path.is_file():
            raise refusal(spot, "this is a broken link or not a plain file", "Mend or remove it.")
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise refusal(
            spot, f"cannot read it ({error.strerror})", "Check its permissions."
        ) from None
    if len(data) > LARGEST_FILE:
        what = f"the file is larger than {LARGEST_FILE // MEGABYTE} MB"
        raise refusal(spot, what, "Split it into several.")
    text = _decode(data, spot.file)
    if "\0" in text.rstrip("\0"):
        raise refusal(spot, "this is not a text file", _SAVE_AS)
    return unicodedata.normalize("NFC", printable(re.sub(r"\r\r\n|\r\n?", "\n", text)))


def _decode(data: bytes, file: str) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and data[:2].count(0) == 1:
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        spot = Spot(file, data.count(b"\n", 0, error.start) + 1)
    if encoding != "utf-8":
        raise refusal(spot, f"the file starts as {encoding.upper()} but is damaged", _SAVE_AS)
    if not data.decode("utf-8", "ignore").isascii():
        what = "the file mixes UTF-8 with another encoding"
        raise refusal(spot, what, f"Retype the accents and quotes on this line. {_SAVE_AS}")
    try:
        return data.decode("cp1252")
    except UnicodeDecodeError:
        raise refusal(spot, "this is not UTF-8, UTF-16 or Windows-1252", _SAVE_AS) from None
