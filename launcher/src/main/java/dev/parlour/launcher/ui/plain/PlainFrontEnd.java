package dev.parlour.launcher.ui.plain;

import static java.util.stream.Collectors.joining;

import dev.parlour.core.internal.catalog.FoundWorld;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.launcher.session.MenuChoice;
import dev.parlour.launcher.session.MenuModel;
import dev.parlour.launcher.session.PlayRequest;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.ui.FrontEnd;
import dev.parlour.launcher.ui.web.WebFrontEnd;
import jakarta.inject.Inject;
import jakarta.inject.Provider;

/** The menu in plain lines. */
public final class PlainFrontEnd implements FrontEnd {
    private enum Next {
        ASK,
        MENU,
        QUIT
    }

    private final Provider<MenuModel> menus;
    private final WebFrontEnd web;
    private final PlainConsole console;
    private final PlainPlay plainPlay;

    @Inject
    PlainFrontEnd(Provider<MenuModel> menus, WebFrontEnd web, PlainConsole console, PlainPlay plainPlay) {
        this.menus = menus;
        this.web = web;
        this.console = console;
        this.plainPlay = plainPlay;
    }

    @Override
    public void play(PlayRequest request) throws Failure {
        plainPlay.play(request);
    }

    @Override
    public void menu() {
        Next next = Next.MENU;
        while (next != Next.QUIT && !console.hasEnded()) {
            MenuModel menu = menus.get();
            show(menu);
            do {
                next = answer(menu, console.ask().orElse("quit"));
            } while (next == Next.ASK);
        }
    }

    private void show(MenuModel menu) {
        console.show("Parlour\n\n");
        for (int i = 0; i < menu.games().size(); i++) {
            GameEntry game = menu.games().get(i);
            console.show("  " + (i + 1) + ". " + game.info());
            console.say("     " + game.info().blurb());
            if (game.worlds().size() > 1) {
                console.say(game.worlds().stream()
                        .map(world -> world.info().id())
                        .collect(joining(", ", "     Worlds: ", "")));
            }
        }
        menu.plays().stream()
                .limit(1)
                .forEach(play -> console.show("  c. Continue " + play.title() + ", from " + play.when()));
        console.show("  w. In a browser\n  q. Quit\n\n");
        menu.problems().forEach(problem -> console.say("Left out: " + problem));
        console.say(menu.games().isEmpty() ? "No game is installed. Put a game's jar in plugins." : hint(menu));
    }

    private static String hint(MenuModel menu) {
        return "Choose a game by number or name."
                + menu.games().stream()
                        .filter(game -> game.worlds().size() > 1)
                        .findFirst()
                        .map(game -> " For a world, add it: " + game.info().id() + " "
                                + game.worlds().get(1).info().id())
                        .orElse("");
    }

    private Next answer(MenuModel menu, String line) {
        if (line.isBlank()) {
            return Next.MENU;
        }
        MenuChoice choice = menu.read(line);
        try {
            if (choice instanceof MenuChoice.Play play) {
                play(play.request());
                console.show("");
                return Next.MENU;
            } else if (choice instanceof MenuChoice.Explain explain) {
                console.say(explain.message());
            } else if (choice instanceof MenuChoice.OpenBrowser) {
                console.say(web.openFromMenu());
            } else if (choice instanceof MenuChoice.Help) {
                help(menu);
            }
        } catch (Failure failure) {
            console.say(failure.getMessage());
        }
        return choice instanceof MenuChoice.Quit ? Next.QUIT : Next.ASK;
    }

    private void help(MenuModel menu) {
        console.say("Type a game's number or name to play its first world, or add one of these worlds or a file. "
                + "c continues the latest unfinished game, load NAME a save. Enter shows the menu again, and q quits.");
        for (GameEntry game : menu.games()) {
            for (FoundWorld world : game.worlds()) {
                console.say("  " + game.info().id() + " " + world.info().id() + ": "
                        + world.info().blurb());
            }
        }
    }
}
