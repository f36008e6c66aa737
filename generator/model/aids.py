"""What the players may call on besides their own rolls: people, spells and items."""

from generator.model.base import Model, key
from generator.model.scalars import Bonus, Count, Keyword, ListedName, Name, Prose


class Gift(Keyword):
    ADVANTAGE = "advantage"
    FREE_SUCCESS = SUCCESS = AUTOMATIC_SUCCESS = "free success"
    CANCELLED_FAILURE = CANCELED_FAILURE = CANCEL_FAILURE = NEGATE_FAILURE = "cancelled failure"


class ItemKind(Keyword):
    DAILY = LIMITED = CHARGES = "daily"
    UNLIMITED = INFINITE = PERMANENT = "unlimited"
    CONSUMABLE = "consumable"


class Aid(Model):
    shorthand = ("name", "how")

    name: Name = key("Who or what helps.", ...)
    gives: Gift | None = key("advantage, free success or cancelled failure.")
    skills: list[ListedName] = key("The checks that it helps with. Each has its own boxes.", [], "skill")
    uses: Count = key("How many boxes, for each skill.", 1)
    how: Prose | None = key("What it looks like in the story.", None, "note", "notes")


class MagicItem(Aid):
    kind: ItemKind | None = key("daily (counts as a spell), unlimited or consumable.")
    bonus: Bonus | None = key("Added to all of one character's rolls, in place of a free success.")
