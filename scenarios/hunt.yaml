# A circle against a demon typed in as a book would print it, its summoner and her guards.
name: A circle hunts a demon
rules: [core, rocket-tag]

combatants:
  dawn: { extends: starting-solar, tactics: { flurry: best } }
  zenith: { extends: ox-body-tank }
  moon: { extends: starting-lunar, tactics: { target: weakest } }

  horned-terror:
    type: spirit
    essence: 4
    traits: { stamina: 5, resistance: 4 } # it clots on these
    stats: { joinBattle: 8, attack: 14, damage: 12L/2, speed: 5, rate: 2, dodgeDV: 4, parryDV: 6, soak: 8L/12B, charmDice: 8 }
    health: [-0, -1, -1, -1, -2, -2, -2, -2, -4, incap] # Rocket Tag triples these too
    motes: 60
    motesSpent: 20
    charms: [first-excellency]
    tactics: { finish: true }
  summoner:
    extends: starting-dragon-blooded
    tactics: { flee: self.woundLevel >= 2 and allies.standing < 2 }
  guard:
    extends: elite-extra
    tactics: { yield: allies.standing < 2 }

sides:
  circle: [dawn, zenith, moon]
  cult: { horned-terror: 1, summoner: 1, guard: 8 }
