package dev.parlour.adventure.internal.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.adventure.internal.world.Thing;
import dev.parlour.adventure.internal.yaml.WorldReader;
import dev.parlour.core.Choice;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.Reply;
import dev.parlour.core.Status;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ActionRulesTest {
    private static final String FERRY = """
            start: hut
            goal: cross
            victory: Home.
            locations:
              hut:
                objects: [key, fish]
                scenery:
                  chest: {description: Shut., descriptions: {open-chest: Empty.}}
                exits: {east: jetty, north: {to: loft, before: [ring]}, south: {to: pen, without: [key]}}
              loft:
              pen:
              jetty:
                scenery:
                  bell:
                  ferryman:
                    topics:
                      fare, price: One coin.
                      fare: {text: Paid., after: [pay]}
            objects: {key: , fish: , coin: }
            actions:
              open-chest: {verbs: [open], target: chest, spends: [key], gives: [coin], text: The lid lifts., blocked: It is locked.}
              ring: {verbs: [ring], target: bell, text: A boat puts out.}
              polish: {verbs: [polish], target: bell}
              pay: {verbs: [give, pay], target: ferryman, spends: [coin], after: [ring], text: He nods.}
              cross: {verbs: [board], at: jetty, after: [pay], text: The far bank draws near.}
              plugh: {verbs: [plugh], at: hut, leads: jetty, repeat: true, text: The walls blink.}
            """;

    private final AdventurePlay play = AdventurePlay.begin(WorldReader.read(FERRY));

    ActionRulesTest() throws InvalidWorldException {}

    private List<String> attempt(String verb, String... ids) {
        return new ActionRules(play)
                .attempt(verb, Stream.of(ids).map(play.world()::thing).toList())
                .messages();
    }

    @Test
    void aDeliveryWins() {
        assertThat(attempt("use", "chest", "key")).containsExactly("The lid lifts.", "You now have the coin.");
        assertThat(attempt("plugh")).containsExactly("The walls blink.", "jetty");
        attempt("ring", "bell");
        attempt("pay", "ferryman");

        assertThat(attempt("board")).startsWith("The far bank draws near.", "Home.");
        assertThat(play.status()).isEqualTo(Status.WON);
        assertThat(play.moves()).isEqualTo(5);
    }

    @Test
    void aWrongTryIsAMoveAndChangesNothingElse() {
        assertThat(attempt("use", "chest")).containsExactly("It is locked.");
        assertThat(attempt("open", "chest", "fish"))
                .containsExactly("You try the chest on the fish, but nothing comes of it.");

        assertThat(play.moves()).isEqualTo(2);
        assertThat(play.inventory()).containsExactly("key", "fish");
    }

    @Test
    void whatIsSpentStaysGoneAndWaysOpenAndClose() throws Exception {
        assertThat(play.go("south").messages()).containsExactly("The way south can't be passed with the key.");
        attempt("open", "chest");
        play.go("east");
        attempt("ring", "bell");
        StringWriter snapshot = new StringWriter();
        new AdventureSnapshots().write(play, snapshot);
        AdventurePlay read = new AdventureSnapshots().read(new StringReader(snapshot.toString()), FERRY, 1);

        read.go("west");

        assertThat(read.inventory()).containsExactly("fish", "coin");
        assertThat(read.describe(read.world().thing("chest"))).isEqualTo("Empty.");
        assertThat(read.go("north").messages()).containsExactly("The way north has closed for good.");
        assertThat(read.go("south").kind()).isEqualTo(Reply.Kind.CHANGED);
    }

    @Test
    void useAsksWhenItCouldMeanTwoActions() {
        play.go("east");

        assertThat(attempt("use", "bell")).containsExactly("Do you want to ring the bell or polish the bell?");
        assertThat(play.choices()).extracting(Choice::command).endsWith("do #ring", "do #polish", "look");
    }

    @Test
    void anAnswerChangesWithWhatHasBeenDone() {
        Thing ferryman = play.world().thing("ferryman");
        attempt("open", "chest");
        play.go("east");
        assertThat(ExamineAndSay.ask(play, ferryman, "the price").messages()).containsExactly("One coin.");
        attempt("ring", "bell");
        attempt("give", "coin");

        assertThat(ExamineAndSay.ask(play, ferryman, "fare").messages()).containsExactly("Paid.");
    }
}
