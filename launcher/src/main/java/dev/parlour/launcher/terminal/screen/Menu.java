package dev.parlour.launcher.terminal.screen;

import dev.parlour.core.Input;
import dev.parlour.core.play.internal.Catalog;
import dev.parlour.core.play.internal.FoundWorld;
import dev.parlour.core.play.internal.Listing;
import dev.parlour.core.play.internal.Mistakes;
import dev.parlour.launcher.play.Games;
import dev.parlour.launcher.play.Host;
import dev.parlour.launcher.play.Host.WorldChoice;
import dev.parlour.launcher.saves.SaveInfo;
import dev.parlour.launcher.saves.Saves;
import dev.parlour.launcher.terminal.FrontEnd.Seating;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What the menu offers at one showing, and what a typed line picks from it. */
final class Menu {
    private static final int MOST_TO_CONTINUE = 5;

    /** What the player wants. */
    sealed interface Pick {}

    record Play(Seating seating) implements Pick {}

    record Say(String message) implements Pick {}

    record Quit() implements Pick {}

    /** A row on the right, such as a world or a save. */
    record Option(String label, String note, String blurb, Pick pick) {}

    /** A row on the left. Choosing it chooses its first option, or does its own pick if it has none. */
    record Entry(String key, String label, String blurb, String heading, List<Option> options, Pick pick) {}

    private final Catalog catalog;
    private final Host host;
    private final List<Entry> entries = new ArrayList<>();

    Menu(Catalog catalog, Saves saves, Host host) {
        this.catalog = catalog;
        this.host = host;
        List<Option> saved = Stream.concat(saves.toContinue(MOST_TO_CONTINUE).stream(), saves.named().stream())
                .map(this::option)
                .toList();
        addUnlessEmpty("c", "Continue", "Go on where you left off.", "Plays and saves", saved);
        for (Listing game : catalog.games()) {
            entries.add(new Entry(
                    String.valueOf(catalog.games().indexOf(game) + 1),
                    game.info().title(),
                    game.info().blurb(),
                    "Worlds",
                    game.worlds().stream().map(world -> option(game, world)).toList(),
                    start(game, "")));
        }
        List<Option> refused = catalog.problems().stream()
                .map(problem -> new Option(
                        problem.source().replaceFirst(".*[/\\\\](?=.)", ""),
                        "",
                        problem.toString(),
                        new Say(problem.cure())))
                .toList();
        addUnlessEmpty("!", "Left out (" + refused.size() + ")", "These files could not be used.", "Files", refused);
        String none = catalog.games().isEmpty() ? "No game is installed. Put a game's jar in plugins. " : "";
        entries.add(
                new Entry("q", "Quit", none + "Unfinished games are kept for next time.", "", List.of(), new Quit()));
    }

    List<Entry> entries() {
        return entries;
    }

    /** Returns what a typed line is completed from. */
    List<String> words() {
        return catalog.games().stream()
                .flatMap(game -> Stream.concat(
                        Stream.of(game.info().id()),
                        game.worlds().stream()
                                .map(world ->
                                        game.info().id() + " " + world.info().id())))
                .toList();
    }

    /** Returns whether a game's name starts with this letter, which then can't act by itself. */
    boolean startsName(String letter) {
        return names().stream().anyMatch(name -> name.regionMatches(true, 0, letter, 0, 1));
    }

    Pick answer(String typed) {
        String line = typed.strip().replaceFirst("(?i)^play +", "");
        // Titles and file names may hold spaces, so each split into a game and a world is tried, longest game first.
        for (int split = line.length(); split > 0; split = line.lastIndexOf(' ', split - 1)) {
            String name = line.substring(0, split).strip();
            int index = Mistakes.index(name, catalog.games().size());
            Optional<Listing> game = index >= 0 ? Optional.of(catalog.games().get(index)) : Games.find(catalog, name);
            if (game.isPresent()) {
                return start(game.get(), line.substring(split).strip());
            }
        }
        return entries.stream()
                .filter(entry ->
                        entry.key().equalsIgnoreCase(line) || entry.label().equalsIgnoreCase(line))
                .map(Entry::pick)
                .findFirst()
                .orElseGet(() -> notAGame(line));
    }

    private Pick notAGame(String line) {
        String first = Input.of(line).name();
        String how = "Type a number or a name from the menu, or q to quit.";
        if (Mistakes.isNumber(first)) {
            return new Say(Mistakes.notOnMenu(first, catalog.games().size()));
        }
        String whole = Mistakes.suggestion(line, names());
        return switch (first) {
            case "exit" -> new Quit();
            case "help", "?" -> new Say(how + " A world or a file may follow the name.");
            default ->
                new Say(Mistakes.quote(line) + " is not a game."
                        + (whole.isEmpty() ? Mistakes.suggestion(first, names()) : whole) + " " + how);
        };
    }

    private List<String> names() {
        return Stream.concat(
                        Games.ids(catalog).stream(),
                        catalog.games().stream().map(game -> game.info().title()))
                .toList();
    }

    private void addUnlessEmpty(String key, String label, String blurb, String heading, List<Option> options) {
        if (!options.isEmpty()) {
            entries.add(new Entry(
                    key, label, blurb, heading, options, options.get(0).pick()));
        }
    }

    private Option option(SaveInfo save) {
        String blurb = save.title() + ", " + save.progress() + ".";
        return new Option(
                save.isNamed() ? save.name() : save.title(), save.when(), blurb, new Play(() -> host.resume(save)));
    }

    private Option option(Listing game, FoundWorld world) {
        return new Option(
                world.info().title(),
                world.info().id(),
                world.info().blurb(),
                start(game, world.info().id()));
    }

    private Pick start(Listing game, String world) {
        int index = game.world(world).isPresent()
                ? -1
                : Mistakes.index(world, game.worlds().size());
        String name = index >= 0 ? game.worlds().get(index).info().id() : world.replaceFirst("^([\"'])(.*)\\1$", "$2");
        return new Play(() -> host.start(game, WorldChoice.named(name), Host.freshSeed()));
    }
}
