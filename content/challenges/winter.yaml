title: Winter Will Not Leave
system: tiered
publish: true
tags: [negotiation, epic]
level: 18
difficulty: hard
successes: 5
other_skills: +2

goal: Persuade Winter to go north, while there is still time to sow.
read_aloud: |
  It is midsummer, and the sea has frozen. You have tracked the cold to a cottage, where something with antlers of ice
  sits folded double beside a cot. “Softly,” it says, and the window cracks. “I have only just got her to sleep.”
notes: |
  The baby was left out in the snow to die. Nobody had ever given Winter anything before. It has kept her alive for five
  months without once daring to touch her.

approaches:
  - check: Medicine
    how: Show that she has not grown. Nothing does, near it.
    role: mandatory
  - check: Nature or Religion
    how: Name the things that are waiting under the snow.
  - check: Endurance
    how: Take its hand. Nobody ever has.
    on_failure: 10d10 cold damage.
  - check: Persuasion
    how: Offer terms, such as three months of every year.
  - check: Sleight of Hand or Performance
    how: She wakes. Make her laugh, which it has never heard.
    successes: 2
    max_tries: 1
  - check: Intimidation
    role: inefficient
    failures: 2
    how: It has ended empires, by waiting.

consequences:
  - at: every
    text: A city’s harbour, mill or last woodpile gives out. Let the players name the city.

on_success: The thaw begins. The party has a daughter to raise, and Winter will call each year to see how they are doing.
on_failure: Winter goes, and takes her with it, and does not come back. By next year the mountains are melting.
