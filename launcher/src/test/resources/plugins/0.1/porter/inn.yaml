title: The Inn
start: yard
goal: attic
locations:
  yard: {name: Yard, description: Cobbles., exits: {north: hall}}
  hall: {name: Hall, description: Coats., objects: [trunk], exits: {up: attic}}
  attic: {name: Attic, description: Dust.}
objects:
  trunk: {name: trunk, description: Heavy.}
