---
title: No
dc: 16
complexity: 5
failures: 5
xp: 1,200 XP
publish: Yes
players_see: successes, DC, skills
goal: >
  Clear the ferryman's name
  before the tide turns.
approaches:
  - Bluff, Diplomacy, or Intimidate
  - Nature (DC 10): the weed on the body grows only upriver
  - Dex check
npc help:
  - name: Widow Aldous
    skills: Persuasion, Insight
    gives: advantage
outcomes:
  - successes: 0-2
    text: He hangs.
  - successes: 3-4
    text: He is banished.
  - successes: 5
    text: He walks free.
notes: |
  | Witness | Knows |
  |---|---|
  | Miller | The hour |
  | Reeve | The motive |
