title: Party-scaled
summary: >
  The number of characters sets how many successes are needed, and their level sets the DC.
  Challenges are short, and nothing spent in one is lost.
suits: >
  Choose it for a quick scene in which everyone rolls about once, for a table whose size changes from week to week, or
  for downtime projects. Its labels are harsher than they sound, so look at the odds.
credit: After an unsigned set of fifth-edition house rules titled “Skill Challenges”. The wording here is Skillsheet’s own.
example: |
  Four first-level characters chase a cutpurse through a market. It is happening now, so the pace is **in media res**.
  At **medium** difficulty they need one success fewer than their number: **3 successes before 2 failures**. Average
  checks at their level are **DC 15**.

  The DM announces all of this. The ranger offers to go first, and vaults a stall with Acrobatics. The bard cannot use
  Acrobatics straight after her, so he casts *thaumaturgy* to roar “Thief!” and rolls Intimidation. Whatever he spends
  on that, he has back when the chase is over.

default_difficulty: medium
default_checks: average
difficulties:
  very easy: {}
  easy: {}
  medium: {also: moderate}
  hard: {}
  very hard: {}

paces:
  in-media-res:
    also: in medias res
    lengths:
      very easy: {successes: party - 2, failures: 3}
      easy: {successes: party - 2, failures: 2}
      medium: {successes: party - 1, failures: 2}
      hard: {successes: party, failures: 2}
      very hard: {successes: party + 1, failures: 2}
  downtime:
    also: down time
    situational: yes
    lengths:
      very easy: {successes: party - 1, failures: 3}
      easy: {successes: party - 1, failures: 2}
      medium: {successes: party, failures: 2}
      hard: {successes: party + 1, failures: 2}
      very hard: {successes: party + 2, failures: 2}

levels:
  1-4: {bonus: +5, dcs: {easy: 13, average: 15, challenging: 17, very difficult: 19}}
  5-8: {bonus: +6, dcs: {easy: 14, average: 16, challenging: 18, very difficult: 20}}
  9-12: {bonus: +7, dcs: {easy: 15, average: 17, challenging: 19, very difficult: 21}}
  13-17: {bonus: +8, dcs: {easy: 16, average: 18, challenging: 20, very difficult: 22}}
  18-20: {bonus: +9, dcs: {easy: 17, average: 19, challenging: 21, very difficult: 23}}

situation:
  step: 2  # The source gives only the direction. One column of the table for each factor is ours.
  factors:
    time: hours and days, or weeks, months and years
    information: what is easy to find out
    resources: allies, money, gear and magic items at hand

switches:
  repeats: barred

reminders:
  pace:
    section: Preparing
    title: Pace
    text: A challenge is either in the thick of the action (in media res) or a project for downtime, which takes longer.
    print_on: []
  situation:
    section: Preparing
    title: Downtime
    text: Less time, information or resources raises the DC, and more lowers it. Judge each proposed use of a skill.
    when: situation
  raising:
    section: Preparing
    title: Strong parties
    text: The tables assume no more than ability and proficiency. Raise the DC or the successes for feats and magic gear.
    print_on: []
  roles:
    section: Preparing
    title: Special skills
    text: A skill may be mandatory (it must succeed once), preferred (advantage) or inefficient (disadvantage).
    print_on: []
  degrees:
    section: Preparing
    title: Benefits and consequences
    text: They add up. Each comes at every box, at every other box or at the midpoint of its track.
    when: benefits or consequences
  criticals:
    section: Preparing
    title: Boons and banes
    text: A natural 20 brings a boon and a natural 1 a bane, of the DM’s devising.
    more: The source takes them from a book, the Tome of Skills, which is not open. Write your own.
    print_on: []

  announce:
    section: Running
    title: Announce
    text: Say that a challenge has begun, set the scene, name the goal, and give the successes and failures.
    when: announced
  order:
    section: Running
    title: Order
    text: The players choose who goes when, afresh each round.
    print_on: [sheet, handout]
  describe:
    section: Running
    title: A turn
    text: Say how your character uses a skill to help, then roll it. You may weave in spells and other features.
    print_on: [sheet, handout]
  resources:
    section: Running
    title: Nothing is lost
    text: Slots and features are spent as usual, and come back afterwards. Only the challenge’s result lasts.
    print_on: [sheet, handout]
  no help:
    section: Running
    title: No Help, no Hold
    text: Neither action can be taken.
    print_on: [sheet, handout]
