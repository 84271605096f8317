# Each combatant has both traits and Qualities, so the one cast can fight under either game.
# No text converts one to the other. Ours is that an Ability of 3 is Good, 4 is Expert and 5 is Master.
# Nobody has Charms, so that only the dice and the harm differ.
name: One cast under four sets of rules
rules: [core, rocket-tag, pdq-exalted, pdq-rocket-tag]

combatants:
  dawn:
    type: solar
    traits: { strength: 4, dexterity: 4, stamina: 3, wits: 3, melee: 5, dodge: 2, awareness: 2, resistance: 3 }
    qualities:
      Dawn Caste: { rank: good, use: caste }
      Swordswoman: { rank: master, use: [attack, defense] }
      Daiklave: { rank: good, use: power-attack }
      Hardy: { rank: good, use: toughness }
      General: expert
      Rash: poor
    oxBody: 1
    weapon: daiklave
    armor: artifact-chain-shirt
  night:
    type: solar
    traits: { strength: 3, dexterity: 4, stamina: 2, wits: 4, melee: 4, dodge: 4, awareness: 3, resistance: 1 }
    qualities:
      Night Caste: { rank: good, use: caste }
      Knife Fighter: { rank: expert, use: attack }
      Acrobat: { rank: expert, use: defense }
      Watchful: { rank: good, use: initiative }
      Short Daiklave: { rank: good, use: power-attack }
      Thief: master
      Greedy: poor
    weapon: short-daiklave
    armor: artifact-chain-shirt
  officer:
    type: dragon-blooded
    essence: 3
    traits: { strength: 4, dexterity: 4, stamina: 3, wits: 3, melee: 5, dodge: 3, awareness: 3, resistance: 3 }
    qualities:
      Fire Aspect: { rank: good, use: caste }
      Duellist: { rank: master, use: [attack, defense] }
      Jade Daiklave: { rank: good, use: power-attack }
      Campaigner: { rank: good, use: [toughness, initiative] }
      Courtier: expert
      Proud: poor
    oxBody: 1
    weapon: daiklave
    armor: artifact-chain-shirt
  trooper:
    type: extra
    traits: { strength: 3, dexterity: 3, stamina: 2, melee: 3, dodge: 2, awareness: 2, resistance: 1 }
    qualities: { Legionnaire: { rank: good, use: [attack, defense] } }
    weapon: chopping-sword
    armor: buff-jacket

sides:
  circle: [dawn, night]
  hunt: { officer: 1, trooper: 6 }
