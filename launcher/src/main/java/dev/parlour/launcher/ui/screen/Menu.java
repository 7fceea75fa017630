package dev.parlour.launcher.ui.screen;

import dev.parlour.core.internal.catalog.Catalog;
import dev.parlour.core.internal.catalog.FoundWorld;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.launcher.saves.SaveInfo;
import dev.parlour.launcher.saves.Saves;
import dev.parlour.launcher.session.Games;
import dev.parlour.launcher.ui.MenuLines;
import dev.parlour.launcher.ui.Pick;
import dev.parlour.launcher.ui.Pick.Quit;
import dev.parlour.launcher.ui.Pick.Say;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What the menu offers at one showing, and what a typed line picks from it. */
final class Menu {
    private static final int MOST_TO_CONTINUE = 5;

    /** A row on the right, such as a world or a save. */
    record Option(String label, String note, String blurb, Pick pick) {}

    /** A row on the left. Choosing it chooses its first option, or does its own pick if it has none. */
    record Entry(String key, String label, String blurb, String heading, List<Option> options, Pick pick) {}

    private final Catalog catalog;
    private final MenuLines lines;
    private final List<Entry> entries = new ArrayList<>();

    Menu(Catalog catalog, Saves saves, MenuLines lines) {
        this.catalog = catalog;
        this.lines = lines;
        List<Option> saved = Stream.concat(saves.toContinue(MOST_TO_CONTINUE).stream(), saves.named().stream())
                .map(this::option)
                .toList();
        addUnlessEmpty("c", "Continue", "Go on where you left off.", "Plays and saves", saved);
        int number = 1;
        for (GameEntry game : catalog.games()) {
            entries.add(new Entry(
                    String.valueOf(number++),
                    game.info().title(),
                    game.info().blurb(),
                    "Worlds",
                    game.worlds().stream().map(world -> option(game, world)).toList(),
                    lines.start(game, "")));
        }
        List<Option> refused = catalog.problems().stream()
                .map(problem -> new Option(
                        problem.source().replaceFirst(".*[/\\\\](?=.)", ""),
                        "",
                        problem.toString(),
                        new Say(problem.fix())))
                .toList();
        addUnlessEmpty("!", "Left out (" + refused.size() + ")", "These files could not be used.", "Files", refused);
        entries.add(new Entry(
                "w",
                "In a browser",
                "The same games and saves, with pictures and in 3D.",
                "",
                List.of(),
                new Pick.Browse()));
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
        Pick pick = lines.read(catalog, typed);
        if (pick instanceof Pick.Help) {
            return new Say("Type a game's number or name, which a world or a file may follow; or load NAME; or q.");
        }
        return pick instanceof Say
                ? entries.stream()
                        .filter(entry -> entry.key().equalsIgnoreCase(typed.strip())
                                || entry.label().equalsIgnoreCase(typed.strip()))
                        .map(Entry::pick)
                        .findFirst()
                        .orElse(pick)
                : pick;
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
        return new Option(save.name(), save.when(), blurb, lines.resume(save));
    }

    private Option option(GameEntry game, FoundWorld world) {
        return new Option(
                world.info().title(),
                world.info().id(),
                world.info().blurb(),
                lines.start(game, world.info().id()));
    }
}
