"""The model that every file is made of: forgiving about spelling, strict about meaning."""

import re
from functools import lru_cache
from typing import Any, ClassVar, Iterator, TypeVar

from pydantic import BaseModel, Extra, Field, MissingError, ValidationError
from pydantic.error_wrappers import ErrorWrapper
from pydantic.fields import SHAPE_DICT, SHAPE_LIST, ModelField

from generator import limits
from generator.model.scalars import ListedName, Prose
from generator.model.words import fold, nearest, quoted, unknown
from generator.problems import KeyPath

AnyModel = TypeVar("AnyModel", bound="Model")
# A comma in brackets, in 1,000, or before a DC that stands alone, is part of its item.
_BETWEEN_ITEMS = re.compile(r"[,;，、；](?![^(]{0,80}\)|(?<=\d,)\d{3}| ?DC ?\d+ ?(?:[,;]|$))(?: (?:or|and) )?", re.I)
_BULLET = re.compile(r"^(?:[•–—] ?|\d\d?[.)] )")


def key(about: str, default: Any = None, *also: str, **more: Any) -> Any:
    """A key, with the line that editors show for it and its other names."""
    return Field(default, description=about, also=also, **more)


class Model(BaseModel):
    # A bare value stands for the first of these keys, and "Fireball: burns them" for both.
    shorthand: ClassVar[tuple[str, ...]] = ()
    # What to write in place of a key that people expect, and that is not one of ours.
    instead: ClassVar[dict[str, str]] = {}

    class Config:
        extra = Extra.forbid
        allow_mutation = False

    @classmethod
    def validate(cls: type[AnyModel], value: Any) -> AnyModel:
        typed = cls.written_out(value)
        if not isinstance(typed, dict):
            example = next(iter(cls.__fields__.values())).alias
            raise ValueError(f'this needs keys, such as "{example}: ...", with a space after each colon')
        if len(typed) > len(cls.__fields__) + limits.LIST_ITEMS:
            raise ValueError(f"this has {len(typed):,} keys, far more than there are; is it the right kind of file?")
        values: dict[str, Any] = {}
        errors: list[Any] = []
        seen: dict[str, str] = {}
        for name, item in typed.items():
            try:
                field = cls._field_for(name, seen)
                if not _is_blank(item, field):
                    values[field.alias] = _shaped(item, field)
            except ValueError as error:
                errors.append(ErrorWrapper(error, name))
        try:
            model = cls(**values)
        except ValidationError as error:
            # A key that is there, but misspelt or misshapen, is not also missing.
            explained = {cls.key_meant(str(wrapper.loc_tuple()[0])) for wrapper in errors}
            errors += [raw for raw in error.raw_errors if not _misses(raw, explained)]
        if errors:
            raise ValidationError(errors, cls)
        return model

    @classmethod
    def key_names(cls) -> list[str]:
        return [field.alias for field in cls.__fields__.values()]

    @classmethod
    def key_meant(cls, typed: str) -> str:
        """The usual name of the key, however it is spelt or misspelt."""
        ours = spellings(cls)
        name = fold(typed) if fold(typed) in ours else nearest(typed, ours)
        return ours[name].alias if name else typed

    @classmethod
    def written_out(cls, value: Any) -> Any:
        """The keys that a short form stands for."""
        if cls.shorthand and isinstance(value, str):
            return {cls.shorthand[0]: value}
        if isinstance(value, dict) and len(value) > 1:
            # "- Athletics:" may head its own keys without indenting them further.
            (first, nothing), *others = value.items()
            if nothing is None and cls.has_only_names({first: None}) and not cls.has_only_names(dict(others)):
                return cls._headed(first, dict(others))
        if not cls.is_pair(value):
            return value
        ((first, rest),) = value.items()
        if isinstance(rest, dict):
            return cls._headed(first, rest)
        return dict(zip(cls.shorthand, (first, rest)))

    @classmethod
    def _headed(cls, heading: str, keys: dict[str, Any]) -> dict[str, Any]:
        """The heading is the first key's value, or the name where that key is there too."""
        first = cls.shorthand[0]
        taken = {field.alias for name in keys if (field := spellings(cls).get(fold(name)))}
        for place in (first, "name"):
            if place in cls.__fields__ and place not in taken:
                return {place: heading, **keys}
        raise ValueError(f'{quoted(heading)} and "{first}" say the same thing here; keep one')

    @classmethod
    def is_pair(cls, value: Any) -> bool:
        return isinstance(value, dict) and len(value) == 1 and cls.has_only_names(value)

    @classmethod
    def has_only_names(cls, mapping: dict[str, Any]) -> bool:
        """Whether the mapping's keys are the user's own names, and none is a key of ours or a slip for one."""
        ours = spellings(cls)
        return len(cls.shorthand) > 1 and not any(
            fold(name) in cls.instead or nearest(name, ours, 0.8) for name in mapping
        )

    @classmethod
    def _field_for(cls, name: str, seen: dict[str, str]) -> ModelField:
        field = spellings(cls).get(fold(name))
        if field is None:
            if advice := cls.instead.get(fold(name)):
                raise ValueError(f"unknown key {quoted(name)}; {advice}")
            guess = nearest(name, spellings(cls))
            raise ValueError(unknown("key", name, [guess.replace(" ", "_")] if guess else cls.key_names()))
        if seen.setdefault(field.name, name) != name:
            raise ValueError(f'this is another name for "{seen[field.name]}", which is there too; keep one')
        return field


