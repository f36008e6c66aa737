title: Closing the Rift
level: 12
difficulty: hard
approaches:
  - check: Int (Arcana)
    dc rises: 2 per use
    how: Unpick one sigil at a time.
  - check: Religion
    successes: 2
    failures: 2
    modifier: -2
    how: Speak the true name.
  - check: Weapon attack
    max tries: 2
    how: Smash a focus crystal.
  - check: Spend 100 gp of diamond dust
    automatic: yes
    max successes: 1
spells:
  - name: Dispel magic
    gives: free success
  - Bless: steadies the circle
benefits:
  - midpoint: The howling drops to a whisper.
consequences:
  - every: Something small climbs out.
