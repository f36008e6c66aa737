"""Trying a DM's own templates on their whole folder, without writing anything."""

from generator.build.options import Options
from generator.build.survey import Unit, survey
from generator.build.tasks import Run, workshop
from generator.folder import Folder
from generator.locations import OWN_TEMPLATES
from generator.paper.press import make_pdf
from generator.problems import BadFiles, Problem, Stop, has_errors


def rehearse(folder: Folder) -> list[Problem]:
    if all(base.resolve() == OWN_TEMPLATES for base in folder.templates):
        return []
    found = survey(folder, Options())
    shop = workshop(Run(folder, Options(), found.printing, ""))
    made = {str(unit): shop.make(unit) for unit in (Unit("reference"), *found.sources)}
    problems = [problem for one in made.values() for problem in one.record.problems]
    if has_errors(problems):
        return problems
    # One PDF of each kind shows whether the templates ask for files that they cannot have.
    orders = [order for one in made.values() for order in one.orders]
    samples = {_kind_of(order.paths[0]): order for order in orders}
    try:
        for order in samples.values():
            make_pdf(order.job, order.source)
    except BadFiles as error:
        return list(error.problems)
    except Stop:  # without Pango
        pass
    return shop.make(Unit("index"), {unit: one.record.listings for unit, one in made.items()}).record.problems


def _kind_of(path: str) -> str:
    """Such as "rules", or "card.pdf"."""
    folder = path.split("/")[1]
    return path.rpartition("-")[2] if folder == "pdf" else folder
