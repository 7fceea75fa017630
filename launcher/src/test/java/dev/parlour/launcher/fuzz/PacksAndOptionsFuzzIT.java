package dev.parlour.launcher.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.Option;
import dev.parlour.core.Options;
import dev.parlour.core.TextFiles;
import dev.parlour.core.WorldInfo;
import dev.parlour.core.internal.catalog.FoundWorld;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.catalog.GameSetup;
import dev.parlour.core.internal.play.Playthrough;
import dev.parlour.launcher.Packaged;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Level packs and option values, as the example games read them. Whatever is accepted must then be playable. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class PacksAndOptionsFuzzIT {
    private static final Path STARTER = Path.of("../examples/sokoban/src/main/resources/games/sokoban/starter.sok");
    private static final String RUN_LENGTH_PACK = """
            ; One
            3(2#)|#@-$.#|6#
            Author: Me
            Comment:
            Push it.
            Comment-End:

            Title: Two
            7#|#.b-p-#|#5-#|7#
            """;

    @AutoClose
    private Installed installed;

    @BeforeAll
    void installTheExamples(@TempDir Path home) {
        installed = Installed.in(home, Packaged.BUILT.resolve("examples").toAbsolutePath());
    }

    @Test
    void levelPacks() throws Exception {
        GameEntry game = installed.game("sokoban");
        List<String> samples = List.of(Files.readString(STARTER), RUN_LENGTH_PACK);
        Fuzz.assertNoFault("level packs", 200, round -> {
            byte[] file = round.damaged(round.dice.pick(samples).getBytes(UTF_8));
            try {
                String text = TextFiles.read(new ByteArrayInputStream(file));
                List<FoundWorld> levels =
                        game.found().levelsIn(WorldInfo.of("sokoban", "pack", "Pack", ""), text, "pack.sok");
                for (FoundWorld level : levels) {
                    play(game, level.text(1), round);
                }
                if (levels.isEmpty()) {
                    play(game, text, round);
                }
                return null;
            } catch (IOException | InvalidWorldException e) {
                return String.valueOf(e.getMessage());
            }
        });
    }

    @Test
    void optionValues() throws Exception {
        Fuzz.assertNoFault("options", 600, round -> {
            GameEntry game = installed.game(round.dice.pick(List.of("draughts", "four-in-a-row", "klondike")));
            FoundWorld world = game.worlds().get(0);
            Option option = round.dice.pick(world.options());
            String name = round.dice.nextInt(5) == 0 ? round.damaged(option.name()) : option.name();
            Options chosen;
            try {
                chosen = Options.of(world.options(), Map.of(name, round.damaged(option.defaultValue())));
            } catch (IllegalArgumentException e) {
                assertThat(e.getMessage()).contains(option.name());
                return e.getMessage();
            }
            assertThat(Options.of(world.options(), chosen.asMap())).isEqualTo(chosen);
            play(game, world.text(1, chosen), round);
            return null;
        });
    }

    private static void play(GameEntry game, String world, Fuzz.Round round) throws InvalidWorldException {
        Installed.wander(Playthrough.start(new GameSetup(game, world, 1)), round.dice, 2);
        game.found().game().check(world).forEach(finding -> Fuzz.requireClear(finding.message()));
    }
}
