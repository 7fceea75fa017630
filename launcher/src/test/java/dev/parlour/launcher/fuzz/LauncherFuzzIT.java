package dev.parlour.launcher.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.internal.play.Turn;
import dev.parlour.launcher.cli.Arguments;
import dev.parlour.launcher.saves.SaveInfo;
import dev.parlour.launcher.saves.Saves;
import dev.parlour.launcher.session.PlayRequest;
import dev.parlour.launcher.session.Player;
import dev.parlour.launcher.system.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the launcher reads: its arguments, and saves. */
class LauncherFuzzIT {
    private static final List<String> COMMAND_LINES = List.of(
            "list --no-plugins --verbose",
            "play city classic --seed 7 --plain",
            "--home some/folder resume name --json",
            "export simcity demo --seed=12",
            "check adventure world.yaml --plugins .",
            "check game.jar",
            "new folder -h",
            "saves --version",
            "web --port 8080 --no-open");

    @TempDir
    Path home;

    @Test
    void arguments() throws Exception {
        Fuzz.assertNoFault("arguments", 2000, round -> {
            try {
                Arguments.parse(round.damaged(round.dice.pick(COMMAND_LINES)).split(" ", -1));
                return null;
            } catch (Failure failure) {
                return failure.getMessage();
            }
        });
    }

    @Test
    void saves() throws Exception {
        try (Installed installed = Installed.in(home)) {
            Saves saves = installed.saves();
            Path file = Files.createDirectories(home.resolve("saves")).resolve("damaged.parlour");
            List<String> samples = samples();

            Fuzz.assertNoFault("saves", 200, round -> {
                String sample = round.dice.pick(samples);
                // Checksums refuse nearly all damage, so most rounds put them right to reach what lies behind.
                String text =
                        round.dice.nextInt(4) == 0 ? round.damaged(sample) : summed(round.damaged(unsummed(sample)));
                Files.writeString(file, Installed.asksForALongWait(text) ? sample : text);
                try (Player player = new Player(installed.sessions(), new PlayRequest.Resume(saves.find("damaged")))) {
                    player.first.turn().texts().stream()
                            .filter(one -> !one.isBlank())
                            .forEach(Fuzz::requireClear);
                    player.send("undo").texts().forEach(Fuzz::requireClear);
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
                    for (SaveInfo play : saves.plays()) {
                        Files.delete(play.file());
                    }
                }
            });
        }
    }

    private static List<String> samples() throws IOException {
        List<String> samples = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/saves/format-1"))) {
            for (Path file : files.sorted().toList()) {
                String save = Files.readString(file);
                samples.add(save);
                // As a play leaves it after a crash, and after a change of rules.
                String bare = unsummed(save);
                samples.add(summed(bare.replaceFirst("(?m)^snapshot .*\n", "back 1\nrestart\n")));
                samples.add(
                        summed(bare.replaceAll("(?m)^(move|note|tick) .*\n", "").replace("\nsnapshot ", "\nbase ")));
            }
        }
        return samples;
    }

    private static String unsummed(String save) {
        return save.substring(save.indexOf('\n') + 1).replaceAll("(?m)^[0-9a-f]{8} ", "");
    }

    private static String summed(String lines) {
        StringBuilder save = new StringBuilder("parlour-save 1\n");
        String sum = "00000000";
        for (String line : lines.lines().toList()) {
            CRC32 crc = new CRC32();
            crc.update((sum + line).getBytes(UTF_8));
            sum = HexFormat.of().toHexDigits((int) crc.getValue());
            save.append(sum).append(' ').append(line).append('\n');
        }
        return save.toString();
    }
}
