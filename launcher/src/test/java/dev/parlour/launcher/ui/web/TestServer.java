package dev.parlour.launcher.ui.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.launcher.Packaged;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;

/** {@code parlour web}, running from the built product until it is killed. */
public record TestServer(Process process, URI address, Path home) implements AutoCloseable {

    public static TestServer in(Path home) throws IOException {
        Process process = Packaged.in(home)
                .command("web", "--no-open")
                .redirectErrorStream(true)
                .start();
        String first = process.inputReader(UTF_8).readLine();
        assertThat(first).matches("http://127\\.0\\.0\\.1:[0-9]+/\\?token=[0-9a-f]{32}");
        return new TestServer(process, URI.create(first), home);
    }

    public String token() {
        return address.getQuery().substring("token=".length());
    }

    @Override
    public void close() {
        Packaged.kill(process);
    }
}
