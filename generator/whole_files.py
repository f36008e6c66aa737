"""Writing a file so that nobody ever sees half of it."""

import os
from contextlib import suppress
from pathlib import Path

DRAFTS = ".skillsheet-*.part"


def write_whole(path: Path, data: bytes, draft_folder: Path | None = None) -> None:
    draft = (draft_folder or path.parent) / DRAFTS.replace("*", os.urandom(6).hex())
    try:
        draft.write_bytes(data)
        os.replace(draft, path)
    except OSError as error:  # the user knows nothing of the draft
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        with suppress(OSError):
            draft.unlink()
