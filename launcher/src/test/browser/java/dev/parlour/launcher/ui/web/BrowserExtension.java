package dev.parlour.launcher.ui.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Gives a test class tabs in Chromium and a running server. Register it in a static field. All classes share one browser,
 * and by default one server. A test fails on any console error, which includes a request that the content security
 * policy has blocked.
 */
final class BrowserExtension implements BeforeAllCallback, AfterEachCallback {
    /** Only a failing test waits this long, so it can be generous enough for a busy machine. */
    static final int TIMEOUT_MILLIS = 120_000;

    private static final ExtensionContext.Namespace STORE = ExtensionContext.Namespace.create(BrowserExtension.class);

    private final boolean sharesServer;
    private TestServer served;
    private Chromium chromium;

    BrowserExtension() {
        this(true);
    }

    private BrowserExtension(boolean sharesServer) {
        this.sharesServer = sharesServer;
    }

    /** Returns an extension whose server has none of the plugins and saves of other test classes. */
    static BrowserExtension withOwnServer() {
        return new BrowserExtension(false);
    }

    /** Returns the server's home folder. A jar put in its {@code plugins} is in the next menu. */
    Path home() {
        return served.home();
    }

    /** Opens the menu in a blank tab with seed 1 typed, after running any scripts ahead of the page's own. */
    Page open(String... initScripts) {
        Page page = chromium.takeTab(List.of(initScripts));
        page.navigate(served.address().toString());
        new BrowserTab(page).field("Seed").fill("1");
        return page;
    }

    /** JUnit closes what is in a store when its context ends. */
    @Override
    public void beforeAll(ExtensionContext context) {
        ExtensionContext.Store shared = context.getRoot().getStore(STORE);
        served = (sharesServer ? shared : context.getStore(STORE))
                .getOrComputeIfAbsent(sharesServer ? "shared server" : "own server", key -> serve(), TestServer.class);
        chromium = shared.getOrComputeIfAbsent(Chromium.class);
    }

    private static TestServer serve() {
        try {
            return TestServer.in(Files.createTempDirectory(Path.of("target").toAbsolutePath(), "browser-home"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void afterEach(ExtensionContext context) {
        assertThat(chromium.releaseTabs()).as("console errors").isEmpty();
    }

    /** Returns the first program on the PATH with one of these names. */
    static Path installed(String... names) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .flatMap(folder -> Stream.of(names).map(name -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("The browser tests need " + names[0] + " on PATH."));
    }
}
