"""One YAML file, read into its model, with a way back from a key to its line."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, Iterable, Iterator

from pydantic import ValidationError

from generator.content.text_file import read_text
from generator.content.yaml_tree import parse_yaml
from generator.model.base import AnyModel, Model, model_in, spellings
from generator.model.words import fold
from generator.problems import BadFiles, KeyPath, Problem, Remark


@dataclass(frozen=True)
class Document(Generic[AnyModel]):
    path: Path
    name: str
    tree: Any
    model: AnyModel  # where there are errors, what is left without the keys at fault
    problems: list[Problem]
    damaged: frozenset[str]  # the top-level keys at fault

    def located(self, remarks: Iterable[Remark]) -> list[Problem]:
        return [
            Problem(self.name, _line(self.tree, type(self.model), remark.path), remark.severity, remark.message)
            for remark in remarks
        ]


def read_document(path: Path, name: str, model: type[AnyModel]) -> Document[AnyModel]:
    """Raises BadFiles where no model can be had at all."""
    tree, problems = parse_yaml(read_text(path, name), name)
    return document_from(path, name, tree, model, problems)


def document_from(
    path: Path, name: str, tree: Any, model: type[AnyModel], problems: list[Problem]
) -> Document[AnyModel]:
    unread = frozenset(map(model.key_meant, getattr(tree, "unread", ())))
    try:
        return Document(path, name, tree, model.validate(tree), problems, unread)
    except ValidationError as error:
        faults = error.errors()
        problems += [
            Problem(name, _line(tree, model, fault["loc"]), "error", _worded(fault))
            for fault in faults
            if not (unread and fault["type"] == "value_error.missing")
        ]
    except ValueError as error:
        raise BadFiles(*problems, Problem(name, getattr(tree, "line", 1), "error", str(error))) from None
    # Go on with the sound part, so that its own problems are found in the same run.
    damaged = unread | {model.key_meant(str(fault["loc"][0])) for fault in faults}
    try:
        sound = _without(tree, model, [fault["loc"] for fault in faults])
        return Document(path, name, sound, model.validate(sound), problems, damaged)
    except ValueError:
        raise BadFiles(*problems) from None


def _worded(fault: Any) -> str:
    key = next((step for step in reversed(fault["loc"]) if isinstance(step, str) and step != "__key__"), "")
    if fault["type"] == "value_error.missing":
        follows_an_item = any(isinstance(step, int) and step > 0 for step in fault["loc"][-2:])
        return (
            f'"{key}" is missing or empty; add it'
            + follows_an_item * ", or remove this dash if it belongs to the item above"
        )
    if fault["type"] == "type_error.none.not_allowed":
        return f'"{key}" has no value; give it one, or remove it'
    return str(fault["msg"]) if fault["msg"].startswith("unknown key ") else f"{key}: {fault['msg']}"


def _without(tree: Any, model: type[Model], faults: list[KeyPath]) -> Any:
    if not isinstance(tree, dict):
        raise ValueError
    sound: dict[str, Any] = {"title": "?"} if "title" in model.__fields__ else {}
    for typed, value in tree.items():
        field = spellings(model).get(fold(typed))
        below = [fault[1:2] for fault in faults if field and fault[0] in (typed, field.alias)]
        if field and not below:
            sound.pop(field.alias, None)
            sound[typed] = value
        elif field and isinstance(value, list) and () not in below:
            sound[typed] = [item for index, item in enumerate(value) if (index,) not in below]
    return sound


def _line(tree: Any, model: type[Model] | None, path: KeyPath) -> int:
    """The line of the deepest part of the path that the file really has. Short forms have fewer parts."""
    line, node = getattr(tree, "line", 1), tree
    for step in path:
        field = spellings(model).get(fold(step)) if model and isinstance(step, str) else None
        for place, child in _children(node, step, model, field):
            line, node = getattr(place, "line", line), child
            break
        if field:
            model = model_in(field)
    return int(line)


def _children(node: Any, step: str | int, model: type[Model] | None, field: Any) -> Iterator[tuple[Any, Any]]:
    if isinstance(step, int):
        if isinstance(node, list):
            yield from ((item, item) for item in node[step : step + 1])
        elif isinstance(node, dict) and model and model.has_only_names(node):
            yield from ((name, {name: node[name]}) for name in list(node)[step : step + 1])
    elif isinstance(node, dict):
        yield from ((name, child) for name, child in node.items() if name == step)
        for name, child in node.items():
            if fold(name) == fold(step) or (model and field and spellings(model).get(fold(name)) is field):
                yield name, child
        if model and model.is_pair(node):
            yield from _children(next(iter(node.values())), step, model, field)
