# Two soldiers with heavy weapons, and no Ox-Body.
name: Mortals
include: ../rule-sets.yaml
rules: [core, rocket-tag, slow-clot, no-ping]

combatants:
  hero: { extends: elite-soldier, weapon: great-axe }
  foe: { extends: elite-soldier, weapon: great-sword }

sides:
  heroes: [hero]
  foes: [foe]
