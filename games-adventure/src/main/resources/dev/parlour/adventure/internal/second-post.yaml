title: Second Post
intro: >-
  You are the relief postman on the island of Skerrow, for one week, and this is Friday. You had only meant to sweep
  behind the sorting frame. The letter that you found there was posted forty-one years ago, and the regulations are
  quite clear. People here will talk, if you ask them about things.
start: sorting-room
goal: deliver
victory: >-
  It is one word long, and he reads it for some time. "I thought that it might be," he says at last. He
  looks up at the gallery, where someone has stopped polishing. Then he steps ashore, with the wrong foot, and
  hands you the rope. You take the ferry home yourself, badly. In the daybook you put: One item, delayed.

locations:
  sorting-room:
    name: Sorting Room
    description: >-
      Sixty pigeonholes, for an island that is down to nineteen doors. The frame stands out from the wall where you
      dragged it. Beside it are a cupboard marked DEAD and the last postman's locker. The counter is east.
    objects: [letter]
    scenery:
      frame-pigeonholes:
        name: sorting frame
        description: Every hole is worn pale at the lip except one, labelled CALF. Nothing has gone there in years.
      cupboard:
        description: It is for things that nobody claimed. It has no lock, since nobody wants them.
        descriptions: {open-cupboard: "What is left is mostly seed catalogues, and one has come up."}
      locker:
        description: E. FLETT, in white paint. It has a small iron lock, and when you lean on it something inside hums.
        descriptions: {open-locker: "It stands open. Inside the door he kept a picture of the pony."}
    exits:
      east: counter

  counter:
    name: Post Office
    description: >-
      Mrs Oddie sits behind the brass rail, knitting something long. She has never opened a letter in her life, and
      knows what is in all of them. The sorting room is west, and the street east.
    scenery:
      oddie-postmistress-woman:
        name: Mrs Oddie
        description: She counts stitches with her lips and you with her eyes.
        topics:
          letter, envelope, postmark, ink: '"That was franked on the Calf. There is only Miss Isbister out there. Take it back, and ask her who it was for."'
          Calf, lighthouse, sands, Miss Isbister, Isbister: '"North, over the moor and the sands. She will not come down for a knock. She only ever came down for Eben''s horn."'
          Eben Flett, Eben, Flett, postman, horn: '"Fifty years on the round, and we buried him at Easter. All his things are in his locker."'
          locker, key: '"He dropped the key at the Market Cross, the day he retired. We all heard it go down. He said that it saved handing it in."'
          pony, horse: '"She did the round with Eben, and takes orders from nobody else. The landlord has a theory."'
          Magnus, ferryman: '"A good man. He used to come in every day, and not buy a stamp."'
          knitting: '"It began as a sock."'
      scales:
        description: They show two ounces with nothing on them. Mrs Oddie says that is the damp.
    exits:
      east: street

  street:
    name: Harbour Street
    description: >-
      The houses stand with their shoulders to the sea. A red telephone box is roped down against the winter. The post
      office is west and the inn east, and the street runs from the quay, south, up to the Market Cross.
    scenery:
      telephone-box-phone-kiosk-button-b:
        name: telephone
        description: The old kind. You put your money in first, and if nobody answers you press Button B to have it back.
        descriptions: {press-button: "It has given all that it had."}
      ropes-houses:
        name: houses
        description: Each has one small window on the seaward side, for keeping an eye on it.
    exits:
      north: cross
      east: inn
      south: quay

  inn:
    name: The Patient Man
    description: >-
      A low brown room, with a motto over a fire that has not been out since the old king died. The landlord is drying
      a glass. He has the look of one who would tell you anything, if only you would ask. The street is west.
    scenery:
      landlord-man:
        name: landlord
        description: It is the same glass that he was drying on Monday.
        topics:
          Eben Flett, Eben, Flett, postman: '"Always reeked of peppermint, and never ate one in his life. They all went north with him."'
          pony, horse, word: '"She knows the one safe way over the sands. But gee-up is nothing to her. She goes for what Eben always said, and we put that on his stone."'
          gander, goose: '"He has had a piece of every one of us but the minister. And he only respects the minister when it rains."'
          Magnus, ferryman: '"He asked somebody something once, and she said that she would write. We named the pub after him."'
          Miss Isbister, Isbister, Calf, lighthouse: '"Not been over in forty-one years. Ask Mrs Oddie, she has the details."'
          letter: '"Not mine. I pay by return."'
      fire:
        description: It is peat, and in no hurry.
      motto-beam:
        name: motto
        description: It is burnt into the beam with a poker, and is what they say here before drinking.
        detail: SKOLDER, it says. It is thought to mean "while it lasts".
        teaches: skolder

  quay:
    name: The Quay
    description: >-
      The ferry is tied up, and Magnus the ferryman sits on a bollard beside it. Any other man would face the harbour.
      He faces north, where the tip of a lighthouse shows over the hill. A slipway is east, and the pier runs south.
    scenery:
      magnus-ferryman-man:
        name: Magnus
        description: Sixty-five or so, and freshly shaved. He is always freshly shaved.
        topics:
          ferry, boat: '"Anywhere you like but the Calf. I go there when I am flagged for, and I have not been flagged for."'
          Calf, lighthouse, Miss Isbister, Isbister: '"She keeps a good light," he says, and then, after some thought, "Very regular."'
          letter, post: '"I used to ask if there was anything for me. It only embarrassed Eben."'
      moored-ferry-boat:
        name: ferry
        description: She is painted every spring. There is a cushion in the stern, still in its paper.
    exits:
      east: slip
      south: pier

  pier:
    name: Pier End
    description: >-
      The island stops here, with a rail. On a clear day you can see the mainland, and people come down to be glad that
      it is so far off. The quay is back to the north.
    objects: [bucket]
    scenery:
      gull:
        description: It has the air of having signed for something on your behalf.

  slip:
    name: Slipway
    description: >-
      A dinghy lies keel up, with a fresh black patch on her. The pot of tar is still muttering over its driftwood
      fire, and whoever was using it has gone to his dinner. The quay is west.
    scenery:
      tar-pot:
        name: tar
        description: Hot, thick and plentiful. On Skerrow it is used for boats, roofs and sore throats.
      dinghy-patch:
        name: dinghy
        description: She is more patch than plank, and does not let in a drop.

  cross:
    name: Market Cross
    description: >-
      There has been no market for years, and the cross blew down. That leaves a pump, and a grating for the pump to
      drip into. The shop is west, the school east, the kirk north and the harbour south.
    scenery:
      pump-water:
        name: pump
        description: It is in good order, and gives far more than two hands could carry anywhere.
      grating-drain-grate:
        name: grating
        description: The bars are bronze, and set in the stone. Two yards down lies something small and iron, with teeth.
        descriptions: {fish-key: "There is nothing down there now but a small piece of the sky."}
    exits:
      west: shop
      east: schoolyard
      north: kirkyard

  shop:
    name: Rendall's Stores
    description: >-
      Paraffin, bootlaces, bacon and hymn books, all tasting slightly of one another. The boat is late with the sweets,
      and only one jar has anything in it. Miss Rendall stands guard over that. The way out is east.
    scenery:
      rendall-shopkeeper-woman:
        name: Miss Rendall
        description: A card above her head says PLEASE DO NOT ASK FOR CREDIT. She is the reason that it can say please.
        topics:
          sweets, peppermints, mints, jar: '"Sixpence the quarter. I have not sold one since Easter."'
          money, sixpence, credit: '"Some folk throw it away. The minister rang the mainland yesterday, got no answer, and just walked off."'
          letter: '"Violet ink. I only ever ordered that for the lighthouse."'
      jar-peppermints-mints-sweets:
        name: jar
        description: Peppermints, of the kind that can be felt in the ears. 6d.

  schoolyard:
    name: Schoolyard
    description: >-
      The whole school is out at play. His name is Peter. He is lying on his front with one eye to an iron pipe, which
      stands upright in the concrete where a goalpost used to be. The Cross is west.
    descriptions:
      float-ball: The whole school, whose name is Peter, is looking very hard at your pocket. A pipe stands brimming in the concrete. The Cross is west.
      swap-ball: The whole school, whose name is Peter, is playing both sides of a cup final, and losing. The Cross is west.
    scenery:
      peter-boy-child:
        name: Peter
        description: He is seven, and top of the class. A great deal of kite string is coming out of his pocket.
        descriptions: {swap-ball: "He is seven, and has just been sent off."}
        topics:
          pipe, ball: '"My ball is down it. I have tried a stick. It is the best one I had, it even came back when I kicked it in the sea."'
          string, kite: '"The kite went to Norway. I would swap the string, but only for my ball."'
          gander, goose: '"He thinks that he has the biggest wings on the island. If he met bigger ones he would just die."'
          pipe, ball, game: {text: '"It is a bit wet," he says, "but so is everything."', after: [swap-ball]}
      pipe-hole:
        name: pipe
        description: It is longer than your arm and narrower than your fist, and sealed at the bottom. Something red is down there.
        descriptions: {float-ball: "It is full to the top, and of no further interest to the school."}
      chalk-rhyme:
        name: rhyme
        description: It is chalked on the wall, for choosing who is to be It. It always comes out as Peter.
        detail: It begins with EETLE, and gets worse.
        teaches: eetle

  kirkyard:
    name: Kirkyard
    description: >-
      The stones all lean the same way, like people waiting for a bus. One is new, and another has an anchor on it. The
      kirk door is west. The Cross is south, and a peat road climbs away northeast.
    scenery:
      new-stone-grave-gravestone-headstone-eben:
        name: new stone
        description: EBENEZER FLETT, POSTMAN. Below is what he told anyone who asked when a thing would come.
        detail: It is the one word, PRESENTLY.
        teaches: presently
      anchor-stone:
        name: anchor stone
        description: A captain, who died in bed and never got over it.
        detail: His last order is cut underneath. It was AVAST.
        teaches: avast
    exits:
      west: kirk
      northeast: gate

  kirk:
    name: The Kirk
    description: >-
      Whitewash, pitch pine and a great Bible. The minister is going along the pews on his knees, patting them. It is
      not a form of worship. Under his arm is an enormous black umbrella. The door is east.
    descriptions:
      return-spectacles: Whitewash, pitch pine and a great Bible. The minister is gazing round at it all, a little disappointed. The door is east.
    scenery:
      minister-man:
        name: minister
        description: There is a red dent on each side of his nose. He wishes you good morning, madam.
        descriptions: {return-spectacles: "He can see you now, and is bearing it well."}
        topics:
          spectacles, glasses, pews: '"I had them on Sunday, for I read the lesson. Then I shut up Jonah with some force, and it has all been a blur since."'
          umbrella: '"I would lend it gladly, but at present I use it for finding walls."'
          gander, goose: '"A proud bird. But I put up my umbrella near him once, and he was in the ditch until Tuesday."'
          spectacles, glasses, Jonah: {text: '"Three days in the belly of the book," he says. "There is a sermon in that."', after: [return-spectacles]}
      bible-book-jonah:
        name: Bible
        description: It has brass corners and weighs as much as a calf. Somewhere in the minor prophets it does not lie quite flat.
        descriptions: {open-bible: "It lies flat now, though Jonah will always bear the marks."}
      pews:
        description: They have been thoroughly patted.

  gate:
    name: The Hill Gate
    description: >-
      The only gate in the hill dyke leads north to the moor. In the middle of it stands a gander, with his wings spread
      to show you how big they are. The road goes back southwest.
    descriptions:
      scare-gander: The gate stands clear, north to the moor. A gander is in the ditch, thinking things over. The road goes back southwest.
    scenery:
      gander-goose-bird:
        name: gander
        description: He has never met anything wider than himself, and has built his whole character on it.
        descriptions: {scare-gander: "He is pretending to look for something."}
      dyke-wall:
        name: dyke
        description: Six feet of loose stone. Scraps of postal trouser are caught along the top.
    exits:
      north: {to: moor, after: [scare-gander], blocked: "The gander makes himself a foot wider, and hisses. You would have to outdo him."}

  moor:
    name: The Moor
    description: >-
      Heather, wind and one lark. Fifty years of the same round have worn a path as neat as a parting. It runs north to
      the shore and south to the gate, with a branch east to a croft. Some tall stones are loitering to the west.
    scenery:
      lark:
        description: It goes up, says the same thing at every door, and comes down again. You feel for it.
    exits:
      west: stones
      east: croft
      north: shore

  stones:
    name: The Five Aunts
    description: >-
      Five grey stones stand in a ring, and have plainly just stopped talking. Couples used to come here to ask each
      other things. The path is back to the east.
    scenery:
      initials-stones-aunts:
        name: initials
        description: M.T. has been cut deep, and recut every year or so. Next to it a space has been kept clear of lichen.
      runes:
        description: A Viking left them, about as high up as a Viking could reach.
        detail: A professor has made them out as THORFINN, and the rest as boasting.
        teaches: thorfinn

  croft:
    name: Eben's Croft
    description: >-
      The house is shuttered, and had two rooms. The stable has three, and the better view. Its door is hooked back, so
      that you can go in. The moor is west.
    scenery:
      shutters-house:
        name: house
        description: It has no letter box. He said that he saw enough of them.
    exits:
      in: stable

  stable:
    name: Stable
    description: >-
      Clean straw, and a smell of peppermint. Whoever tidied up after the funeral was very tall, and put the tack up on a
      rafter, a yard beyond your fingers.
    descriptions:
      hook-bridle: Clean straw, a bare rafter and a smell of peppermint. The yard is just outside.
    scenery:
      rafter-tack-bridle-loop:
        name: rafter
        description: A bridle lies along it, with one loop hanging over. Anything with a crooked handle would do.
        descriptions: {hook-bridle: "A swallow has already put in for it."}
      manger:
        description: It is full of little paper bags, each licked flat.

  shore:
    name: The North Shore
    description: >-
      A mile of shining sand lies between you and the Calf, where the lighthouse is. Some of it is a good deal deeper
      than it looks. A stout grey pony stands at the edge, as she has every day at this time. The moor is south.
    descriptions:
      ride: A line of small hoofprints wanders north over the sands to the Calf. The pony is back at her post. The moor is south.
    scenery:
      pony-horse-mare:
        name: pony
        description: She has G.P.O. on one hoof. She sniffs towards your pockets, sighs, and moves just out of reach.
        descriptions:
          feed-pony: She leans on you, breathing mint. There is nothing on her to hold on by.
          bridle-pony: She stands ready, with one ear turned back for the usual word.
          ride: She has done the round, and considers the rest to be your department.
      notice-sign:
        name: notice
        description: DANGER, QUICKSAND. It is the top one of several.
    exits:
      north: {to: sands, after: [ride], blocked: "You go in to the knee at the first step. Only somebody who knows the way could take you over."}

  sands:
    name: The Sands
    description: >-
      You are standing on the sky, with ribs in it. Hoofprints mark the firm way, south to the shore and north to the
      Calf. Far out there is a white line, which is the tide, making up its mind.
    scenery:
      tide-line:
        name: tide
        description: It will hold off for as long as a short call takes, but not if there is tea.
    exits:
      north: {to: landing, before: [show-keeper], blocked: "The tide is in, and the sands are under a fathom of it. It will have to be a boat."}

  landing:
    name: Calf Landing
    description: >-
      A stone step on the west side has a mooring ring, and no boat. The sands are south, and a whitewashed path goes up
      north to the light.
    descriptions:
      show-keeper: The sea has closed over the sands as if they had never been mentioned. The step to the west has no boat at it. The light is north.
      hoist-yellow: The ferry lies at the step, just west of you, with her engine ticking. She has never made such a time. The light is north.
    scenery:
      mooring-ring:
        name: mooring ring
        description: It has not been used for forty-one years, and there is not a speck of rust on it.
    exits:
      north: yard
      west: {to: aboard, after: [hoist-yellow], blocked: "There is only water there. The ferry comes when it is flagged for."}

  yard:
    name: Lighthouse Yard
    description: >-
      The tower goes up and up. Its door is shut, and far overhead somebody is polishing glass with her back to the
      world. Washing has blown off the line. A knoll with a mast is east, and the landing south.
    descriptions:
      blow-horn: The tower door is off the latch, and you can go in. A knoll with a mast is east, and the landing south.
    objects: [petticoat, tablecloth]
    scenery:
      door-tower:
        name: door
        description: 'A card says: NO TRIPPERS. KNOCKING NOT HEARD. POST, SOUND AS USUAL.'
    exits:
      east: knoll
      in: {to: kitchen, after: [blow-horn], blocked: "It is bolted, and she is ninety steps up. It would take something that carries better than a voice."}

  knoll:
    name: Signal Knoll
    description: >-
      From here you can see over the hill to the harbour, and a speck on a bollard. A mast stands ready to speak to it,
      with a rope and a pulley, but the flag locker has been left to the mice. The yard is west.
    descriptions:
      hoist-yellow: An oilskin is flying from the mast with both arms out. Over in the harbour, the bollard is empty. The yard is west.
    scenery:
      mast-flagpole-pole-rope-halyard-pulley:
        name: mast
        description: The rope is sound, but the pulley at its foot is dry as a biscuit and will not turn. It wants grease, of any kind.
        descriptions:
          grease-pulley: The pulley runs sweetly. Anything of the right colour would do for a flag.
          hoist-yellow: It is saying one thing, very loudly.
      flag-locker-mice-flags:
        name: flag locker
        description: The mice have made a nest in the colours of all nations.

  kitchen:
    name: Round Kitchen
    description: >-
      Everything is curved to fit the wall, even the bread. There are two chairs, and one has been sat in. A card of
      signals is tacked up by the stairs, which go up.
    objects: [oilskin]
    scenery:
      card-signals:
        name: card of signals
        description: 'WHITE: all well. RED: keep off. YELLOW: send the ferry. The last has been gone over with a thumb until it shines.'
      chairs:
        description: The other one is dusted on Tuesdays.
    exits:
      up: lamp-room

  lamp-room:
    name: Lamp Room
    description: >-
      You come up inside a diamond. Miss Isbister is going over it with a leather, and there are forty of her, all
      upside down but one. "Well?" they say. "What have you brought?"
    descriptions:
      show-keeper: Miss Isbister is polishing a pane that is already clean. It is the one that faces the harbour. The stairs go down.
    scenery:
      isbister-keeper-woman:
        name: Miss Isbister
        description: Small, straight and weathered, with violet ink on one finger.
        topics:
          letter, post: '"Well, hand it over. I cannot read it from there."'
          Magnus, ferryman: '"He asked me a question and I answered it, and he never came. I do not repeat myself."'
          light, lamp, lens: '"Two flashes every twenty seconds. Some people might have taken the hint."'
          letter, post, Magnus, ferryman: {text: '"It has his name on it. Do your job."', after: [show-keeper]}
          ferry, boat, flag, flags, tide, mast, pulley, grease: {text: '"The signals are on the card. The mice had the flags, so you must use your head. And do not waste that butter."', after: [show-keeper]}
      lens-glass:
        name: lens
        description: It can make one small flame visible for nineteen miles, and still not be understood.

  aboard:
    name: Aboard the Ferry
    description: >-
      Magnus is holding the boat to the step with one hand, and looking at nothing but the rope. The paper is off the
      cushion. "I was flagged for," he says. "I suppose that it was only you." The landing is east.
    scenery:
      magnus-ferryman-man-aboard:
        name: Magnus
        description: He has found time to shave again.
        topics:
          letter, post: '"I will not ask," he says. "I gave up asking."'
          Miss Isbister, Isbister, keeper: '"Is she keeping well? Do not say that I enquired."'

