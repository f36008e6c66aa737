title: The Gryphon in the Dovecote
system: ilisara
publish: true
tags: [taming, downtime]
difficulty: standard
check_every: day

goal: Win the trust of a gryphon chick before the earl’s huntsman comes for it on the sixth day.
read_aloud: |
  The egg was put under a pigeon, as a joke. What hatched is now the size of a calf, and has wedged itself into the top
  of the dovecote. It bobs its head at you. It has a beak like a billhook, and it says, “Coo.”
notes: It believes that it is a pigeon, and is starving on barley. It will not stir without its mother, who is very tired.

approaches:
  - check: Animal Handling
    how: Sit below it all day, looking at something else.
  - check: Nature
    how: Roll minced hare into grains, and scatter them.
  - check: Climb
    how: Go up the outside, and take off the roof one slate at a time.
    on_failure: You fall into thirty years of droppings.
  - check: Heal
    how: Splint the wing that has grown against the wall.
    max_successes: 1
  - check: Perform
    dc: +2
    how: Show it how to roar.

benefits:
  - at: 2
    text: The old pigeon moves to your shoulder, and the chick watches where she goes.
consequences:
  - at: 2
    text: It eats a pigeon by accident, and is inconsolable.

on_success: It follows you everywhere, and will bear a rider in a year. Wherever it is let go, it flies home to you.
on_failure: It bursts out, with the dovecote round its neck, and makes for the city. It means to perch on a statue.
