package dev.parlour.launcher.ui.screen;

import dev.parlour.core.internal.catalog.Catalog;
import dev.parlour.launcher.saves.Saves;
import dev.parlour.launcher.session.GameSessions;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.system.Streams;
import dev.parlour.launcher.ui.FrontEnd;
import dev.parlour.launcher.ui.FrontEnd.Seating;
import dev.parlour.launcher.ui.MenuLines;
import dev.parlour.launcher.ui.Pick;
import dev.parlour.launcher.ui.plain.PlainMenu;
import dev.parlour.launcher.ui.screen.panels.Theme;
import dev.parlour.launcher.ui.web.Web;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The full-screen front end. If the terminal can't be taken over, the plain one stands in. */
final class FullScreen implements FrontEnd {
    private static final Logger log = LoggerFactory.getLogger(FullScreen.class);

    private final Provider<Catalog> catalogs;
    private final Saves saves;
    private final GameSessions host;
    private final MenuLines lines;
    private final Web web;
    private final Streams streams;
    private final Theme theme;
    private final Tty tty;
    private final PlainMenu plain;

    @Inject
    FullScreen(
            Provider<Catalog> catalogs,
            Saves saves,
            GameSessions host,
            MenuLines lines,
            Web web,
            Streams streams,
            Theme theme,
            Tty tty,
            PlainMenu plain) {
        this.catalogs = catalogs;
        this.saves = saves;
        this.host = host;
        this.lines = lines;
        this.web = web;
        this.streams = streams;
        this.theme = theme;
        this.tty = tty;
        this.plain = plain;
    }

    @Override
    public void menu() throws Failure {
        try (Screen screen = open()) {
            if (screen == null) {
                plain.menu();
            } else {
                menu(screen);
            }
        }
    }

    private void menu(Screen screen) {
        String message = "";
        while (true) {
            Pick pick = new MenuPage(screen, theme, new Menu(catalogs.get(), saves, lines), message).choose();
            try {
                message = pick instanceof Pick.Browse ? web.openFromMenu() : "";
                if (pick instanceof Pick.Play play
                        ? page(screen, "Menu").play(play.seating())
                        : pick instanceof Pick.Quit) {
                    return;
                }
            } catch (Failure failure) {
                message = failure.getMessage();
            }
        }
    }

    @Override
    public void play(Seating seating) throws Failure {
        try (Screen screen = open()) {
            if (screen == null) {
                plain.play(seating);
            } else {
                page(screen, "Leave").play(seating);
            }
        }
    }

    private PlayPage page(Screen screen, String wayOut) {
        return new PlayPage(screen, theme, new Seat(host, theme, screen::size, wayOut));
    }

    private @Nullable Screen open() {
        streams.flush();
        try {
            return Screen.takeOver(tty.open(streams.charset()));
        } catch (IOException | IllegalStateException | LinkageError e) {
            log.warn("This terminal can't show the full screen", e);
            return null;
        }
    }
}
