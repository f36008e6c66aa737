"""Writing a DM's first files, wired up for their editor. No file of the DM's is changed."""

import json
import os
from pathlib import Path

from generator.content.schemas import all_schemas
from generator.folder import Folder
from generator.locations import OWN_TEMPLATES
from generator.whole_files import write_whole

STARTER = OWN_TEMPLATES / "starter"
SCHEMAS = ".schemas"


def create(path: Path, data: bytes) -> bool:
    """False if something is there already."""
    if os.path.lexists(path):
        return False
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, data)
    return True


def add_schemas(folder: Folder) -> None:
    """Those of an earlier release are renewed, so that editors know the keys added since."""
    for name, schema in all_schemas().items():
        path, data = folder.root / SCHEMAS / f"{name}.json", json.dumps(schema, indent=1).encode()
        if not create(path, data) and path.is_file() and f'"title": "{schema["title"]}"'.encode() in path.read_bytes():
            write_whole(path, data)


def with_schema(folder: Folder, path: Path, schema: str, data: bytes) -> bytes:
    address = Path(os.path.relpath(folder.root / SCHEMAS / f"{schema}.json", path.parent)).as_posix()
    return f"# yaml-language-server: $schema={address}\n".encode() + data
