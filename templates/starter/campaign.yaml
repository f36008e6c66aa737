# What holds for this whole folder. Every line may be left out.
# A line that starts with # is a note to you. To switch a setting on, delete the # and the space after it.

# Heads the website, and the foot of each sheet.
title: Our campaign
# author: Your name

# a4, or letter in North America.
paper: a4

# For challenges that do not say. The systems are tiered, party-scaled and ilisara.
# system: tiered
# level: 3
# party_size: 4

# The players' cards: poker, tarot, 3x5, 4x6 or a6.
# card: tarot

# The colour of headings: red, orange, green, teal, blue, purple, brown or black.
# accent: red

# Where you publish site/, if you do.
# url: https://example.org/our-campaign/
