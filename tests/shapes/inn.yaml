Title: Out of the Inn
DC: DC12
Successes: four
Failures: 2
Skills: athletics, Stealth, Slight of Hand, thieves’ tools
On Success: They reach the stables unseen.
on-failure: The landlord wants 2d6*10 gp or 3d6*5 sp.
