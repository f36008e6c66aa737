title: Ilisara
summary: >
  Three successes before three failures, at one of three DCs. It needs no levels, and any skill’s name will do.
suits: >
  Choose it for the Ilisara RPG or any other d20 game, for one character’s long task, or when there is no time to
  prepare.
credit: >
  After the rules for skills in the Ilisara RPG, which point to the Critical Hits blog for further advice. The names of
  the difficulties, the assumed +3 for ability and the wording here are Skillsheet’s own.
example: |
  A ranger sets out to win the trust of a bear cub, with one Animal Handling check each day. She is trained (+5) and
  wise (+3), so she rolls d20 + 8 against **DC 15**. She needs **3 successes before 3 failures**, which settles the
  matter within five days. A grown bear would be **DC 20**, and a gryphon **DC 25**.

skill_names: any
failures: 3
default_difficulty: standard
difficulties:
  standard: {dc: 15, successes: 3, also: [moderate, medium, normal]}
  hard: {dc: 20, successes: 3}
  legendary: {dc: 25, successes: 3}

levels:
  1-20: {bonus: +8}  # +5 for training; the +3 for ability is ours

hiding: {enemy_aware: -5, trying_again: -2}

reminders:
  uses:
    section: Preparing
    title: When to use one
    text: One check settles a simple deed. Use a challenge for a task of many steps or many hands.
    print_on: []
  numbers:
    section: Preparing
    title: The numbers
    text: The DM sets the successes, the failures and the DC by how hard the task seems.
    print_on: []

  roll:
    section: Running
    title: A check
    text: Roll d20, add 5 if you are trained in the skill, and add your ability modifier.
    print_on: [sheet, handout]
  time:
    section: Running
    title: Time
    text: The checks may come all at once, or be spread out, such as one a day.
    print_on: [sheet, handout]

  stealth:
    section: Stealth
    title: Stealth
    text: Anyone may try it, trained or not. It uses Dexterity, against a DC or a creature’s Perception.
    skills: [Stealth, Hide, Sneak]
  hiding:
    section: Stealth
    title: Hiding
    text: >
      Get out of sight first. Take −5 if the enemy knows that you are there, and −2 to try again after a failure.
      Hidden, you cannot be seen or heard: your attacks have advantage, and those against you disadvantage.
    skills: [Stealth, Hide, Sneak]
  staying hidden:
    section: Stealth
    title: Staying hidden
    text: >
      Keep some cover (a creature no bigger than you is none), do no more than whisper, draw no notice and do not
      attack. An enemy finds you if, on its turn, its Perception beats the Stealth that you first rolled.
    more: Noise gives you away only to those who can hear it, and a good Perception check only to the one who made it.
    skills: [Stealth, Hide, Sneak]

  among friends:
    section: Social interaction
    title: Between characters
    text: What the players’ characters think of each other is played out, never rolled.
    print_on: []
  influence:
    section: Social interaction
    title: Swaying others
    text: Charisma skills can read an NPC’s motives, or charm, persuade or cow them. Players may ask for the roll.
    more: A tangled affair, such as peace talks between two factions, deserves a whole challenge built on Diplomacy.
    skills: [Diplomacy, Persuasion, Intimidation, Deception, Seduction, Charisma]
