package dev.parlour.launcher.menu;

import dev.parlour.core.Input;
import dev.parlour.core.internal.catalog.Catalog;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.catalog.Problem;
import dev.parlour.core.internal.dispatch.Suggestions;
import dev.parlour.launcher.saves.SaveInfo;
import dev.parlour.launcher.saves.Saves;
import dev.parlour.launcher.session.PlayRequest;
import dev.parlour.launcher.session.ShareLine;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.worlds.WorldFinder;
import dev.parlour.launcher.worlds.WorldGroup;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What every menu lists at one showing, and what a typed line picks from it. Jars may change while a menu waits, so a
 * front end asks its provider for a new one each time it shows the menu.
 */
public final class MenuModel {
    private static final Pattern FIRST_FLAG = Pattern.compile(" --[a-zA-Z]");

    private final Provider<Catalog> catalogs;
    private final Catalog shown;
    private final Saves saves;

    @Inject
    MenuModel(Provider<Catalog> catalogs, Saves saves) {
        this.catalogs = catalogs;
        this.shown = catalogs.get();
        this.saves = saves;
    }

    /** Returns the games, which are numbered from 1 in this order. */
    public List<GameEntry> games() {
        return shown.games();
    }

    /** Returns the files that were left out. */
    public List<Problem> problems() {
        return shown.problems();
    }

    /** Returns the unfinished plays, newest first. */
    public List<SaveInfo> plays() {
        return saves.latestToContinue();
    }

    /** Returns the named saves, newest first. */
    public List<SaveInfo> namedSaves() {
        return saves.named();
    }

    /** Returns the games' ids and titles. */
    public List<String> gameNames() {
        return Stream.concat(
                        games().stream().map(game -> game.info().id()),
                        games().stream().map(game -> game.info().title()))
                .toList();
    }

    /** Returns the lines that start each game, world and pack, for completion. */
    public List<String> completions() {
        return games().stream()
                .flatMap(game -> Stream.concat(
                        Stream.of(game.info().id()),
                        WorldGroup.of(game).stream()
                                .map(world ->
                                        game.info().id() + " " + world.info().id())))
                .toList();
    }

    /** Reads a line. A number means the game that was shown beside it, and a name may mean one installed since. */
    public MenuChoice read(String typed) {
        String line = ShareLine.arguments(typed)
                .strip()
                .replaceFirst("(?iU)^play\\s+", "")
                .replaceAll("(?U)\\s", " ");
        Input input = Input.of(line);
        if (input.toString().equals("quit")) {
            return new MenuChoice.Quit();
        }
        Catalog now = catalogs.get();
        // Titles and file names may hold spaces, so each split into a game and a world is tried, longest game first.
        for (int split = line.length(); split > 0; split = line.lastIndexOf(' ', split - 1)) {
            String name = line.substring(0, split).strip();
            int index = Suggestions.index(name, games().size());
            Optional<GameEntry> game = index >= 0 ? Optional.of(games().get(index)) : now.gameCalled(name);
            if (game.isPresent()) {
                return choose(game.get(), line.substring(split));
            }
        }
        return switch (input.arguments().isEmpty() ? input.name() : input.name() + " NAME") {
            case "c", "continue", "resume" ->
                plays().stream()
                        .findFirst()
                        .map(MenuModel::resume)
                        .orElse(new MenuChoice.Explain("There is no unfinished game to continue. Choose a game."));
            case "continue NAME", "resume NAME", "load NAME" -> load(input.rest());
            case "w", "web", "browser" -> new MenuChoice.OpenBrowser();
            case "q", "exit" -> new MenuChoice.Quit();
            case "help", "?", "list", "load" -> new MenuChoice.Help();
            default -> new MenuChoice.Explain(notAGame(line));
        };
    }

    /** Reads what follows a game's name. Flags describe the whole play, so they skip the form. */
    private static MenuChoice choose(GameEntry game, String rest) {
        Matcher flag = FIRST_FLAG.matcher(rest);
        if (!flag.find()) {
            return inPack(game, rest.strip()).orElseGet(() -> start(game, rest.strip()));
        }
        String name = rest.substring(0, flag.start()).strip();
        MenuChoice.SetUp world =
                inPack(game, name).orElse(null) instanceof MenuChoice.SetUp level ? level : start(game, name);
        try {
            return new MenuChoice.Play(PlayFlags.request(world.gameId(), world.world(), rest.substring(flag.start())));
        } catch (Failure failure) {
            return new MenuChoice.Explain(failure.getMessage());
        }
    }

    /** Reads a pack's id and what follows it: a level's number to play, or words to search for. */
    private static Optional<MenuChoice> inPack(GameEntry game, String typed) {
        Input input = Input.of(typed);
        // A title or a file name may begin with a pack's id.
        boolean isWorld = !typed.equalsIgnoreCase(input.name())
                && (WorldFinder.listed(game, typed).isPresent() || new File(typed).exists());
        return WorldGroup.of(game).stream()
                .filter(pack -> !isWorld && pack.isPack() && pack.info().id().equalsIgnoreCase(input.name()))
                .findFirst()
                .map(pack -> {
                    int index = Suggestions.index(input.rest(), pack.levels().size());
                    return index < 0
                            ? new MenuChoice.Browse(game.info().id(), pack, input.rest())
                            : new MenuChoice.SetUp(
                                    game.info().id(),
                                    pack.levels().get(index).info().id());
                });
    }

    /** Starts a world, named by its number, id, title or file. */
    public static MenuChoice.SetUp start(GameEntry game, String world) {
        int index = game.world(world).isPresent()
                ? -1
                : Suggestions.index(world, game.worlds().size());
        // A file name needs no quotes here, but people who know a shell type them.
        String name = index >= 0 ? game.worlds().get(index).info().id() : world.replaceFirst("^([\"'])(.*)\\1$", "$2");
        return new MenuChoice.SetUp(game.info().id(), name);
    }

    /** Goes on from a listed play or save. */
    public static MenuChoice resume(SaveInfo save) {
        return new MenuChoice.Play(new PlayRequest.Resume(save));
    }

    private MenuChoice load(String name) {
        try {
            return resume(saves.find(name));
        } catch (Failure failure) {
            return new MenuChoice.Explain(failure.getMessage());
        }
    }

    private String notAGame(String line) {
        String first = Input.of(line).name();
        if (Suggestions.isNumber(first)) {
            return Suggestions.notOnMenu(first, games().size());
        }
        List<String> words = new ArrayList<>(gameNames());
        words.addAll(List.of("continue", "load", "web", "help", "quit"));
        String whole = Suggestions.suggestion(line, words);
        return Suggestions.quote(line) + " is not a game."
                + (whole.isEmpty() ? Suggestions.suggestion(first, words) : whole)
                + " Type a number or a name from the menu, or q to quit.";
    }
}
