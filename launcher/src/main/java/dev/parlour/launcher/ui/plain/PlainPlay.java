package dev.parlour.launcher.ui.plain;

import dev.parlour.core.Choice;
import dev.parlour.core.Status;
import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.play.StateView;
import dev.parlour.core.internal.play.Turn;
import dev.parlour.core.internal.play.Turn.Outcome;
import dev.parlour.launcher.session.GameSessions;
import dev.parlour.launcher.session.Table;
import dev.parlour.launcher.system.Failure;
import jakarta.inject.Inject;
import java.util.List;

/** Plays one game in plain lines, until it ends or the player leaves. */
final class PlainPlay {
    private static final int WIDTH = 79;

    private final Dialogue dialogue;
    private final GameSessions host;

    @Inject
    PlainPlay(Dialogue dialogue, GameSessions host) {
        this.dialogue = dialogue;
        this.host = host;
    }

    void play(Table table) throws Failure {
        try (table) {
            dialogue.say(table.title() + ". Type help for the commands.");
            dialogue.show("");
            Turn turn = table.welcome();
            while (show(table, turn)) {
                turn = table.send(dialogue.ask().orElse("quit"));
            }
        } catch (GameFault fault) {
            throw host.failure(table.game(), fault);
        }
    }

    /** Shows a turn, and returns whether the play goes on. */
    private boolean show(Table table, Turn turn) {
        Table.Shown<String> shown = table.show(turn, seen -> turn.outcome() == Outcome.SHOW ? draw(seen) : "");
        List<String> messages = shown.turn().texts();
        for (int i = 0; i < messages.size(); i++) {
            // Prose needs air between its paragraphs; a run of one-liners reads better without.
            boolean afterProse = i > 0 && messages.get(i - 1).length() > 2 * WIDTH;
            dialogue.say((afterProse ? "\n" : "") + messages.get(i));
        }
        if (!shown.drawing().isBlank() && shown.turn().ok()) {
            dialogue.show(turn.texts().isEmpty() ? shown.drawing() : "\n" + shown.drawing());
        }
        Status status = table.playthrough().status();
        if (status != Status.PLAYING) {
            dialogue.show(status == Status.WON ? "You won." : "You lost.");
        }
        return status == Status.PLAYING && turn.outcome() != Outcome.QUIT;
    }

    private static String draw(StateView seen) {
        String text = seen.view().text();
        String lines = text.isEmpty() || text.endsWith("\n") ? text : text + "\n";
        return seen.status() == Status.PLAYING ? lines + menu(seen.choices()) : lines;
    }

    /** Numbers the choices, several to a line. Those that lead nowhere stand in brackets. */
    private static String menu(List<Choice> choices) {
        StringBuilder menu = new StringBuilder();
        int lineStart = 0;
        for (int i = 0; i < choices.size(); i++) {
            Choice choice = choices.get(i);
            String entry = "  " + (i + 1) + ". " + (choice.isAvailable() ? choice.label() : "(" + choice.label() + ")");
            if (i > 0 && menu.length() - lineStart + entry.length() > WIDTH) {
                lineStart = menu.append('\n').length();
            }
            menu.append(entry);
        }
        return menu.toString();
    }
}
