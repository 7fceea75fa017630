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
    exits:
      north: hall

  hall:
    name: Front Hall
    description: >-
      Brown tiles, brown paint, and a brown board that lists the Employee of the Month. It has been Miss E. Tolliver
      four hundred and ninety-two times running. A turnstile guards the counter to the north. Somebody coughs to the
      west, and something drips to the east.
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
    objects: [ticket]
    exits:
      southwest: tea-room

  tea-room:
    name: Staff Tea Room
    description: >-
      Eleven mugs hang on eleven hooks. The twelfth has been washed, dried and packed in a small cardboard box, along
      with a spider plant and a cardigan. It is not much of a box for a whole career. There is no bunting, and you
      find that you have looked for it twice.
    objects: [memo, cake]

  umbrella-wood:
    name: Umbrella Wood
    description: >-
      Left alone in the damp, umbrellas take root. The oldest are sixty feet tall, and open with a boom whenever
      someone mentions a picnic. Each trunk bears a label in the same small, exact handwriting. From the southeast
      comes a sound like muffled applause.
    objects: [umbrella]
    exits:
      southeast: glove-roost

  glove-roost:
    name: Glove Roost
    description: >-
      Nine thousand single gloves hang from the rafters by their cuffs. They mate for life, so it is a sad place, but
      they keep busy. When you ask after Miss Tolliver, every one of them points up, except the mittens, who do their
      best.
    objects: [oven-glove]

  counter:
    name: The Counter
    description: >-
      Behind forty feet of mahogany stands one empty stool. The ledger lies open at its last entry: "Wednesday, one,
      unused. Handed in by E. Tolliver." Stairs climb to the north. There is snoring to the west, wool to the
      northwest, shouting to the northeast and, to the east, the whistle of a train.
    objects: [form]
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
    objects: [bed-socks]
    exits:
      south: lost-sleep

  lost-sleep:
    name: Lost Sleep
    description: >-
      All the sleep ever lost in this town is stored here in soft grey bales, sorted by cause: Babies, Money, A Thing
      I Said Years Ago. The Supervisor lies on top, taking stock. "Somebody did get her a card," he murmurs. "I had it
      in my hand. And then I lost my train of..."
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
    objects: [thread]
    exits:
      southwest: platform

  platform:
    name: Trains of Thought
    description: >-
      Under a great glass roof stand all the trains that people have lost, gently steaming. Here is the 9.14 to Why I
      Came Upstairs, and the express for That Actor, You Know, With The Face. To the east, a door hangs open on the
      slow service to Must Do Something For Miss Tolliver.
    needs: [thread]
    blocked: >-
      You set off towards the trains with a clear purpose, which was... something about... no, it's gone, and you are
      back where you were. You have lost the thread. It will be with the plot.
    exits:
      east: carriage

  carriage:
    name: Carriage of Good Intentions
    description: >-
      The racks sag with thank-you letters, dieting plans and borrowed ladders. Every seat is reserved for someone who
      fully meant to be here. It is warm, it is comfortable, and it has never moved an inch.
    objects: [card]

  back-stairs:
    name: Back Stairs
    description: >-
      Lost marbles come down one step at a time, with the air of having somewhere to be. You pass a shelf of nerve, a
      crate of touch and, on the landing, a small flock of sheep. They have been left alone, and it has not worked.
      The stairs go on north.
    exits:
      north: lost-time

  lost-time:
    name: Lost Time
    description: >-
      The attic is stacked with hours: spent on hold, spent in lay-bys, spent looking for the other scissors. Someone
      has been making up for it, with a needle and great patience. To the west, behind a door with a line of light
      under it, someone is being careful not to sniff.
    exits:
      west: clock-room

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
  memo:
    name: crumpled memo
    description: >-
      "Miss Tolliver retires on Wednesday, after forty-one years. She should leave her keys in the tray." It has been
      screwed up, smoothed out, and filed under T.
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
  bed-socks:
    name: pair of bed socks
    description: One pink, one tartan, and both so thick that you cannot hear yourself stand.
  stamp:
    name: rubber stamp
    description: It says APPROVED, and is in mint condition. The Supervisor is using the other one as a pillow.
  thread:
    name: lost thread
    description: Red, and very long. As soon as you hold it you remember exactly what you were saying.
  card:
    name: leaving card
    description: >-
      Signed by the whole town. "You found my ring." "You found my nerve." "You found our Kevin, twice." Everyone
      thought that someone else was going to give it to her.
