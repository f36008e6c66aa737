title: Tiered
summary: >
  Choose how likely the party should be to win, and how many steps the goal takes.
  A table for each tier of play then gives the DC.
suits: >
  Choose it for a fifth-edition set piece that stands in for a fight: it has initiative, a place for spells and
  saving throws, and XP.
credit: >
  After Sean Whitton’s house rules “Skills Challenges in 5e”. They follow the way that Rodrigo Lopez runs challenges on
  the Critical Hit podcast, and credit their figures and some ideas about magic to the Critical Hits blog
  (CC BY-NC-SA 3.0 US). The wording here is Skillsheet’s own.
example: |
  A fifth-level party must carry a charter out of a flooding vault. The DM wants them to win more often than not, so the
  challenge is **moderate**. Finding the charter, freeing it, reaching the stair and forcing the door are four deeds, so
  it takes **4 successes**. For levels 5–10 the table pairs that with **DC 15**.

  The rogue goes first and finds the right shelf with Investigation: one success. The fighter may not add Investigation
  now, so he heaves at the cage with Athletics, and fails. That failure opens saving throws, and the cleric braces the
  falling shelves with a Wisdom save: two successes. The wizard spends a third-level slot on *water breathing*, which
  suits the scene and earns the third without a roll. With one box left, the rogue may at last describe getting out.
  If she makes it, each character earns **500 XP**.

failures: 3
default_difficulty: moderate
difficulties:
  easy: {aim: 95%, xp: easy}
  moderate: {aim: 70%, xp: medium, also: medium}
  hard: {aim: 40%, xp: hard}

levels:
  1-4:
    name: Local Heroes
    bonus: +5
    spell_level: 1
    pairs:
      - {difficulty: easy, successes: 3-4, dc: 10}
      - {difficulty: moderate, successes: 5-6, dc: 10}
      - {difficulty: moderate, successes: 3, dc: 15}
      - {difficulty: hard, successes: 7-10, dc: 10}
      - {difficulty: hard, successes: 4-5, dc: 15}
  5-10:
    name: Heroes of the Realm
    bonus: +7
    spell_level: 3
    pairs:
      - {difficulty: easy, successes: 6-8, dc: 10}
      - {difficulty: moderate, successes: 9-15, dc: 10}
      - {difficulty: moderate, successes: 4-5, dc: 15}
      - {difficulty: hard, successes: 6-8, dc: 15}
      - {difficulty: hard, successes: 3, dc: 20}
  11-16:
    name: Masters of the Realm
    bonus: +9
    spell_level: 6
    pairs:
      - {difficulty: easy, successes: 3-4, dc: 15}
      - {difficulty: moderate, successes: 5-6, dc: 15}
      - {difficulty: moderate, successes: 2-3, dc: 20}
      - {difficulty: hard, successes: 7-10, dc: 15}
      - {difficulty: hard, successes: 4-5, dc: 20}
  17-20:
    name: Masters of the World
    bonus: +11
    spell_level: 6
    pairs:
      - {difficulty: easy, successes: 3-6, dc: 15}
      - {difficulty: moderate, successes: 7-9, dc: 15}
      - {difficulty: moderate, successes: 2-5, dc: 20}
      - {difficulty: hard, successes: 10-15, dc: 15}
      - {difficulty: hard, successes: 4-6, dc: 20}

switches:
  repeats: without proficiency
  saves: after failure
  initiative: yes

reminders:
  uses:
    section: Preparing
    title: When to use one
    text: A challenge can take the place of a fight, a parley or a stretch of exploring, or be a scene of its own.
    more: >
      Its frame lets you hand the players more of the story than usual. It also offers a way round a battle: let them
      try to flee or bargain as a hard challenge, and fight from a worse position if they lose.
    print_on: []
  goal:
    section: Preparing
    title: Goal and stakes
    text: Name what the party wants, and note what follows a win and a loss.
    print_on: []
  difficulty:
    section: Preparing
    title: Difficulty
    text: Easy should be all but certain, moderate likely, and hard unlikely without expertise or the right spells.
    more: The percentages are aims. The true chance changes from cell to cell, so each sheet prints its own.
    print_on: []
  complexity:
    section: Preparing
    title: Complexity
    text: Count the separate deeds that the goal calls for, and ask for that many successes. The table then gives the DC.
    more: The DC is only the dial that sets the odds. It need not match how hard the task sounds in the story.
    print_on: []
  npc help:
    section: Preparing
    title: Allies
    text: An ally may cancel a failure or give advantage, in named skills. The players choose when to call on them.
    more: A usual ally covers two skills, and either cancels a failure in each or gives advantage in each.
    when: npc help

  initiative:
    section: Running
    title: Order
    text: Roll initiative and take turns. The players settle ties.
    print_on: [sheet, handout]
  checks:
    section: Running
    title: A turn
    text: >
      Roll a plain ability check, or add proficiency in a skill, a tool or a saving throw. A skill and a tool together
      give no advantage.
    more: A tool counts only for a character who has it to hand.
    print_on: [sheet, handout]
  endurance:
    section: Running
    title: Endurance
    text: The Constitution save doubles as an Endurance skill, open on any turn.
    print_on: [sheet, handout]
  narration:
    section: Running
    title: Narration
    text: Players may invent obstacles, foes and lucky finds. The finishing move waits for the last box.
    print_on: [sheet, handout]
  veto:
    section: Running
    title: Veto
    text: The DM may refuse any invention, and any check that would not bring the goal nearer.
    print_on: [sheet, handout]
  added goals:
    section: Running
    title: Added goals
    text: Add to the goal if the story calls for it, but do not swap it for another.
    when: added goals
  xp:
    section: Running
    title: XP
    text: Each character earns it for a win, and nothing for a loss.
    more: The award is the level’s threshold for an encounter of the same difficulty.
    print_on: []

  minor magic:
    section: Magic
    title: Minor magic
    text: Describe a small effect that fits your class, and roll a check such as Wisdom (Religion). It costs no slot.
    more: Keep this for effects weaker than the table’s spell level, so that slots stay worth spending.
    print_on: [sheet, handout]
  spell for advantage:
    section: Magic
    title: A helping spell
    text: Spend a slot of 1st level or higher on a fitting spell to give anyone’s check advantage.
    print_on: [sheet, handout]
  spell for success:
    section: Magic
    title: A great spell
    text: On your turn, a spell of the spell level or higher that truly serves the goal is a free success.
    more: The DM judges whether a spell earns advantage, a success or nothing. A slot alone buys neither.
    when: spell level
    print_on: [sheet, handout]
  several days:
    section: Magic
    title: More than a day
    text: When the challenge runs past one day, no spell earns a free success.
    when: several days
  failed magic:
    section: Magic
    title: When the check fails
    text: The spell still went off. It was put to poor use, or the foe was ready for it.
    print_on: []
  magic items:
    section: Magic
    title: Magic items
    text: >
      One with daily uses counts as a spell. One without limit gives a single free success, or a bonus to all of one
      character’s rolls. A consumable that is of any use gives a free success.
    when: magic items
