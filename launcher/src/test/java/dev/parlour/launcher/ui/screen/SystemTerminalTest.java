package dev.parlour.launcher.ui.screen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.pty4j.PtyProcessBuilder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jline.terminal.Terminal;
import org.jline.utils.NonBlockingReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(OS.LINUX)
class SystemTerminalTest {
    @Test
    @Timeout(120)
    void aReadAfterClosingLeavesTheModesAlone() throws Exception {
        String[] command = {
            "/bin/sh",
            "-c",
            "echo Modes $(stty -g); \"$@\" && echo Modes $(stty -g); echo Ended; read -r _",
            "sh",
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-cp",
            System.getProperty("java.class.path"),
            LateReader.class.getName()
        };
        Process shell =
                new PtyProcessBuilder(command).setEnvironment(System.getenv()).start();
        try {
            shell.outputWriter(UTF_8).append('\n').flush();

            List<String> lines = shell.inputReader(UTF_8)
                    .lines()
                    .takeWhile(line -> !line.equals("Ended"))
                    .toList();

            List<String> modes =
                    lines.stream().filter(line -> line.startsWith("Modes ")).toList();
            assertThat(modes).as("%s", lines).hasSize(2).containsOnly(modes.get(0));
        } finally {
            shell.destroyForcibly();
        }
    }

    /** Does what the keyboard's thread does if it is slow to notice that the screen has closed. */
    static final class LateReader {
        public static void main(String[] args) throws IOException {
            Terminal terminal = SystemTerminal.open(UTF_8);
            NonBlockingReader reader = terminal.reader();
            terminal.close();
            reader.read();
        }
    }
}
