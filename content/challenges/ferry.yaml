title: The Ferrywoman’s Price
system: tiered
publish: true
tags: [negotiation, river]
level: 5
difficulty: moderate
successes: 4

goal: Talk your way on to the last ferry before the bailiffs reach the landing.
read_aloud: |
  The ferry hangs ten feet off the landing. The old woman at the rope has laid supper for two, and is eating alone.
  “I don’t cross after dark,” she says. Under the boat, something knocks twice. “And he doesn’t like you.”
notes: Her husband Col drowned for refusing to pass Alderman Crake’s weights. He knocks once for yes, twice for no.

approaches:
  - check: Insight
    how: See that she is afraid for Col, not of him.
    max_successes: 1
  - check: Religion or History
    how: Greet the drowned properly, with bread on the water.
  - check: Athletics
    how: Dive, and cut the chain from Col’s ankles.
    on_failure: You surface without your boots.
  - check: Persuasion
    dc: -2
    how: Promise to say his name in court.
    unlocked_by: Insight
  - check: Offer money
    automatic: failure
    how: So did Crake.

spells:
  - name: Speak with dead
    gives: free success
    how: Col has a great deal to say.

consequences:
  - at: 2
    text: Dogs, and lanterns on the towpath.

on_success: Col tows them over himself, and leaves a brass key on the deck. It fits the weigh-house.
on_failure: They swim, and lose their packs. She shouts after them, “Ask why the big weight rings!”
