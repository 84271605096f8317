# Light blades against thick plate, where most hits do minimum damage.
name: Heavy armour
include: ../rule-sets.yaml
rules: [core, rocket-tag, slow-clot, no-ping]

combatants:
  hero:
    extends: veteran-dragon-blooded
    oxBody: 1
    weapon: { extends: short-daiklave, material: jade }
    armor: artifact-superheavy-plate
    charms: []
  foe: { extends: hero }

sides:
  heroes: [hero]
  foes: [foe]
