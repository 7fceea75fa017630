# One place with the things that walkthroughs usually name.
start: courtyard
goal: far-end
locations:
  courtyard:
    name: Courtyard
    description: >-
      A road runs north. A bridge crosses to the east. A tunnel opens to the west. Stairs go up. A hole leads down.
      There is a hut, and you can go in. The gate is south.
    objects: [key, lamp, sword, rope, coin, book, bottle, apple, cloak, match, spade, note]
    scenery:
      guard-man: {name: guard, description: Bored., topics: {"key, gate": '"Not mine."', king: '"Away."'}}
      woman: {name: old woman, description: Sharp., topics: {king: '"A fool."'}}
      dog: {description: Thin.}
      chest: {name: wooden chest, description: Locked.}
      box: {description: Plain.}
      table: {description: Oak.}
      chair: {description: Pine.}
      bed: {description: Straw.}
      window: {description: Dusty.}
      button: {name: red button, description: Round.}
      lever: {description: Stiff.}
      dial: {description: Numbered.}
      rug: {description: Worn.}
      statue: {description: Marble.}
      tree: {description: Tall.}
      fountain-water: {name: fountain, description: Cold.}
      candle: {description: Unlit.}
      bell: {description: Bronze.}
      sign: {description: Blank.}
      machine-slot: {name: machine, description: It has a slot.}
      mirror: {description: Cracked.}
      ground: {description: Soft.}
    exits:
      north: road
      east: bridge
      west: tunnel
      up: gallery
      down: cellar
      in: hut
      south: {to: far-end, after: [unlock-chest], blocked: The gate is shut.}
  road: {name: Road}
  bridge: {name: Bridge}
  tunnel: {name: Tunnel}
  gallery: {name: Gallery}
  cellar: {name: Cellar}
  hut: {name: Hut}
  far-end: {name: Far End}
objects:
  key: {name: brass key}
  lamp: {name: lamp}
  sword: {name: sword}
  rope: {name: rope}
  coin: {name: gold coin}
  book: {name: book}
  bottle: {name: bottle}
  apple: {name: apple}
  cloak: {name: cloak}
  match: {name: match}
  spade: {name: spade}
  note: {name: note}
actions:
  unlock-chest: {verbs: [unlock, open], target: chest, needs: [key], text: It opens.}
  lamp-on: {verbs: [turn on, light], target: lamp, text: It glows.}
  press-button: {verbs: [press], target: button, text: It clicks.}
  pull-lever: {verbs: [pull], target: lever, text: It gives.}
  tie-rope: {verbs: [tie], target: tree, needs: [rope], text: It holds.}
  pay-guard: {verbs: [give, pay], target: guard-man, needs: [coin], text: He nods.}
  feed-dog: {verbs: [feed, give], target: dog, needs: [apple], text: It eats.}
  fill-bottle: {verbs: [fill], target: fountain-water, needs: [bottle], text: It fills.}
  light-candle: {verbs: [light], target: candle, needs: [match], text: It burns.}
  ring-bell: {verbs: [ring], target: bell, text: It rings.}
  insert-coin: {verbs: [put], target: machine-slot, needs: [coin], text: It whirrs.}
  break-mirror: {verbs: [break], target: mirror, needs: [sword], text: It shatters.}
  dig: {verbs: [dig], target: ground, needs: [spade], text: You dig.}
  wear-cloak: {verbs: [wear], target: cloak, text: It fits.}
