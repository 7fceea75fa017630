package dev.parlour.launcher.ui;

import dev.parlour.core.Input;
import dev.parlour.core.internal.catalog.Catalog;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.dispatch.Suggestions;
import dev.parlour.launcher.saves.SaveInfo;
import dev.parlour.launcher.saves.Saves;
import dev.parlour.launcher.session.GameSessions;
import dev.parlour.launcher.session.GameSessions.WorldChoice;
import dev.parlour.launcher.session.Games;
import dev.parlour.launcher.system.Failure;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Understands what is typed at a menu, plain or full screen. Jars may change while a menu waits, so it looks anew. */
public final class MenuLines {
    private final Provider<Catalog> catalogs;
    private final GameSessions host;
    private final Saves saves;

    @Inject
    public MenuLines(Provider<Catalog> catalogs, GameSessions host, Saves saves) {
        this.catalogs = catalogs;
        this.host = host;
        this.saves = saves;
    }

    /** Reads a line. A number means the game that was shown beside it. */
    public Pick read(Catalog shown, String typed) {
        Catalog now = catalogs.get();
        String line = typed.strip().replaceFirst("(?iU)^play\\s+", "").replaceAll("(?U)\\s", " ");
        Input input = Input.of(line);
        if (input.toString().equals("quit")) {
            return new Pick.Quit();
        }
        // Titles and file names may hold spaces, so each split into a game and a world is tried, longest game first.
        for (int split = line.length(); split > 0; split = line.lastIndexOf(' ', split - 1)) {
            String name = line.substring(0, split).strip();
            int index = Suggestions.index(name, shown.games().size());
            Optional<GameEntry> game = index >= 0 ? Optional.of(shown.games().get(index)) : Games.find(now, name);
            if (game.isPresent()) {
                return start(game.get(), line.substring(split).strip());
            }
        }
        return switch (input.arguments().isEmpty() ? input.name() : input.name() + " NAME") {
            case "c", "continue", "resume" -> new Pick.Play(() -> host.resume(unfinished()));
            case "continue NAME", "resume NAME", "load NAME" ->
                new Pick.Play(() -> host.resume(saves.find(input.rest())));
            case "w", "web", "browser" -> new Pick.Browse();
            case "q", "exit" -> new Pick.Quit();
            case "help", "?", "list", "load" -> new Pick.Help();
            default -> new Pick.Say(notAGame(shown, line));
        };
    }

    /** Starts a world, named by its number, id, title or file, in the newest version of its game. */
    public Pick start(GameEntry shown, String world) {
        int index = shown.world(world).isPresent()
                ? -1
                : Suggestions.index(world, shown.worlds().size());
        // A file name needs no quotes here, but people who know a shell type them.
        String name = index >= 0 ? shown.worlds().get(index).info().id() : world.replaceFirst("^([\"'])(.*)\\1$", "$2");
        return new Pick.Play(() -> host.start(
                Games.named(catalogs.get(), shown.info().id()), WorldChoice.named(name), GameSessions.freshSeed()));
    }

    public Pick resume(SaveInfo save) {
        return new Pick.Play(() -> host.resume(save));
    }

    /** Returns the games' ids and titles, and the menu's own words. */
    public static List<String> words(Catalog catalog) {
        List<String> words = new ArrayList<>(Games.ids(catalog));
        catalog.games().forEach(game -> words.add(game.info().title()));
        words.addAll(List.of("continue", "load", "web", "help", "quit"));
        return words;
    }

    private SaveInfo unfinished() throws Failure {
        return saves.toContinue(1).stream()
                .findFirst()
                .orElseThrow(() -> new Failure("There is no unfinished game to continue. Choose a game."));
    }

    private static String notAGame(Catalog shown, String line) {
        String first = Input.of(line).name();
        if (Suggestions.isNumber(first)) {
            return Suggestions.notOnMenu(first, shown.games().size());
        }
        String whole = Suggestions.suggestion(line, words(shown));
        return Suggestions.quote(line) + " is not a game."
                + (whole.isEmpty() ? Suggestions.suggestion(first, words(shown)) : whole)
                + " Type a number or a name from the menu, or q to quit.";
    }
}