objects:
  letter:
    name: letter
    description: The snails have had the address, all but a curl of violet ink. It is very thin. It can't say much.
    descriptions: {show-keeper: "Mr Magnus Tulloch, The Quay, it says, in ink that is still wet. URGENT has been added, and crossed out."}
  magnet:
    name: magnet
    description: A red horseshoe, won in a comic by a boy who is now a dentist. It takes a firm hold of your buttons.
    descriptions: {tie-magnet: "It swings on three yards of kite string, taking an interest in railings."}
  bucket:
    name: bucket
    description: Left by an angler. You can see daylight through a seam in the bottom.
    descriptions:
      mend-bucket: It is black underneath, tight as a boat, and empty.
      fill-bucket: It is full of water, less what is in your shoe.
      float-ball: It is empty again, and has had a good day.
  ball:
    name: red ball
    description: Hollow rubber, and bald with love.
  string:
    name: kite string
    description: About three yards, with nothing on the end.
  key:
    name: iron key
    description: Small and rusty, with a crown and E.F. on the bow.
  horn:
    name: post horn
    description: Dented brass. It has one note, which can be heard in three parishes.
  sixpence:
    name: sixpence
    description: Strictly the minister's, but he would want it to go to a good cause.
  mints:
    name: bag of peppermints
    description: They make your eyes water through the paper.
  spectacles-glasses:
    name: spectacles
    description: Flatter than they were, with a bit of the whale on one lens.
  umbrella:
    name: umbrella
    description: Black, with a crooked handle. It has sheltered whole funerals.
  bridle:
    name: bridle
    description: Soft with age, and let out twice.
  petticoat:
    name: petticoat
    description: Flannel, and the colour of a pillar box.
  tablecloth:
    name: tablecloth
    description: Starched, and like new snow.
  oilskin:
    name: oilskin
    description: It was on the back of the door. It is the colour of an egg yolk, and can very nearly stand by itself.
  bannock-butter:
    name: buttered bannock
    description: She was not attending when she spread it. It is a good deal more butter than bannock.

