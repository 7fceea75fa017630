package dev.parlour.launcher.menu;

import dev.parlour.core.Input;
import dev.parlour.core.WorldInfo;
import dev.parlour.core.internal.catalog.Catalog;
import dev.parlour.core.internal.catalog.FoundWorld;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.catalog.Problem;
import dev.parlour.core.internal.dispatch.Suggestions;
import dev.parlour.launcher.plugins.install.Installer;
import dev.parlour.launcher.records.ProgressCache;
import dev.parlour.launcher.records.Records;
import dev.parlour.launcher.records.WorldProgress;
import dev.parlour.launcher.saves.SaveInfo;
import dev.parlour.launcher.saves.Saves;
import dev.parlour.launcher.session.DailySeed;
import dev.parlour.launcher.session.PlayRequest;
import dev.parlour.launcher.session.ShareLine;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.worlds.WorldFinder;
import dev.parlour.launcher.worlds.WorldGroup;
import dev.parlour.launcher.worlds.WorldSource;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The contents of the menu, and the parser for lines typed into it. Jars may change while a menu is shown, so a front
 * end asks its provider for a new model each time it shows the menu.
 */
public final class MenuModel {
    private static final Pattern FIRST_FLAG = Pattern.compile(" --[a-zA-Z]");

    private final Provider<Catalog> catalogs;
    private final Catalog shown;
    private final Saves saves;
    private final Provider<Installer> installers;
    private final List<SaveInfo> plays;
    private final ProgressCache progress;
    private final DailySeed daily;

    @Inject
    MenuModel(
            Provider<Catalog> catalogs, Saves saves, Records records, DailySeed daily, Provider<Installer> installers) {
        this.installers = installers;
        this.catalogs = catalogs;
        this.saves = saves;
        this.daily = daily;
        this.plays = saves.latestToContinue();
        this.progress = records.progress();
        // This comes last, because at startup it waits for the jars, which load on another thread meanwhile.
        this.shown = catalogs.get();
    }

    /** Returns the games, which are numbered from 1 in this order. */
    public List<GameEntry> games() {
        return shown.games();
    }

    /** Returns the files that could not be loaded. */
    public List<Problem> problems() {
        return shown.problems();
    }

    /** Returns the unfinished plays, newest first. */
    public List<SaveInfo> plays() {
        return plays;
    }

    /** Returns the named saves, newest first. */
    public List<SaveInfo> namedSaves() {
        return saves.named();
    }

    /** Reads every play and save, which takes longer the more there are. */
    public ContinueList continueList() {
        return new ContinueList(saves);
    }

    /** Returns the check mark and best result of a world or level. The id is empty in a game without worlds. */
    public WorldMark mark(String gameId, String worldId) {
        WorldProgress world = progress.of(gameId, worldId);
        return new WorldMark(world.won() > 0, world.best());
    }

    /** Returns the mark of a world, or the progress of a pack. */
    public WorldMark mark(String gameId, WorldGroup group) {
        if (!group.isPack()) {
            return mark(gameId, group.info().id());
        }
        int size = group.levels().size();
        long won = group.levels().stream()
                .filter(level -> mark(gameId, level.info().id()).won())
                .count();
        return new WorldMark(won == size, won == 0 ? "" : won + " of " + size + (won == size ? "" : " won"));
    }

    /** Returns the world to start with, if the game has one for newcomers and none of its worlds has been won. */
    public Optional<WorldInfo> suggestion(GameEntry game) {
        String gameId = game.info().id();
        return game.worlds().stream()
                .map(FoundWorld::info)
                .filter(WorldInfo::isForNewcomers)
                .findFirst()
                .filter(any -> game.worlds().stream()
                        .noneMatch(world -> mark(gameId, world.info().id()).won()));
    }

    /** Returns the seed of today's games. */
    public long todaysSeed() {
        return daily.today();
    }

