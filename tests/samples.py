"""Sound files of each kind, as DMs type them."""

from pathlib import Path

SHAPES = {path.stem: path.read_text("utf-8") for path in sorted(Path(__file__).with_name("shapes").glob("*.yaml"))}

ARCHIVE = """\
title: The Sinking Archive
system: tiered              # the default; or party-scaled, ilisara, or the name of a file in content/rules/
publish: true               # default false
tags: [escape, urban]
level: 5                    # else from party.yaml (the mean, halves up), else campaign.yaml
party_size: 4               # likewise; else 4
difficulty: moderate
successes: 5                # "complexity" is another name for this key
failures: 3                 # or "none"
dc: 15
rounds: 4                   # the challenge is lost if still open after this many
bonus: +7                   # work out the odds for this flat bonus
players_see: [successes]    # the default; add dc, approaches; [] also hides how many successes are needed
other_skills: yes           # the default: unlisted skills work at the challenge's DC; or no, or a DC

goal: Carry the founding charter out before the river takes the vault.    # players see goal and read_aloud
read_aloud: |
  Black water slides under the door.
notes: The archivist opened the sluice.                                   # the DM alone sees all else
approaches:
  - Athletics
  - check: Int (Arcana)
    dc: 17                  # or +2 / -2, relative to the challenge's DC
    how: Coax one last surge out of the pumping ward.
    role: preferred         # preferred (advantage), inefficient (disadvantage), mandatory
    modifier: -5
    max_successes: 1
    on_failure: 1d6 lightning damage.
benefits:                   # printed beside the success boxes
  - at: midpoint            # a number, every, every other, midpoint (half, rounded up)
    text: The party finds the dry stair.
consequences:               # printed beside the failure boxes
  - at: 1
    text: The lamps go out.
on_success: The charter is saved.
on_failure: The party washes up downstream, without it.
outcomes:                   # graded endings, by failures or by successes; 2-3 and 4+ are ranges
  - failures: 0
    text: They also save the ledger.
stages:                     # in order; failures are shared; the successes needed are the sum
  - title: The stacks
    successes: 5
    dc: 13
    approaches: [Perception, Investigation]
"""

# A whole folder, in which every file has an accent and bears on what is built.
FOLDER = {
    "campaign.yaml": "title: Café Nights\nlanguage: de\npaper: letter\naccent: '#1f4a86'\n",
    "party.yaml": """\
characters:
  - name: Zoë
    level: 5
    abilities: {str: 8, dex: 18, con: 14, int: 12, wis: 13, cha: 10}
    proficient: [Acrobatics, thieves' tools, Dex save]
    expertise: [Stealth]
    bonuses: {Arcana: +6}   # a final figure from the character sheet; wins over the above
""",
    "challenges/café.yaml": """\
title: The Café Siege
system: ours
dc: 14
successes: 4
read_aloud: |
  Crème runs down the walls.

  Nobody moves.
approaches:
  - Stealth (DC 12)
  - check: Int (Arcana)
    how: Read the runes.
""",
    "modules/river.yaml": "title: Rivière\nintroduction: Déjà vu.\nchallenges:\n  - café\n",
    "rules/ours.yaml": "title: Règles\nextends: tiered\nswitches:\n  natural_20: double\n",
    "labels/de.yaml": 'failures: Fehlschläge\nto_win: "{count} zum Sieg"\nnames:\n  Stealth: Heimlichkeit\n',
    "pages/house.md": "---\npublish: no\n---\n# Café rules\n\n- Be *kind*.\n\n> | a | b |\n> |---|---|\n> | 1 | 2 |\n",
}
