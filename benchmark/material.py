"""A peer: Material for MkDocs, on pages with the same text. It gets an environment of its own."""

import subprocess
import venv
from pathlib import Path
from typing import Any

from benchmark.libraries import write_yaml

RELEASES = ("mkdocs-material==8.3.8", "mkdocs==1.3.0", "markdown==3.3.7")
PUBLIC = ("goal", "read_aloud")


def install(folder: Path) -> Path:
    venv.create(folder, with_pip=True)
    subprocess.run([folder / "bin" / "pip", "install", "--quiet", *RELEASES], check=True)
    return folder / "bin" / "mkdocs"


def write_sites(root: Path, challenges: list[dict[str, Any]], full_menu: bool) -> list[Path]:
    """A site for each edition. By default MkDocs lists every page in the menu of every page; ours does not."""
    menu = None if full_menu else ["index.md"]
    for edition in ("dm", "players"):
        docs = root / edition / "docs"
        docs.mkdir(parents=True)
        for index, challenge in enumerate(challenges):
            shown = {name: value for name, value in challenge.items() if edition == "dm" or name in PUBLIC}
            parts = [
                f"# {challenge['title']}",
                *(f"## {name}\n\n{_markdown(value)}" for name, value in shown.items() if _is_text(value)),
            ]
            (docs / f"c{index}.md").write_text("\n\n".join(parts), encoding="utf-8")
        links = (f"- [{challenge['title']}](c{index}.md)" for index, challenge in enumerate(challenges))
        (docs / "index.md").write_text("\n".join(links), encoding="utf-8")
        write_yaml(root / edition / "mkdocs.yml", {"site_name": edition, "theme": "material", "nav": menu})
    return sorted(root.glob("*/mkdocs.yml"))


def _is_text(value: object) -> bool:
    return isinstance(value, list) or str(value).endswith(".")


def _markdown(value: Any) -> str:
    if not isinstance(value, list):
        return str(value)
    return "\n".join(f"- {' '.join(map(str, item.values())) if isinstance(item, dict) else item}" for item in value)
