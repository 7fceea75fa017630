package dev.parlour.launcher.ui.plain;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.dispatch.Suggestions;
import dev.parlour.launcher.menu.ContinueList;
import dev.parlour.launcher.menu.MenuChoice;
import dev.parlour.launcher.menu.MenuModel;
import dev.parlour.launcher.menu.WorldMark;
import dev.parlour.launcher.saves.SaveInfo;
import dev.parlour.launcher.session.PlayRequest;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.ui.FrontEnd;
import dev.parlour.launcher.ui.web.WebFrontEnd;
import dev.parlour.launcher.worlds.WorldGroup;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.List;
import java.util.Optional;

/** The menu in plain lines. */
public final class PlainFrontEnd implements FrontEnd {
    private enum Next {
        ASK,
        MENU,
        QUIT
    }

    private static final int MOST_LEVELS_LISTED = 20;

    private final Provider<MenuModel> menus;
    private final WebFrontEnd web;
    private final PlainConsole console;
    private final PlainPlay plainPlay;
    private final PlainSetupForm form;

    @Inject
    PlainFrontEnd(
            Provider<MenuModel> menus,
            WebFrontEnd web,
            PlainConsole console,
            PlainPlay plainPlay,
            PlainSetupForm form) {
        this.menus = menus;
        this.web = web;
        this.console = console;
        this.plainPlay = plainPlay;
        this.form = form;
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
            String id = game.info().id();
            String only =
                    game.worlds().isEmpty() ? "" : game.worlds().get(0).info().id();
            console.show("  " + (i + 1) + ". " + game.info()
                    + (game.worlds().size() > 1 ? "" : note(menu.mark(id, only), "")));
            console.say("     " + game.info().blurb());
            if (game.worlds().size() > 1) {
                console.say(WorldGroup.of(game).stream()
                        .map(world ->
                                world.info().id() + note(menu.mark(id, world), world.isPack() ? world.size() : ""))
                        .collect(joining(", ", "     Worlds: ", "")));
            }
            menu.suggestion(game)
                    .ifPresent(world ->
                            console.say("     New here? Start with " + world.title() + ": " + id + " " + world.id()));
        }
        List<SaveInfo> plays = menu.plays();
        if (!plays.isEmpty()) {
            console.say("  c. Continue " + ContinueList.heading(plays.get(0)) + ", from "
                    + plays.get(0).when());
            console.say("     " + ContinueList.state(plays.get(0)));
        }
        if (!plays.isEmpty() || !menu.namedSaves().isEmpty()) {
            console.show("  s. All plays and saves");
        }
        console.show("  t. Today's game: t GAME");
        console.show("  w. In a browser\n  q. Quit\n\n");
        menu.problems().forEach(problem -> console.say("Left out: " + problem));
        console.say(menu.games().isEmpty() ? "No game is installed. Put a game's jar in plugins." : hint(menu));
    }

    private static String note(WorldMark mark, String otherwise) {
        String words = mark.inWords().isEmpty() ? otherwise : mark.inWords();
        return words.isEmpty() ? "" : " (" + words + ")";
    }

    private static String hint(MenuModel menu) {
        Optional<String> world = menu.games().stream()
                .flatMap(game -> WorldGroup.of(game).stream()
                        .skip(1)
                        .filter(group -> !group.isPack())
                        .map(group -> " For a world, add it: " + game.info().id() + " "
                                + group.info().id()))
                .findFirst();
        Optional<String> pack = menu.games().stream()
                .flatMap(game -> WorldGroup.of(game).stream()
                        .filter(WorldGroup::isPack)
                        .map(group -> "\nTo list or search a pack's levels, name it: "
                                + game.info().id() + " " + group.info().id()))
                .findFirst();
        return "Choose a game by number or name." + world.orElse("") + pack.orElse("");
    }

    private void listLevels(MenuModel menu, MenuChoice.Browse browse) {
        WorldGroup pack = browse.pack();
        List<WorldGroup.Level> found = pack.search(browse.search());
        List<WorldGroup.Level> shown = found.subList(0, Math.min(found.size(), MOST_LEVELS_LISTED));
        String line = browse.gameId() + " " + pack.info().id();
        console.say(pack.info().title() + ": " + pack.size() + note(menu.mark(browse.gameId(), pack), "")
                + (browse.search().isEmpty()
                        ? "."
                        : ", " + found.size() + " matching " + Suggestions.quote(browse.search()) + "."));
        shown.forEach(level -> console.show(Strings.padStart(level.number() + ". ", 7, ' ')
                + level.info().title()
                + note(menu.mark(browse.gameId(), level.info().id()), "")));
        if (shown.size() < found.size()) {
            int next = found.get(shown.size()).number();
            console.say("For the other " + (found.size() - shown.size()) + ", add a range: " + line + " "
                    + (browse.search().replaceAll("\\b[0-9]+-[0-9]+\\b", "").strip() + " ").stripLeading()
                    + next + "-" + found.get(found.size() - 1).number());
        }
        console.say("Add a number to play, or words to search: " + line + " "
                + (shown.isEmpty() ? 1 : shown.get(0).number()));
    }

    private Next answer(MenuModel menu, String line) {
        if (line.isBlank()) {
            return Next.MENU;
        }
        MenuChoice choice = menu.read(line);
        try {
            if (choice instanceof MenuChoice.Play play) {
                return playThenMenu(Optional.of(play.request()));
            } else if (choice instanceof MenuChoice.SetUp world) {
                return playThenMenu(form.ask(world));
            } else if (choice instanceof MenuChoice.ListSaves saved) {
                return playThenMenu(new PlainContinueList(console, menu.continueList(), saved.search()).ask());
            } else if (choice instanceof MenuChoice.Browse browse) {
                listLevels(menu, browse);
            } else if (choice instanceof MenuChoice.Explain explain) {
                console.say(explain.message());
            } else if (choice instanceof MenuChoice.Change change) {
                console.say(menu.apply(change));
                return Next.MENU;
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

    private Next playThenMenu(Optional<PlayRequest> request) throws Failure {
        if (request.isPresent()) {
            play(request.get());
        }
        console.show("");
        return Next.MENU;
    }

    private void help(MenuModel menu) {
        console.say("Type a game's number or name to play its first world, or add one of these worlds or a file. "
                + "--set NAME=VALUE, --players LIST, --seed N and --daily may follow, and a shared line can be pasted. "
                + "c continues the latest unfinished game, load NAME a save, and s lists them all. "
                + "install FILE adds a jar or a world file, and uninstall NAME removes one. "
                + "Enter shows the menu again, and q quits.");
        for (GameEntry game : menu.games()) {
            for (WorldGroup world : WorldGroup.of(game)) {
                console.say("  " + game.info().id() + " " + world.info().id() + ": "
                        + (world.isPack() ? world.size() + ". " : "")
                        + world.info().blurb());
            }
        }
    }
}
