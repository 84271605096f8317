# Two Exalts, written with PDQ Qualities. Under pdq-exalted, harm wears their ranks down.
# Under the other two it marks a health track, core or tripled, and Ox-Body, weapons and armour count.
name: Qualities on ranks, on the core track and on the tripled track
rules: [pdq-core-track, pdq-rocket-tag, pdq-exalted]

combatants:
  duellist:
    type: solar
    qualities:
      # `use` says which rolls a Quality enters.
      Dawn Caste: { rank: good, use: caste }
      Sword Saint: { rank: master, use: [attack, defense] }
      Sunfire Blade: { rank: good, use: power-attack } # adds to the force of a hit, too
      Hardy: { rank: good, use: toughness } # on a track, it also gives Stamina and Resistance
      # One with no use is still ranks to lose.
      Poet: expert
      Vain: poor
    oxBody: 1
    weapon: daiklave
    armor: artifact-chain-shirt
  shapeshifter:
    type: lunar
    essence: 3
    qualities:
      Full Moon Caste: { rank: good, use: caste }
      Bear's Paws: { rank: master, use: attack }
      Forest Instincts: { rank: expert, use: [defense, initiative] }
      Huge: { rank: good, use: [might, toughness] } # on a track, might gives Strength
      Silver Pelt: { rank: good, use: armor-like } # drops a rank to soak up a hit
      Herb Lore: good
      Short-Tempered: poor
    oxBody: 1
    weapon: { damage: 5L }
    armor: { lethal: 3, bashing: 3 }

sides:
  sun: [duellist]
  moon: [shapeshifter]
