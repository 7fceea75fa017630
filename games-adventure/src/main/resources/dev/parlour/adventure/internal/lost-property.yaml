title: Lost Property
intro: >-
  It has been Tuesday for nine days. The same rain falls, the same bus is late, and nobody's bins have been collected.
  This morning a postcard came: "An item answering to WEDNESDAY has been handed in at the Municipal Lost Property
  Office. Claim in person." The town held a meeting, and you were the one who was out of the room.
start: steps
goal: clock-room
victory: >-
  She reads every name, and then the back, where they ran out of room. "Forty-one years," she says, "and I thought I
  was the one thing nobody would come in for." You cut the cake. She has two slices, stamps your form again because
  the first was crooked, and lifts the lid of the hatbox. Wednesday goes out over the rooftops like a flight of
  pigeons. The rain stops. The clock clears its throat and strikes. Far below, somebody has come about the bins.

locations:
  steps:
    name: Wet Steps
    description: >-
      The Lost Property Office is a narrow building, and a good deal wider once you are in it. High up, its clock
      stands at one minute to midnight with a lamp burning behind the face. The door, to the north, says OPEN
      TUESDAYS, and has been getting a lot of use out of that.
    scenery:
      clock:
        description: The minute hand is trembling slightly, like someone holding a door for you from too far away.
      rain:
        description: You know several of the drops by sight.
    exits:
      north: hall

  hall:
    name: Front Hall
    description: >-
      Brown tiles, brown paint, and a brown board that lists the Employee of the Month. It has been Miss E. Tolliver
      four hundred and ninety-two times running. A turnstile guards the counter to the north. Somebody coughs to the
      west, and something drips to the east.
    scenery:
      board:
        name: brown board
        description: In one month, long ago, she was the runner-up, having been off with flu. No winner was declared.
      turnstile:
        description: Cast iron, with a slot for a ticket. It has turned down better people than you.
    exits:
      west: waiting-room
      east: umbrella-wood
      north:
        to: counter
        needs: [ticket]
        blocked: >-
          The turnstile will not budge. "Now serving number nine," says a loudspeaker, to people who have a queue
          ticket. They are probably in the waiting room.

  waiting-room:
    name: Waiting Room
    description: >-
      One man has waited here so long that he has been labelled. "Never used to be a queue," he says. "Miss Tolliver
      knew what you'd lost by the way you opened the door. Then nine days ago she went upstairs with a hatbox." A
      smell of stewed tea comes from the southwest.
    scenery:
      man:
        name: labelled man
        description: >-
          His label says MAN, ONE, PATIENT. "I only came in to hand in a hat," he says. "Always read the small print,
          that's my advice. It passes the time."
    objects: [ticket, form]
    exits:
      southwest: tea-room

  tea-room:
    name: Staff Tea Room
    description: >-
      Eleven mugs hang on eleven hooks. The twelfth is packed in a small cardboard box, with a spider plant, a
      cardigan and a memo: "Miss Tolliver retires on Wednesday, after forty-one years. She should leave her keys in
      the tray." There is no bunting, and you find that you have looked for it twice.
    scenery:
      box:
        name: cardboard box
        description: It is not much of a box for a whole career. She has labelled it, in case it is handed in.
      memo:
        description: It has been screwed up, smoothed out, and filed under T.
      mugs:
        description: >-
          Eleven people are each the WORLD'S BEST something. None of them is the world's best at washing up.
    objects: [cake]

  umbrella-wood:
    name: Umbrella Wood
    description: >-
      Left alone in the damp, umbrellas take root. The oldest are sixty feet tall, and open with a boom whenever
      someone mentions a picnic. Each trunk bears a label in the same small, exact handwriting. From the southeast
      comes a sound like muffled applause.
    scenery:
      trunk-labels:
        name: labels
        description: >-
          "Black, gent's, left on the 41 bus. He will say that it was a better one. E.T."
    objects: [umbrella]
    exits:
      southeast: glove-roost

  glove-roost:
    name: Glove Roost
    description: >-
      Nine thousand single gloves hang from the rafters by their cuffs. They mate for life, so it is a sad place, but
      they keep busy. When you ask after Miss Tolliver, every one of them points up, except the mittens, who do their
      best.
    scenery:
      single-gloves:
        name: mittens
        description: Two of them are joined by a string, and the single gloves do not speak to them.
    objects: [oven-glove]

  counter:
    name: The Counter
    description: >-
      Behind forty feet of mahogany stands one empty stool. The ledger lies open at its last entry: "Wednesday, one,
      unused. Handed in by E. Tolliver." Stairs climb to the north. There is snoring to the west, wool to the
      northwest, shouting to the northeast and, to the east, the whistle of a train.
    scenery:
      ledger:
        description: >-
          Forty-one years, and every line ruled off as Claimed. In the column for Reason, the last entry has a blot.
      stool:
        description: It has worn to fit one person exactly. You would no more sit on it than borrow her teeth.
      gate:
        name: brass gate
        description: >-
          It stands at the foot of the stairs, and has a slot at reading height and a very small pair of spectacles.
    exits:
      west: lost-sleep
      northwest: sock-drifts
      northeast: lost-tempers
      east: platform
      north:
        to: back-stairs
        needs: [form, stamp]
        blocked: >-
          A brass gate reads your claim form through a slot and hands it back. It wants it stamped. The Supervisor has
          the rubber stamp, and the Supervisor is, in the words of a small sign, Resting His Eyes.

  sock-drifts:
    name: Sock Drifts
    description: >-
      Every washing machine in town has a pipe at the back that nobody asks about, and this is where they come out.
      Socks fall softly, day and night, and bank up against the walls. No two are alike. A trail of yawns leads south.
    scenery:
      pipes:
        description: You find your own. As you watch, it delivers the left one of the pair that you are wearing.
    objects: [bed-socks]
    exits:
      south: lost-sleep

  lost-sleep:
    name: Lost Sleep
    description: >-
      All the sleep ever lost in this town is stored here in soft grey bales, sorted by cause: Babies, Money, A Thing
      I Said Years Ago. The Supervisor lies on top, taking stock. "Somebody did get her a card," he murmurs. "I had it
      in my hand. And then I lost my train of..."
    scenery:
      supervisor:
        name: Supervisor
        description: >-
          "On the train," he mumbles. "Put it down beside me. They do slip down the back, those cards." He turns over
          a new bale.
      bales:
        name: bales of sleep
        description: The newest is marked Wednesday, Dread Of. It is all from one person.
    objects: [stamp]
    needs: [bed-socks]
    blocked: >-
      Your shoes squeak, and a whole roomful of sleep flinches. The door shushes you and shuts. You need something
      softer on your feet, such as socks.

  lost-tempers:
    name: Lost Tempers
    description: >-
      They are kept in jam jars, on iron shelves, still going. One from before the war is about a hedge. Hardly anyone
      comes back for them, so they heat the building. At the end is a very small, very new jar marked E.T., which
      only says, "Not even a card." A garden door lies east.
    scenery:
      jam-jars:
        name: jars
        description: You put your ear to the hedge one. It has a point.
    needs: [oven-glove]
    blocked: >-
      The door handle is glowing red, and calls you a name. You would not touch it without an oven glove.
    exits:
      east:
        to: lost-plot
        needs: [umbrella]
        blocked: >-
          Beyond the garden door, the rain from every cancelled fete is coming down at once. Without an umbrella you
          would be pressed flat.

  lost-plot:
    name: The Lost Plot
    description: >-
      So this is where it went. It is an allotment. Red herrings circle in the water butt, the runner beans have a
      twist near the end, and the scarecrow turns out to be your brother. A cinder path runs southwest, towards the
      sound of shunting.
    scenery:
      scarecrow:
        description: >-
          "There is no time to explain," he says, and for once there is no sequel either.
      herrings:
        name: red herrings
        description: One of them has a tiny golden key in its mouth. This is of no importance.
    objects: [thread]
    exits:
      southwest: platform

  platform:
    name: Trains of Thought
    description: >-
      Under a great glass roof stand all the trains that people have lost, gently steaming. Here is the 9.14 to Why I
      Came Upstairs, and the express for That Actor, You Know, With The Face. To the east, a door hangs open on the
      slow service to Must Do Something For Miss Tolliver.
    scenery:
      trains:
        description: >-
          The 9.14 is about to leave. It gets as far as the end of the platform, stands a moment, and comes back with
          a towel.
    needs: [thread]
    blocked: >-
      You set off towards the trains with a clear purpose, which was... something about... no, it's gone, and you are
      back where you were. You have lost the thread. It will be with the plot.
    exits:
      east: carriage

  carriage:
    name: Carriage of Good Intentions
    description: >-
      The racks sag with thank-you letters, dieting plans and borrowed ladders. The seats are all reserved for people
      who fully meant to be here. On one of them is a dent the shape of the Supervisor, and beside it a smaller dent,
      the shape of an envelope.
    scenery:
      seats:
        description: >-
          You run a hand behind the cushion with the dent in it, then an arm, then a shoulder. There is a draught.
          Whatever the Supervisor put down here has gone the way of all things.
      letters:
        name: thank-you letters
        description: >-
          "Dear Auntie Vi, Thank you so much for the" is as far as most of them get.
    exits:
      south: {to: seat-back, hidden: seats}

  seat-back:
    name: Down the Back
    description: >-
      The backs of all seats are connected, and this is the main chamber. Small change lies in glittering seams. Pen
      lids hang from the roof, forming at the rate of an inch a century. Something eyeless and pale shuffles away, and
      you recognise the remote control.
    scenery:
      remote:
        name: remote control
        description: >-
          It has lived down here so long that it has lost the use of its buttons. It would be unkind to take it back.
    objects: [card]
    dark: true
    blocked: >-
      It is pitch black down the back of the seat, and the first thing that you touch is a boiled sweet. You are not
      going in without a light. Nothing comes to mind, but people do have bright ideas, in the small hours.

  back-stairs:
    name: Back Stairs
    description: >-
      Lost marbles come down one step at a time, with the air of having somewhere to be. You pass a shelf of nerve, a
      crate of touch and, on the landing, a small flock of sheep. They have been left alone, and it has not worked.
      The stairs go on north, through a thicket of red tape.
    scenery:
      tape:
        name: red tape
        description: It has been cut many times, which only makes it bushier. It is said to respond to long words.
      sheep:
        description: They have their tails behind them. It is all the plan they have.
      marbles:
        description: You count them, and then, uneasily, count your own.
    exits:
      north:
        to: lost-time
        word: notwithstanding
        blocked: >-
          The red tape tightens. "What's the magic word?" it rustles. It is not "please": this is local government.
          It will be somewhere in the small print of your claim form.

  lost-time:
    name: Lost Time
    description: >-
      The attic is stacked with hours: spent on hold, spent in lay-bys, spent looking for the other scissors. They get
      smaller towards the east. Someone has been making up for it all, with a needle and great patience. To the west,
      behind a door, someone is being careful not to sniff.
    scenery:
      hours:
        description: >-
          Quite a lot of these are yours. You had no idea that you had given so much of your life to cling film.
    exits:
      west: clock-room
      east: small-hours

  small-hours:
    name: The Small Hours
    description: >-
      Under the eaves, where you have to stoop, it is always ten past three. Here are all the brilliant ideas that
      people had in the night and were sure that they would remember. They bump softly along the ceiling, like moths
      who have got the whole thing the wrong way round and lit up.
    scenery:
      ceiling:
        description: One idea is a cure for hiccups, one is a novel, and one is just the word SOUP, underlined twice.
    objects: [idea]

  clock-room:
    name: Behind the Clock
    description: >-
      Miss Tolliver sits under the stopped hands with a hatbox on her knees. Something inside it is ticking, and smells
      of morning. "I only meant to keep it until I felt ready," she says. "It is all correctly labelled." Then she
      sees what you are holding, and puts on her other glasses.
    needs: [card, cake]
    blocked: >-
      "The item is not available," says a small, exact voice, "and nobody will miss me, I mean it. I mean IT. Nobody
      will miss it." No form will open this door. It calls for a leaving card and a cake, both at once.

