title: The River Has Moved
system: ilisara
publish: true
tags: [negotiation, rural]
difficulty: hard
other_skills: no
players_see: [successes, approaches]

goal: Make peace between two villages before the barley is ripe enough to fight over.
read_aloud: |
  The treaty says that the border is the river. Last night the river jumped its bank, and now Nether Ash has all of Over
  Ash’s barley, and Over Ash has all of Nether Ash’s dead. Both sides have come to the talks straight from sharpening
  their scythes.
notes: |
  The two reeves’ children dug the cut, so that their houses would be on one bank and they could lawfully marry.

approaches:
  - check: Diplomacy
    how: Trade sheaves for visits to the graves.
  - check: Sense Motive
    dc: 15
    how: Notice the two young people who are both hiding their hands.
    max_successes: 1
  - check: Charm
    dc: 15
    how: Propose that field and graveyard go to the couple.
    unlocked_by: Sense Motive
    max_successes: 1
  - check: Lore or Survival
    how: Show that the river has done this before, and that each village began as the other.
  - check: Athletics
    role: helper
    dc: 15
    how: Out-mow the loudest man there. The next speaker has advantage.

on_success: One harvest, one wedding and one village, called Ash. The party may name the bridge.
on_failure: Both sides dig by night to move the river further. By morning it is heading for the baron’s cellars.
