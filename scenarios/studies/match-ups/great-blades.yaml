# Two Exalts with grand weapons and no Charms: the rocket tag that the rule is named for.
name: Great blades
include: ../rule-sets.yaml
rules: [core, rocket-tag, slow-clot, no-ping]

combatants:
  hero:
    extends: starting-solar
    traits: { strength: 5, melee: 5 }
    weapon: { extends: grand-daiklave, material: orichalcum }
    charms: []
  foe:
    extends: hero
    type: abyssal
    oxBody: 0
    weapon: { extends: grand-daiklave, material: soulsteel }

sides:
  heroes: [hero]
  foes: [foe]
