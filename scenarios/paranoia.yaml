# Rocket Tag claims that with a tripled track you no longer need a perfect defence against every attack.
# Compare "attacks met by a perfect" and "runs out of motes" across the three rule sets.
name: A paranoia build is ambushed by a glass cannon
rules: [core, rocket-tag, pre-errata]

# Both are stock combatants. `unbowed list combatants` shows the rest.
combatants:
  killer:
    extends: glass-cannon
    charms: { iron-whirlwind-attack: { if: never } } # with it, she drains any pool of motes in one action

sides:
  wary: [paranoia-build]
  assassin: [killer]
ambush: assassin # her first action meets DV 0, unless a Charm gives warning