actions:
  open-cupboard:
    verbs: [open, search, rummage, pull]
    target: cupboard
    gives: [magnet]
    text: Forty years of other people's disappointments slide out. One small packet has stuck to the hinge.
  press-button:
    verbs: [press, push, search, hit]
    target: telephone-box-phone-kiosk-button-b
    gives: [sixpence]
    text: You press Button B. The telephone thinks, clears its throat, and pays up.
  buy-mints:
    verbs: [buy, purchase]
    target: jar-peppermints-mints-sweets
    spends: [sixpence]
    gives: [mints]
    text: Miss Rendall weighs out a quarter, and takes one back.
    blocked: '"Sixpence," says Miss Rendall, and looks at your empty hand.'
  pay-rendall:
    verbs: [pay, give, offer, hand, spend]
    target: rendall-shopkeeper-woman
    spends: [sixpence]
    gives: [mints]
    text: Miss Rendall looks at both sides of it, and weighs you out a quarter of peppermints.
    blocked: You have nothing that Miss Rendall would call money.
  mend-bucket:
    verbs: [mend, tar, patch, fix, repair, seal, dip, put, spread, paint, plug, caulk]
    target: tar-pot
    needs: [bucket]
    text: You dip the bottom of the bucket, and turn it until the daylight goes out.
    blocked: You have nothing with you that leaks.
  fill-bucket:
    verbs: [fill, pump, work, draw, put]
    target: pump-water
    needs: [bucket]
    after: [mend-bucket]
    text: The pump brays, the bucket fills, and the tar holds.
    blocked: Plenty of water comes, and all of it ends up on your feet. You need something that will hold it.
  float-ball:
    verbs: [pour, fill, empty, tip, flood, float, put]
    target: pipe-hole
    needs: [bucket]
    after: [fill-bucket]
    gives: [ball]
    text: The pipe gulps, up a whole scale, and on the top note a red ball rises into your hand. Peter is silent before science.
    blocked: It would work, if you had brought any water.
  swap-ball:
    verbs: [give, swap, trade, offer, return, hand, throw, show, exchange]
    target: peter-boy-child
    spends: [ball]
    gives: [string]
    text: Peter checks it for damage, and pays you out of his pocket, hand over hand.
    blocked: '"Only for my ball," says Peter.'
  tie-magnet:
    verbs: [tie, attach, fasten, knot, fix, join, combine, put]
    target: magnet
    spends: [string]
    text: You use the knot approved for parcels. The magnet now has a reach of three yards.
    blocked: You have nothing to tie to it.
  fish-key:
    verbs: [fish, lower, dangle, drop, put, dip, swing]
    target: grating-drain-grate
    needs: [magnet]
    after: [tie-magnet]
    gives: [key]
    text: You let it down between the bars. There is a long pause, and a click.
    blocked: It is two yards down. You need something that iron will cling to, and something to lower that on.
  open-locker:
    verbs: [open, unlock, put, turn, insert]
    target: locker
    spends: [key]
    gives: [horn]
    text: The key turns, and stays turned for good. Inside are a cape that has gone to moths, and the thing that hummed.
    blocked: It is locked. Mrs Oddie will know what became of the key.
  open-bible:
    verbs: [open, search, leaf, turn, lift, read, look up]
    target: bible-book-jonah
    gives: [spectacles-glasses]
    text: It falls open at Jonah, and gives up what it swallowed.
  return-spectacles:
    verbs: [give, return, offer, hand, show, swap, trade, put]
    target: minister-man
    spends: [spectacles-glasses]
    gives: [umbrella]
    text: '"Why, it is the postman," he says. "And it is not even raining. Do take this, I cannot think why I have it."'
    blocked: He peers at your hand, but it is not what he is looking for.
  scare-gander:
    verbs: [open, scare, frighten, shoo, wave, raise, unfurl, flap, spread, show, point, brandish]
    target: gander-goose-bird
    needs: [umbrella]
    text: It opens with a thud, five feet across and black as judgement. The gander looks at one wing, then the other, and walks into the ditch.
    blocked: You spread your arms. His are wider, and he knows it.
  hook-bridle:
    verbs: [hook, reach, pull, lift, knock, poke, fish, unhook, snag]
    target: rafter-tack-bridle-loop
    needs: [umbrella]
    gives: [bridle]
    text: You hold the umbrella by the wrong end and catch the loop. It all comes down on your head, jingling.
    blocked: You are a yard short, and have nothing with a hook to it.
  feed-pony:
    verbs: [feed, give, offer, show, tempt, hand]
    target: pony-horse-mare
    spends: [mints]
    text: She eats them with her eyes shut, and then the bag. It is the first sign that she has had that the service is running.
    blocked: She goes through your pockets from a distance, and does not smell what Eben used to bring.
  bridle-pony:
    verbs: [bridle, harness, put, fit, attach, fasten, tie, saddle]
    target: pony-horse-mare
    spends: [bridle]
    after: [feed-pony]
    text: She puts her head into it like someone getting into an old cardigan. Then she waits to be told.
    blocked: It takes a bridle, and a pony who has been given a reason to stand still.
  ride:
    verbs: [presently]
    at: shore
    after: [bridle-pony]
    leads: sands
    text: >-
      You are barely on when she starts. She goes left round nothing, and right round nothing else, and twice the
      nothing bubbles. Where the sand turns firm she tips you off, and goes home.
    blocked: Her ears go up at that. But she does not carry strangers, and never without her bridle.
  mount-pony:
    verbs: [ride, mount, climb, lead, follow]
    target: pony-horse-mare
    after: [bridle-pony]
    before: [ride]
    repeat: true
    text: You get on. She stands like a table, listening for what Eben always said. After a while you get off.
    blocked: She carries the post over once a day, and only when she has had her treat and her bridle.
  blow-horn:
    verbs: [blow, sound, play, toot]
    target: horn
    at: yard
    text: Every bird on the Calf goes up. Ninety steps are descended, one at a time. A bolt is drawn, and ninety steps are climbed.
  show-keeper:
    verbs: [give, show, deliver, hand, offer, return]
    target: isbister-keeper-woman
    needs: [letter]
    gives: [bannock-butter]
    text: >-
      "This is not for me," she says. "This is from me." She asks where you found it, and then she asks again. Then she
      makes tea, for an hour, while the tide comes in over the sands. At last she takes a pen, writes the address
      afresh, and gives it back. "It still stands," she says. "You had better send for the ferry."
  grease-pulley:
    verbs: [grease, butter, oil, rub, lubricate, smear, spread, put, wipe]
    target: mast-flagpole-pole-rope-halyard-pulley
    spends: [bannock-butter]
    text: You work the butter well in, and eat the evidence. The pulley shrieks, mutters, and spins.
    blocked: You have nothing greasy. Perhaps there will be tea.
  hoist-white:
    verbs: [hoist, fly, raise, tie, attach, hang, put, run, fasten]
    target: mast-flagpole-pole-rope-halyard-pulley
    needs: [tablecloth]
    after: [grease-pulley]
    before: [hoist-yellow]
    repeat: true
    text: Up it goes. The speck on the bollard nods, and stays where it is. You haul it down again.
    blocked: The rope runs only when the pulley is greased and nothing else is flying.
  hoist-red:
    verbs: [hoist, fly, raise, tie, attach, hang, put, run, fasten]
    target: mast-flagpole-pole-rope-halyard-pulley
    needs: [petticoat]
    after: [grease-pulley]
    before: [hoist-yellow]
    repeat: true
    text: Up it goes. The speck on the bollard seems to get smaller. You haul it down quickly.
    blocked: The rope runs only when the pulley is greased and nothing else is flying.
  hoist-yellow:
    verbs: [hoist, fly, raise, tie, attach, hang, put, run, fasten]
    target: mast-flagpole-pole-rope-halyard-pulley
    spends: [oilskin]
    after: [grease-pulley]
    text: It goes up by the cuffs and fills with wind. For a moment nothing happens. Then, two miles off, a speck falls over a bollard.
    blocked: Nothing can go up until the pulley turns, and it must be the colour that means the ferry.
  deliver:
    verbs: [give, deliver, hand, show, offer, post]
    target: magnus-ferryman-man-aboard
    spends: [letter]
    text: '"Second post," you say. He wipes his hand on his jersey, front and back, and opens it with his gutting knife.'
  open-letter:
    verbs: [open, steam, tear, slit]
    target: letter
    repeat: true
    text: Your thumb gets as far as the flap. But it has kept its secret for forty-one years, and you did swear an oath.
  offer-early:
    verbs: [give, deliver, hand, show, offer]
    target: magnus-ferryman-man
    needs: [letter]
    repeat: true
    text: He puts his hands behind his back. "Is my name on it? Then it is somebody else's." He has gone rather white.
  show-oddie:
    verbs: [give, deliver, hand, show, offer]
    target: oddie-postmistress-woman
    needs: [letter]
    repeat: true
    text: She drops a stitch. "Franked on the Calf," she says. "No address, so it goes back to the sender. Oh, Eben."
