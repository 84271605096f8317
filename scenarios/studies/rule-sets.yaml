# Rule sets that the studies share. This file is included, and has no fight of its own.
rules:
  # The other reading of the clot roll: once after each loss, and not on every tick.
  - { name: slow-clot, extends: rocket-tag, bleeding: { clot: { every: interval } } }
  - { name: no-ping, extends: rocket-tag, damage: { minimum: 1 } }
  - { name: nine-dying, extends: rocket-tag, health: { dying: 9 } }
  - { name: slow-clot-nine-dying, extends: slow-clot, health: { dying: 9 } }