objects:
  ticket:
    name: queue ticket
    description: Number nine. It may be a six, but you have an honest face.
  cake:
    name: seed cake
    description: Iced with the words GOOD LUCK TO ME. She bought it herself. It is still fresh, since it is still Tuesday.
  umbrella:
    name: young umbrella
    description: A windfall, barely ripe, and eager to be opened at something.
  oven-glove:
    name: oven glove
    description: Scorched, quilted and afraid of nothing. It has settled on your hand and considers the matter closed.
  form:
    name: claim form
    description: Form 7b, Return of a Weekday. Under "distinguishing marks" you put "early closing". Not valid unless stamped.
    detail: >-
      What you took for a grey border is the small print. "Paragraph 88. Any rule, bar, ban or tape may be set aside
      by a person who says NOTWITHSTANDING and looks as if there is more to come."
    teaches: notwithstanding
  bed-socks:
    name: pair of bed socks
    description: One pink, one tartan, and both so thick that you cannot hear yourself stand.
  stamp:
    name: rubber stamp
    description: It says APPROVED, and is in mint condition. The Supervisor is using the other one as a pillow.
  thread:
    name: lost thread
    description: Red, and very long. As soon as you hold it you remember exactly what you were saying.
  idea:
    name: bright idea
    description: About sixty watts. It is something to do with ladders for ducks, but it gives a lovely light.
    light: true
  card:
    name: leaving card
    description: >-
      Signed by the whole town. "You found my ring." "You found my nerve." "You found our Kevin, twice." Everyone
      thought that someone else was going to give it to her.
