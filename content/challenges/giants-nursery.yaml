title: Out of the Toy Box
system: ilisara
publish: true
tags: [escape, stealth]
difficulty: standard
successes: 4

goal: Get out of the giant’s nursery tonight. Tomorrow is bath day, and she holds her dolls under for a long time.
read_aloud: |
  She has dressed you in bonnets and put you to bed in a drawer. Now the candle is out, and her breathing stirs the
  curtains. The door is sixty yards away. Beside you, a knight in a pinafore whispers, “Mind the cat. I’ve been here
  since lambing.”
notes: The child, Hob, is only pretending to sleep. She is lonely, and wants to see where her dolls go at night.

approaches:
  - check: Stealth
    how: Cross the open floor, from slipper to slipper.
    group: yes
    max_successes: 1
  - check: Climb
    how: Let yourselves down on a skein of her knitting.
  - check: Craft
    how: Wind up the tin horse, and aim it away from the door.
    max_successes: 1
  - check: Perform or Bluff
    how: She stirs. Go limp, and smile.
  - check: Hide
    modifier: -5
    how: Lose the cat, once it has seen you.

npc_help:
  - name: Sir Aldous, in the pinafore
    gives: advantage
    skills: [Stealth, Climb]
    how: He knows every board that creaks.

consequences:
  - at: 1
    text: The cat opens one eye, as wide as a shield.
  - at: 2
    text: The music box starts to play.

on_success: They are out by the mousehole, with Sir Aldous and a thimble worth 200 gold pieces.
on_failure: A hand comes down. “I’ll let you go,” Hob whispers, “if I can come too.” She is six, and fourteen feet tall.
