# Two starting characters, each with an Excellency and a perfect defence.
name: Young Exalts
include: ../rule-sets.yaml
rules: [core, rocket-tag, slow-clot, no-ping]

combatants:
  hero: { extends: starting-solar }
  foe: { extends: starting-abyssal }

sides:
  heroes: [hero]
  foes: [foe]
