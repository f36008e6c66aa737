title: Nine Below
system: tiered
publish: true
tags: [rescue, underground]
party: lantern-company
difficulty: moderate
dc: 15
successes: 7
failures: none
rounds: 3
xp: hard
players_see: [successes, rounds, dc]

goal: Dig the night shift out of the salt mine before their air is gone.
read_aloud: |
  Nine lamps are missing from the rack. Someone is tapping on the pump pipe, far below: one tap for each of the living,
  as miners are taught. The foreman counts it twice. There are ten.
notes: A round is an hour. The tenth, walled up a century ago, is holding the roof. He is getting tired.

approaches:
  - check: Athletics
    how: Dig.
    on_failure: Gain a level of exhaustion.
  - check: Perception
    how: Follow the draught to an older shaft.
  - check: Acrobatics
    how: Worm through the fall with an air hose.
    successes: 2
    max_tries: 1
  - check: History
    how: Learn whose name was planed off the shift board.
  - check: Persuasion
    how: Turn a crowd of frantic families into a bucket chain.

outcomes:
  - successes: 7
    text: Ten come out. The tenth asks where the owner’s family lives now.
  - successes: 5-6
    text: Eight come out. The foreman’s daughter stayed to help hold the roof, and is still tapping.
  - successes: 0-4
    text: The tapping stops. At dusk nine people walk home, white with salt, and not breathing.
