package dev.parlour.launcher.ui.screen;

import dev.parlour.launcher.menu.MenuChoice;
import dev.parlour.launcher.menu.MenuModel;
import dev.parlour.launcher.menu.SetupForms;
import dev.parlour.launcher.session.GameSessions;
import dev.parlour.launcher.session.PlayRequest;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.system.Streams;
import dev.parlour.launcher.ui.FrontEnd;
import dev.parlour.launcher.ui.plain.PlainFrontEnd;
import dev.parlour.launcher.ui.screen.panels.Theme;
import dev.parlour.launcher.ui.web.WebFrontEnd;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The full-screen front end. It falls back to the plain front end if raw mode is unavailable. */
final class ScreenFrontEnd implements FrontEnd {
    private static final Logger log = LoggerFactory.getLogger(ScreenFrontEnd.class);

    private final Provider<MenuModel> menus;
    private final SetupForms forms;
    private final GameSessions sessions;
    private final WebFrontEnd web;
    private final Streams streams;
    private final Theme theme;
    private final TerminalOpener terminalOpener;
    private final PlainFrontEnd plain;

    @Inject
    ScreenFrontEnd(
            Provider<MenuModel> menus,
            SetupForms forms,
            GameSessions sessions,
            WebFrontEnd web,
            Streams streams,
            Theme theme,
            TerminalOpener terminalOpener,
            PlainFrontEnd plain) {
        this.menus = menus;
        this.forms = forms;
        this.sessions = sessions;
        this.web = web;
        this.streams = streams;
        this.theme = theme;
        this.terminalOpener = terminalOpener;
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
            MenuChoice choice = new MenuPage(
                            screen, theme, new MenuEntries(menus.get(), new MenuRows(theme)), forms, message)
                    .choose();
            try {
                message = choice instanceof MenuChoice.OpenBrowser ? web.openFromMenu() : "";
                if (choice instanceof MenuChoice.Change change) {
                    message = menus.get().apply(change).replace('\n', ' ');
                }
                if (choice instanceof MenuChoice.Play play
                        ? new PlayPage(screen, theme, sessions).play(play.request())
                        : choice instanceof MenuChoice.Quit) {
                    return;
                }
            } catch (Failure failure) {
                message = failure.getMessage().replace('\n', ' ');
            }
        }
    }

    @Override
    public void play(PlayRequest request) throws Failure {
        try (Screen screen = open()) {
            if (screen == null) {
                plain.play(request);
            } else {
                new PlayPage(screen, theme, sessions).play(request);
            }
        }
    }

    private @Nullable Screen open() {
        streams.flush();
        try {
            return Screen.takeOver(terminalOpener.open(TerminalOpener.charset(streams)));
        } catch (IOException | IllegalStateException | LinkageError e) {
            log.warn("This terminal can't show the full screen", e);
            return null;
        }
    }
}