    /** Returns today's play of a world. It has the default options, so that it is the same for everyone. */
    public PlayRequest todays(String gameId, String world) {
        return new PlayRequest.NewGame(gameId, WorldSource.named(world), OptionalLong.of(todaysSeed()));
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

    /** Parses a line. A number refers to the menu as it was shown, but a name can refer to a game installed since. */
    public MenuChoice read(String typed) {
        String line = normalize(typed);
        Input input = Input.of(line);
        if (input.toString().equals("quit")) {
            return new MenuChoice.Quit();
        }
        Optional<MenuChoice> game = readGame(line, true);
        if (game.isPresent()) {
            return game.get();
        }
        return switch (input.arguments().isEmpty() ? input.name() : input.name() + " NAME") {
            case "c", "continue", "resume" ->
                saves.latestToContinue().stream()
                        .findFirst()
                        .map(MenuModel::resume)
                        .orElse(new MenuChoice.Explain("There is no unfinished game to continue. Choose a game."));
            case "continue NAME", "resume NAME", "load NAME" -> load(input.rest());
            case "s", "saves", "s NAME", "saves NAME" -> new MenuChoice.ListSaves(input.rest());
            case "t", "today", "today's" ->
                new MenuChoice.Explain("Add a game, and a world if you like: t "
                        + games().stream()
                                .map(one -> one.info().id())
                                .findFirst()
                                .orElse("GAME") + ". Today's seed is " + todaysSeed() + ", the same for everyone.");
            case "t NAME", "today NAME", "today's NAME" ->
                readGame(input.rest() + " --daily", true)
                        .orElseGet(() -> new MenuChoice.Explain(notAGame(input.rest())));
            case "install NAME", "uninstall NAME" ->
                new MenuChoice.Change(input.name().equals("install"), input.rest());
            case "install", "uninstall" ->
                new MenuChoice.Explain("Type install and a jar or world file, or uninstall and a game, jar or world.");
            case "w", "web", "browser" -> new MenuChoice.OpenBrowser();
            case "q", "exit" -> new MenuChoice.Quit();
            case "help", "?", "list", "load" -> new MenuChoice.Help();
            default -> new MenuChoice.Explain(notAGame(line));
        };
    }

    /**
     * Parses a share line, or a game with a world and flags, into a play request. Unlike {@link #read}, it accepts no
     * other command and only listed worlds, and never looks for a file.
     */
    public PlayRequest readListed(String typed) throws Failure {
        String line = normalize(typed);
        MenuChoice choice = readGame(line, false)
                .orElseThrow(() -> new Failure(Suggestions.quote(line) + " names no installed game."
                        + Suggestions.suggestion(Input.of(line).name(), gameNames())));
        if (choice instanceof MenuChoice.Explain explain) {
            throw new Failure(explain.message());
        }
        return ((MenuChoice.Play) choice).request();
    }

    private static String normalize(String typed) {
        return ShareLine.arguments(typed.replaceAll("(?U)\\s", " ")).strip().replaceFirst("(?iU)^play\\s+", "");
    }

    /** Titles and file names may hold spaces, so each split into a game and a world is tried, longest game first. */
    private Optional<MenuChoice> readGame(String line, boolean allowsFiles) {
        Catalog now = catalogs.get();
        for (int split = line.length(); split > 0; split = line.lastIndexOf(' ', split - 1)) {
            String name = line.substring(0, split).strip();
            int index = Suggestions.index(name, games().size());
            Optional<GameEntry> game = index >= 0 ? Optional.of(games().get(index)) : now.gameCalled(name);
            if (game.isPresent()) {
                return Optional.of(choose(game.get(), line.substring(split), allowsFiles));
            }
        }
        return Optional.empty();
    }

    /** Reads what follows a game's name. Flags describe the whole play, so they skip the form. */
    private MenuChoice choose(GameEntry game, String rest, boolean allowsFiles) {
        Matcher flag = FIRST_FLAG.matcher(rest);
        int end = flag.find() ? flag.start() : rest.length();
        String name = rest.substring(0, end).strip();
        Optional<MenuChoice> inPack = inPack(game, name, allowsFiles);
        if (allowsFiles && end == rest.length()) {
            return inPack.orElseGet(() -> start(game, name));
        }
        MenuChoice.SetUp world = inPack.orElse(null) instanceof MenuChoice.SetUp level ? level : start(game, name);
        if (!allowsFiles
                && !world.world().isEmpty()
                && WorldFinder.listed(game, world.world()).isEmpty()) {
            return new MenuChoice.Explain(game.info().title() + " has no world " + Suggestions.quote(world.world())
                    + ". For a file, use \"Open a world file\".");
        }
        try {
            return new MenuChoice.Play(
                    PlayFlags.request(world.gameId(), world.world(), rest.substring(end), todaysSeed()));
        } catch (Failure failure) {
            return new MenuChoice.Explain(failure.getMessage());
        }
    }

    /** Reads a pack's id and what follows it: a level's number to play, or words to search for. */
    private static Optional<MenuChoice> inPack(GameEntry game, String typed, boolean allowsFiles) {
        Input input = Input.of(typed);
        // A title or a file name may begin with a pack's id.
        boolean isWorld = !typed.equalsIgnoreCase(input.name())
                && (WorldFinder.listed(game, typed).isPresent() || (allowsFiles && new File(typed).exists()));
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

    /** Starts a world, given by its number, id, title or file. */
    public static MenuChoice.SetUp start(GameEntry game, String world) {
        int index = game.world(world).isPresent()
                ? -1
                : Suggestions.index(world, game.worlds().size());
        String name = index >= 0 ? game.worlds().get(index).info().id() : unquotedFileName(world);
        return new MenuChoice.SetUp(game.info().id(), name);
    }

    /** A file name needs no quotes here, but people type them, and a terminal adds them to a dropped file's path. */
    private static String unquotedFileName(String name) {
        return name.matches("([\"']).*\\1") ? PlayFlags.unquoted(name) : name;
    }

    /** Installs or uninstalls, and returns what was done. */
    public String apply(MenuChoice.Change change) throws Failure {
        String[] parts = change.argument().split(" --game[ =]", 2);
        String name = unquotedFileName(parts[0].strip());
        if (!change.isInstall()) {
            return installers.get().uninstall(name);
        }
        try {
            Path file =
                    name.startsWith("~/") ? Path.of(System.getProperty("user.home"), name.substring(2)) : Path.of(name);
            return installers.get().install(file, parts.length > 1 ? parts[1].strip() : "");
        } catch (InvalidPathException e) {
            throw new Failure(Suggestions.quote(name) + " is not the name of a file.");
        }
    }

    /** Resumes a listed play or save. */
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
        words.addAll(List.of("continue", "load", "saves", "today", "web", "help", "quit"));
        String whole = Suggestions.suggestion(line, words);
        return Suggestions.quote(line) + " is not a game."
                + (whole.isEmpty() ? Suggestions.suggestion(first, words) : whole)
                + " Type a number or a name from the menu, or q to quit.";
    }
}
