# A scenario for Unbowed. Change anything, and then:
#   unbowed check FILE     shows the pools, DVs, soak and health levels that it comes to
#   unbowed run FILE       fights it a million times under each rule set
#   unbowed replay FILE    tells one of those fights
# `unbowed list` names the presets, weapons and armour.
format: 1
name: A hero and a band of brigands

# The rule sets to compare. The first is the baseline.
rules:
  - core
  - rocket-tag
  # A house rule is a preset with some settings changed.
  - { name: doubled, extends: rocket-tag, health: { multiplier: 2, oxBodyMultiplier: 3 } }

combatants:
  hero:
    type: solar # or lunar, sidereal, dragon-blooded, abyssal, infernal, spirit, god-blooded, mortal, extra
    essence: 2
    # Attributes that are left out are 2, and Abilities 0.
    traits: { strength: 3, dexterity: 4, stamina: 3, wits: 3, melee: 4, dodge: 2, awareness: 2, resistance: 2 }
    oxBody: 1
    weapon: daiklave
    armor: chain-shirt
    tactics: { flurry: 1 } # attacks in each action

  chief:
    type: mortal
    traits: { strength: 3, dexterity: 3, stamina: 3, melee: 3, dodge: 2, awareness: 2, resistance: 2 }
    # Gear can be given by its figures, too.
    weapon: { speed: 5, accuracy: 1, damage: 5L, defense: -2, rate: 2 }
    armor: { lethal: 3, bashing: 4, mobility: -1 }

  brigand:
    extends: chief # the same, but for what follows
    type: extra
    traits: { strength: 2, melee: 2 }
    weapon: spear

# Any number of sides, each a list of names or a head count for each name.
sides:
  heroes: [hero]
  brigands: { chief: 1, brigand: 6 }

# The ticks after which a fight is a stalemate, and those after its end for which the wounded bleed on.
limits: { ticks: 600, aftermath: 60 }
