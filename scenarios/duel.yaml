# Two Exalts, written with Exalted traits, under the core rules and under Rocket Tag.
# What does a tripled health track do to a duel that one blow can end?
name: A Dawn Caste duels a deathknight

# Each entry is a variant. The first is the baseline that the others are compared with.
rules: [core, rocket-tag]

combatants:
  dawn:
    type: solar
    essence: 3
    # Attributes that are left out are 2, and Abilities 0.
    traits: { strength: 5, dexterity: 4, stamina: 3, wits: 3, melee: 5, specialty: 2, dodge: 3, awareness: 3, resistance: 3 }
    oxBody: 1 # -1, -2, -2 under core, and five of each under Rocket Tag
    weapon: { extends: grand-daiklave, material: orichalcum }
    armor: artifact-chain-shirt
  deathknight:
    type: abyssal
    essence: 4
    traits: { strength: 4, dexterity: 5, stamina: 4, wits: 4, melee: 5, dodge: 4, awareness: 3, resistance: 2 }
    weapon: { extends: reaper-daiklave, material: soulsteel }
    armor: artifact-breastplate

sides:
  sun: [dawn]
  grave: [deathknight]
