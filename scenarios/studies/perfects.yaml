# A Solar with a perfect defence faces a grand daiklave. Can she afford to save it for the blows that could fell her?
#   --vary combatants.hero.extends=always,sparingly,never
name: When to use a perfect defence
include: rule-sets.yaml
rules: [core, rocket-tag, slow-clot]

combatants:
  always:
    extends: starting-solar
    charms: [{ name: heavenly-guardian-defense, if: always }, hungry-tiger-technique, first-excellency]
  sparingly: { extends: always, charms: { heavenly-guardian-defense: { if: attack.downChance >= 5% } } }
  never: { extends: always, charms: { heavenly-guardian-defense: { if: never } } }

  hero: { extends: sparingly }
  foe:
    extends: starting-abyssal
    weapon: { extends: grand-daiklave, material: soulsteel }
    charms: [hungry-tiger-technique, first-excellency]

sides:
  heroes: [hero]
  foes: [foe]
