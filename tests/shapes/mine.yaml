# for Thursday
title: Cave-in!
level: 2
dc: 11   # they are hurt already
successes: 5
failures: 3
other skills: DC 15
goal: Dig out the miners.
added goals:
  - Save the pit pony.
approaches:
  CONSTITUTION: hold up the beam
  Dungeoneering: find the old air shaft
  WIS(Medicine): keep the foreman breathing
  Mason's tools:
    dc: -2
    role: preferred
    how: Shore up the roof.
magic items:
  - name: Immovable rod
    kind: unlimited
consequences:
  - at: 2nd failure
    text: Firedamp. Put out every flame.
