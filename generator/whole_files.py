"""Writing a file so that nobody ever sees half of it."""

import os
from pathlib import Path


def write_whole(path: Path, data: bytes) -> None:
    draft = path.with_name(f".skillsheet-{os.getpid()}.part")
    try:
        draft.write_bytes(data)
        os.replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)
