"""Files as text, in whatever encoding they were saved."""

import codecs
import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import IO

from npcgen.errors import NpcgenError

LARGEST_INPUT = 64 * 2**20

_MARKED_ENCODINGS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_USUAL_INPUT = 120_000
_SAMPLE = 2**16


def read_stream(stream: IO[bytes], name: str) -> bytes:
    data = stream.read(_USUAL_INPUT)  # asking for the limit at once would allocate all of it
    if len(data) == _USUAL_INPUT:
        data += stream.read(LARGEST_INPUT + 1 - _USUAL_INPUT)
    if len(data) > LARGEST_INPUT:
        raise NpcgenError(f"{name} is over {LARGEST_INPUT // 2**20} MB. Split it into smaller files.")
    return data


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as stream:
            return read_stream(stream, str(path))
    except OSError as error:
        raise NpcgenError(f"Cannot read {path}: {error.strerror}.") from error


def decode(data: bytes) -> str:
    """Text with plain line ends."""
    return re.sub(r"\r+\n|\r", "\n", data.decode(encoding_of(data), errors="replace")).lstrip("\ufeff")


def read_text(path: Path) -> str:
    return decode(read_bytes(path))


def source_name(path: Path) -> str:
    return "standard input" if str(path) == "-" else str(path)


def read_source_bytes(path: Path) -> bytes:
    """A file, or standard input for `-`."""
    return read_stream(sys.stdin.buffer, source_name(path)) if str(path) == "-" else read_bytes(path)


def read_source(path: Path) -> str:
    return decode(read_source_bytes(path))


def encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKED_ENCODINGS:
        if data.startswith(mark):
            return encoding
    sample = data[:_SAMPLE]
    if sample.count(0) > len(sample) / 4:
        return "utf-16-le" if sample[1::2].count(0) > sample[::2].count(0) else "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return _legacy_encoding(sample)
    return "utf-8"


def _legacy_encoding(sample: bytes) -> str:
    # Western text has lone accents, on which a detector guesses wildly; other scripts come in runs.
    if not re.search(rb"[\x80-\xff]{4}", sample):
        mac_accents = len(re.findall(rb"[a-z][\x80-\x90\x9a-\x9f]", sample))
        return "mac_roman" if mac_accents > len(re.findall(rb"[\x85\x91-\x97\xe0-\xff]", sample)) else "cp1252"
    from charset_normalizer import from_bytes

    guess = from_bytes(sample).best()
    return guess.encoding if guess else "cp1252"


def stamp_of(path: Path) -> list[int]:
    """This changes whenever the file does, even if an editor puts its date back."""
    with suppress(OSError):
        status = path.stat()
        return [status.st_size, status.st_mtime_ns, status.st_ctime_ns]
    return []
