title: Which Goose Is the Duke?
system: party-scaled
tags: [ritual, geese]
level: 3
pace: in-media-res
difficulty: hard
checks: easy

goal: Pick out the duke and turn him back, before the noon bell calls him to his oath.
read_aloud: |
  Three geese stand in a ring of flour. The witch has the book open, and enough of the ointment for one. “It will make a
  duke of whichever you choose,” she says. “So do be sure.”
notes: |
  The haughty one and the greedy one are geese. The duke is the quiet one who lets the others drink first: the lesson
  took. He has never been so happy, and is trying not to be picked.

approaches:
  - check: Insight or Perception
    name: The tell
    how: Read out the chancellor’s new taxes, and see who flinches.
    role: mandatory
    max_successes: 1
  - check: Persuasion
    how: Tell him who will suffer if he stays a goose.
    role: preferred
    unlocked_by: The tell
  - check: Arcana or Nature
    how: Read the spell backwards, honks included.
  - check: Athletics
    how: Hold the door against the chancellor’s guards.
  - check: Sleight of Hand
    how: Get ointment on a goose that does not want it.

consequences:
  - at: 1
    text: The ointment splashes. Whoever failed has webbed feet until spring.

on_success: The duke takes his oath in a tablecloth. He is a better man, and grants the party a mill and its pond.
on_failure: |
  A goose is now the duke. It has the chancellor in the moat by teatime, and is wildly popular. The real duke follows
  the party home. In a month, the goose declares war.
