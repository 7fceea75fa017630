package dev.parlour.launcher.terminal;

import static java.util.stream.Collectors.joining;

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
import dev.parlour.launcher.system.Failure;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The menu in plain lines. */
final class PlainMenu implements FrontEnd {
    private enum Next {
        ASK,
        MENU,
        QUIT
    }

    private final Provider<Catalog> catalogs;
    private final Host host;
    private final Saves saves;
    private final Dialogue dialogue;
    private final PlainPlay plainPlay;

    @Inject
    PlainMenu(Provider<Catalog> catalogs, Host host, Saves saves, Dialogue dialogue, PlainPlay plainPlay) {
        this.catalogs = catalogs;
        this.host = host;
        this.saves = saves;
        this.dialogue = dialogue;
        this.plainPlay = plainPlay;
    }

    @Override
    public void play(Seating seating) throws Failure {
        plainPlay.play(seating.open());
    }

    @Override
    public void menu() {
        Next next = Next.MENU;
        while (next != Next.QUIT && !dialogue.hasEnded()) {
            Catalog catalog = catalogs.get();
            show(catalog);
            do {
                next = answer(catalog, dialogue.ask().orElse("quit"));
            } while (next == Next.ASK);
        }
    }

    private void show(Catalog catalog) {
        dialogue.show("Parlour\n\n");
        for (int i = 0; i < catalog.games().size(); i++) {
            Listing game = catalog.games().get(i);
            dialogue.show("  " + (i + 1) + ". " + game.info());
            dialogue.say("     " + game.info().blurb());
            if (game.worlds().size() > 1) {
                dialogue.say(game.worlds().stream()
                        .map(world -> world.info().id())
                        .collect(joining(", ", "     Worlds: ", "")));
            }
        }
        saves.toContinue(1).forEach(play -> dialogue.show("  c. Continue " + play.title() + ", from " + play.when()));
        dialogue.show("  q. Quit\n\n");
        catalog.problems().forEach(problem -> dialogue.say("Left out: " + problem));
        dialogue.say(catalog.games().isEmpty() ? "No game is installed. Put a game's jar in plugins." : hint(catalog));
    }

    private static String hint(Catalog catalog) {
        return "Choose a game by number or name."
                + catalog.games().stream()
                        .filter(game -> game.worlds().size() > 1)
                        .findFirst()
                        .map(game -> " For a world, add it: " + game.info().id() + " "
                                + game.worlds().get(1).info().id())
                        .orElse("");
    }

    private Next answer(Catalog shown, String line) {
        // Jars may have changed while the menu waited. A number still means the game that was shown beside it.
        Catalog catalog = catalogs.get();
        Input input = Input.of(line);
        // Titles and file names may hold spaces, so each split into a game and a world is tried, longest game first.
        List<String> words = new ArrayList<>(List.of(input.name()));
        words.addAll(input.arguments());
        if (words.size() > 1 && input.name().equals("play")) {
            words.remove(0);
        }
        for (int split = words.size(); split > 0 && !isQuit(input); split--) {
            Optional<Listing> game = game(shown, catalog, String.join(" ", words.subList(0, split)));
            if (game.isPresent()) {
                return start(game.get(), String.join(" ", words.subList(split, words.size())));
            }
        }
        if (List.of("c", "continue", "resume", "load").contains(input.name())) {
            return sit(() -> host.resume(input.rest().isEmpty() ? unfinished() : saves.find(input.rest())));
        }
        return switch (input.toString()) {
            case "" -> Next.MENU;
            case "q", "quit", "exit" -> Next.QUIT;
            case "help", "?", "list" -> help(catalog);
            default -> notUnderstood(shown, catalog, line);
        };
    }

    private static boolean isQuit(Input input) {
        return input.toString().equals("quit");
    }

    private static Optional<Listing> game(Catalog shown, Catalog now, String name) {
        int index = Mistakes.index(name, shown.games().size());
        return Games.find(now, index >= 0 ? shown.games().get(index).info().id() : name);
    }

    private Next start(Listing game, String world) {
        int index = Mistakes.index(world, game.worlds().size());
        String name = index >= 0 ? game.worlds().get(index).info().id() : unquoted(world);
        return sit(() -> host.start(game, WorldChoice.named(name), Host.freshSeed()));
    }

    private SaveInfo unfinished() throws Failure {
        return saves.toContinue(1).stream()
                .findFirst()
                .orElseThrow(() -> new Failure("There is no unfinished game to continue. Choose a game."));
    }

    private Next sit(Seating seating) {
        try {
            play(seating);
        } catch (Failure failure) {
            dialogue.say(failure.getMessage());
            return Next.ASK;
        }
        dialogue.show("");
        return Next.MENU;
    }

    /** A file name needs no quotes here, but people who know a shell type them. */
    private static String unquoted(String name) {
        return name.replaceFirst("^([\"'])(.*)\\1$", "$2");
    }

    private Next help(Catalog catalog) {
        dialogue.say("Type a game's number or name to play its first world, or add one of these worlds or a file. "
                + "c continues the latest unfinished game, load NAME a save. Enter shows the menu again, and q quits.");
        for (Listing game : catalog.games()) {
            for (FoundWorld world : game.worlds()) {
                dialogue.say("  " + game.info().id() + " " + world.info().id() + ": "
                        + world.info().blurb());
            }
        }
        return Next.ASK;
    }

    private Next notUnderstood(Catalog shown, Catalog catalog, String line) {
        if (!Games.ids(shown).equals(Games.ids(catalog))) {
            dialogue.say("The games have changed. Choose again.\n");
            return Next.MENU;
        }
        Input input = Input.of(line);
        if (Mistakes.isNumber(input.name())) {
            dialogue.say(Mistakes.notOnMenu(input.name(), catalog.games().size()));
        } else {
            List<String> known = new ArrayList<>(Games.ids(catalog));
            catalog.games().forEach(game -> known.add(game.info().title()));
            known.addAll(List.of("continue", "help", "quit"));
            String whole = Mistakes.suggestion(input.toString(), known);
            dialogue.say(Mistakes.quote(line.strip()) + " is not a game."
                    + (whole.isEmpty() ? Mistakes.suggestion(input.name(), known) : whole)
                    + " Type a number or a name from the menu, or q to quit.");
        }
        return Next.ASK;
    }
}
