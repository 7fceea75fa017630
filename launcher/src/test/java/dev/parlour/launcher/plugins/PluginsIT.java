package dev.parlour.launcher.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.Command;
import dev.parlour.core.Game;
import dev.parlour.core.World;
import dev.parlour.launcher.Packaged;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PluginsIT {
    private static final String SOURCES = """
            class Where implements Command<dev.parlour.city.CityState> {
                public Class<dev.parlour.city.CityState> stateType() { return dev.parlour.city.CityState.class; }
                public Usage usage() { return Usage.of("measure", "Counts the rows."); }
                public Reply run(dev.parlour.city.CityState city, Input input) { return Reply.told(city.rows() + " rows"); }
            }

            class Noisy extends Base {
                static { System.out.println("chatter while loading"); }
                public Pile start(String world, long seed) { System.err.println("chatter at the start"); return new Pile(); }
            }

            class Throw extends Add {
                public Usage usage() { return Usage.of("throw", ""); }
                public Reply run(Pile pile, Input input) {
                    pile.size = 99;
                    System.out.println("chatter in play");
                    throw new IllegalStateException("dropped it");
                }
            }

            class Recurse extends Add {
                public Usage usage() { return Usage.of("recurse", ""); }
                public Reply run(Pile pile, Input input) { pile.size++; return run(pile, input); }
            }

            class NeverStarts extends Base { public Pile start(String world, long seed) { return start(world, seed); } }
            """;
    private static final Map<String, byte[]> CLASSES = new HashMap<>();

    @TempDir
    Path home;

    private Packaged parlour;

    @BeforeAll
    static void compile(@TempDir Path folder) throws Exception {
        List<String> sources = new ArrayList<>(SampleJars.sources());
        sources.addAll(SampleJars.split(SOURCES));
        CLASSES.putAll(JarBuilder.compile(folder, sources, Packaged.BUILT.resolve("games/games-city.jar")));
    }

    @BeforeEach
    void findTheProduct() {
        parlour = Packaged.in(home);
    }

    @Test
    void oneJarAddsAWorldToABuiltInGameAndAnotherACommand() throws Exception {
        new JarBuilder(CLASSES)
                .providing(World.class, "Level")
                .text("for", "city")
                .write(home.resolve("plugins/worlds.jar"));
        new JarBuilder(CLASSES)
                .providing(Command.class, "Where")
                .manifest("Parlour-Extends: city")
                .write(home.resolve("plugins/commands.jar"));

        List<Map<String, Object>> lines =
                parlour.run("measure\nd\n", "--json", "play", "city", "extra").json();

        assertThat(lines.get(1)).containsEntry("messages", List.of("2 rows"));
        assertThat(lines.get(2)).containsEntry("status", "won");
    }

    @Test
    void aWorldFileIsInTheMenuAndPlays() throws Exception {
        Files.writeString(
                Files.createDirectories(home.resolve("worlds/city")).resolve("My Level.txt"),
                "2 2\ns b\n. b\n2\n1\n0 1\n");

        assertThat(parlour.run("city my-level\nd\nq\n").out()).containsSubsequence("my-level", "Suzie outsmarted");
    }

    @Test
    void theMenuAndTheListNameARefusedJar() throws Exception {
        Path jar = new JarBuilder(CLASSES).providing(Command.class, "Where").write(home.resolve("plugins/forgot.jar"));

        assertThat(parlour.run("", "list").out())
                .contains(
                        "Big City",
                        jar
                                + ": It uses classes of the game \"city\", but does not say so. Add the line \"Parlour-Extends: city\" to its manifest, and end it with a line break.\n");
        assertThat(parlour.run("q\n").out()).contains("Big City", "forgot.jar");
        assertThat(parlour.run("", "list", "--no-plugins").out())
                .contains("Big City")
                .doesNotContain("forgot.jar");
        assertThat(parlour.run("", "list", "--no-plugins", "--plugins", jar.toString())
                        .out())
                .contains("forgot.jar");
    }

    @Test
    void aGameThatPrintsThrowsAndOverflowsSpoilsNeitherTheJsonNorTheState() throws Exception {
        game("Noisy")
                .providing(Command.class, "Add", "Throw", "Recurse")
                .with("Late")
                .text("word", "Added.")
                .write(home.resolve("plugins/go.jar"));

        Packaged.Result result = parlour.run("add\nthrow\nrecurse\nadd\n", "--json", "play", "go");

        assertThat(result.json()).extracting("ok").containsExactly(true, true, false, false, true);
        assertThat(result.json())
                .extracting("text")
                .containsExactly("size 0\n", "size 1\n", "size 1\n", "size 1\n", "size 2\n");
        assertThat(result.out()).contains("dropped it", "StackOverflowError").doesNotContain("chatter");
        assertThat(result.err()).isEmpty();
        assertThat(home.resolve("logs/parlour.log"))
                .content(UTF_8)
                .contains(
                        "chatter while loading",
                        "chatter at the start",
                        "chatter in play",
                        "p.Throw.run",
                        "p.Recurse.run");
    }

    @Test
    void aGameThatCannotStartLeadsBackToTheMenu() throws Exception {
        game("NeverStarts").write(home.resolve("plugins/go.jar"));

        Packaged.Result result = parlour.run("go\ncity\nquit\nq\n");

        assertThat(result.out() + result.err())
                .contains("StackOverflowError", "Big City: Classic")
                .doesNotContain(".java:");
        assertThat(result.status()).isZero();
    }

    private static JarBuilder game(String provider) {
        return new JarBuilder(CLASSES)
                .with("Base", "Pile")
                .providing(Game.class, provider)
                .text("id", "go");
    }
}
