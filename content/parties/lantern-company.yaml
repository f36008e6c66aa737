# Sample characters. Copy this file to content/party.yaml and put in your own, to get the odds for your table.
level: 3
characters:
  - name: Sample fighter
    abilities: {str: 16, dex: 12, con: 15, int: 8, wis: 13, cha: 10}
    proficient: [Athletics, Intimidation, Perception, Survival, Str save, Con save]
  - name: Sample rogue
    abilities: {str: 8, dex: 17, con: 12, int: 13, wis: 10, cha: 14}
    proficient: [Acrobatics, Deception, Persuasion, Sleight of Hand, Dex save, Int save]
    expertise: [Stealth, thieves' tools]
  - name: Sample cleric
    abilities: {str: 14, dex: 8, con: 14, int: 10, wis: 16, cha: 12}
    proficient: [Insight, Medicine, Persuasion, Religion, mason's tools, Wis save, Cha save]
  - name: Sample wizard
    abilities: {str: 8, dex: 14, con: 13, int: 17, wis: 12, cha: 10}
    proficient: [Arcana, History, Investigation, Nature, Int save, Wis save]
