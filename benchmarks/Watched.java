import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.pty4j.PtyProcessBuilder;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A process whose output is timed as it arrives. */
final class Watched implements AutoCloseable {
    private static final long PATIENCE_MILLIS = 60_000;
    private static final long SILENCE_MILLIS = 60;

    private final Process process;
    private final StringBuilder output = new StringBuilder();
    private long cause;
    private long lastOutput;

    private Watched(Callable<Process> start) throws Exception {
        cause = System.nanoTime();
        process = start.call();
        Thread reader = new Thread(this::read);
        reader.setDaemon(true);
        reader.start();
    }

    static Watched onPipes(List<String> command) throws Exception {
        return new Watched(new ProcessBuilder(command).redirectErrorStream(true)::start);
    }

    /** Starts a shell on a pseudo-terminal of 80 × 24, and then the command, so that making the terminal isn't timed. */
    static Watched onTerminal(List<String> command) throws Exception {
        Map<String, String> environment = new HashMap<>(System.getenv());
        environment.putAll(Map.of("TERM", "xterm-256color", "LC_ALL", "C.UTF-8"));
        String[] shell = Stream.concat(
                        Stream.of("/bin/sh", "-c", "echo Ready; read -r _; exec \"$@\"", "sh"), command.stream())
                .toArray(String[]::new);
        Watched watched = new Watched(new PtyProcessBuilder(shell)
                .setEnvironment(environment)
                .setInitialColumns(80)
                .setInitialRows(24)::start);
        watched.millisUntil("Ready");
        return watched.type("\n");
    }

    private void read() {
        byte[] chunk = new byte[1 << 16];
        try {
            for (int count; (count = process.getInputStream().read(chunk)) >= 0; ) {
                synchronized (this) {
                    lastOutput = System.nanoTime();
                    output.append(new String(chunk, 0, count, ISO_8859_1));
                    notifyAll();
                }
            }
        } catch (IOException expected) {
            // A pseudo-terminal reports its end as an error.
        }
    }

    /** Types, forgets the output so far, and starts the clock anew. */
    synchronized Watched type(String keys) throws IOException {
        output.setLength(0);
        cause = System.nanoTime();
        process.getOutputStream().write(keys.getBytes(UTF_8));
        process.getOutputStream().flush();
        return this;
    }

    /** Waits for some ASCII text. */
    synchronized double millisUntil(String text) throws InterruptedException {
        while (output.indexOf(text) < 0 || output.isEmpty()) {
            if (System.nanoTime() - cause > TimeUnit.MILLISECONDS.toNanos(PATIENCE_MILLIS)) {
                throw new IllegalStateException("\"" + text + "\" never came, only: " + output);
            }
            wait(PATIENCE_MILLIS);
        }
        return (lastOutput - cause) / 1e6;
    }

    /** Waits for output and then for silence, and returns the time to the last byte. */
    synchronized double millisUntilDrawn() throws InterruptedException {
        millisUntil("");
        for (int length = 0; length != output.length(); ) {
            length = output.length();
            wait(SILENCE_MILLIS);
        }
        return (lastOutput - cause) / 1e6;
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
