# Fifth-edition (2014) names and figures that the systems share.
# Skills and tools: System Reference Document 5.1. XP thresholds: Dungeon Master's Guide, p. 82.

skills:
  Strength: [Athletics]
  Dexterity: [Acrobatics, Sleight of Hand, Stealth]
  Constitution: []
  Intelligence: [Arcana, History, Investigation, Nature, Religion]
  Wisdom: [Animal Handling, Insight, Medicine, Perception, Survival]
  Charisma: [Deception, Intimidation, Performance, Persuasion]

# The game ties no tool to an ability. This pairing is ours, and serves only the odds of a check that names none.
tools:
  Strength: [carpenter's tools, mason's tools, smith's tools]
  Dexterity:
    [thieves' tools, tinker's tools, calligrapher's supplies, painter's supplies, cobbler's tools,
     glassblower's tools, jeweler's tools, leatherworker's tools, potter's tools, weaver's tools,
     woodcarver's tools, forgery kit, land vehicles, water vehicles]
  Intelligence: [alchemist's supplies, brewer's supplies, cartographer's tools, herbalism kit, poisoner's kit]
  Wisdom: [cook's utensils, navigator's tools, dice set, playing card set]
  Charisma: [disguise kit, bagpipes, drum, dulcimer, flute, horn, lute, lyre, pan flute, shawm, viol]

attacks:
  Attack: [Strength, Dexterity]
  Attack roll: [Strength, Dexterity]
  Weapon attack: [Strength, Dexterity]
  Melee attack: [Strength, Dexterity]
  Ranged attack: [Dexterity]
  Spell attack: [Intelligence, Wisdom, Charisma]

other_names:
  Bluff: Deception
  Diplomacy: Persuasion
  Intimidate: Intimidation
  Heal: Medicine
  Handle Animal: Animal Handling
  vehicles (land): land vehicles
  vehicles (water): water vehicles
  thief's tools: thieves' tools
  jeweller's tools: jeweler's tools

tiers: [1-4, 5-10, 11-16, 17-20]

proficiency: {1-4: +2, 5-8: +3, 9-12: +4, 13-16: +5, 17-20: +6}

xp:  # easy, medium, hard, deadly
  1: [25, 50, 75, 100]
  2: [50, 100, 150, 200]
  3: [75, 150, 225, 400]
  4: [125, 250, 375, 500]
  5: [250, 500, 750, 1100]
  6: [300, 600, 900, 1400]
  7: [350, 750, 1100, 1700]
  8: [450, 900, 1400, 2100]
  9: [550, 1100, 1600, 2400]
  10: [600, 1200, 1900, 2800]
  11: [800, 1600, 2400, 3600]
  12: [1000, 2000, 3000, 4500]
  13: [1100, 2200, 3400, 5100]
  14: [1250, 2500, 3800, 5700]
  15: [1400, 2800, 4300, 6400]
  16: [1600, 3200, 4800, 7200]
  17: [2000, 3900, 5900, 8800]
  18: [2100, 4200, 6300, 9500]
  19: [2400, 4900, 7300, 10900]
  20: [2800, 5700, 8500, 12700]
