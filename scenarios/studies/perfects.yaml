# A Solar with a perfect defence faces a grand daiklave. Can she do without it?
#   --vary combatants.hero.extends=always,never --vary combatants.foe.tactics.charms=always,sensible
name: With and without a perfect defence
include: rule-sets.yaml
rules: [core, rocket-tag, slow-clot]

combatants:
  always:
    extends: starting-solar
    charms: [{ name: heavenly-guardian-defense, if: always }, hungry-tiger-technique, first-excellency]
  never: { extends: always, charms: { heavenly-guardian-defense: { if: never } } }

  hero: { extends: always }
  foe:
    extends: starting-abyssal
    weapon: { extends: grand-daiklave, material: soulsteel }
    charms: [hungry-tiger-technique, first-excellency]

sides:
  heroes: [hero]
  foes: [foe]
