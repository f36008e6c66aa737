title: Skillsheet starter library
description: Skill challenges to run tonight, with the rules and the true odds.
