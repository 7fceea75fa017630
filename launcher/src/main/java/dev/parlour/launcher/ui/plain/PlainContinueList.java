package dev.parlour.launcher.ui.plain;

import dev.parlour.core.Input;
import dev.parlour.core.internal.dispatch.Suggestions;
import dev.parlour.launcher.menu.ContinueList;
import dev.parlour.launcher.saves.SaveInfo;
import dev.parlour.launcher.session.PlayRequest;
import dev.parlour.launcher.system.Failure;
import java.util.List;
import java.util.Optional;

/** The plays and saves in plain lines, a page at a time. */
final class PlainContinueList {
    private static final int PAGE = 8;

    private final PlainConsole console;
    private final ContinueList list;
    private List<SaveInfo> found = List.of();
    private String search;
    private int first;

    PlainContinueList(PlainConsole console, ContinueList list, String search) {
        this.console = console;
        this.list = list;
        this.search = search;
    }

    /** Returns the play that the player picks, or nothing if they go back. */
    Optional<PlayRequest> ask() {
        show();
        while (true) {
            String line = console.ask().orElse("back").strip();
            Input input = Input.of(line);
            try {
                if (line.isEmpty() || PlainConsole.meansBack(line)) {
                    return Optional.empty();
                } else if (Suggestions.isNumber(line)) {
                    return Optional.of(new PlayRequest.Resume(numbered(line)));
                } else if (line.matches("(?i)m|more")) {
                    first = first + PAGE < found.size() ? first + PAGE : 0;
                } else if (input.name().equals("delete")) {
                    delete(numbered(input.rest()));
                } else if (input.name().equals("rename")) {
                    Input rest = Input.of(input.rest());
                    console.say(list.rename(numbered(rest.name()), rest.rest()));
                } else {
                    search = input.name().equals("find") ? input.rest() : line;
                    first = 0;
                }
                show();
            } catch (Failure failure) {
                console.say(failure.getMessage());
            }
        }
    }

    private SaveInfo numbered(String typed) throws Failure {
        int index = Suggestions.index(typed, found.size());
        if (index < 0) {
            throw new Failure(
                    Suggestions.quote(typed) + " is not a number on the list. To search, type find and some words.");
        }
        return found.get(index);
    }

    private void delete(SaveInfo save) throws Failure {
        console.say(ContinueList.deleteQuestion(save) + " (y/n)");
        boolean agrees = console.ask().orElse("").strip().matches("(?i)y|yes");
        console.say(agrees ? list.delete(save) : "Nothing was deleted.");
    }

    private void show() {
        found = list.search(search);
        first = first < found.size() ? first : 0;
        int end = Math.min(found.size(), first + PAGE);
        console.say("Plays and saves" + (search.isEmpty() ? "" : " matching " + Suggestions.quote(search)) + ": "
                + (found.isEmpty() ? "none." : (first + 1) + " to " + end + " of " + found.size() + "."));
        for (int i = first; i < end; i++) {
            SaveInfo save = found.get(i);
            console.say("  " + (i + 1) + ". " + ContinueList.heading(save) + ", " + save.when()
                    + (ContinueList.isUnnamed(save) ? " (" + save.name() + ")" : ""));
            console.say("     " + ContinueList.state(save));
        }
        console.say("Type a number to continue, find WORDS, delete N, rename N NAME, "
                + (found.size() > PAGE ? "m for more, " : "") + "or b to go back.");
    }
}
