"""From a file's bytes to clean text."""

import json
import re
import unicodedata
from pathlib import Path

from generator import limits
from generator.problems import BadFiles, Problem

UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
# Composing a long run of accents takes quadratic time.
_MARK = r"[^\w\s\x00-\x7f]"
_RUN_OF_MARKS = re.compile(f"(?<!{_MARK}){_MARK}{{{limits.LINE_CHARACTERS + 1}}}")


def read_text(path: Path, name: str) -> str:
    def refusal(message: str, before: str = "") -> BadFiles:
        return BadFiles(Problem(name, before.count("\n") + 1, "error", message))

    try:
        if (size := path.stat().st_size) > limits.FILE_BYTES:
            raise refusal(f"this file has {size:,} bytes, and the limit is {limits.FILE_BYTES:,}; split it")
        data = path.read_bytes() if path.is_file() else b""
        text = data.decode(json.detect_encoding(data))
    except OSError as error:
        raise refusal(f"this file cannot be read: {error.strerror}") from None
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode("latin-1")
        raise refusal("this is not UTF-8 text; save it as UTF-8 in a plain text editor", before) from None
    if run := _RUN_OF_MARKS.search(text):
        raise refusal(
            f"over {limits.LINE_CHARACTERS} accents or symbols stand in a row here; remove some", text[: run.start()]
        )
    text = re.sub("\r{1,2}\n|\r", "\n", unicodedata.normalize("NFC", text))
    text = re.sub("[\x0b\x0c\x85\u2028\u2029]", " ", text).replace("\ufeff", "").rstrip("\x1a")
    if text.startswith("{\\rtf"):
        raise refusal("this is rich text; save it as plain text (in TextEdit: Format, Make Plain Text)")
    if stray := UNPRINTABLE.search(text):
        message = f"there is an invisible control character (U+{ord(stray[0]):04X}) here; retype the line"
        raise refusal(message, text[: stray.start()])
    return text
