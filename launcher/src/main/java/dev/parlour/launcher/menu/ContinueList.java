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

    /** Returns whether the player has given it no name, so that its game and world say more than its name does. */
    public static boolean isUnnamed(SaveInfo save) {
        return save.name().matches(Pattern.quote(save.gameId()) + "-[0-9]+");
    }

    /** Returns its game and world, after its name if the player chose that. */
    public static String heading(SaveInfo save) {
        return isUnnamed(save) ? save.title() : save.name() + " - " + save.title();
    }

    /** Returns its line of state, or else how far it has got. */
    public static String state(SaveInfo save) {
        return save.summary().isEmpty() ? save.progress().toString() : save.summary();
    }

    /** Returns the question that is asked before it is deleted. */
    public static String deleteQuestion(SaveInfo save) {
        return "Delete " + heading(save) + ", from " + save.when() + "? It can't be brought back.";
    }

    /** Returns those that match every word. */
    public List<SaveInfo> search(String words) {
        return all.stream()
                .filter(save -> words.isBlank() || save.matches(words))
                .toList();
    }

    /** Returns the play or save of this name. */
    public SaveInfo called(String name) throws Failure {
        return saves.called(name);
    }

    /** Deletes one, and returns what to tell the player. */
    public String delete(SaveInfo save) throws Failure {
        saves.delete(save);
        all.removeIf(listed -> listed.file().equals(save.file()));
        return "Deleted " + Suggestions.quote(save.name()) + ".";
    }

    /** Renames one, and returns what to tell the player. */
    public String rename(SaveInfo save, String name) throws Failure {
        SaveInfo renamed = saves.called(saves.rename(save, name));
        all.replaceAll(listed -> listed.file().equals(save.file()) ? renamed : listed);
        return "Renamed " + Suggestions.quote(save.name()) + " to " + Suggestions.quote(renamed.name()) + ".";
    }
}
