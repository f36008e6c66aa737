title: Four Hundred Geese
system: party-scaled
publish: true
tags: [journey, geese]
level: 3
pace: downtime
difficulty: very easy
checks: average
situation: {time: less, resources: more}
duration: 5 days

goal: Walk four hundred geese to Stubble Fair, and lose none. One of them is the duke.
read_aloud: |
  “It was meant to be a lesson in humility,” says the witch. “Then somebody left the gate open.” She can undo it at the
  fair, where her sister has the book. Four hundred geese look up at you. Every one of them seems born to rule.
notes: The chancellor left the gate open. If the duke misses Saturday’s oath, the chancellor rules in his place.

approaches:
  - check: Animal Handling
    how: Find the goose that the others follow, and bribe her.
    role: preferred
    max_successes: 1
  - check: Survival
    how: Pick a road with water every night, and no foxes.
  - check: Athletics
    how: Carry the footsore, six at a time.
  - check: Persuasion or Deception
    how: Get past a tollgate that charges by the leg.
  - check: Investigation
    dc: easy
    how: Devise a way to count geese.
    max_successes: 1

benefits:
  - at: midpoint
    text: One goose will not eat until the others have bowed. So will two more, by evening.
consequences:
  - at: every
    text: A dozen take to a millpond. Someone must go in, and is bitten.

on_success: All four hundred reach the fair on Friday night, with time to sleep.
on_failure: They arrive on Saturday, exhausted, with four hundred and six.
