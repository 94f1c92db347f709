"""The one place where a game file's bytes become text, however it was saved."""

import codecs
import re
from contextlib import suppress

from charset_normalizer import from_bytes

from domain.files.transcript import FaultError

# UTF-32's little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_PACKED = {
    b"PK\x03\x04": "a ZIP archive",
    b"\x1f\x8b": "packed with gzip",
    b"\x28\xb5\x2f\xfd": "packed with Zstandard",
    b"BZh9": "packed with bzip2",
}
_WESTERN = "cp1252"
_CYRILLIC = ("cp1251", "koi8_r", "cp866")
_EAST_ASIAN = ("gb18030", "big5", "cp932", "cp949")
# A file may name any of these. Python has other codecs, which are no character sets at all.
_NAMEABLE = re.compile(r"cp\d+|iso8859-\d+|koi8-.|gb\w+|big5\w*|euc_\w+|shift_jis\w*|mac-\w+")
_NAMED = re.compile(rb"\bCA\s{0,9}\[([\w-]{1,20})\]", re.IGNORECASE)

_SAMPLE_BYTES = 256 * 1024
_SAMPLE_WORDS = 400
_WORD = re.compile(rb"[A-Za-z\x80-\xff]{1,60}")
_LATIN = re.compile(rb"[A-Za-z]")
_BINARY = re.compile(r"[\x01-\x08]")
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]{0,20}m")
"""Left in whatever was copied from a terminal."""
_SPACES = ("\u00a0", "\u2007", "\u2009", "\u202f", "\u3000", "\x0b", "\x0c", "\0")
_NOTHINGS = ("\ufeff", "\u200b", "\x1a")


def decoded(data: bytes) -> str:
    """With `\\n` for every line break, and plain spaces for the fancy ones."""
    for magic, what in _PACKED.items():
        if data.startswith(magic):
            raise FaultError(1, f"The file is {what}. Unpack it first.", "not_text")
    text = _COLOUR_CODE.sub("", _characters(data))
    for line_break in ("\r\r\n", "\r\n", "\r"):
        text = text.replace(line_break, "\n")
    if "\0" in text and _BINARY.search(text, 0, _SAMPLE_BYTES):
        raise FaultError(1, "This is not a text file. Save the games as text.", "not_text")
    for space in _SPACES:
        text = text.replace(space, " ")
    # Files that were joined end to end have these marks in the middle too.
    for nothing in _NOTHINGS:
        text = text.replace(nothing, "")
    return text


def _characters(data: bytes) -> str:
    if wide := _wide_encoding(data):
        return data.decode(wide, errors="replace")
    with suppress(UnicodeDecodeError):
        return data.decode("utf-8")
    encoding = _named_encoding(data) or _likeliest_encoding(data)
    if data.decode("utf-8", errors="ignore").isascii():
        return data.decode(encoding, errors="replace")
    # A collection may have been put together from files in UTF-8 and files in something older.
    return "".join(_line(line, encoding) for line in data.splitlines(keepends=True))


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows by the zero beside each character of the notation.
    sample = data[:4096]
    even, odd = sample[0::2].count(0), sample[1::2].count(0)
    if max(even, odd) > len(sample) / 8 and min(even, odd) < max(even, odd) / 8:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _line(line: bytes, encoding: str) -> str:
    if line.isascii() or (_is_utf8(line) and encoding in (_WESTERN, *_CYRILLIC)):
        return line.decode("utf-8")
    return line.decode(encoding, errors="replace")


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return False
    return True


def _named_encoding(data: bytes) -> str | None:
    """As SGF names it. A file that says UTF-8 and is not has been saved again since."""
    if named := _NAMED.search(data, 0, _SAMPLE_BYTES):
        with suppress(LookupError):
            encoding = codecs.lookup(named[1].decode()).name
            # Latin-1 is what programs say when they have not been told.
            usable = _NAMEABLE.fullmatch(encoding) and encoding != "iso8859-1"
            return encoding if usable and b"(;[]".decode(encoding) == "(;[]" else None
    return None


def _likeliest_encoding(data: bytes) -> str:
    """Judged by the few words that are not ASCII, which the moves around them would drown."""
    try:
        data.decode("utf-8")
    except UnicodeDecodeError as error:
        data = data[max(0, error.start - 60) :][:_SAMPLE_BYTES]
    words = [word for word in _WORD.findall(data) if not _is_utf8(word)][:_SAMPLE_WORDS]
    # An accent stands among Latin letters, and another script makes whole words of its own.
    foreign = [word for word in words if len(_LATIN.findall(word)) <= len(word) // 5 and word[1:]]
    if len(foreign) <= sum(bool(_LATIN.search(word)) for word in words) / 2:
        return _WESTERN
    for encoding in _CYRILLIC:
        if sum(_is_a_word(word, encoding) for word in foreign) >= 0.8 * len(foreign):
            return encoding
    guess = from_bytes(b" ".join(words), cp_isolation=[*_EAST_ASIAN, _CYRILLIC[0]]).best()
    return guess.encoding if guess else _WESTERN


def _is_a_word(word: bytes, encoding: str) -> bool:
    """Under the wrong code page, capitals turn up in the middle of words."""
    text = word.decode(encoding, errors="replace").strip("«»“”„–—…№\u00a0")
    return text.isalpha() and (text.istitle() or text.islower() or text.isupper())
