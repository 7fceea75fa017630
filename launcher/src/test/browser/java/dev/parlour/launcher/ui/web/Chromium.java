package dev.parlour.launcher.ui.web;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ReducedMotion;
import java.util.ArrayList;
import java.util.LinkedHashMap;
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
    private final Map<Page, List<String>> scripts = new LinkedHashMap<>();
    private final List<Page> taken = new ArrayList<>();
    private final List<String> errors = new ArrayList<>();

    Chromium() {
        browser = playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(BrowserExtension.installed("chromium", "chromium-browser"))
                        .setArgs(FLAGS));
        PlaywrightAssertions.setDefaultAssertionTimeout(BrowserExtension.TIMEOUT_MILLIS);
    }

    /**
     * Returns a blank tab that runs these scripts ahead of each page. Tabs are reused, because a new one needs a new
     * renderer process, which costs more than most tests do.
     */
    Page takeTab(List<String> initScripts) {
        Page tab = scripts.keySet().stream()
                .filter(idle -> !taken.contains(idle) && scripts.get(idle).equals(initScripts))
                .findFirst()
                .orElseGet(() -> newTab(initScripts));
        taken.add(tab);
        tab.setViewportSize(1100, 720);
        return tab;
    }

    private Page newTab(List<String> initScripts) {
        Page tab = browser.newPage();
        tab.setDefaultTimeout(BrowserExtension.TIMEOUT_MILLIS);
        tab.onPageError(errors::add);
        tab.onConsoleMessage(message -> {
            if (message.type().equals("error")) {
                errors.add(message.text());
            }
        });
        initScripts.forEach(tab::addInitScript);
        scripts.put(tab, initScripts);
        return tab;
    }

    /** Resets the tabs that were taken, and returns the uncaught exceptions and console errors that they had. */
    List<String> releaseTabs() {
        List<String> seen = List.copyOf(errors);
        for (Page tab : taken) {
            tab.navigate("about:blank");
            tab.unrouteAll();
            tab.emulateMedia(new Page.EmulateMediaOptions()
                    .setColorScheme(ColorScheme.LIGHT)
                    .setReducedMotion(ReducedMotion.NO_PREFERENCE));
            tab.mouse().move(0, 0);
        }
        taken.clear();
        errors.clear();
        return seen;
    }

    @Override
    public void close() {
        playwright.close();
    }
}
