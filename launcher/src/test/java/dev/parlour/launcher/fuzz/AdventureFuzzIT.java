package dev.parlour.launcher.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.Dice;
import dev.parlour.core.Finding;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.Status;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.catalog.GameSetup;
import dev.parlour.core.internal.play.Playthrough;
import dev.parlour.core.internal.play.Turn;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Fuzzes the adventure's actions, topics and lock conditions, and its sentence parser. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class AdventureFuzzIT {
    private static final String FERRY = """
            start: hut
            goal: cross
            locations:
              hut:
                description: A ladder goes up, and the jetty is east.
                descriptions: {ring: The hut still hums.}
                objects: [key, jug]
                scenery:
                  chest: {name: sea chest, descriptions: {open-chest: It is empty.}}
                  slate: {detail: A word is chalked here., teaches: plugh}
                exits:
                  east: {to: jetty, without: [key], blocked: The key stays here.}
                  up: {to: loft, hidden: slate, before: [pay]}
              loft: {dark: true, after: [open-chest]}
              jetty:
                scenery:
                  bell: {name: brass bell}
                  ferryman:
                    name: Old Tom
                    topics:
                      fare, price: One coin.
                      fare: {text: All paid., after: [pay]}
            objects:
              key: {name: brass key}
              jug: {description: It is full of water.}
              coin: {light: true}
            actions:
              open-chest: {verbs: [open, unlock], target: chest, spends: [key], gives: [coin], text: It opens.}
              ring: {verbs: [ring, pull], target: bell}
              wake: {verbs: [splash, pour], target: ferryman, needs: [jug], after: [ring]}
              pay: {verbs: [pay, give], target: ferryman, spends: [coin], after: [wake], blocked: He snores.}
              plugh: {verbs: [plugh], leads: hut, before: [pay], repeat: true}
              cross: {verbs: [board], at: jetty, after: [pay]}
            """;
    private static final List<String> REPLACEABLE =
            words("open,ring,splash,pay,board,sea chest,brass bell,Old Tom,brass key");
    private static final List<String> VERBS = words(
            "open,unlock,ring,pour,give,pay,plugh,board,use,do,say,ask,tell,talk to,"
                    + "x,examine,look,look up,search,take,get,put,drop,turn on,push,go,go to,climb,enter,leave,slide,jump,back,"
                    + "count,wait,again,g,oops,yes,no,hint,hints,map,exits,i,inv,about,restore,please,what is,where am i,n,out");
    private static final List<String> NOUNS =
            words("key,brass,the jug,water,coin,chest,slate,bell,tom,fare,plugh,ladder,"
                    + "jetty,hut,door,it,her,him,all,me,the,east,up,left,5,#key,#ring,#jetty,#,[,],\"");
    private static final List<String> LINKS = words(" , , , on , with , to , about , for , out of , and , then ,. ,; ");
    private static final Pattern WALKTHROUGH = Pattern.compile("walkthrough has ([0-9]+) moves?: (.*)");

    @AutoClose
    private Installed installed;

    private GameEntry adventure;

    @BeforeAll
    void install(@TempDir Path home) {
        installed = Installed.in(home);
        adventure = installed.game("adventure");
    }

    @Test
    void aDamagedWorldIsRejectedOrItsWalkthroughWins() throws Exception {
        Fuzz.assertNoFault("adventure actions", 200, round -> {
            // A verb or a name that the parser also knows must not change what the walkthrough does.
            String word = round.dice.pick(round.dice.nextInt(2) == 0 ? VERBS : NOUNS);
            String reworded = FERRY.replaceFirst(
                    "(?<=verbs: \\[|name: )" + round.dice.pick(REPLACEABLE), Matcher.quoteReplacement(word));
            String world = round.dice.nextInt(2) == 0 ? reworded : round.damaged(reworded);
            try {
                Playthrough play = start(world);
                for (Finding finding : adventure.found().game().check(world)) {
                    Fuzz.requireClear(finding.message());
                    assertWinsIfWalkthrough(world, finding.message());
                }
                Installed.wander(play, round.dice, 8);
                return null;
            } catch (InvalidWorldException e) {
                return e.getMessage();
            }
        });
    }

    @Test
    void sentencesReplayAndARefusedOneChangesNothing() throws Exception {
        Fuzz.assertNoFault("adventure sentences", 60, round -> {
            Playthrough play = start(FERRY);
            if (round.dice.nextInt(2) == 0) {
                play.attempt("open chest. x slate. east");
            }
            Turn turn = Turn.SILENT;
            StringBuilder typed = new StringBuilder();
            for (int count = 0; count < 15; count++) {
                String sentence = sentence(round.dice);
                String line = round.dice.nextInt(8) == 0 ? round.damaged(sentence) : sentence;
                String before = snapshot(play);
                typed.append(line).append('\n');
                turn = Installed.send(play, line);
                turn.texts().forEach(Fuzz::requireClear);
                if (!turn.ok()) {
                    assertThat(snapshot(play)).as("after a refusal of %s", line).isEqualTo(before);
                }
            }
            String last = snapshot(play);
            assertThat(play.setup().write(play.setup().read(last))).isEqualTo(last);
            if (play.canUndo()) {
                play.attempt("undo");
                play.attempt("redo");
                assertThat(snapshot(play)).as("after a replay of %s", typed).isEqualTo(last);
            }
            return turn.ok() ? null : String.join(" ", turn.texts());
        });
    }

    private void assertWinsIfWalkthrough(String world, String message) throws InvalidWorldException {
        Matcher found = WALKTHROUGH.matcher(message);
        List<String> commands = found.find() ? List.of(found.group(2).split(", ", -1)) : List.of();
        // The list can't be split if an id contains a comma, and a line has a maximum length.
        if (!commands.isEmpty()
                && commands.size() == Integer.parseInt(found.group(1))
                && message.length() < Playthrough.LONGEST_LINE) {
            Playthrough play = start(world);
            commands.forEach(command -> Installed.send(play, command));
            if (play.status() != Status.WON) {
                throw new AssertionError(commands + " does not win");
            }
        }
    }

    private Playthrough start(String world) throws InvalidWorldException {
        return Playthrough.start(new GameSetup(adventure, world, 1));
    }

    private static String snapshot(Playthrough play) {
        return play.setup().write(play.state());
    }

    private static String sentence(Dice dice) {
        StringBuilder line = new StringBuilder(dice.pick(dice.nextInt(6) == 0 ? NOUNS : VERBS));
        for (int more = dice.nextInt(4); more > 0; more--) {
            line.append(dice.pick(LINKS)).append(dice.pick(dice.nextInt(5) == 0 ? VERBS : NOUNS));
        }
        return line.toString();
    }

    private static List<String> words(String list) {
        return List.of(list.split(",", -1));
    }
}
