# Three young Solars against a Dragon-Blooded officer and her troops.
# Rocket Tag gives extras seven health levels. Does that make them a threat?
name: A circle is caught at the ford
rules: [core, rocket-tag]

combatants:
  # Nobody fights as this one. The three below take from it whatever they don't give themselves.
  young-solar:
    type: solar
    traits: { strength: 3, dexterity: 4, stamina: 3, wits: 3, dodge: 3, awareness: 3, resistance: 2 }
    armor: artifact-chain-shirt

  swordswoman:
    extends: young-solar
    essence: 3
    traits: { strength: 4, dexterity: 5, melee: 5 }
    oxBody: 1
    weapon: { extends: daiklave, material: orichalcum }
    tactics: { flurry: 2 } # two attacks in each action
  priest:
    extends: young-solar
    traits: { strength: 4, stamina: 4, melee: 4, resistance: 4 }
    oxBody: [[-0], [-1, -1]] # the boxes of each purchase, where the default isn't wanted
    weapon: goremaul
    armor: artifact-lamellar
  archer:
    extends: young-solar
    traits: { dexterity: 5, archery: 5, dodge: 5 }
    weapon: { extends: long-powerbow, arrows: target } # less damage, but piercing
    tactics: { target: first } # the first enemy listed who still stands: the officer

  officer:
    type: dragon-blooded
    essence: 3
    traits: { strength: 4, dexterity: 4, stamina: 4, wits: 3, melee: 5, specialty: 1, dodge: 3, awareness: 3, resistance: 3 }
    oxBody: 2
    weapon: { extends: dire-lance, material: jade }
    armor: artifact-reinforced-breastplate
  trooper:
    type: extra
    traits: { strength: 3, dexterity: 3, stamina: 3, wits: 3, melee: 3, specialty: 1, dodge: 2, awareness: 2, resistance: 2 }
    weapon: chopping-sword
    armor: buff-jacket

sides:
  circle: [swordswoman, priest, archer]
  legion: { officer: 1, trooper: 12 } # a trooper's figures are the mean over all twelve
