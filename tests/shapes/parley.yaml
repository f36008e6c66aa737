title: A Word with the Duke
Level: Level 6
Difficulty: Medium
players see: []
read aloud: |
  "You have until the candle gutters," says the duke.

  Nobody offers you a chair.
notes: He fears his brother more than any army.
approaches:
  - skill: Diplomacy
    note: Appeal to his oath.
  - skill: History
    name: The old treaty
    max successes: 1
    on success: He admits the debt.
  - skill: Intimidate
    automatic: failure
    on failure: Guards step closer.
  - skill: CHA (Deception)
    unlocked by: the old treaty
    role: advantage
    note: Claim that the brother has already signed.
  - skill: WIS(Insight)
    role: helper
    note: The next speaker gains +2.
other skills: no
