# Two Masters of the sword, alike in all but their Excellencies. Both are given the same pool, so that only the price and the effect differ.
#   --vary combatants.hero.extends=solar,dragon-blooded,sidereal --vary combatants.master.motes=6,12,18,30,45,60
name: Excellencies under PDQ
rules:
  - pdq-exalted
  # The other reading of the Sidereal Excellency: she pays before she sees the dice.
  - { name: pay-first, extends: pdq-exalted, pdq: { charms: { reroll: before } } }

combatants:
  master:
    type: solar
    motes: 30 # what a starting Solar has
    qualities:
      Caste: { rank: good, use: caste }
      Blademaster: { rank: master, use: [attack, defense] }
      Hardy: { rank: good, use: toughness }
      Captain: master
      Rider: expert
      Vain: poor
  solar: { extends: master, charms: [solar-excellency] }
  dragon-blooded: { extends: master, type: dragon-blooded, charms: [dragon-blooded-excellency] }
  sidereal: { extends: master, type: sidereal, charms: [sidereal-excellency] }

  hero: { extends: solar }
  foe: { extends: master }

sides:
  heroes: [hero]
  foes: [foe]
