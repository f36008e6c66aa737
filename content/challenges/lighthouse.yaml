title: Moving the Lighthouse
system: ilisara
publish: true
tags: [journey, sea]
difficulty: legendary
bonus: +13

goal: Steer the island back to where the charts say it is, before the herring fleet comes home by its light.
read_aloud: |
  The keeper meets you with a sextant in his hand. “Two miles since supper,” he says. The beach tilts. Far out in front,
  a head as big as a barn comes up to breathe. Behind you, sixty boats are following the lamp towards the rocks.
notes: |
  The turtle has slept for three hundred years, and is going ashore to lay. Putting out the lamp would leave the fleet
  blind in a gale. This is work for seasoned heroes, so the odds assume +13.

approaches:
  - check: Animal Handling
    how: Walk out along the neck, and scratch where nothing has ever reached.
  - check: Swim or Athletics
    how: Drag an anchor chain round the left flipper.
    on_failure: You are swept astern, and picked up by the leading boat.
  - check: Nature
    how: Remember that turtles steer by the moon.
    max_successes: 1
  - check: Craft or Arcana
    dc: 20
    how: Turn the great lens on a cloud, and make her a better moon.
    unlocked_by: Nature
    max_successes: 1
  - check: Perform
    how: Sound the foghorn like a turtle in love.

consequences:
  - at: 2
    text: She dips her shell. The sea comes in at the ground floor.

on_success: The fleet comes in. She lays on the town beach, and in sixty days there will be ninety small islands.
on_failure: She grounds on the reef, and the fleet piles up along her back. All are alive when she turns for the open sea.
