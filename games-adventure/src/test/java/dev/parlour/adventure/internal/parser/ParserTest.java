package dev.parlour.adventure.internal.parser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.adventure.internal.rules.AdventurePlay;
import dev.parlour.core.Choice;
import dev.parlour.core.Status;
import dev.parlour.core.testing.GameKit;
import dev.parlour.core.testing.Play;
import dev.parlour.core.view.PlaceMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParserTest {
    private static final String HOUSE = """
            start: hall
            goal: garden
            locations:
              hall:
                name: Great Hall
                description: A draught stirs the banners.
                objects: [iron-key, brass-key]
                scenery: {rug: {name: old rug, description: It has a hinge.}}
                exits: {north: study, northeast: study, down: {to: cellar, hidden: rug}, west: {to: pit, oneway: true}}
              study: {name: Study, objects: [lamp], exits: {north: loft}}
              loft: {name: Loft, objects: [note]}
              cellar: {name: Cellar, dark: true, exits: {east: {to: garden, word: Parsley}}}
              pit: {name: Pit}
              garden: {name: Garden}
            objects:
              iron-key: {name: iron key, description: Rusty.}
              brass-key: {name: brass key, description: Shiny.}
              lamp: {light: true}
              note: {description: Folded., detail: A shopping list., teaches: parsley}
            """;

    private final Play play = GameKit.find("adventure").playText(HOUSE, 1);

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "walk north-east|Study",
                "go to the north|Study",
                "Go North.|Study",
                "look at the brass key|Shiny.",
                "read my iron|Rusty.",
                "look under the rug|You discover a way down.",
                "x key|Which do you mean, the iron key or the brass key?",
                "x key;the brass one|Shiny.",
                "x key;n|Study",
                "x iron;l;x it|Rusty.",
                "n;x it|You look the lamp over.",
                "x it|It is not clear",
                "n;again|Loft",
                "n;look;g|Study",
                "again|no command to repeat",
                "x bras kye|Did you mean \"brass key\"?",
                "exmaine rug|Did you mean \"examine\"?",
                "x banners|no more to learn",
                "x lamp|You see no \"lamp\" here.",
                "exits|You can go north, west or northeast.",
                "n;n;go to the hall|You go south, south.",
                "go to the loft|You have not been to",
                "take all|You pick up everything",
                "pick up the brass key|You have the brass key already",
                "take rug|stays where it is",
                "drop key|You keep all that you find",
                "unlock door with key|Nothing here is locked.",
                "x rug;open trapdoor|You need a light.",
                "down|There is no way down",
                "x rug;down|pitch dark",
                "n;s;x rug;down;east|waits for you to say a word",
                "n;s;x rug;down;say parsley|only once you have learnt it",
                "n;n;read note;say parsley|Nothing here is waiting",
                "n;n;read note;go to hall;x rug;d;Parsley!|The way east is open.",
                "n;n;open note;go to hall;x rug;d;say parsley to the door|The way east is open.",
                "n;n;open it;go to hall;lift rug;climb down the steps;tell the door parsley|The way east is open.",
                "n;move rug|You see no",
                "move north|Study",
                "talk to the rug about hinges|It has a hinge.",
                "x banner|no more to learn",
                "x hinge|no more to learn",
                "x rugs|It has a hinge.",
                "x me|much as you were",
                "x room|A draught",
                "look at the hall|A draught",
                "x all|There is the old rug, the iron key and the brass key.",
                "look north|you have not been there",
                "n;look to the south|That way leads to Great Hall.",
                "look down|There is no way down",
                "x rug;look down|pitch dark",
                "x rug;climb|pitch dark",
                "x rug;go downstairs|pitch dark",
                "x rug;down the hatch|pitch dark",
                "n;n;leave the loft|Study",
                "enter|Say which way.",
                "go through the door|Say which way.",
                "go nroth|Did you mean \"north\"?",
                "back|not gone anywhere",
                "n;n;go back|You go south.",
                "n;n;back to the hall|You go south, south.",
                "west;back|no open way",
                "pick the brass key up|You have the brass key already",
                "n;map|Study (you are here): north (unexplored), south to Great Hall",
                "n, n|You find the note",
                "n. n. s;l|Study",
                "go north, and then north|Loft",
                "n then e then n|There is no way east",
                "n then e then n;l|Study",
                "e, n;l|Great Hall",
                "n,n;undo;l|Great Hall",
                "n;goto hall|You go south.",
                "n;return to the hall|You go south.",
                "n;n;go to;hall|You go south, south.",
                "x;the rug|It has a hinge.",
                "look at|What do you want to examine?",
                "x key;xyzzy;brass|Shiny.",
                "x key;l;brass|is not a command",
                "take key;brass|You have the brass key already",
                "talk to key;iron|Rusty.",
                "x rug;get down|pitch dark",
                "x door|You can go north",
                "x rug;knock on the door|pitch dark",
                "n;n;x list|You see no",
                "n;n;x note;x shopping list|Folded.",
                "x rug and the iron key|You discover a way down.",
                "x rug, brass and iron;x it|Rusty.",
                "x rug and iron;undo;down|There is no way down",
                "lift the rug with the iron key|It has a hinge.",
                "x key on the rug;brass|Shiny.",
                "x lamp with key|You see no \"lamp\" here.",
                "look beneath the rug|It has a hinge.",
                "examine the|What do you want to examine?",
                "Where am I?|A draught",
                "what is the iron key?|Rusty.",
                "take inventory|You are carrying:",
                "rug, hello|It has a hinge.",
                "n;n;x note;go to hall;x rug;d;\"Parsley!\"|The way east is open.",
                "\"hello\"|Nothing happens.",
                "enter the palace|Say which way.",
                "x rug;go under the rug|pitch dark",
                "jump|get you no further",
                "kick the rug|Do you want to examine the old rug?",
                "kick the rug;yes|You discover a way down.",
                "jump north|Study",
                "x rug;dig|You need a light.",
                "x rug;throw key down the hatch|You need a light.",
                "rub the rug|It has a hinge.",
                "wake the rug up|It has a hinge.",
                "n;n;x note;go to hall;x rug;d;whisper parsley|The way east is open.",
                "n;n;exit|Study",
                "exit|To leave the game, type quit.",
                "x rug then down|pitch dark",
                "n. x lamp|You look the lamp over.",
                "go north then x lamp;l|Study",
                "drop key. n|Study",
                "eat key|There is no need",
                "listen|A draught",
                "smell the rug|It has a hinge.",
                "z|There is no need",
                "west|the goal can no longer be reached",
                "west;hint|can't be reached from here",
                "hint|Something here deserves a closer look.",
                "hint;hint|Examine the old rug.",
                "x rug;hint|a way that you have not taken from here",
                "x rug;hint;hint|Go north.",
                "x rug;n;n;x note;hint|to get through a locked way from Great Hall.",
                "n;n;hint|Something that you carry deserves a closer look.",
                "hint;n;hint|Ask again"
            })
    void playersAreUnderstood(String lines, String answer) {
        String last = "";
        for (String line : lines.split(";", -1)) {
            last = String.join("\n", play.send(line).messages());
        }

        assertThat(last).contains(answer);
    }

    @ParameterizedTest
    @CsvSource({
        "go to the church, Church",
        "enter smithy, Smithy",
        "walk towards the mill, Mill",
        "go through the gate, Field",
        "climb down the steps, Field",
        "go to the ash tree, Green",
        "go to it, Green",
        "go south to the church, Green",
        "leave the church, Green",
        "go to the well, Green"
    })
    void aDescriptionTellsWhichWayThingsLie(String line, String place) {
        Play village = GameKit.find("adventure").playText("""
                start: Green
                locations:
                  Green:
                    description: >-
                      An ash tree stands in the middle. The church is north, the smithy east and a mill north-east of it.
                      A gate, to the west, creaks. Steps go down west. A well is said to lie southwest.
                    scenery: {bucket: }
                    exits: {n: Church, e: Smithy, ne: Mill, w: Field, in: Mill, sw: {to: Well, hidden: bucket}}
                  Church:
                  Smithy:
                  Mill:
                  Field:
                  Well:
                """, 1);

        village.send(line);

        assertThat(village.state(AdventurePlay.class).location()).isEqualTo(place);
    }

    @Test
    void theOnlyWayOnFromTheStartIsTheWayIn() {
        Play office = GameKit.find("adventure").play("lost-property", 0);

        assertThat(office.transcript("enter the office")).contains("Front Hall");
    }

    @Test
    void aPossessiveDoesNotAnswerToSouth() {
        Play valley = GameKit.find("adventure").play("low-water", 0);

        assertThat(valley.send("look s").messages()).singleElement().asString().startsWith("You could go home.");
        assertThat(valley.send("x mothers note").messages())
                .singleElement()
                .asString()
                .startsWith("On a hospital");
    }

    @Test
    void aHintDoesNotBlameThePlayerForAWorldThatCannotBeWon() {
        Play broken = GameKit.find("adventure").playText("{start: a, goal: b, locations: {a: , b: }}", 0);

        assertThat(broken.transcript("hint")).contains("even from the start");
    }

    @Test
    void aNameOrAWordMayLookLikeTwoCommands() {
        Play door = GameKit.find("adventure").playText("""
                start: a
                locations: {a: {scenery: {sign: {name: Mr. Punch, teaches: now and then again}}, exits: {n: b}}, b: {word: now and then again}}
                """, 1);

        assertThat(door.transcript("x Mr. Punch", "say now and then again")).contains("The way north is open.");
    }

    @Test
    void restoreMeansLoad() {
        assertThat(LineRewriter.rewrite(play.state(AdventurePlay.class), "Restore monday"))
                .isEqualTo("load monday");
    }

    @Test
    void puzzlesAreSolvedByMenuNumbersAndTheEndingComparesTheMoves() {
        play.transcript("1", "1");
        assertThat(play.choices()).extracting(Choice::label).endsWith("Quit", "Examine note", "Use…", "Say…", "Hint");

        String rest = play.transcript("12", "2", "2", "1", "2", "12", "12", "14", "12", "3");

        assertThat(play.status()).isEqualTo(Status.WON);
        assertThat(rest).contains("in 11 moves.", "The fewest possible is 9.");
    }

    @Test
    void aWordThatIsOnlyPartOfALockDoesNotClaimToOpenIt() {
        Play locked = GameKit.find("adventure").playText("""
                start: a
                goal: b
                locations: {a: {scenery: {sign: {teaches: hey}}, exits: {n: b}}, b: {word: hey, needs: key}}
                objects: {key: }
                """, 1);

        assertThat(locked.transcript("x sign", "say hey")).contains("the way needs something more");
    }

    @Test
    void whatALockTellsThePlayerToReadCanBeRead() {
        Play office = GameKit.find("adventure").play("lost-property", 0);

        assertThat(office.transcript("n, w", "read the small print")).contains("You learn the word");
    }

    @Test
    void theMapShowsAHiddenWayOnlyOnceItIsFound() {
        assertThat(map().text()).doesNotContain("down");

        play.send("x rug");

        assertThat(map().text()).contains("down (unexplored) (locked)").doesNotContain("Cellar");
    }

    private PlaceMap map() {
        return (PlaceMap) play.state(AdventurePlay.class).view().panels().get(0);
    }

    @Test
    void aVerbOfTheWorldIsNotRewrittenAsAnIdiom() {
        String world =
                "{start: a, goal: fix, locations: {a: {scenery: {fresco: }}}, actions: {fix: {verbs: restore, target: fresco}}}";
        Play studio = GameKit.find("adventure").playText(world, 1);

        studio.send("restore fresco");

        assertThat(studio.status()).isEqualTo(Status.WON);
    }
}
