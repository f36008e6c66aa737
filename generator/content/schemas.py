"""JSON Schemas for editors, made from the models. They accept every spelling and short form that we do."""

from typing import Any

from pydantic.fields import SHAPE_DICT, SHAPE_LIST, ModelField

from generator.content.labels import labels_model
from generator.model.base import Model, model_in, spellings
from generator.model.campaign import Campaign
from generator.model.challenge import Challenge
from generator.model.module import Module
from generator.model.party import Party
from generator.model.scalars import Sentence
from generator.model.system import System

Schema = dict[str, Any]
_SCALAR = ["string", "number", "boolean", "null"]


def all_schemas() -> dict[str, Schema]:
    models: dict[str, type[Model]] = {
        "challenge": Challenge,
        "party": Party,
        "module": Module,
        "campaign": Campaign,
        "rules": System,
    }
    return {name: _file_schema(name, model) for name, model in (*models.items(), ("labels", labels_model()))}


def _file_schema(name: str, model: type[Model]) -> Schema:
    definitions: Schema = {}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"Skillsheet {name}",
        "anyOf": [_model_schema(model, definitions), {"type": "null"}],
        "definitions": definitions,
    }


def _model_schema(model: type[Model], definitions: Schema) -> Schema:
    if model.__name__ not in definitions:
        properties = {field.alias: _field_schema(field, definitions) for field in model.__fields__.values()}
        place = f"#/definitions/{model.__name__}/anyOf/0/properties/"
        patterns = {_any_spelling(name): {"$ref": place + field.alias} for name, field in spellings(model).items()}
        written_out: Schema = {
            "type": "object",
            "properties": properties,
            "patternProperties": {**patterns, "^<<$": {"description": "Merges an alias."}},
            # An empty key of the user's own may head the others, as in "- Athletics:".
            "additionalProperties": {"type": "null"} if len(model.shorthand) > 1 else False,
        }
        definitions[model.__name__] = {"anyOf": [written_out, *_short_forms(model, list(patterns), place)]}
    return {"$ref": f"#/definitions/{model.__name__}"}


def _short_forms(model: type[Model], key_patterns: list[str], place: str) -> list[Schema]:
    """A bare value, a bare list, or keys that are the user's own names."""
    forms: list[Schema] = []
    if model.shorthand or _overrides(model, "written_out"):
        forms.append({"type": _SCALAR})
    if isinstance(bare_list := model.written_out([]), dict):
        forms.append({"allOf": [{"type": "array"}, {"$ref": place + next(iter(bare_list))}]})
    if len(model.shorthand) > 1 or _overrides(model, "has_only_names"):
        forms.append({"type": "object", "propertyNames": {"not": {"pattern": "|".join(key_patterns)}}})
    return forms


def _overrides(model: type[Model], method: str) -> bool:
    return getattr(model, method).__func__ is not getattr(Model, method).__func__


def _field_schema(field: ModelField, definitions: Schema) -> Schema:
    model = model_in(field)
    one: Schema
    if model:
        one = {"anyOf": [_model_schema(model, definitions), {"type": "null"}]}
    else:
        examples = field.type_.suggestions()
        types = _SCALAR + ["array"] * (field.name == "check") + ["object"] * (field.type_ is Sentence)
        one = {"type": types, **({"examples": examples} if examples else {})}
    if field.shape == SHAPE_LIST:
        one = {"anyOf": [{"type": "array", "items": one}, one]}
    elif field.shape == SHAPE_DICT:
        one = {"type": ["object", "null"], "additionalProperties": one}
    return {"description": field.field_info.description, **one}


def _any_spelling(folded: str) -> str:
    """JSON Schema's patterns have no flag for letter case."""
    words = ["".join(f"[{letter}{letter.upper()}]" for letter in word) for word in folded.split()]
    return "^" + r"[\s_\u2010-\u2015-]+".join(words) + r"\s*$"
