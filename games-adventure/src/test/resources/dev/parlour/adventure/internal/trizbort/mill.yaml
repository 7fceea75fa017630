title: The Tide Mill
intro: The wheel has stopped, and the tide is on the turn.
start: causeway
goal: millers-loft

locations:
  causeway:
    name: Causeway
    description: 'Weed, shingle & a sign: "No café".'
    objects: [storm-lantern]
    scenery:
      mooring-post:
        name: mooring post
    exits:
      north: meal-floor
      east: mudflat-2

  meal-floor:
    name: Meal Floor
    description: >-
      Flour lies over everything, and one set of footprints crosses it to a trapdoor. They go down, and
      they do not come back.

      A chute gapes in the east wall.
    objects: [sack]
    exits:
      north: {to: millers-loft, needs: [iron-key]}
      east: {to: mudflat, oneway: true}
      down: wheel-pit

  wheel-pit:
    name: Wheel Pit
    dark: true
    objects: [iron-key, sack-2]

  mudflat:
    name: Mudflat
    exits:
      south: {to: mudflat-2, oneway: true}

  mudflat-2:
    name: Mudflat
    exits:
      northeast: {to: mudflat, oneway: true}

  millers-loft:
    name: Miller's Loft

objects:
  storm-lantern:
    name: storm lantern
    light: true
  sack:
    name: sack
  iron-key:
    name: iron key
  sack-2:
    name: sack
