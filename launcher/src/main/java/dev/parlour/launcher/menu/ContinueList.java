package dev.parlour.launcher.menu;

import dev.parlour.core.internal.dispatch.Suggestions;
import dev.parlour.launcher.saves.SaveInfo;
import dev.parlour.launcher.saves.Saves;
import dev.parlour.launcher.system.Failure;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;

/** Every unfinished play and named save, newest first. It is read once, so that a search opens no file. Thread-safe. */
public final class ContinueList {
    private final Saves saves;
    private final List<SaveInfo> all;

    ContinueList(Saves saves) {
        this.saves = saves;
        this.all = new CopyOnWriteArrayList<>(saves.allToContinue());
    }

    /** Returns whether a play still has its automatic name, such as {@code city-3}. */
    public static boolean isUnnamed(SaveInfo save) {
        return save.name().matches(Pattern.quote(save.gameId()) + "-[0-9]+");
    }

    /** Returns the titles of the game and the world, preceded by the name if the player chose it. */
    public static String heading(SaveInfo save) {
        return isUnnamed(save) ? save.title() : save.name() + " - " + save.title();
    }

    /** Returns the summary of a save, or its progress if it has none. */
    public static String state(SaveInfo save) {
        return save.summary().isEmpty() ? save.progress().toString() : save.summary();
    }

    /** Returns the confirmation question for deleting a save. */
    public static String deleteQuestion(SaveInfo save) {
        return "Delete " + heading(save) + ", from " + save.when() + "? This can't be undone.";
    }

    /** Returns the plays and saves that match every word. */
    public List<SaveInfo> search(String words) {
        return all.stream()
                .filter(save -> words.isBlank() || save.matches(words))
                .toList();
    }

    /** Returns the play or save of this name. */
    public SaveInfo byName(String name) throws Failure {
        return saves.byName(name);
    }

    /** Deletes a play or save, and returns the message for the player. */
    public String delete(SaveInfo save) throws Failure {
        saves.delete(save);
        all.removeIf(listed -> listed.file().equals(save.file()));
        return "Deleted " + Suggestions.quote(save.name()) + ".";
    }

    /** Renames a play or save, and returns the message for the player. */
    public String rename(SaveInfo save, String name) throws Failure {
        SaveInfo renamed = saves.byName(saves.rename(save, name));
        all.replaceAll(listed -> listed.file().equals(save.file()) ? renamed : listed);
        return "Renamed " + Suggestions.quote(save.name()) + " to " + Suggestions.quote(renamed.name()) + ".";
    }
}
