# An example of house rules. Use it with "system: five-lengths", or copy it to make your own.
title: Five lengths
extends: party-scaled
summary: >
  The five lengths of fourth edition, from 4 to 12 successes before 3 failures, with the party-scaled DCs.
  A natural 20 counts twice.
suits: Choose it for a long set piece whose length should not depend on how many players came.
credit: The five lengths are the complexities of Dungeons & Dragons, fourth edition.
example: |
  A fifth-level party argues its case before a council. It should fill half an hour, so the DM picks **middling**:
  **8 successes before 3 failures**. Easy checks at that level are **DC 14**.

replaces: [difficulties, paces]
default_difficulty: short
default_checks: easy
difficulties:
  brief: {successes: 4, failures: 3}
  short: {successes: 6, failures: 3}
  middling: {successes: 8, failures: 3}
  long: {successes: 10, failures: 3}
  epic: {successes: 12, failures: 3}

switches:
  natural_20: double

reminders:
  pace: none
  situation: none
  length:
    section: Preparing
    title: Length
    text: Pick the length by how much of the evening the scene deserves. Each step up is also harder.
    print_on: []
