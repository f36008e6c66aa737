title: The Glass Waste
system: Party Scaled
level: 7
pace: Downtime
difficulty: Very hard
checks: challenging
duration: 6 days
check every: day
situation:
  time: less
approaches:
  - Nature/Survival
  - Endurance
  - navigator's tools (DC 12)
complications:
  die: d6
  when: After each failure.
  table:
    1-2: A sandstorm costs a day.
    3: Scorpions in the bedrolls.
    4-5: A waterskin splits.
    6: A mirage, with teeth.
boons: You find a seep of sweet water.
banes:
  - Sunblind until dusk.
