# Two like Solars, and one of them learns one more Charm. Which is worth most?
#   --vary combatants.hero.extends=nothing,ox-body,perfect-defence,hungry-tiger,dipping-swallow,fire-and-stones,counterattack
name: One more Charm
include: rule-sets.yaml
rules: [core, rocket-tag, slow-clot]

combatants:
  nothing: { extends: starting-solar, oxBody: 0, charms: [first-excellency] }
  ox-body: { extends: nothing, oxBody: 1 }
  perfect-defence: { extends: nothing, charms: [heavenly-guardian-defense, first-excellency] }
  hungry-tiger: { extends: nothing, charms: [hungry-tiger-technique, first-excellency] }
  dipping-swallow: { extends: nothing, charms: [dipping-swallow-defense, first-excellency] }
  fire-and-stones: { extends: nothing, charms: [first-excellency, fire-and-stones-strike] }
  counterattack: { extends: nothing, charms: [solar-counterattack, first-excellency] }

  hero: { extends: ox-body }
  foe: { extends: nothing }

sides:
  heroes: [hero]
  foes: [foe]
