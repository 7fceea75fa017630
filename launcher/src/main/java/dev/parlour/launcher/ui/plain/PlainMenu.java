package dev.parlour.launcher.ui.plain;

import static java.util.stream.Collectors.joining;

import dev.parlour.core.internal.catalog.Catalog;
import dev.parlour.core.internal.catalog.FoundWorld;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.launcher.saves.Saves;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.ui.FrontEnd;
import dev.parlour.launcher.ui.MenuLines;
import dev.parlour.launcher.ui.Pick;
import dev.parlour.launcher.ui.web.Web;
import jakarta.inject.Inject;
import jakarta.inject.Provider;

/** The menu in plain lines. */
public final class PlainMenu implements FrontEnd {
    private enum Next {
        ASK,
        MENU,
        QUIT
    }

    private final Provider<Catalog> catalogs;
    private final MenuLines lines;
    private final Web web;
    private final Saves saves;
    private final Dialogue dialogue;
    private final PlainPlay plainPlay;

    @Inject
    PlainMenu(
            Provider<Catalog> catalogs, MenuLines lines, Web web, Saves saves, Dialogue dialogue, PlainPlay plainPlay) {
        this.catalogs = catalogs;
        this.lines = lines;
        this.web = web;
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
            GameEntry game = catalog.games().get(i);
            dialogue.show("  " + (i + 1) + ". " + game.info());
            dialogue.say("     " + game.info().blurb());
            if (game.worlds().size() > 1) {
                dialogue.say(game.worlds().stream()
                        .map(world -> world.info().id())
                        .collect(joining(", ", "     Worlds: ", "")));
            }
        }
        saves.toContinue(1).forEach(play -> dialogue.show("  c. Continue " + play.title() + ", from " + play.when()));
        dialogue.show("  w. In a browser\n  q. Quit\n\n");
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
        if (line.isBlank()) {
            return Next.MENU;
        }
        Pick pick = lines.read(shown, line);
        try {
            if (pick instanceof Pick.Play play) {
                play(play.seating());
                dialogue.show("");
                return Next.MENU;
            } else if (pick instanceof Pick.Say say) {
                dialogue.say(say.message());
            } else if (pick instanceof Pick.Browse) {
                dialogue.say(web.openFromMenu());
            } else if (pick instanceof Pick.Help) {
                help(shown);
            }
        } catch (Failure failure) {
            dialogue.say(failure.getMessage());
        }
        return pick instanceof Pick.Quit ? Next.QUIT : Next.ASK;
    }

    private void help(Catalog catalog) {
        dialogue.say("Type a game's number or name to play its first world, or add one of these worlds or a file. "
                + "c continues the latest unfinished game, load NAME a save. Enter shows the menu again, and q quits.");
        for (GameEntry game : catalog.games()) {
            for (FoundWorld world : game.worlds()) {
                dialogue.say("  " + game.info().id() + " " + world.info().id() + ": "
                        + world.info().blurb());
            }
        }
    }
}
