package dev.parlour.launcher.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.Bot;
import dev.parlour.core.Command;
import dev.parlour.core.Game;
import dev.parlour.core.internal.catalog.FoundBot;
import dev.parlour.launcher.Packaged;
import dev.parlour.launcher.Packaged.Result;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Bots come from real jars, and play matches in the packaged product. */
class BotsAndMatchesIT {
    private static final List<String> SOURCES = List.of(
            """
            class Pile implements TurnBased {
                public int left = 4, mover;
                public List<String> players() { return List.of("Ann", "Bob"); }
                public int toMove() { return mover; }
                public List<String> moves() { return List.of("take 0", "take 1", "take 2"); }
                public Pile copy() { Pile copy = new Pile(); copy.left = left; copy.mover = mover; return copy; }
                public Status status() { return left > 0 ? Status.PLAYING : Status.WON; }
                public View view() { return View.of(Text.of("Left: " + left)); }
                public Ending ending() {
                    return Ending.of("Over").withWinners(1 - mover)
                            .withScore(Score.higherIsBetter("Points", 3 * mover).forPlayer(0))
                            .withScore(Score.higherIsBetter("Points", 3 - 3 * mover).forPlayer(1));
                }
            }""",
            """
            class Nim implements Game<Pile> {
                public GameInfo info() { return GameInfo.of("nim", "Nim", "Take the last."); }
                public Pile start(String text, long seed) { return new Pile(); }
            }""",
            """
            class Take extends AbstractCommand<Pile> {
                public Take() { super(Pile.class, Usage.of("take", "Take some")); }
                public Reply run(Pile pile, Input input) {
                    pile.left -= input.integer(0).orElse(0);
                    pile.mover = 1 - pile.mover;
                    return Reply.changed();
                }
            }""",
            bot("Greedy", "greedy", "take 2"),
            bot("Idle", "idle", "take 0"),
            bot("AlsoIdle", "idle", "take 0"),
            bot("Cheat", "cheat", "take 4"),
            bot("Spaced", "My Bot", "take 1"),
            bot("Reserved", "random", "take 1"));

    @TempDir
    static Path home;

    private static Map<String, byte[]> classes;

    private static String bot(String type, String name, String move) {
        return """
                class %s implements Bot<Pile> {
                    public String name() { return "%s"; }
                    public Class<Pile> stateType() { return Pile.class; }
                    public String choose(Pile pile, Dice dice) { return "%s"; }
                }""".formatted(type, name, move);
    }

    private static JarBuilder game() {
        return new JarBuilder(classes).with("Pile").providing(Game.class, "Nim").providing(Command.class, "Take");
    }

    private static JarBuilder bots(String... names) {
        return new JarBuilder(classes).manifest("Parlour-Extends: nim").providing(Bot.class, names);
    }

    private static Result match(String words) throws Exception {
        return Packaged.in(home).run("", ("match " + words).split(" ", -1));
    }

    @BeforeAll
    static void install() throws Exception {
        classes = JarBuilder.compile(home.resolve("sources"), SOURCES);
        game().providing(Bot.class, "Idle").write(home.resolve("plugins/nim.jar"));
        bots("Greedy", "Cheat").write(home.resolve("plugins/bots.jar"));
    }

    @Test
    void anAddOnsBotPlaysAndTheResultHasIntervalsAndMeanScores() throws Exception {
        Result result = match("nim --players computer,greedy --games 10 --seed 5");

        assertThat(result.out()).isEqualToNormalizingNewlines("""
                Nim: 10 games from seed 5
                Ann (computer:medium): 10 wins, 100.0% (95% confidence interval 72.2% to 100.0%); Points: 3.00 on average
                Bob (greedy): 0 wins, 0.0% (95% confidence interval 0.0% to 27.8%); Points: 0.00 on average
                Draws: 0
                """);
        assertThat(result.err()).contains("Played 1 of 10", "Played 10 of 10");
    }

    @Test
    void anEndlessGameIsStoppedAndCountsAsADraw() throws Exception {
        Result result = match("nim --players idle,idle --games 2 --json");

        assertThat(result.out().strip()).isEqualTo("{\"games\": 2, \"wins\": [0, 0], \"draws\": 2}");
        assertThat(result.err()).contains("2 stopped after 2000 moves");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            nim --players human,random            | 2 | no seat for a human
            nim --players random                  | 2 | such as computer,random.
            nim --players random,random --games 0 | 2 | --games takes a whole number
            nim --players cheat,random            | 1 | cheat chose "take 4", which is not a legal move
            city --players random,random          | 2 | a match needs a game with several seats
            """)
    void aMatchThatCannotBePlayedSaysWhy(String words, int status, String why) throws Exception {
        Result result = match(words);

        assertThat(result.err()).contains(why);
        assertThat(result.status()).isEqualTo(status);
        assertThat(result.out()).isEmpty();
    }

    @Test
    void aBadOrTakenNameCostsOnlyThatBot(@TempDir Path root) throws Exception {
        try (TestInstallation parlour = new TestInstallation(root)) {
            game().providing(Bot.class, "Idle").write(parlour.plugin("nim.jar"));
            bots("Spaced", "Reserved", "AlsoIdle", "Greedy").write(parlour.plugin("others.jar"));

            assertThat(parlour.game("nim").bots()).extracting(FoundBot::name).containsExactly("idle", "greedy");
            assertThat(parlour.game("first").bots()).isEmpty();
            assertThat(parlour.catalog().problems().toString())
                    .contains(
                            "p.Spaced is named \"My Bot\", but a name has",
                            "p.Reserved is named \"random\", which is already taken by Parlour",
                            "The bot name \"idle\" is already taken by " + parlour.plugin("nim.jar"));
        }
    }

    @Test
    void checkingAJarCountsItsBotsAndFindsOneThatIsNotListed(@TempDir Path root) throws Exception {
        try (TestInstallation parlour = new TestInstallation(root)) {
            game().write(parlour.plugin("nim.jar"));

            JarReport report = parlour.inspect(bots("Greedy").with("Idle").write(root.resolve("bots.jar")));

            assertThat(report.summary()).contains("1 bot", "extends nim");
            assertThat(report.games()).extracting(game -> game.info().id()).containsExactly("nim");
            assertThat(report.problems())
                    .singleElement()
                    .asString()
                    .contains("p.Idle is a Bot, but is in no services file");
        }
    }
}
