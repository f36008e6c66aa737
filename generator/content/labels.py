"""The words that Skillsheet prints, which a DM may replace."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Iterator, Mapping

import yaml
from pydantic import create_model

from generator.content.yaml_tree import TEXT_LOADER
from generator.locations import OWN_CONTENT
from generator.model.base import Model, key
from generator.model.scalars import Name, Prose
from generator.model.words import fold
from generator.problems import Remark

_PLACEHOLDER = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True)
class Labels:
    texts: Mapping[str, str]
    names: Mapping[str, str]  # skills, difficulties and the like, under their folded English names

    def __call__(self, label: str, /, **details: object) -> str:
        """A label has a second form, ending in _one, for a count of 1."""
        text = (details.get("count") == 1 and self.texts.get(f"{label}_one")) or self.texts[label]
        return _PLACEHOLDER.sub(lambda found: str(details.get(found[1], found[0])), text) if details else text

    def name(self, english: str) -> str:
        """Translate a name, or each name in a phrase such as "Strength (Athletics)"."""
        if not self.names:
            return english
        parts = re.split(r"( or | ?\(|\)|, ?)", english)
        return "".join(f" {self('or')} " if part == " or " else self.names.get(fold(part), part) for part in parts)


@lru_cache(maxsize=None)
def english() -> dict[str, str]:
    data = (OWN_CONTENT / "labels" / "en.yaml").read_bytes()
    return dict(yaml.load(data, TEXT_LOADER))


@lru_cache(maxsize=None)
def labels_model() -> type[Model]:
    fields: dict[str, Any] = {
        f"label_{name}": (Prose | None, key(text, alias=name)) for name, text in english().items()
    }
    fields["names"] = dict[Name, Name], key("Skills, abilities, difficulties and the like.", {})
    return create_model("Labels", __base__=Model, **fields)


def labels_from(own: Model | None) -> Labels:
    typed = own.dict(by_alias=True, exclude_none=True) if own else {}
    names = {fold(name): word for name, word in typed.pop("names", {}).items()}
    # A translated plural must not fall back on the English singular.
    kept = {label: text for label, text in english().items() if label.removesuffix("_one") not in typed}
    return Labels(kept | typed, names)


def slips_in_labels(own: Model) -> Iterator[Remark]:
    for label, text in own.dict(by_alias=True, exclude_none=True, exclude={"names"}).items():
        needed = set(_PLACEHOLDER.findall(english()[label]))
        allowed = set(_PLACEHOLDER.findall(english().get(label.removesuffix("_one"), ""))) | needed
        if not needed <= set(_PLACEHOLDER.findall(text)) <= allowed:
            wanted = ", ".join(f"{{{name}}}" for name in sorted(needed)) or "nothing"
            yield Remark((label,), f"this label must have {wanted} in braces, as the English one has")
