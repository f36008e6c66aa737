title: The Sinking Archive
system: tiered
publish: true
tags: [escape, urban]
level: 5
difficulty: moderate
successes: 5

goal: Carry the founding charter out before the river takes the vault.
read_aloud: |
  Black water slides under the door and lifts the lowest shelf of ledgers like a row of little boats. Somewhere below
  you, a sluice gate is screaming. The charter is in the iron cage at the far end of the stacks.
notes: Archivist Pell opened the sluice. The charter proves that her patron’s family never owned the docks.

approaches:
  - check: Athletics
    how: Wade against the current, or bend the bars of the cage.
  - check: Investigation
    dc: -2
    how: Work out the catalogue, and go straight to the right drawer.
    max_successes: 1
  - check: Arcana
    dc: 17
    how: Coax one last surge out of the pumping ward.
    on_failure: 1d6 lightning damage.
  - check: Thieves' tools
    how: Pick the cage’s lock by feel, under water.
  - check: Persuasion or Intimidation
    how: Get the night clerk off his cupboard to show the way.

benefits:
  - at: midpoint
    text: They find the dry stair, and Pell’s wet footprints on it.
consequences:
  - at: 1
    text: The lamps go out.
  - at: 2
    text: The water is chest deep. Anyone in heavy armour has disadvantage.

on_success: The charter is dry and legible, and names the dockers’ guild as owner of the waterfront.
on_failure: The party washes up downstream with half the charter. Pell’s patron is dredging for the other half.
