# A soldier has one wound, and the medics are beside her as it lands.
#   --vary sides.camp.doctor=0,1,2,5 --vary combatants.patient.wounds.lethal=10,16,19
# 10 lethal levels reach her first -2 box, 16 her first -4, and 19 her first incap.
name: At the bedside
include: rule-sets.yaml
rules: [rocket-tag, nine-dying, slow-clot, slow-clot-nine-dying]

combatants:
  patient: { extends: regular-soldier, wounds: { lethal: 19 } }
  doctor: { extends: medic }

sides:
  camp: { patient: 1, doctor: 1 }

limits: { aftermath: 300 }
