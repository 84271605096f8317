# Wounds, ranks, motes and Limit carry over from one scene to the next.
# The second variant shows what the rest at camp is worth.
name: A circle fights its way through a tomb
rules:
  - pdq-exalted
  - { name: pressing-on, extends: pdq-exalted, set: { scenes.Camp.activity: active } }

combatants:
  dawn: { extends: pdq-dawn, limit: 8, stunts: { ordinary: 30%, exceptional: 5% } }
  zenith: { extends: pdq-zenith, stunts: { ordinary: 30%, exceptional: 5% } }
  twilight: { extends: pdq-twilight, stunts: { ordinary: 30%, exceptional: 5% } }

sides:
  circle: [dawn, zenith, twilight] # scenes that name nobody are about the first side
  robbers: { pdq-heroic-mortal: 3, pdq-extra: 6 }
  ghosts: { pdq-hungry-ghost: 9 }
  wardens: { pdq-tomb-guardian: 2 }

scenes:
  - { name: The gate, fight: [circle, robbers] }
  - { name: Poisoned darts, hazard: master, poison: true }
  - { name: The gallery, fight: [circle, ghosts] }
  - { name: The murals, curse: expert, who: dawn, times: 2 }
  - { name: Camp, rest: 6 hours }
  - { name: The vault, fight: [circle, wardens] }
