# Nobody fights, and nobody helps. Each lies with one wound for ten minutes.
# On the tripled track, 4 lethal levels reach the first -1 box, and 19 the first incap box.
name: Left to bleed
include: rule-sets.yaml
rules: [rocket-tag, slow-clot]

combatants:
  mortal at -1: { traits: { stamina: 2, resistance: 1 }, wounds: { lethal: 4 } }
  Exalt at -1: { type: solar, traits: { stamina: 3, resistance: 3 }, wounds: { lethal: 4 } }
  hardy Exalt at -1: { type: solar, traits: { stamina: 5, resistance: 5 }, wounds: { lethal: 4 } }
  mortal at incap: { extends: mortal at -1, wounds: { lethal: 19 } }
  Exalt at incap: { extends: Exalt at -1, wounds: { lethal: 19 } }
  hardy Exalt at incap: { extends: hardy Exalt at -1, wounds: { lethal: 19 } }

sides:
  wounded: [mortal at -1, Exalt at -1, hardy Exalt at -1, mortal at incap, Exalt at incap, hardy Exalt at incap]

limits: { aftermath: 600 }
