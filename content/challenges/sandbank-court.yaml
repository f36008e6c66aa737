title: The Court at Low Water
system: five-lengths
tags: [negotiation, trial, river]
level: 5
difficulty: short
rounds: 3
players_see: [successes, rounds]

goal: Win the waterfront back for the dockers before the tide ends the hearing.
read_aloud: |
  By old law, a quarrel about the river is tried in it. Three judges sit on a sandbank, on very tall chairs. Your own
  bench is a good deal lower. “The court will rise,” says the usher, “when the water does.”
notes: Crake need only waste time. Each round the tide climbs, to ankles, then belts, then chins.

approaches:
  - check: History or Investigation
    how: Match the charter to its counterpart, tooth for tooth.
    role: mandatory
    max_successes: 1
  - check: Persuasion
    how: Call the ferrywoman, and say Col’s name.
    role: preferred
    max_successes: 2
  - check: Insight
    how: Ask Archivist Pell the one question that she hopes for.
    successes: 2
    max_tries: 1
  - check: Athletics
    how: Hoist the Great Weight, and show that it is hollow.
    role: preferred
    max_successes: 1
  - check: Intimidation
    how: Cut short Crake’s lawyer, who has begun on the history of sand.

boons: The dockers take up your words as a chant, from forty boats.
banes: An exhibit floats away.

on_success: The waterfront is the guild’s. Crake is left on the bench to think it over, and offers names for a boat.
on_failure: Adjourned for a year. That night the dockers chain the harbour shut, and ask the party to hold the chain.
