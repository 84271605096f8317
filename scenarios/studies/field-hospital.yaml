# Ten soldiers meet twenty raiders. A doctor is one of the ten, who leaves the fighting for anyone down and bleeding.
# For five doctors: --set sides.company.doctor=5 --set sides.company.soldier=5
name: Medics in a battle
include: rule-sets.yaml
rules: [rocket-tag, nine-dying, slow-clot, slow-clot-nine-dying]

combatants:
  soldier: { extends: regular-soldier }
  doctor: { extends: soldier, traits: { medicine: 4 }, tactics: { aid: during } }
  raider: { extends: regular-extra, weapon: axe }

sides:
  company: { soldier: 9, doctor: 1 }
  raiders: { raider: 20 }

limits: { aftermath: 300 }
