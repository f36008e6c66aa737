title: Three Nights of Storm
party size: 5 players
level: 3
dc: 13
successes: 8
failures: none
rounds: 3 rounds
approaches:
  - water vehicles: hold her head to the wind
  - Sailor background: you have seen worse
  - check: Constitution saving throw
    group: yes
    role: mandatory
    how: Nobody sleeps.
  - check: Carpenter's Tools
    role: recovery
    cost: One spare spar.
endings:
  - failures: 0-1
    text: You make port a day early.
  - failures: 2 to 4
    text: Half the cargo is spoilt.
  - failures: 5+
    text: Wrecked on the Teeth.
