title: Unringing the Bell
system: tiered
publish: true
tags: [ritual, urban]
level: 13
difficulty: hard
successes: 5
dc: 17
dc_rises: 1 per failure
spell_level: 7

goal: Gather the stroke of the funeral bell back into the bronze, before its echo reaches the queen.
read_aloud: |
  The great bell of Harrow Minster has never been wrong: whoever it tolls for is dead when the sound arrives. It has just
  tolled for the queen, who is nine. The dean has slowed the hour as far as she can. You can see the note, a ring of
  shivering air, crossing the rooftops at a walk.
notes: A stroke cannot be destroyed, only given another name. The regent pulled the rope.

approaches:
  - check: Arcana
    how: Bend the ring back on itself.
  - check: Performance
    how: Sing the same note backwards.
    on_failure: You cannot speak until dawn.
  - check: Athletics
    how: Force four tons of bronze back through its swing.
    on_failure: 4d10 thunder damage.
  - check: Perception
    how: Hunt down stray echoes in the alleys.
  - check: Religion
    how: Scrape her name from the bell’s lip, and cut another.
    role: mandatory
    max_successes: 1

on_success: The queen sneezes, and goes on with her lessons. The bell now holds one stroke, for the name that they cut.
on_failure: The queen dies, and does not stop. She is cold, polite and still on the throne, and she wants to know who rang.
