# Sample characters, written the quick way: only the final bonuses from each character sheet.
level: 8
characters:
  - name: Sample ranger
    bonuses: {Survival: +7, Perception: +7, Nature: +3, Stealth: +7, Con save: +2}
  - name: Sample barbarian
    bonuses: {Athletics: +8, Intimidation: +3, Survival: +4, Con save: +6}
  - name: Sample druid
    bonuses: {Medicine: +8, Nature: +4, Insight: +8, Con save: +2}
  - name: Sample bard
    bonuses: {Persuasion: +10, Performance: +7, Insight: +4, Investigation: +4, Con save: +1}
  - name: Sample wizard
    bonuses: {Arcana: +8, History: +8, Investigation: +8, Con save: +2}
