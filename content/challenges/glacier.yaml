title: The Bride in the Ice
system: tiered
publish: true
tags: [journey, wilderness]
party: old-hands
chance: 65%
successes: 6
duration: 6 days

goal: Bring old Tobit Marl over the glacier alive, in time to see it give back his bride.
read_aloud: |
  She fell into a crevasse on the way to their wedding, sixty years ago. Every summer since, he has measured how far the
  ice has moved. Now he puts a page of sums on your table, and a purse on top of it. “Thursday,” he says. “At the far
  end. I shall need carrying for some of it.”
notes: |
  His sums are right. Anneke wears a ring that was charmed to keep her “until the wedding”, and it has. She is
  twenty-two, and alive, and she was running away when she fell. Tobit has always known. He wants to say sorry.

approaches:
  - check: Survival or Nature
    how: Read the snow for bridges that will bear a sledge.
  - check: Athletics
    how: Haul the sledge, with Tobit on it giving advice.
  - check: Medicine
    how: Keep an old heart going in thin air.
    role: mandatory
  - check: Investigation
    how: Find his marker poles, sixty years of them, and correct the course.
  - check: Persuasion or Insight
    how: Learn why he has packed no wedding clothes.
    max_successes: 1
  - check: Endurance
    how: March all night, ahead of a storm.
    group: yes
    max_tries: 1

npc_help:
  - name: Tobit
    gives: cancelled failure
    skills: [Survival, Nature]
    how: “Not that way. That way is where I lost the mule.”
spells:
  - name: Tiny hut
    gives: advantage
    uses: 2
    how: One warm night is worth a great deal.
magic_items:
  - name: Boots of the winterlands
    kind: unlimited
    bonus: +1
  - name: Potion of vitality
    kind: consumable
    gives: free success
    how: For one afternoon Tobit walks in front, singing.

added_goals:
  - Get there before her brother’s grandsons, who have spent her inheritance.

complications:
  die: d6
  when: After each failure.
  table:
    - roll: 1-2
      text: White-out. When it lifts, there is one more set of tracks than there should be.
    - roll: 3-4
      text: The food sledge slides into a crevasse. Tobit reckons that they can have it back in forty years.
    - roll: 5
      text: A frost giant is cutting ice for her cellar, and has her eye on the block with the girl in it.
    - roll: 6
      text: Tobit slips away in the night, to spare them the load. He has gone 200 yards.

on_success: The ice opens at noon. He says what he came to say, and gives her the deeds to his farm and a good horse.
on_failure: They arrive on Saturday, with Tobit’s last letter. Small wet footprints lead away towards the giants’ country.
