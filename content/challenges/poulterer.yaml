title: Stop That Poulterer
system: party-scaled
publish: true
tags: [chase, geese]
level: 3
pace: in-media-res
difficulty: medium
checks: easy
players_see: [successes, dc, approaches]

goal: Catch the cart before it reaches the castle kitchens.
read_aloud: |
  The pen is open, and a cart is rattling off through the fair with a crate of your geese. Out of the crate pokes one
  white neck, pointing left and right. It appears to be giving the driver directions.
notes: The chancellor has ordered goose for the feast. The driver, Peg Dunnock, knows only that she was paid triple.

approaches:
  - check: Acrobatics
    how: Swing from the maypole, and let go at the right moment.
    on_failure: You land in the prize custard.
  - check: Athletics
    how: Go through the wrestling ring. The champion counts this as a challenge.
  - check: Animal Handling
    how: Loose the rest of the flock across the road.
    role: preferred
    max_successes: 1
  - check: History or Perception
    how: Cut through Dyers’ Passage, and come out ahead, and blue.
  - check: Deception
    how: Shout “Free ale!” and point at the cart.
  - check: Stealth
    role: inefficient
    how: Three hundred geese are following you.

boons:
  - You land on the driver’s bench. Peg hands you the reins, and asks no questions.
banes:
  - You are now entered in the sack race, and the stewards are strict.

on_success: They have the crate, and Peg’s order for it, under the chancellor’s seal.
on_failure: The crate goes into the castle. The witch must do her work in the scullery, with the ovens already hot.
