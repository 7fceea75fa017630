title: Low Water
intro: >-
  Seventy years ago they emptied the village of Mirrow and let the reservoir in. Your mother was nine. She never spoke
  of it until her last week, and then she spoke of nothing else. Now it has not rained since April, and the roofs are
  out.
start: road-end
goal: top-gate
victory: >-
  "Found her," you say, to no one, and feel foolish. Then somebody takes your end of the ribbon, gently, the way she
  used to take the scissors from you. Two sets of feet go away through the bracken, arguing about whose turn it is.
  One stops by a tree. Yan, she says. Tan. You stay for the whole count, to be sure that it is finished. By then it
  has begun to rain.

locations:
  road-end:
    name: Road End
    description: >-
      The old road comes down from a gate to the south, and goes on north as though nothing had happened. A white line
      runs along the middle of it, all the way to the mud. No birds are singing. It is like the hush of someone behind
      a curtain.
    objects: [note]
    scenery:
      road:
        name: old road
        description: SLOW, it says, in letters that have spent most of their life under water.
    exits:
      north: waterline
      south: top-gate

  top-gate:
    name: The Top Gate
    description: >-
      Five bars, warm from the sun, and the whole dry valley behind you. The ribbon has been pulling a little, like a
      child who has never been so far from home. Here it goes slack. She has climbed up to look.
    needs: [ribbon]
    blocked: You could go home. But she asked one thing of you, and nobody has been found yet.

  waterline:
    name: The Waterline
    description: >-
      Grass stops here, along a line as level as a shelf. To the north the road has fallen away, leaving a bank of dry
      silt that you could slide down but never climb. A path keeps to the grass, eastward, towards a low hum.
    scenery:
      village-roofs:
        name: roofs
        description: >-
          A bridge, a green, a stump of a church. Everything is the same grey, like a thing remembered by somebody else.
    exits:
      north: {to: lane, oneway: true}
      east: bee-wall

  bee-wall:
    name: The Bee Wall
    description: >-
      The water stopped a yard short of your grandmother's hives, and the bees have gone on without her. They hang
      across a gap to the east like a bead curtain. Stone steps go down north, into the grey.
    scenery:
      bees-hives:
        name: hives
        description: >-
          A rag of black crape is pinned to each. Bees must be told of a death in the family, and by the name that they
          knew. You try Margaret. They have never heard of her.
    exits:
      north: sheepfold
      east:
        to: orchard
        word: pipit
        blocked: >-
          The bees thicken in the gap. They are not angry. They are waiting to be told who has died, and you never knew
          what she was called at home.

  orchard:
    name: Wild Orchard
    description: >-
      The hum behind you has dropped by about a tone. Apples lie where they have fallen, on the apples of other years.
      Among the trees stands a tarred hut with WATER BOARD on the door, which is ajar. You could go in.
    scenery:
      apple-trees:
        name: apples
        description: Small, striped and sour. She bought every kind in the shops, one after another, and said that none was right.
    exits:
      in: hut

  hut:
    name: Watchman's Hut
    description: >-
      One chair faces one window. The Board paid a man to sit here for the two years that the valley took to fill, and
      to write down the depth. His logbook is still on the sill. He seems to have stayed on for some time after the pay
      stopped.
    objects: [lamp]
    scenery:
      log-book:
        name: logbook
        description: >-
          "11 ft. Child seen again, by the mill. 14 ft. All children accounted for, says Head Office. 15 ft. Followed
          her. She goes under the bridge and in behind the hanging roots, where the race comes out. 40 ft. Left the lamp
          in the window."

  sheepfold:
    name: Sheepfold
    description: >-
      A ring of wall, furred with dead weed. A spring comes out of a slot in the rock, too high and slick to climb to,
      and is the only moving thing in the valley. Steps go up south. A gap opens west on the lane.
    objects: [crook]
    scenery:
      slot-spring:
        name: spring
        description: It is cold enough to hurt. Now and then it checks and runs again, as if someone upstream had shifted her feet.
    exits:
      west: lane

  lane:
    name: Drowned Lane
    description: >-
      The mud has cracked into plates, and each rings faintly as you step on it. Gateposts stand in pairs with nothing
      between them. You find that you are going through them rather than round. The bridge is north, a fold east.
    scenery:
      mud-prints:
        name: mud
        description: >-
          Your own prints, and a heron's. And some small bare ones, which keep to the wall and go on tiptoe past the
          gateposts.
    exits:
      north: bridge

  bridge:
    name: Packhorse Bridge
    description: >-
      After seventy years the beck has found its old bed, and its old bridge, and lain down dry beneath it. The village
      begins to the north. At one end of the parapet, children have worn a way down.
    scenery:
      parapet:
        description: Initials, two centuries deep. Beside pair after pair, in every style of lettering, someone has added "and I."
    exits:
      north: green
      down: arch

  arch:
    name: Under the Arch
    description: >-
      It is cool here, and your breathing comes back to you a moment late. Dead roots hang down both banks, thick as
      coats in a hall. It would be a good place to hide. It is the first place that anyone would look.
    scenery:
      roots:
        description: >-
          Yards of them, all alike, and stone behind wherever you try. Someone who had watched this place for a long
          time might know where to push.
    exits:
      east: {to: race, hidden: log-book}

  race:
    name: Mill Race
    description: >-
      A stone throat, just your height. The lamp shows mussels, shut tight, and at the far end the lower half of a great
      wheel. Its paddles go up like stairs. One of them is wet.
    dark: true
    blocked: Behind the roots it is black, and the floor is not to be trusted. You need a light.
    scenery:
      wheel-paddles:
        name: wheel
        description: The wet patch has five toes. You have been getting warmer, you think, and then wonder who told you so.
    exits:
      up: mill

  mill:
    name: The Mill
    description: >-
      Silt has sifted over everything, as fine as the flour did. The door is buried. Behind the millstones is a hollow
      where somebody small lay for a long while, and then thought of somewhere better. A sack chute drops away west.
    objects: [handle]
    scenery:
      hollow-millstones:
        name: hollow
        description: >-
          She drew in the silt to pass the time: a little roof on two posts, and a bucket. Then she took the handle off
          it and hid that here, which is cheating.
    exits:
      west: {to: smithy, oneway: true}

  green:
    name: The Green
    description: >-
      The ash tree is still standing, bare and pale, with one smooth place on it at the height of a child's forehead.
      The church is north, the smithy east, cottages west and the school southwest. To the northeast, in all this heat,
      lies a mist.
    scenery:
      ash-tree:
        name: ash tree
        description: >-
          You have to kneel to put your forehead there. She had got to nineteen when her father lifted her on to the
          lorry. They did not count in English, for games. They counted as the shepherds did.
      mist:
        description: It is about as thick as two hands held over your eyes.
    exits:
      north: churchyard
      east: smithy
      west: row
      southwest: schoolyard
      northeast:
        to: meadow
        word: jiggit
        blocked: >-
          You walk into the mist, and out of it again, facing the tree. No peeking. Nobody may go and look until the
          count is finished, and it is one number short.

  smithy:
    name: Smithy
    description: >-
      The smith took his anvil and left the stump that it stood on. Horseshoes have rusted into one long stain down the
      wall, every one the right way up. A chute from the mill ends high overhead. The green is west.
    objects: [ladder]
    needs: [spade]
    blocked: Silt has drifted to the latch of the smithy door. It is soft enough, if you had something to dig with.
    scenery:
      horseshoes:
        description: They are hung that way so that the luck cannot run out. They have been full for seventy years.

  row:
    name: Pump Row
    description: >-
      Five cottages lean together. Four were left with their doors open, as the Board advised. The last was shut, and
      its step scrubbed, and you know at once whose mother did that. The door has since fallen flat, so you can go in.
    scenery:
      pump:
        description: Someone wrapped it in sacking before they left, against the frost.
    exits:
      in: kitchen

  kitchen:
    name: Kitchen
    description: >-
      You have never been here, and you know where everything was. She laid out every kitchen that she ever had like
      this one. There are notches in the doorpost. The stairs have floated away, leaving a square hole up above.
    scenery:
      notches-doorpost:
        name: notches
        description: >-
          Two ladders of them, side by side. One climbs year by year, from two to nine. The other has been cut eight
          times in the same place.
    exits:
      up:
        to: bedroom
        needs: [ladder]
        blocked: The hole is well out of reach. A village must have had a ladder somewhere.

  bedroom:
    name: Her Room
    description: >-
      An iron bed, and a window the size of a tea tray. So this is the view that she was always comparing things with.
      A brick is loose in the chimney breast, just where she hid your birthday presents.
    objects: [tin]
    scenery:
      window-view:
        name: window
        description: From here you can see over the mist. There is a meadow in it, and a little roof on two posts.
      bed:
        name: iron bed
        description: It is pushed well out from the wall, to leave room for someone on the other side.

  schoolyard:
    name: Schoolyard
    description: >-
      A hopscotch is cut into the flags, and has been swept. The school has two doors, BOYS and GIRLS, and behind both
      of them the same room. One has a broken fanlight. It is the only way that you might get in.
    scenery:
      hopscotch:
        description: YAN, TAN, TETHERA, say the squares, and so on up to ten. The rest would have been taught indoors.
      fanlight-doors:
        name: fanlight
        description: Through it you can see the bolt, a long arm and a half away.
    exits:
      in:
        to: schoolroom
        needs: [crook]
        blocked: It is bolted inside. You could draw the bolt through the fanlight, with something long and hooked.

  schoolroom:
    name: Schoolroom
    description: >-
      The desks rose with the water and came down again in a ring, as if for a story. There are twelve. The last
      photograph hangs over the stove, and its caption lists eleven names.
    objects: [slate]
    scenery:
      photo:
        name: photograph
        description: >-
          Your mother is at the end of the row, with her arm held out level, round nothing. The others have all
          shuffled up to make room.
      desks:
        description: The twelfth is much older than the rest. Teacher after teacher must have meant to have it taken out.

  churchyard:
    name: Churchyard
    description: >-
      The Board moved the dead to higher ground, so long as a relative signed for them. It has left rows of neat
      hollows, like a box of chocolates after Christmas. One small stone remains. The church door is north.
    objects: [spade]
    scenery:
      grave-stone:
        name: small stone
        description: >-
          The water has had the name. AGED 8 YEARS, it says, and LOST AT PLAY. There was never anything under it. The
          parish would have kept a record, somewhere low and dry.
    exits:
      north: nave

  nave:
    name: Nave
    description: >-
      They took the roof, the glass and the bell, and the sky has been fitted in their place. Steps go down beside the
      font. The tower has no door that you can see, only a tall board of the Commandments, hanging not quite flat.
    scenery:
      commandments-board:
        name: Commandments
        description: Only THOU and NOT are left, over and over. The edge is worn by small fingers, and it swings like a door.
      font:
        description: It is full to the brim, and has been all summer.
    exits:
      up: {to: tower, hidden: commandments-board}
      down: crypt

  tower:
    name: Bell Chamber
    description: >-
      The water never came quite this high. For seventy years this was a room with a lake for a floor, and swallows
      nested in it. On the sill is a row of things that fell from boats, arranged by size.
    objects: [rope]
    scenery:
      sill-things:
        name: sill
        description: Spectacles, a float, a doll's arm, a watch. Someone came up here when it was safe, and hurried back in case.

  crypt:
    name: Crypt
    description: >-
      The last vicar sealed the parish chest with pitch, meaning to come back with a van. Your lamp makes a small room
      inside the large one. The pitch has lasted better than the hinges.
    objects: [register]
    dark: true
    needs: [spade]
    blocked: The steps are choked with silt, and beyond that it is quite dark. It will take a spade and a light.
    scenery:
      chest:
        name: parish chest
        description: Four hundred years of Mirrow, and it would all go in a wheelbarrow.

  meadow:
    name: Well Meadow
    description: >-
      Coming, you call, ready or not, and the mist lets you by. There is nothing here but a well, with a little roof on
      two posts. The children were forbidden to play near it, so nobody ever thought to look down.
    scenery:
      well-windlass:
        name: well
        description: >-
          The windlass has neither rope nor handle. Far below, water is running away south to some outlet, so there
          would be a way out. Something down there has just stopped humming.
    exits:
      down:
        to: well-foot
        oneway: true
        needs: [rope, handle]
        blocked: The windlass needs a rope and a handle. Somebody has taken care to put them a long way apart.

  well-foot:
    name: Foot of the Well
    description: >-
      The rope is short, and you drop the last of the way. Ankle-deep water slides out through a slot, towards daylight.
      Behind you is a cleft that you could just squeeze in at. It is being extremely quiet.
    dark: true
    blocked: You will not go down there without a light.
    scenery:
      cleft:
        description: An inch of blue ribbon is showing. As you look, it is drawn slowly in.
    exits:
      out: {to: sheepfold, oneway: true}
      in:
        to: hiding-place
        word: isbet
        blocked: Seeing is not finding. You know the rules. You have to say her name.

  hiding-place:
    name: The Best Place
    description: >-
      She has her knees drawn up, and she is not at all frightening. "They always get called in for tea," she says, "and
      then they get big. But Pipit promised." You tell her. She thinks about it. "You've got her chin," she says, "so
      it counts. Is she at the gate? She'll be at the gate."
    objects: [ribbon]
    scenery:
      girl-child:
        name: Isbet
        description: Eight years old, and trying not to look pleased. "It was a good place, though," she says. You say that it was the best.

