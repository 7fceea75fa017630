package dev.parlour.launcher.ui.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * One server and one Chromium for a test class: {@code @RegisterExtension static final BrowserExtension browser = new BrowserExtension()}. A
 * test fails on any console error, and on any request that leaves the server.
 */
final class BrowserExtension implements BeforeAllCallback, AfterEachCallback, AfterAllCallback {
    private static final List<String> FLAGS = List.of(
            "--use-angle=swiftshader",
            "--enable-unsafe-swiftshader",
            "--disable-background-networking",
            "--disable-quic");
    private static final int TIMEOUT_MILLIS = 30_000;

    private final List<String> errors = new CopyOnWriteArrayList<>();
    private final List<Page> pages = new ArrayList<>();
    private Path home;
    private TestServer served;
    private Playwright playwright;
    private Browser browser;

    /** Returns the server's home folder. A jar put in its {@code plugins} is in the next menu. */
    Path home() {
        return home;
    }

    /** Opens the menu in a new tab with seed 1 typed, after running any scripts ahead of the page's own. */
    Page open(String... initScripts) {
        Page page = browser.newPage(new Browser.NewPageOptions().setViewportSize(1100, 720));
        pages.add(page);
        page.setDefaultTimeout(TIMEOUT_MILLIS);
        page.onPageError(errors::add);
        page.onConsoleMessage(message -> {
            if (message.type().equals("error")) {
                errors.add(message.text());
            }
        });
        page.onRequest(request -> {
            if (!request.url().startsWith(served.address().resolve("/").toString())
                    && !request.url().startsWith("data:")) {
                errors.add("A request to " + request.url());
            }
        });
        Stream.of(initScripts).forEach(page::addInitScript);
        page.navigate(served.address().toString());
        new BrowserTab(page).field("Seed").fill("1");
        return page;
    }

    @Override
    public void beforeAll(ExtensionContext context) throws IOException {
        home = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "browser-home");
        served = TestServer.in(home);
        playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        browser = playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(installed("chromium", "chromium-browser"))
                        .setArgs(FLAGS));
        PlaywrightAssertions.setDefaultAssertionTimeout(TIMEOUT_MILLIS);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        pages.forEach(Page::close);
        pages.clear();
        List<String> seen = List.copyOf(errors);
        errors.clear();
        assertThat(seen).as("console errors").isEmpty();
    }

    @Override
    public void afterAll(ExtensionContext context) {
        if (served != null) {
            served.close();
        }
        if (playwright != null) {
            playwright.close();
        }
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
