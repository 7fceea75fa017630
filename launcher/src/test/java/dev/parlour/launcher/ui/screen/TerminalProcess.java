package dev.parlour.launcher.ui.screen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.pty4j.PtyProcess;
import com.pty4j.PtyProcessBuilder;
import com.pty4j.WinSize;
import dev.parlour.launcher.Packaged;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jline.builtins.ScreenTerminal;
import org.junit.jupiter.api.condition.OS;

/** The built product in a pseudo-terminal, and the screen that its output makes. */
final class TerminalProcess implements AutoCloseable {
    private static final long PATIENCE_SECONDS = 120;

    /** Leaves out the size, and the flag for pending input, which macOS sets by itself at the end of raw mode. */
    private static final String SHELL = """
            modes() { stty -a | sed -E 's/(rows|columns) [0-9]+|[0-9]+ (rows|columns)|-?pendin//g' | tr -d ' \\n'; }
            before=$(modes)
            (exec "$@" 2>"$0")
            [ -n "$before" ] && [ "$before" = "$(modes)" ] && echo Modes kept
            echo Ended
            read -r _
            """;

    private static final String UTF_8_LOCALE = OS.MAC.isCurrentOs() ? "en_US.UTF-8" : "C.UTF-8";

    private final PtyProcess process;
    private final ScreenTerminal screen = new ScreenTerminal(80, 24);
    private final StringBuilder output = new StringBuilder();
    private final Path errors;
    private boolean ended;

    /** Starts it under a shell that compares the terminal's modes before and after. */
    TerminalProcess(Path home, Map<String, String> environment, String... args) throws IOException {
        errors = Files.createTempFile(home, "err", "");
        ProcessBuilder parlour = Packaged.in(home).command(args);
        Map<String, String> variables = new HashMap<>(parlour.environment());
        variables.putAll(Map.of("TERM", "xterm-256color", "LC_ALL", UTF_8_LOCALE, "NO_COLOR", ""));
        variables.putAll(environment);
        List<String> command = new ArrayList<>(List.of("/bin/sh", "-c", SHELL, errors.toString()));
        command.addAll(parlour.command());
        process = new PtyProcessBuilder(command.toArray(String[]::new))
                .setEnvironment(variables)
                .setInitialColumns(80)
                .setInitialRows(24)
                .start();
        Thread reader = new Thread(this::read);
        reader.setDaemon(true);
        reader.start();
    }

    private void read() {
        char[] chunk = new char[4096];
        try (Reader in = new InputStreamReader(process.getInputStream(), UTF_8)) {
            for (int count = in.read(chunk); count >= 0; count = in.read(chunk)) {
                synchronized (this) {
                    output.append(chunk, 0, count);
                    screen.write(new String(chunk, 0, count));
                    notifyAll();
                }
            }
        } catch (IOException expected) {
            // A pseudo-terminal reports its end as an error.
        }
        synchronized (this) {
            ended = true;
            notifyAll();
        }
    }

    TerminalProcess type(String keys) throws IOException {
        process.getOutputStream().write(keys.getBytes(UTF_8));
        process.getOutputStream().flush();
        return this;
    }

    /** Waits until the screen shows a text. */
    synchronized TerminalProcess see(String text) throws InterruptedException {
        long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (!screen.toString().contains(text) && !ended && System.nanoTime() < end) {
            TimeUnit.NANOSECONDS.timedWait(this, end - System.nanoTime());
        }
        assertThat(screen.toString()).contains(text);
        return this;
    }

    synchronized TerminalProcess resize(int columns, int rows) {
        screen.setSize(columns, rows);
        process.setWinSize(new WinSize(columns, rows));
        return this;
    }

    synchronized String output() {
        return output.toString();
    }

    void terminate() {
        children().forEach(ProcessHandle::destroy);
    }

    void seeTerminalRestored() throws InterruptedException, IOException {
        see("Ended");
        assertThat(output()).contains("Modes kept");
        assertThat(output().substring(output().lastIndexOf("\033[?1049h"))).contains("\033[?1000l\033[?1049l\033[?25h");
        assertThat(Files.readString(errors)).isEmpty();
    }

    private Stream<ProcessHandle> children() {
        return ProcessHandle.of(process.pid()).stream().flatMap(ProcessHandle::children);
    }

    @Override
    public void close() {
        children().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly();
    }
}