objects:
  note:
    name: your mother's note
    description: >-
      On a hospital menu: "I was It, and I never finished counting. She will still be hiding. She is very good. Tell the
      bees about me, and then go and find her."
  crook:
    name: shepherd's crook
    description: Hazel and horn, and longer than you are.
  spade:
    name: sexton's spade
    description: Left upright in the last hollow, by someone who had had enough.
  ladder:
    name: iron ladder
    description: Mended and never called for. The ticket says two shillings.
  tin:
    name: toffee tin
    description: The lid is sealed with candle wax. Something slides about inside.
    detail: >-
      Two milk teeth, and a treaty in pencil. "We will always look for each other till found. Signed, PIPIT." The other
      signature is a wet thumbprint. You had not known that your mother was ever anything so small as a pipit.
    teaches: pipit
  lamp:
    name: storm lamp
    description: It is lit. You decide not to wonder who has been filling it.
    light: true
  handle:
    name: windlass handle
    description: A crank of black iron, which belongs to nothing in a mill.
  slate:
    name: school slate
    description: A column of words is scratched on it, with a nail, so as to last.
    detail: >-
      The shepherds' count, from yan to twenty. You know the tune of it: she did your buttons up to it, and always
      stopped one short. The last word is JIGGIT.
    teaches: jiggit
  rope:
    name: bell rope
    description: Coiled like a nest, with a dent in the middle.
  register:
    name: parish register
    description: Swollen, but dry at the heart. One page is marked with a rush.
    detail: >-
      "1741, Midsummer. ISBET Garth, a foundling, hid at a game and was not found, though the whole parish called until
      dark." Under it, in pencil, in a hand that you know from shopping lists: "They gave up too soon."
    teaches: isbet
  ribbon:
    name: blue ribbon
    description: She gives you one end, and keeps hold of the other.
