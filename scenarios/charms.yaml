# Two veterans with their Charms. Neither is told how to spend her motes, so both play sensibly.
name: A Charm duel between veterans
rules: [core, rocket-tag]

combatants:
  dawn: { extends: veteran-solar, stunts: { 1: 40%, 2: 20% } }
  dusk:
    extends: veteran-abyssal
    stunts: { 1: 40%, 2: 20% }
    # A map adds to the Charms that she inherits. This one is homebrew.
    charms:
      Grave-Chill Cut:
        trigger: hit
        cost: 3m
        foe: { dice: -2 }
        lasts: 10
        if: attack.margin >= 2 and self.motes > 12

sides:
  sun: [dawn]
  grave: [dusk]
