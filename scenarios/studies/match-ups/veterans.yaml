# Essence 4, two purchases of Ox-Body each, and flurries from Charms.
name: Veterans
include: ../rule-sets.yaml
rules: [core, rocket-tag, slow-clot, no-ping]

combatants:
  hero: { extends: veteran-solar }
  foe: { extends: veteran-abyssal }

sides:
  heroes: [hero]
  foes: [foe]
