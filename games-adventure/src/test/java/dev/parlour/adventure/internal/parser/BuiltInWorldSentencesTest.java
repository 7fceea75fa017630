package dev.parlour.adventure.internal.parser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.SoftAssertions.assertSoftly;

import dev.parlour.adventure.internal.TestWorlds;
import dev.parlour.adventure.internal.rules.AdventurePlay;
import dev.parlour.core.testing.GameKit;
import dev.parlour.core.testing.Play;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Sentences that players type in the built-in worlds, each tried at the point of a walkthrough where it fits. */
class BuiltInWorldSentencesTest {
    private static final String LOW_WATER = """
            n, e, n, w, n, n, sw, in, x slate, out, ne, n, s, e, w, w, in, up, x tin, down, out, e, s, s, e, s, say pipit,
            e, in, x logbook, out, w, n, w, n, down, e, up, w, w, n, n, x commandments, up, down, down, x register, up, s,
            s, say jiggit, ne, down, say isbet, in""";
    private static final GameKit KIT = GameKit.find("adventure");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            nave       | climb tower                | nave       | no way to climb
            nave       | x commandments;climb tower | tower      | Bell Chamber
            nave       | climb font                 | nave       | no way to climb the font
            nave       | go down the steps          | crypt      | Crypt
            mill       | go down the chute          | smithy     | Smithy
            mill       | slide down chute           | smithy     | Smithy
            road-end   | walk down the road         | road-end   | Say which way
            waterline  | slide down the bank        | lane       | Drowned Lane
            waterline  | slide down                 | lane       | Drowned Lane
            meadow     | enter well                 | well-foot  | Foot of the Well
            kitchen    | climb ladder               | bedroom    | Her Room
            bedroom    | break wax                  | bedroom    | Do you want to examine the toffee tin?
            bedroom    | break wax;yes              | bedroom    | PIPIT
            bedroom    | break wax;no               | bedroom    | Very well.
            bedroom    | look out window            | bedroom    | you can see over the mist
            bedroom    | out                        | kitchen    | Kitchen
            bedroom    | x windwo;oops window       | bedroom    | you can see over the mist
            hiding-place | kick isbet               | hiding-place | force on Isbet.
            hiding-place | x ribbon;talk to her     | hiding-place | Eight years old
            meadow     | attach rope to windlass    | meadow     | The way down is open
            schoolyard | draw bolt                  | schoolyard | The way in is open
            well-foot  | call isbet;squeeze in      | hiding-place | The Best Place
            well-foot  | call isbet;squeeze into cleft | hiding-place | The Best Place
            green      | count                      | green      | one number short
            green      | frobnicate tree            | green      | the ash tree
            road-end   | about                      | road-end   | You are playing Low Water
            road-end   | verbose                    | road-end   | described in full
            road-end   | x note. n                  | waterline  | hospital menu
            road-end   | take note and go north     | waterline  | already
            """)
    void lowWaterGoesByWhatIsNamed(String from, String lines, String to, String reply) {
        Play play = KIT.play("low-water", 0);
        steps(LOW_WATER).stream()
                .takeWhile(step -> !state(play).location().equals(from))
                .forEach(play::send);
        assertThat(state(play).location()).isEqualTo(from);

        assertThat(lastReply(play, lines)).contains(reply);
        assertThat(state(play).location()).isEqualTo(to);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            open cupboard | open-cupboard | use cupboard;look in cupboard;search the cupboard;rummage in cupboard
            press button | press-button | push button b;press b;use telephone;press button B on the phone
            dip bucket in tar | mend-bucket | use tar on bucket;use bucket with tar;mend bucket;tar the bucket;patch bucket with tar;put tar on bucket
            fill bucket | fill-bucket | use bucket on pump;use pump on bucket;fill bucket with water;put bucket under pump;pump water into bucket;fill bucket at pump
            buy peppermints | buy-mints | use sixpence on jar;buy mints with sixpence;buy sweets from Miss Rendall
            buy peppermints | pay-rendall | pay Miss Rendall;give rendall the sixpence;use sixpence on shopkeeper
            pour bucket into pipe | float-ball | pour water into pipe;fill pipe with water;empty bucket down the pipe;use bucket on pipe;fill pipe
            give ball to peter | swap-ball | give peter the ball;swap ball for string;use ball on boy;give ball;give him the ball;trade ball with peter for string
            tie string to magnet | tie-magnet | tie magnet to string;attach string to magnet;use magnet on string;combine string and magnet
            lower magnet into grating | fish-key | use magnet on grate;fish in drain with magnet;drop magnet down drain;lower magnet;fish for key with magnet;get key with magnet
            unlock locker | open-locker | open locker with key;put key in locker;use key on locker;put key in lock
            open bible | open-bible | look in bible;use bible;turn to jonah;leaf through bible;look up jonah in bible;read jonah
            give spectacles to minister | return-spectacles | hand minister his spectacles;use spectacles on minister;return spectacles;give glasses to minister
            open umbrella | scare-gander | use umbrella on goose;scare gander with umbrella;wave umbrella at gander;put up umbrella;open umbrella at gander
            hook rafter with umbrella | hook-bridle | use umbrella on bridle;hook bridle with umbrella;get bridle with umbrella;pull bridle down with umbrella
            feed pony | feed-pony | give mints to pony;feed pony peppermints;use peppermints on horse;offer the pony a peppermint
            put bridle on pony | bridle-pony | bridle the pony;use bridle on pony;harness pony
            say presently | ride | presently;say presently to pony;pony, presently;tell pony presently;whisper "presently"
            blow horn | blow-horn | sound the post horn;use horn;blow on horn;blow horn at door
            give letter to isbister | show-keeper | show her the letter;deliver letter;use letter on Miss Isbister
            grease pulley with bannock | grease-pulley | butter pulley;rub bannock on pulley;use butter on pulley;put butter on pulley;grease mast
            hoist oilskin | hoist-yellow | tie oilskin to rope;run oilskin up the mast;use oilskin on mast;fly oilskin
            """)
    void secondPostTakesAnyNaturalWording(String step, String action, String wordings) {
        assertSoftly(softly -> {
            for (String wording : wordings.split(";", -1)) {
                Play play = secondPostBefore(step);

                String reply = lastReply(play, wording);
                if (reply.startsWith("Do you want to ")) {
                    play.send("yes");
                }

                softly.assertThat(state(play).progress().done().contains(action))
                        .as("%s: %s", wording, reply)
                        .isTrue();
            }
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            open cupboard | unlock locker | It is locked.
            open cupboard | use letter on cupboard | You try the letter on the cupboard, but nothing comes of it.
            open cupboard | frobnicate frame | You try to frobnicate the sorting frame, but nothing comes of it.
            give ball to peter | give magnet to peter | That is not wanted, so you keep it.
            open umbrella | hit gander with umbrella | Those may well belong together, but not like that.
            open umbrella | use gander | You spread your arms.
            feed pony | put bridle on pony | a reason to stand still
            open umbrella | cut dyke with letter | You try to cut the dyke with the letter, but nothing comes of it.
            feed pony | ride pony | her treat and her bridle
            open cupboard | search frame | You find nothing hidden.
            give ball to peter | kick peter | something might be done with Peter.
            say presently | say avast | Nothing happens.
            """)
    void aWrongTryGetsAFittingReplyAndIsAMove(String step, String line, String reply) {
        Play play = secondPostBefore(step);
        long moves = state(play).moves();
        List<String> done = List.copyOf(state(play).progress().done());

        assertThat(lastReply(play, line)).contains(reply);
        assertThat(state(play).moves()).isEqualTo(moves + 1);
        assertThat(state(play).progress().done()).containsExactlyElementsOf(done);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            n;w;take ticket and form | waiting-room | ticket already
            n;w;take all except ticket | waiting-room | You pick up everything worth having
            n;w;turn ticket on | waiting-room | ticket: what you carry is used by itself
            n;w;push man north | waiting-room | MAN, ONE, PATIENT
            n;w;take ticket and go east | hall | ticket already
            n;w;e;n;x ledger. s | hall | Hall
            n;w;no | waiting-room | Very well.
            n;w;yes | waiting-room | no question to say yes to
            n;w;oops | waiting-room | type oops and the right word
            n;w;attach | waiting-room | There is no need to do anything
            """)
    void lostPropertyDeniesNothingThatIsPresent(String lines, String to, String reply) {
        Play play = KIT.play("lost-property", 0);

        assertThat(lastReply(play, lines)).contains(reply).doesNotContain("You see no", "Did you mean");
        assertThat(state(play).location()).isEqualTo(to);
    }

    @ParameterizedTest
    @CsvSource({"give water to pony", "use water on pony"})
    void aLikelyReadingIsOnlyOffered(String line) {
        Play play = secondPostBefore("feed pony");

        assertThat(lastReply(play, line)).startsWith("Do you want to use the bag of peppermints");
        assertThat(state(play).inventory()).contains("mints");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            open cupboard | e;talk to oddie | Ask Mrs Oddie about what?
            open cupboard | e;e;e;talk to him | Ask the landlord about what?
            open cupboard | e;e;e;x fire | It is peat
            open cupboard | e;e;e;buy a drink | You see no "drink" here.
            open cupboard | open letter | Your thumb gets as far as the flap.
            pour bucket into pipe | pour water into pipe | The pipe gulps
            pour bucket into pipe | fill the pipe with water | The pipe gulps
            pour bucket into pipe | pour shoe into pipe | Do you want to
            open cupboard | read letter | The snails
            say presently | ride pony | You get on. She stands like a table
            say presently | get on the pony | You get on. She stands like a table
            open bible | use bible on | Use the Bible on what?
            open umbrella | hint;hint | Use the umbrella on the gander.
            give spectacles to minister | hint;hint | Give the spectacles to the minister.
            pour bucket into pipe | look in pipe | It is longer than your arm
            hoist oilskin | hoist mast | Do you want to use the tablecloth on the mast, use the petticoat on the mast or
            """)
    void repliesNameThingsAsAPlayerWould(String step, String lines, String reply) {
        assertThat(lastReply(secondPostBefore(step), lines)).startsWith(reply).doesNotContain("nothing hidden");
    }

    private static Play secondPostBefore(String step) {
        Play play = KIT.play("second-post", 0);
        List<String> steps = steps(TestWorlds.SECOND_POST_WALKTHROUGH);
        steps.subList(0, steps.indexOf(step)).forEach(play::send);
        return play;
    }

    private static String lastReply(Play play, String lines) {
        String reply = "";
        for (String line : lines.split(";", -1)) {
            reply = String.join(" ", play.send(line).messages());
        }
        return reply;
    }

    private static List<String> steps(String walkthrough) {
        return List.of(walkthrough.split(",\\s", -1));
    }

    private static AdventurePlay state(Play play) {
        return play.state(AdventurePlay.class);
    }
}
