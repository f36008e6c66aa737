title: The Ninth Mourner
system: party-scaled
publish: true
tags: [infiltration, urban]
level: 10
party_size: 5
pace: in-media-res
difficulty: medium
checks: easy
players_see: []

goal: Pass as hired mourners, and get the spymaster’s cipher ring before the lid goes on.
read_aloud: |
  Everyone in the chapel is a spy, and everyone is weeping beautifully. The widower counts the veils, frowns, and counts
  again. He paid for eight mourners. Counting you, there are nine.
notes: |
  The body is wax. The extra mourner is the spymaster, Odile Varn, who has come to see which of her friends will try for
  the ring.

approaches:
  - check: Sleight of Hand
    how: Kiss the dead hand, and come away with the ring.
    role: mandatory
    max_successes: 1
    on_success: The finger comes too.
  - check: Performance or Deception
    how: Grieve so horribly that people look away.
    role: preferred
    dc_rises: 2 per use
  - check: Religion
    how: Give the responses. Add verses, to buy time.
  - check: Athletics
    how: Take a corner of the coffin, and stumble to order.
  - check: Insight
    dc: challenging
    how: Notice who is enjoying the eulogy.
    successes: 2
    max_tries: 1

consequences:
  - at: 1
    text: The doors are quietly locked. The hymn goes on.

on_success: The ring is theirs. In the street a veiled woman falls into step, and offers them work.
on_failure: Varn points them out, and leaves in the uproar. They are wanted for her murder, and only she can clear them.
