# Every word that Skillsheet itself prints. To translate, copy this file to content/labels/de.yaml (or your
# language's code), keep the lines that you change, and put "language: de" in campaign.yaml.
# Keep whatever stands in {braces}. A label that ends in _one is used for a count of 1.

# General
or: or
library: Skill challenges
skill_challenge: Skill challenge
dm_sheet: DM sheet
handout: Player handout
card: Card
rules: Rules
rules_of: "{system} rules"
level: Level {level}
level_range: Levels {level}
party_of: "{count} characters"
party_of_one: one character
continued: continued
dm_only: For the DM alone

# Figures
dc: DC
dc_value: DC {dc}
successes: Successes
failures: Failures
rounds: Rounds
round: Round {number}
successes_before_failures: Successes before failures
before: before
successes_no_limit: Successes, no failure limit
successes_in_rounds: Successes in rounds
within: in
chance_to_win: Chance to win
xp: XP
xp_each: XP each
spell_level: Spell level
difficulty: Difficulty
to_win: "{count} to win"
to_lose: "{count} to lose"
no_limit: no limit
open_tally: the DM knows how many
lost_after: lost if still open after the last

# Where the numbers came from
origins: Numbers
origin_line: "{number}: {origin}."
origin_given: yours
origin_default: the default
origin_numbers: named from the numbers
origin_table: the table's
origin_calculated: calculated, as the table has a gap here
origin_column: the table's, for {column} checks
origin_party: the table's, for a party of {size}
origin_at_least_one: the least possible
origin_stages: the sum of the stages
origin_stage_dcs: the middle one of the stages'
origin_approaches: the middle one of the approaches'
origin_situation: "{by} for the situation ({step} a factor is Skillsheet's figure)"
origin_raised: raised by {by}
origin_tuned: tuned to {chance}
origin_threshold: the {threshold} threshold at level {level}

# Parts of a challenge
goal: Goal
read_aloud: Read aloud
notes: Notes
approaches: Approaches
check: Check
how: How
any_stage: In any stage
stage: Stage {number}
stage_successes: "{count} successes"
stage_successes_one: 1 success
stage_done: "{title} is done."
other_skills: Any other skill
other_skills_how: If the player can say how it helps.
no_other_skills: Other skills do not work here.
any_skill: Any skill
preferred: Preferred
preferred_means: advantage
inefficient: Inefficient
inefficient_means: disadvantage
mandatory: Mandatory
mandatory_means: must succeed once
helper: Helper
helper_means: ticks no box
recovery: Recovery
recovery_means: a success erases a failure
group: Group check
group_means: half must succeed
automatic_success: Automatic success
automatic_failure: Automatic failure
modifier: "{modifier} to the roll"
worth_successes: Counts as {count} successes
worth_failures: A failure counts as {count}
worth_failures_one: A failure counts
free_failure: A failure does not count
locked: Opens after {name}
unlocks: Opens {name}
max_successes: Successes
max_tries: Tries
cost: Cost
on_success: Success
on_failure: Failure
rises_failure: DC +{by} for each failure
rises_success: DC +{by} for each success
rises_round: DC +{by} each round
rises_use: DC +{by} for each use of the same approach
duration: Takes {time}
check_every: "One check every {time}"
endings: Endings
won: If they win
lost: If they lose
ending_failures: "{count} failures"
ending_failures_one: 1 failure
ending_successes: "{count} successes"
ending_successes_one: 1 success
own_xp: "XP for each: {awards}."
added_goals: Added goals
help: Help and magic
npc_help: Ally
spell: Spell
magic_item: Item
item_daily: Item, counts as a spell
item_unlimited: Item, unlimited
item_consumable: Item, used up
gives_advantage: Advantage
gives_free_success: A free success
gives_cancelled_failure: Cancels a failure
gives_bonus: "{bonus} to all of one character's rolls"
criticals: Boons and banes
boon: Natural 20
bane: Natural 1
complications: Complications
reminders: Reminders

