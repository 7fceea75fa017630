package dev.parlour.launcher.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.internal.play.Turn;
import dev.parlour.launcher.Packaged;
import dev.parlour.launcher.records.PlayEvent;
import dev.parlour.launcher.records.RecordKey;
import dev.parlour.launcher.records.Records;
import dev.parlour.launcher.records.WorldRecord;
import dev.parlour.launcher.saves.SaveInfo;
import dev.parlour.launcher.saves.Saves;
import dev.parlour.launcher.session.PlayRequest;
import dev.parlour.launcher.session.Player;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.system.Folders;
import dev.parlour.launcher.worlds.WorldSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Fuzzes the files that the launcher writes and reads back: saves in each format, and the records. */
class SavesFuzzIT {
    private static final String RESULTS = """
            {"format":1,"play":"a","game":"city","world":"hard","title":"Hard","options":{"size":"9x9"},"players":[]}
            {"format":1,"play":"a","game":"city","world":"hard","title":"Hard","options":{"size":"9x9"},"players":[],\
            "result":"won","millis":125000,"undo":false,"scores":[{"label":"Moves","value":41,"better":"lower"}]}
            {"format":1,"play":"b","game":"hearts","world":"","title":"","options":{},"players":["human","random"],\
            "result":"drawn","millis":7,"undo":true,"scores":[{"label":"Tricks","value":3,"better":"higher"}]}
            """;

    @TempDir
    Path home;

    @Test
    void savesInFormat1() throws Exception {
        List<String> samples = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/saves/format-1"))) {
            for (Path file : files.sorted().toList()) {
                String body = withoutChecksums(Files.readString(file));
                samples.add(body);
                // The same save as a crash leaves it, and as a change of rules does.
                samples.add(body.replaceFirst("(?m)^snapshot .*\n", "back 1\nrestart\n"));
                samples.add(body.replaceAll("(?m)^(move|note|tick) .*\n", "").replace("\nsnapshot ", "\nbase "));
            }
        }
        try (Installed installed = Installed.in(home)) {
            fuzz(installed, 1, samples);
        }
    }

    @Test
    void savesInFormat2() throws Exception {
        String lane = Files.writeString(home.resolve("lane.txt"), "1 3\ns . b\n1\n1\n0 2\n")
                .toString();
        try (Installed installed = Installed.in(home, Packaged.BUILT.resolve("examples/hearts.jar"))) {
            fuzz(
                    installed,
                    2,
                    List.of(
                            played(installed, "city", lane, List.of(), "d"),
                            played(installed, "city", lane, List.of(), "d", "d"),
                            played(installed, "city", "easy", List.of(), "d", "hint"),
                            played(installed, "hearts", "", List.of("random", "human", "random", "human"), "1", "1")));
        }
    }

    @Test
    void records() throws Exception {
        Records records = new Records(new Folders(home, home, home));
        Path cache = Files.createDirectories(records.file().getParent()).resolve("menu.cache");
        RecordKey added = new RecordKey("added", "", Map.of(), List.of());
        Fuzz.assertNoFault("records", 200, round -> {
            Files.write(records.file(), round.damaged(RESULTS.getBytes(UTF_8)));
            Files.deleteIfExists(cache);
            records.add(new PlayEvent("c", added, "", Optional.empty()));

            assertThat(records.progress().of("added", "").played()).isEqualTo(1);
            Files.write(cache, round.damaged(Files.readAllBytes(cache)));
            assertThat(records.progress().of("city", "hard").played()).isNotNegative();

            Records.Totals totals = records.read();
            for (WorldRecord world : totals.worlds()) {
                assertThat(world.won()).isBetween(world.bestStreak(), world.played());
                world.bestTime().ifPresent(time -> assertThat(time.asTime()).matches("Time [0-9:]+( .*)?"));
            }
            return totals.unreadLines() == 0 ? null : "Some lines are not counted.";
        });
    }

    private void fuzz(Installed installed, int format, List<String> samples) throws Exception {
        Saves saves = installed.saves();
        Path file = Files.createDirectories(home.resolve("saves")).resolve("damaged.parlour");
        Fuzz.assertNoFault("saves in format " + format, 100, round -> {
            String sample = round.dice.pick(samples);
            // Checksums reject nearly all damage, so most rounds recompute them to reach the code behind them.
            String text = round.dice.nextInt(4) == 0
                    ? round.damaged(withChecksums(format, sample))
                    : withChecksums(format, round.damaged(sample));
            Files.writeString(file, Installed.asksForALongWait(text) ? withChecksums(format, sample) : text);
            SaveInfo listed = saves.find("damaged");
            assertThat(listed.matches("damaged")).isTrue();
            try (Player player = new Player(installed.sessions(), new PlayRequest.Resume(listed))) {
                player.first.turn().texts().stream()
                        .filter(one -> !one.isBlank())
                        .forEach(Fuzz::requireClear);
                player.send(round.dice.pick(List.of("undo", "again"))).texts().forEach(Fuzz::requireClear);
                for (int step = 0;
                        step < 2
                                && !player.frame().choices().isEmpty()
                                && !player.frame().isQuit();
                        step++) {
                    Turn turn = player.send(
                            round.dice.pick(player.frame().choices()).command());
                    assertThat(turn.outcome()).as("%s", turn.texts()).isNotEqualTo(Turn.Outcome.FAILED);
                }
                return null;
            } catch (Failure failure) {
                return failure.getMessage();
            } finally {
                Files.deleteIfExists(home.resolve("records/results.jsonl"));
                for (SaveInfo play : saves.plays()) {
                    Files.delete(play.file());
                }
            }
        });
    }

    /** Returns the autosave of a play that is still open, with fixed values in place of those that vary between runs. */
    private static String played(Installed installed, String game, String world, List<String> players, String... lines)
            throws Failure, IOException {
        PlayRequest request = new PlayRequest.NewGame(game, WorldSource.named(world), OptionalLong.of(1), players);
        try (Player player = new Player(installed.sessions(), request)) {
            for (String line : lines) {
                while (player.frame().computerToMove().isPresent()) {
                    player.take(player.session.advance());
                }
                player.send(line);
            }
            return withoutChecksums(Files.readString(installed.saves().find("").file()))
                    .replaceFirst("(?m)^play .*", "play 1")
                    .replaceAll("(?m)^(seen \\S+ \\S+ \\S+) \\S+ \\S+", "$1 2027-01-31T18:00:00Z 500");
        }
    }

    private static String withoutChecksums(String save) {
        return save.substring(save.indexOf('\n') + 1).replaceAll("(?m)^[0-9a-f]{8} ", "");
    }

    private static String withChecksums(int format, String body) {
        StringBuilder save = new StringBuilder("parlour-save " + format + "\n");
        String checksum = "00000000";
        for (String line : body.lines().toList()) {
            CRC32 crc = new CRC32();
            crc.update((checksum + line).getBytes(UTF_8));
            checksum = HexFormat.of().toHexDigits((int) crc.getValue());
            save.append(checksum).append(' ').append(line).append('\n');
        }
        return save.toString();
    }
}
