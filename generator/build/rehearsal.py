"""Trying a DM's own templates on their whole folder, without writing anything."""

from generator.build.options import Options
from generator.build.survey import Unit, survey
from generator.build.tasks import Run, workshop
from generator.folder import Folder
from generator.locations import OWN_TEMPLATES
from generator.problems import Problem, has_errors


def rehearse(folder: Folder) -> list[Problem]:
    if all(base.resolve() == OWN_TEMPLATES for base in folder.templates):
        return []
    found = survey(folder, Options())
    shop = workshop(Run(folder, Options(), found.printing, ""))
    records = {str(unit): shop.make(unit).record for unit in (Unit("reference"), *found.sources)}
    problems = [problem for record in records.values() for problem in record.problems]
    if has_errors(problems):
        return problems
    return shop.make(Unit("index"), {unit: record.listings for unit, record in records.items()}).record.problems