@lru_cache(maxsize=None)
def spellings(model: type[Model]) -> dict[str, ModelField]:
    """Each field, under the folded form of each of its names."""
    return {
        fold(name): field
        for field in model.__fields__.values()
        for name in (field.alias, *field.field_info.extra.get("also", ()))
    }


def model_in(field: ModelField) -> type[Model] | None:
    """The model that the field holds, alone or in a list or mapping."""
    return field.type_ if isinstance(field.type_, type) and issubclass(field.type_, Model) else None


def prose_in(value: object, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Prose]]:
    """Every piece of the user's own text in a model, with its place."""
    if isinstance(value, Prose):
        yield path, value
    elif isinstance(value, (Model, dict, list)):
        parts: Any = enumerate(value) if isinstance(value, list) else dict(value).items()
        for step, part in parts:
            yield from prose_in(part, (*path, step))


def _misses(error: Any, keys: set[str]) -> bool:
    return isinstance(getattr(error, "exc", None), MissingError) and error.loc_tuple()[0] in keys


def _is_blank(value: Any, field: ModelField) -> bool:
    """An empty list is a value of its own, but for a key such as "complications" that holds one table."""
    return value is None or (value == [] and field.allow_none and model_in(field) is not None)


def _shaped(value: Any, field: ModelField) -> Any:
    if field.shape == SHAPE_DICT and not isinstance(value, dict):
        raise ValueError('this needs "name: value" on each line below it, with a space after each colon')
    if field.shape == SHAPE_LIST and not isinstance(value, list):
        value = _as_list(value, field)
    most = field.field_info.extra.get("most", limits.LIST_ITEMS)
    if field.shape in (SHAPE_LIST, SHAPE_DICT) and len(value) > most:
        raise ValueError(f"this has {len(value):,} items, and the limit is {most:,}; use fewer")
    return value


def _as_list(value: Any, field: ModelField) -> list[Any]:
    model = model_in(field)
    if isinstance(value, dict) and model and model.has_only_names(value):
        return [{name: item} for name, item in value.items()]
    commas = field.type_ is ListedName or field.field_info.extra.get("commas")
    return _items_in(value) if isinstance(value, str) and commas else [value]


def _items_in(text: str) -> list[str]:
    """A list typed without dashes: with commas, or with a line for each item."""
    whole = Prose.read(text)
    rows = list(getattr(text, "rows", ())) or whole.split("\n")
    pieces = [[row] if re.search(r":| [–—-] ", row) else _BETWEEN_ITEMS.split(row) for row in rows]
    if any(len(row) > 1 for row in pieces) and any(row[-1].strip() for row in pieces[:-1]):
        raise ValueError("a line break here may or may not end an item; end each line but the last with a comma")
    return [name for row in pieces for piece in row if (name := _BULLET.sub("", piece.strip()))]
