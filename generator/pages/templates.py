"""Jinja, with the DM's templates searched before ours. They may come from a stranger, so they run in the sandbox."""

import traceback
from itertools import accumulate, combinations_with_replacement, pairwise
from pathlib import Path
from typing import Any, Sequence

from jinja2 import (
    ChoiceLoader,
    Environment,
    FileSystemBytecodeCache,
    FileSystemLoader,
    FunctionLoader,
    PrefixLoader,
    StrictUndefined,
    TemplateSyntaxError,
)
from jinja2.sandbox import ImmutableSandboxedEnvironment

from generator.content.labels import Labels
from generator.content.text_file import read_text
from generator.folder import Folder, files_under
from generator.locations import OWN_TEMPLATES, machine_cache
from generator.problems import BadFiles, Problem
from generator.views.masthead import Masthead
from generator.views.parts import Note

CHARACTERS_ACROSS = 126  # of reminders, on a full page


class Templates:
    def __init__(self, folder: Folder, masthead: Masthead, labels: Labels) -> None:
        self._folder = folder
        self.masthead, self.labels = masthead, labels
        self._overrides = {
            path.relative_to(base).as_posix(): path
            for base in folder.templates
            if base.resolve() != OWN_TEMPLATES
            for path in files_under(base)
            if folder.holds(path)
        }
        own = FileSystemLoader(OWN_TEMPLATES)
        # Our own templates need no sandbox, which takes a third of the time.
        environment = ImmutableSandboxedEnvironment if self._overrides else Environment
        self._jinja: Environment = environment(
            # An override can extend the template that it replaces, as "skillsheet/print/dm.html".
            loader=ChoiceLoader([FunctionLoader(self._override), own, PrefixLoader({"skillsheet": own})]),
            autoescape=lambda name: not (name or "").endswith(".css"),
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            bytecode_cache=FileSystemBytecodeCache(str(machine_cache("templates")), f"{environment.__name__}-%s"),
        )
        self._jinja.globals.update(t=labels, campaign=masthead)
        self._jinja.filters["columns"] = _columns

    @property
    def is_overridden(self) -> bool:
        return bool(self._overrides)

    def render(self, name: str, /, **values: Any) -> str:
        try:
            return self._jinja.get_template(name).render(values)
        except Exception as error:
            if not self._overrides or isinstance(error, BadFiles) or getattr(error, "errno", None):
                raise
            raise BadFiles(self._problem(error)) from None

    def files(self, below: str) -> dict[str, bytes]:
        """The files of a template folder as they are, by their names below it."""
        own = {path.relative_to(OWN_TEMPLATES).as_posix(): path for path in files_under(OWN_TEMPLATES / below)}
        return {
            name.removeprefix(f"{below}/"): path.read_bytes()
            for name, path in (own | self._overrides).items()
            if name.startswith(f"{below}/")
        }

    def _override(self, name: str) -> tuple[str, str, None] | None:
        path = self._overrides.get(name)
        return (read_text(path, self._folder.name_of(path)), str(path), None) if path else None

    def _problem(self, error: Exception) -> Problem:
        """Blame the innermost of the DM's templates."""
        places = [(Path(frame.filename), frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
        theirs = [place for place in places if place[0] in self._overrides.values()]
        path, line = theirs[-1] if theirs else (self._folder.root / "templates", 1)
        cause = error.message if isinstance(error, TemplateSyntaxError) else f"{type(error).__name__}: {error}"
        message = f"this template fails ({cause}); mend it, or delete it to use Skillsheet's own"
        return Problem(self._folder.name_of(path), line or 1, "error", message)


def _columns(notes: Sequence[Note], count: int) -> list[Sequence[Note]]:
    """Deal notes, in order, into columns of about one height. CSS columns take many times as long to lay out."""
    line = CHARACTERS_ACROSS // count
    tops = [0, *accumulate((len(note.title) + len(note.text)) // line + 1.2 for note in notes)]

    def tallest(cuts: tuple[int, ...]) -> float:
        return max(tops[end] - tops[start] for start, end in pairwise((0, *cuts, len(notes))))

    # Among equals, the earlier columns are the fuller.
    cuts = min(reversed(list(combinations_with_replacement(range(len(notes) + 1), count - 1))), key=tallest)
    return [notes[start:end] for start, end in pairwise((0, *cuts, len(notes)))]
