package dev.parlour.launcher.ui.web;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.util.List;
import java.util.Map;

/** The installed Chromium, driven by Playwright. */
final class Chromium implements AutoCloseable {
    /** Only WebGL uses the emulated GPU. Compositing every page on it would be much slower. */
    private static final List<String> FLAGS = List.of(
            "--use-angle=swiftshader",
            "--enable-unsafe-swiftshader",
            "--disable-gpu-compositing",
            "--disable-background-networking",
            "--disable-quic");

    private final Playwright playwright =
            Playwright.create(new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
    private final Browser browser;

    Chromium() {
        browser = playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(BrowserExtension.installed("chromium", "chromium-browser"))
                        .setArgs(FLAGS));
        PlaywrightAssertions.setDefaultAssertionTimeout(BrowserExtension.TIMEOUT_MILLIS);
    }

    /** Opens a blank tab that shares no state with any other. */
    Page newTab() {
        Page page = browser.newPage(new Browser.NewPageOptions().setViewportSize(1100, 720));
        page.setDefaultTimeout(BrowserExtension.TIMEOUT_MILLIS);
        return page;
    }

    @Override
    public void close() {
        playwright.close();
    }
}