# Odds
odds: Odds
grid_by_failures: Chance to win from each score
grid_by_rounds: Chance to win as each round begins
expected_turns: About {turns} turns.
never_ends: It may never end.
listed_only: "With the listed approaches alone: {chance}."
worth: "Points gained by {gains}."
worth_free_success: a free success {points}
worth_cancelled_failure: a cancelled failure {points}
worth_advantage: one roll with advantage {points}
assumes_stand_ins: "For {party} at {bonus} in everything, each taking the best open option, with no spells, items or allies."
assumes_party: "For {names}, in that order, each taking the best open option, with no spells, items or allies."
left_out: "Also left out: {rules}."
left_out_helpers: helper rolls
left_out_helper_effects: what helper rolls give, beyond unlocking
left_out_recovery: erasing failures
left_out_costs: costs
left_out_effects: the effects written beside boxes and approaches
left_out_criticals: boons and banes
left_out_complications: complications
left_out_added_goals: added goals
left_out_free_order: changing the order each round
unknown_checks: "At +0 where the party file has no figure: {checks}."
best_approach: Best approach

# The handout
initiative: Initiative
your_turn: On your turn
turn_log: Turn log
log_who: Name
log_in_order: Write the names in order, and below them what each one rolls.
log_any_order: Below each name, write what they roll.
log_closed: Yours must differ from the one above it, and from the latest.
ideas: Ways to try

# Rules that follow from a system's switches
running: Running
repeats: No repeats
repeats_without_proficiency: >-
  You cannot add the proficiency that you used on your last turn, or the one used just before you.
  A plain ability check is always open.
repeats_barred: You cannot use the skill that you used on your last turn, or the one used just before you.
repeats_once_each: Each character can use each skill only once.
saves: Saving throws
saves_after_failure: >-
  On the first turn, or just after a failure, you may roll a save and tell how you recover from what went wrong.
saves_never: They cannot be used, except for Endurance.
natural_20: Natural 20
natural_20_double: It always succeeds, and counts twice.
natural_1: Natural 1
natural_1_double: It always fails, and counts twice.

# Tables of the rules
levels: Levels
assumed_bonus: Assumed bonus
table_pairs: Successes and DC, by level
table_pairs_note: "{count} failures lose. Beside each pair is its true chance to win at the assumed bonus."
table_dcs: DC, by level
table_dcs_note: The DC for each kind of check, with the chance of one roll at the assumed bonus.
table_lengths: Successes before failures
table_lengths_at: "Successes before failures: {pace}"
table_lengths_note: With the true chance to win, for {column} checks at levels {levels}.
table_lengths_plain_note: With the true chance to win at {bonus}.
table_situation: What moves the DC
table_situation_note: The source gives only the direction. {step} for each factor is Skillsheet's figure.
table_xp: XP for each character
table_hiding: Chance to hide
table_hiding_note: For a Stealth bonus of {bonus}.
pair: "{successes} at DC {dc}"
aim: aims at {chance}
party_size: Party size
party: party
factor: Factor
covers: Covers
less: Less
more: More
against: Against
perception: Perception {bonus}
hiding_unaware: Enemy unaware
hiding_again: Second try ({modifier})
hiding_aware: Enemy aware ({modifier})
hiding_both: Aware, second try ({modifier})
worked_example: A worked example

# Character cards, tents and modules
character: Character
save: Save
skills: Skills
proficient_mark: proficient in bold
flip_long_edge: Print on both sides at 100%, flipping on the long edge.
flip_short_edge: Print on both sides at 100%, flipping on the short edge.
cut_and_fold: Print at 100%. Cut along the marks, and fold each pair on the dotted line.
cut_only: Print at 100%, and cut along the marks.
blank_page: This side is blank, so that the players' pages share no sheet with the DM's.
contents: Contents
introduction: Introduction
appendix_rules: "Rules: {system}"
appendix_handouts: Handouts
credits: Credits
licence: Licence
by_author: by {author}
module_count: "{count} skill challenges"
module_count_one: A skill challenge
made_with: >-
  Made with Skillsheet, which is unofficial and not endorsed by the makers of any game.
  Set in Source Serif Pro and Source Sans Pro, by Adobe, under the SIL Open Font License.
