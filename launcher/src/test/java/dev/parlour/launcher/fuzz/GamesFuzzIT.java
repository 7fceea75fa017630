package dev.parlour.launcher.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.Choice;
import dev.parlour.core.Dice;
import dev.parlour.core.Game;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.TextFiles;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.catalog.GameSetup;
import dev.parlour.core.internal.history.Recording;
import dev.parlour.core.internal.play.Playthrough;
import dev.parlour.core.internal.play.ResumedPlay;
import dev.parlour.core.internal.play.StateView;
import dev.parlour.core.internal.play.Turn;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the games read: world files, typed lines and snapshots. Whatever they accept must then be playable. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class GamesFuzzIT {
    private static final Path MAP =
            Path.of("../games-adventure/src/test/resources/dev/parlour/adventure/internal/trizbort/mill.trizbort");
    private static final Path OSM =
            Path.of("../games-simcity/src/test/resources/dev/parlour/simcity/internal/osm/quay.osm");
    private static final String TOWN = "simcity-town 2\n";

    @AutoClose
    private Installed installed;

    @BeforeAll
    void install(@TempDir Path home) {
        installed = Installed.in(home);
    }

    @ParameterizedTest
    @CsvSource({"city, 400", "adventure, 100", "simcity, 100"})
    void worlds(String game, int rounds) throws Exception {
        List<String> samples = installed.worlds(game);

        Fuzz.assertNoFault(game + " worlds", rounds, round -> open(game, "a.txt", round.dice.pick(samples), round));
    }

    @Test
    void openStreetMaps() throws Exception {
        String sample = Files.readString(OSM);

        Fuzz.assertNoFault("OpenStreetMap exports", 200, round -> open("simcity", "a.osm", sample, round));
    }

    @Test
    void trizbortMaps() throws Exception {
        String sample = Files.readString(MAP);

        Fuzz.assertNoFault("Trizbort maps", 200, round -> open("adventure", "a.trizbort", sample, round));
    }

    @ParameterizedTest
    @CsvSource({"city, 400", "adventure, 300", "simcity, 200"})
    void typedLines(String game, int rounds) throws Exception {
        List<Playthrough> plays = plays(game);

        Fuzz.assertNoFault(game + " lines", rounds, round -> {
            int which = round.dice.nextInt(plays.size());
            Playthrough play = plays.get(which);
            if (play.journal().size() > 50 || round.dice.nextInt(50) == 0) {
                plays.set(which, Playthrough.start(play.setup()));
            }
            Installed.wander(play, round.dice, round.dice.nextInt(2));
            String line = round.damaged(likelyLine(play, round.dice));
            Turn turn = Installed.send(play, Installed.asksForALongWait(line) ? "tick" : line);
            if (turn.outcome() == Turn.Outcome.SHOW) {
                assertStorable(play);
            }
            return turn.ok() ? null : String.join(" ", turn.texts());
        });
    }

    @ParameterizedTest
    @CsvSource({"city, 400", "adventure, 300", "simcity, 200"})
    void snapshots(String game, int rounds) throws Exception {
        List<Playthrough> plays = plays(game);
        plays.forEach(play -> Installed.wander(play, Dice.of(1), 6));

        Fuzz.assertNoFault(game + " snapshots", rounds, round -> {
            Playthrough play = round.dice.pick(plays);
            GameSetup setup = play.setup();
            return restore(setup, damagedSnapshot(setup.write(play.state()), round), round.dice);
        });
    }

    private String open(String gameId, String fileName, String sample, Fuzz.Round round) {
        GameEntry listing = installed.game(gameId);
        Game<?> game = listing.found().game();
        try {
            String text = TextFiles.read(new ByteArrayInputStream(round.damaged(sample.getBytes(UTF_8))));
            String world = game.convert(fileName, text).text();
            Playthrough play = Playthrough.start(new GameSetup(listing, world, 1));
            game.check(world).forEach(finding -> Fuzz.requireClear(finding.message()));
            play.intro();
            Installed.wander(play, round.dice, 3);
            assertStorable(play);
            return null;
        } catch (IOException | InvalidWorldException e) {
            return String.valueOf(e.getMessage());
        }
    }

    private static String restore(GameSetup setup, String snapshot, Dice dice) throws Exception {
        try {
            setup.entry()
                    .found()
                    .game()
                    .snapshots()
                    .orElseThrow()
                    .read(new StringReader(snapshot), setup.worldText(), setup.seed());
        } catch (IOException e) {
            return String.valueOf(e.getMessage());
        }
        Recording recording = new Recording(
                setup.worldText(),
                setup.seed(),
                setup.entry().info().rulesVersion(),
                Optional.of(snapshot),
                List.of(),
                List.of(),
                Optional.empty());
        Playthrough play = ResumedPlay.of(setup.entry(), recording).playthrough();
        Installed.wander(play, dice, 3);
        assertStorable(play);
        return null;
    }

    /** A town is deflated, and the stream's own checksum would refuse nearly all damage to the text. */
    private static String damagedSnapshot(String snapshot, Fuzz.Round round) throws IOException {
        if (!snapshot.startsWith(TOWN) || round.dice.nextInt(4) == 0) {
            return round.damaged(snapshot);
        }
        byte[] packed =
                Base64.getDecoder().decode(snapshot.substring(TOWN.length()).strip());
        ByteArrayOutputStream repacked = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(repacked)) {
            out.write(round.damaged(new InflaterInputStream(new ByteArrayInputStream(packed)).readAllBytes()));
        }
        return TOWN + Base64.getEncoder().encodeToString(repacked.toByteArray()) + "\n";
    }

    /** Fails unless the present state can be stored and read back, and then looks the same. */
    private static void assertStorable(Playthrough play) {
        GameSetup setup = play.setup();
        String view = StateView.of(setup.read(setup.write(play.state()))).view().text();

        assertThat(view).isEqualTo(play.look(seen -> seen.view().text()));
    }

    /** Returns a choice, or any command with the arguments of a choice or with numbers. */
    private static String likelyLine(Playthrough play, Dice dice) {
        List<Choice> choices = play.look(StateView::choices);
        Choice choice = choices.isEmpty() ? Choice.of("Help", "help") : dice.pick(choices);
        String word = dice.pick(play.vocabulary().names());
        return switch (dice.nextInt(5)) {
            case 0 -> choice.command();
            case 1 -> choice.label();
            case 2 -> word + choice.command().replaceFirst("^\\S*", "");
            case 3 -> word + " " + dice.pick(List.of(play.setup().worldText().split("\\W+")));
            default -> word + (" " + dice.nextInt(1 + dice.nextInt(60))).repeat(dice.nextInt(5));
        };
    }

    private List<Playthrough> plays(String game) throws IOException, InvalidWorldException {
        List<Playthrough> plays = new ArrayList<>();
        for (String world : installed.worlds(game)) {
            plays.add(Playthrough.start(new GameSetup(installed.game(game), world, 1)));
        }
        return plays;
    }
}
