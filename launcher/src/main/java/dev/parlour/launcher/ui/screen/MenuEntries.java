package dev.parlour.launcher.ui.screen;

import dev.parlour.core.WorldInfo;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.dispatch.Suggestions;
import dev.parlour.launcher.menu.ContinueList;
import dev.parlour.launcher.menu.MenuChoice;
import dev.parlour.launcher.menu.MenuModel;
import dev.parlour.launcher.menu.WorldMark;
import dev.parlour.launcher.saves.SaveInfo;
import dev.parlour.launcher.worlds.WorldGroup;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A {@link MenuModel} as the rows of the full screen's menu. */
final class MenuEntries {
    /** A row on the right, such as a world or a save. */
    record Option(String label, String note, String blurb, MenuChoice choice) {}

    /** A row on the left. Choosing it starts its first option, or runs its own {@code choice} if it has no options. */
    record Entry(String key, String label, String blurb, String heading, List<Option> options, MenuChoice choice) {}

    private final MenuModel menu;
    private final MenuRows rows;
    private final List<Entry> entries = new ArrayList<>();

    MenuEntries(MenuModel menu, MenuRows rows) {
        this.rows = rows;
        this.menu = menu;
        List<Option> saved = Stream.concat(menu.plays().stream(), menu.namedSaves().stream())
                .map(MenuEntries::option)
                .toList();
        addUnlessEmpty(
                "c", "Continue", "Continue where you left off. Type s to see them all.", "Plays and saves", saved);
        int number = 1;
        for (GameEntry game : menu.games()) {
            entries.add(entry(number++, game));
        }
        addUnlessEmpty(
                "t",
                "Today's",
                "The same game for everyone today, from seed " + menu.todaysSeed()
                        + ". A fixed world is the same every day.",
                "Worlds",
                menu.games().stream().flatMap(this::todays).toList());
        if (!saved.isEmpty()) {
            entries.add(new Entry(
                    "s",
                    "All saves",
                    "Search, continue, rename or delete any play or save.",
                    "",
                    List.of(),
                    new MenuChoice.ListSaves("")));
        }
        List<Option> refused = menu.problems().stream()
                .map(problem -> new Option(
                        problem.source().replaceFirst(".*[/\\\\](?=.)", ""),
                        "",
                        problem.toString(),
                        new MenuChoice.Explain(problem.fix())))
                .toList();
        addUnlessEmpty("!", "Left out (" + refused.size() + ")", "These files could not be used.", "Files", refused);
        entries.add(new Entry(
                "w",
                "In a browser",
                "The same games and saves, with pictures and in 3D.",
                "",
                List.of(),
                new MenuChoice.OpenBrowser()));
        String none = menu.games().isEmpty() ? "No game is installed. Put a game's jar in plugins. " : "";
        entries.add(new Entry(
                "q", "Quit", none + "Unfinished games are kept for next time.", "", List.of(), new MenuChoice.Quit()));
    }

    /** A suggested world is listed first, so that it is both what the entry shows and what choosing it starts. */
    private Entry entry(int number, GameEntry game) {
        Optional<WorldInfo> suggested = menu.suggestion(game);
        String suggestedId = suggested.map(WorldInfo::id).orElse("");
        String note = suggested
                .map(world -> "New here? Enter starts " + world.title() + ".")
                .orElseGet(() -> rows.note(menu.mark(game.info().id(), ""), ""));
        return new Entry(
                String.valueOf(number),
                game.info().title(),
                (game.info().blurb() + " " + note).strip(),
                "Worlds",
                WorldGroup.of(game).stream()
                        .sorted(Comparator.comparing(world -> !world.info().id().equals(suggestedId)))
                        .map(world -> option(game, world))
                        .toList(),
                MenuModel.start(game, suggestedId));
    }

    MenuModel model() {
        return menu;
    }

    List<Entry> entries() {
        return entries;
    }

    /** Returns the candidates for Tab completion. */
    List<String> words() {
        return menu.completions();
    }

    /** Returns whether a game's name starts with this letter, in which case the letter can't be a shortcut. */
    boolean startsName(String letter) {
        return menu.gameNames().stream().anyMatch(name -> name.regionMatches(true, 0, letter, 0, 1));
    }

    MenuChoice answer(String typed) {
        MenuChoice choice = menu.read(typed);
        if (choice instanceof MenuChoice.Help) {
            return new MenuChoice.Explain(
                    "Type a game's number or name, which a world or a file may follow, then --seed N or --daily; "
                            + "or paste a shared line; or load NAME, install FILE, uninstall NAME, or q.");
        }
        // A number highlights its entry as it is typed, so it must do what that entry says.
        return choice instanceof MenuChoice.Explain || Suggestions.isNumber(typed.strip())
                ? entries.stream()
                        .filter(entry -> entry.key().equalsIgnoreCase(typed.strip())
                                || entry.label().equalsIgnoreCase(typed.strip()))
                        .map(Entry::choice)
                        .findFirst()
                        .orElse(choice)
                : choice;
    }

    private void addUnlessEmpty(String key, String label, String blurb, String heading, List<Option> options) {
        if (!options.isEmpty()) {
            entries.add(new Entry(
                    key, label, blurb, heading, options, options.get(0).choice()));
        }
    }

    private static Option option(SaveInfo save) {
        String blurb = ContinueList.state(save) + (ContinueList.isUnnamed(save) ? " (" + save.name() + ")" : "");
        return new Option(ContinueList.heading(save), save.when(), blurb, MenuModel.resume(save));
    }

    private Stream<Option> todays(GameEntry game) {
        String id = game.info().id();
        if (game.worlds().isEmpty()) {
            return Stream.of(
                    new Option(game.info().title(), "", game.info().blurb(), new MenuChoice.Play(menu.todays(id, ""))));
        }
        return WorldGroup.of(game).stream()
                .filter(world -> !world.isPack())
                .map(world -> new Option(
                        game.info().title() + ": " + world.info().title(),
                        "",
                        world.info().blurb(),
                        new MenuChoice.Play(menu.todays(id, world.info().id()))));
    }

    private Option option(GameEntry game, WorldGroup world) {
        WorldMark mark = menu.mark(game.info().id(), world);
        if (world.isPack()) {
            return new Option(
                    world.info().title(),
                    rows.note(mark, world.size()),
                    world.info().blurb(),
                    new MenuChoice.Browse(game.info().id(), world, ""));
        }
        return new Option(
                world.info().title(),
                rows.note(mark, world.info().id()),
                world.info().blurb(),
                MenuModel.start(game, world.info().id()));
    }
}
