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
successes_in_rounds: Successes in {count} rounds
successes_in_rounds_one: Successes in one round
chance_to_win: Chance to win
xp: XP
xp_each: XP each, if won
spell_level: Spell level
difficulty: Difficulty
to_win: "{count} to win"
to_lose: "{count} to lose"
no_limit: no limit
open_tally: the DM knows how many
lost_after: lost if still open after the last

# Where the numbers came from
origin_line: "{number}: {origin}."
origin_given: yours
origin_default: the default
origin_numbers: named from the numbers
origin_table: the table’s
origin_calculated: calculated, as the table has a gap here
origin_column: the table’s, for {column} checks
origin_party: the table’s, for a party of {size}
origin_at_least_one: the least possible
origin_stages: the sum of the stages
origin_stage_dcs: the middle one of the stages’
origin_approaches: the middle one of the approaches’
origin_situation: "{by} for the situation ({step} a factor is Skillsheet’s figure)"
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
stage_done: "End of stage {number}, {title}."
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
max_successes: "{count} successes at most"
max_successes_one: Works once
max_tries: "{count} tries"
max_tries_one: One try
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
gives_unsaid: Advantage or a free success, as you judge
gives_bonus: "{bonus} to all of one character’s rolls"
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
worth: "Help adds, in points of chance: {gains}."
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
grid_by_turn: A better score can have a lower chance, since it changes who rolls next.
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
table_situation_note: The source gives only the direction. {step} for each factor is Skillsheet’s figure.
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
hiding_unaware: Enemy unaware
hiding_again: Second try ({modifier})
hiding_aware: Enemy aware ({modifier})
hiding_both: Aware, second try ({modifier})
worked_example: A worked example

# Character cards, tents and modules
save: Save
skills: Skills
proficient_mark: proficient in bold
flip_long_edge: Print on both sides at 100%, flipping on the long edge.
flip_short_edge: Print on both sides at 100%, flipping on the short edge.
cut_and_fold: Print at 100%. Cut along the marks, and fold each pair on the dotted line.
cut_only: Print at 100%, and cut along the marks.
blank_page: This side is blank, so that the players’ pages share no sheet with the DM’s.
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

# Website
web_skip: Skip to the content
web_menu: Menu
web_tools: Tools
web_on_this_page: On this page
web_dark_mode: Dark mode
web_dm_edition: DM’s copy
web_dm_warning: This copy holds every secret. Give the players site/, never dm/.
web_made_with: Made with Skillsheet, which is unofficial and not endorsed by the makers of any game.
web_search: Search
web_found: "{count} results"
web_found_one: 1 result
web_found_first: The best {shown} of {count} results
web_found_nothing: Nothing matches.
web_search_failed: The search could not be loaded.
web_challenges: Challenges
web_modules: Modules
web_no_challenges: No challenge is here yet.
web_read_the_rules: "In the meantime, read the rules:"
web_filters: Filter the challenges
web_filter_system: System
web_filter_tier: Tier
web_filter_difficulty: Difficulty
web_filter_tag: Tag
web_filter_shown: Visibility
web_all: All
web_clear: Clear the filters
web_showing: "{shown} of {count}"
web_published: Published
web_private: Private
web_downloads: Print it
web_pdf: PDF
web_preview: The first page of the handout
web_all_rules: "All the rules: {system}"
web_tracker: Tracker
web_tracker_hint: Tap a box to tick it. This browser remembers the ticks.
web_round_hint: Tick a round when it ends.
web_undo: Undo
web_reset: Reset
web_box_success: Success {number}
web_box_failure: Failure {number}
web_box_use: "{name}: box {number}"
web_chance_here: Chance to win from here
web_chance_any_round: Chance to win from this score, averaged over the rounds
web_chance_round: Chance to win if round {number} begins at this score
web_won: The party wins
web_lost: The party loses
web_rules_pdf: The rules on one page (PDF)
web_try_numbers: Try the numbers
web_tables: Tables
web_shading: "Chance, by shade:"
web_credit: Credit
web_compare: Choosing a system
web_compare_about: How the systems differ, and what each one’s difficulties really mean.
web_differences: The differences
web_true_odds: The true odds
web_true_odds_about: The chance to win at each difficulty, for {party} of level {level}.
web_sample: "{successes} before {failures}, DC {dc}"
web_yes: "Yes"
web_no: "No"
web_trait_dc: The DC comes from
web_dc_by_difficulty: The difficulty
web_dc_by_checks: Level and kind of check
web_dc_by_length: Level, difficulty and length
web_trait_length: The successes come from
web_length_by_party: Party size and difficulty
web_length_by_difficulty: The difficulty
web_length_by_goal: The steps in the goal
web_trait_failures: Failures that lose
web_trait_initiative: Initiative
web_trait_repeats: The same skill again
web_repeats_allowed: Allowed
web_repeats_without_proficiency: Not twice running, with proficiency
web_repeats_barred: Not twice running
web_repeats_once_each: Once for each character
web_saves_always: Like any check
web_saves_after_failure: First, or after a failure
web_saves_never: Endurance only
web_trait_double: Counts twice
web_trait_spells: A spell can earn a success
web_calculator: Calculator
web_calculator_about: Choose the party and the difficulty, and see the numbers and the true chance to win.
web_needs_scripts: "The calculator needs JavaScript. The same numbers are in each system’s tables:"
web_level: Level
web_pace: Pace
web_checks: Checks
web_length: Length
web_usual_length: From the table
web_other_lengths: Other lengths
web_assumes: For characters at {bonus} in everything, with no spells, items or allies.
web_calculated: The table has a gap here, so these are the numbers that come nearest the difficulty’s aim.
web_at_least_one: For so small a party the table gives less than one success, so it needs one.
web_file: The challenge’s file
web_file_about: Save this in content/challenges/, under a name that ends in .yaml.
web_file_title: My challenge
web_copy: Copy
web_copied: Copied
