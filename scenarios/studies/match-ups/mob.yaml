# A starting Solar against ten trained extras.
name: A mob
include: ../rule-sets.yaml
rules: [core, rocket-tag, slow-clot, no-ping]

combatants:
  hero: { extends: starting-solar }
  foe: { extends: elite-extra }

sides:
  heroes: [hero]
  foes: { foe: 10 }
