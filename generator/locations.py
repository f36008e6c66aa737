"""Where Skillsheet's own files are."""

import os
import tempfile
from functools import lru_cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries content/ and templates/ inside the package; a checkout has them beside it.
_HOME = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

OWN_CODE = _PACKAGE
OWN_CONTENT = _HOME / "content"
OWN_TEMPLATES = _HOME / "templates"


@lru_cache(maxsize=None)
def machine_cache(name: str) -> Path:
    """A folder for what every DM's folder on this machine can share. It may be deleted at any time."""
    import platformdirs

    folder = platformdirs.user_cache_path("skillsheet") / name
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        pass
    return folder if os.access(folder, os.W_OK) else Path(tempfile.mkdtemp())
