title: The Mint Job
level: 9
dc: 15
failures: 4
dc rises: +1 per failure
stages:
  - name: Casing
    successes: 2
    dc: 12
    skills: Investigation, Streetwise
  - name: Getting in
    successes: 3
    read aloud: The coal chute is narrower than it looked.
    skills:
      - Dexterity (thieves’ tools)
      - Stealth, DC 17
  - name: Getting out
    successes: 1
    dc: +3
    notes: The dogs are loose by now.
    skills: [animal handling, DEX-Save]
on success: "1,000 gp each, in bars stamped #7."
