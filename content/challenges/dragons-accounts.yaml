title: One Coin Short
system: party-scaled
publish: true
tags: [research, dragon]
level: 15
pace: downtime
difficulty: very easy
checks: average
situation: {time: usual, information: less, resources: more}
raise: {dc: 1, successes: 1}
duration: 4 weeks
check_every: 4 days
xp: 2000

goal: Find out what became of one copper penny, before the dragon who lost it burns the province to sift the ash.
read_aloud: |
  “Eleven million, four hundred and six thousand and twelve,” says the dragon. She has brought her ledgers, in nine
  wagons, and she has not slept. “It should be thirteen. I am told that you are reasonable people. You have a month.”
notes: |
  Nobody stole it. Forty years ago, in human shape, she put it in a beggar’s bowl, and was so ashamed that she had the
  memory cut out. The beggar bought an onion, then a barrow, and now owns the royal bank.

approaches:
  - check: Investigation
    how: Audit six centuries of ledgers. One page is in a shakier hand.
    role: preferred
    max_successes: 2
  - check: Arcana or Medicine
    how: Find the neat scar in her memory.
  - check: Athletics or Perception
    how: Recount the hoard, with a shovel.
  - check: Persuasion or Intimidation
    how: Interview every great thief alive. All claim to have done it.
  - check: History
    dc: easy
    how: Ask why the bank’s crest is a penny with a tooth mark.
    max_successes: 1

consequences:
  - at: every other
    text: She burns one village, by way of a sample. She lets the people leave first.

on_success: They have the truth, and must choose how to tell her. The banker has long wanted to say thank you.
on_failure: She smells the penny in the bank’s vault, and lands on the roof. By noon the crown cannot pay its army.
