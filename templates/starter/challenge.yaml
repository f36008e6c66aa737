# Type over the sample words, and delete any part that you do not want.
# A line that starts with # is a note to you. To switch a setting on, delete the # and the space after it.
# Under a | you may write anything, so long as each line starts as far in as the sample does.

title: $title

# true puts the title, the goal and the read-aloud text on the players' website.
publish: false

# --- The numbers. Skillsheet looks up the rest in the $system rules.

# One of: $difficulties.
difficulty: $difficulty
# The party's level. Without it, the one in party.yaml or campaign.yaml.
$level
# Any number that you give wins over the tables.
# successes: 4
# failures: 3
# dc: 12

# --- What the players see.

goal: |
  What is the party trying to do?
read_aloud: |
  What do they see and hear as it begins?

# --- What only you see.

notes: |
  What is really going on?

# Ways to tackle it. Copy three lines to add another. Unlisted skills work too.
${off}approaches:
${off}  - check: Athletics
${off}    how: |
${off}      How could strength help?
${off}  - check: Investigation
${off}    how: |
${off}      How could wits help?
${off}  - check: Persuasion
${off}    how: |
${off}      Who could be talked round?

# What happens along the way, printed beside the boxes.
# benefits:
#   - at: midpoint
#     text: What do they learn or gain?
# consequences:
#   - at: 1
#     text: What gets worse at the first failure?

on_success: |
  What do they win?
on_failure: |
  What goes wrong, and where does it lead?
