title: The Great Weight
system: tiered
tags: [heist, river]
level: 5
difficulty: moderate
dc: 15
players_see: []

goal: Steal the town’s standard weight, and leave nobody the wiser until morning.
read_aloud: |
  The Great Weight of Sallow Quay sits in one pan of a balance as tall as a house. In the other pan, in a nest of
  blankets, sleeps a very small watchman. They are perfectly level.
notes: |
  Lift the Weight and the watchman drops six feet. It is hollow: Crake has been selling short by it for twenty years.
  His father hid the charter’s sealed counterpart inside, not daring to burn a thing that he had sworn on.

images:
  - file: weigh-house.png
    caption: The weigh-house, as a porter remembers it
    players: yes

stages:
  - title: Getting in
    successes: 2
    dc: 14
    approaches:
      - check: Thieves' tools
        how: The street door has three locks, and only one is real.
      - check: Athletics
        how: Climb the crane, and come in by the hoist door.
      - check: Deception
        how: Have yourselves delivered, as four casks of herring.
      - check: Col’s key
        automatic: success
        max_successes: 1
        how: If they won it at the ferry, it opens the water gate.
        cost: The key sticks fast in the lock.
  - title: The swap
    successes: 3
    read_aloud: The beam creaks. The watchman smacks his lips, and says quite clearly, “Not the blue one, Mother.”
    notes: Ask what they put in the pan. The smallest character is about right, and must then be got out too.
    approaches:
      - check: Investigation or Medicine
        name: Reckoning
        how: Judge the sleeper’s weight by eye. He is a stone lighter than the Weight claims to be.
        max_successes: 1
      - check: Sleight of Hand
        how: Pour in grain exactly as fast as the Weight comes off.
        role: preferred
        unlocked_by: Reckoning
      - check: Athletics
        how: Hang from the beam, and hold it level.
      - check: Performance
        how: Hum him back to sleep.
        role: recovery
        max_tries: 1
  - title: Getting out
    successes: 1
    approaches:
      - check: Stealth
        how: Carry it between you, past the kennel. It rings if it touches anything.
        group: yes
      - check: Animal Handling
        dc: +2
        how: Buy the mastiff’s silence.

magic_items:
  - name: Immovable rod
    kind: unlimited
    gives: free success
    how: Set it under the watchman’s pan.
  - name: Wand of secrets
    kind: daily
    gives: advantage
    how: It points at the plug in the Weight’s base.

consequences:
  - at: 1
    text: The watchman rolls over. One arm now dangles beside the alarm bell.
  - at: 2
    text: A clerk lets herself into the counting room, to cook the books by candlelight.

outcomes:
  - failures: 0-1
    text: Nobody knows. Crake will walk into court smiling, and the party’s first check there has advantage.
  - failures: 2
    text: They have the Weight, but the clerk saw a face. Her silence costs 100 gp, or a new job.
  - failures: 3
    text: The Weight falls and splits, and the counterpart rolls out before witnesses. They go to court in irons.
