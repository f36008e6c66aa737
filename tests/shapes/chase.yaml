title: Rooftop Chase
level: 5th
successes: 6
failures: 3
dc: 14
goal: Catch the courier before she reaches the river gate.
approaches:
- Athletics (DC 13): leap the alley
- Athletics (DC 17): shoulder through the dovecote
- Athletics (con): just keep running
- DC 19 Bluff - shout that her satchel is open
- Acrobatics or Perception
consequences:
  1: Tiles give way, 1d6 damage.
  2: The watch joins in.
  3rd: She is gone.
