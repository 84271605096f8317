# Eight soldiers meet twelve raiders. The medics carry knives, and leave the fighting for anyone who is down and bleeding.
#   --vary sides.company.doctor=0,1,2,5
name: Medics in a battle
include: rule-sets.yaml
rules: [rocket-tag, nine-dying, slow-clot, slow-clot-nine-dying]

combatants:
  soldier: { extends: regular-soldier }
  doctor: { extends: medic }
  raider: { extends: regular-extra, weapon: axe }

sides:
  company: { soldier: 8, doctor: 1 }
  raiders: { raider: 12 }

limits: { aftermath: 300 }
