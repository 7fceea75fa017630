package dev.parlour.launcher.ui.plain;

import dev.parlour.core.Choice;
import dev.parlour.core.internal.play.Turn.Outcome;
import dev.parlour.core.view.View;
import dev.parlour.launcher.session.Frame;
import dev.parlour.launcher.session.GameOver;
import dev.parlour.launcher.session.GameSession;
import dev.parlour.launcher.session.GameSessions;
import dev.parlour.launcher.session.PlayRequest;
import dev.parlour.launcher.system.Failure;
import jakarta.inject.Inject;
import java.util.List;

/** Plays one game in plain lines, until it ends or the player leaves. */
final class PlainPlay {
    private final PlainConsole console;
    private final GameSessions sessions;
    private boolean wasCurtain;

    @Inject
    PlainPlay(PlainConsole console, GameSessions sessions) {
        this.console = console;
        this.sessions = sessions;
    }

    void play(PlayRequest request) throws Failure {
        GameSession<String> session = sessions.create(this::render);
        try {
            Frame<String> frame = GameSession.await(session.open(request));
            show(frame);
            // An ending returns to the menu, unless there is a next level or the game can continue.
            while (!frame.isQuit() && frame.ending().map(GameOver::canContinue).orElse(true)) {
                frame = GameSession.await(
                        frame.computerToMove().isPresent()
                                ? session.advance()
                                : session.send(console.ask().orElse("quit")));
                show(frame);
            }
        } finally {
            GameSession.await(session.close());
        }
    }

    private void show(Frame<String> frame) {
        if (frame.isCurtain() && !wasCurtain) {
            console.scrollAway();
        }
        wasCurtain = frame.isCurtain();
        if (frame.cause() == Frame.Cause.OPENED) {
            console.say(frame.title().text() + ". Type help for the commands.");
            console.show("");
        }
        List<String> messages = frame.turn().texts();
        for (int i = 0; i < messages.size(); i++) {
            // Long paragraphs are separated by a blank line, and short messages are not.
            boolean afterProse = i > 0 && messages.get(i - 1).length() > 2 * PlainConsole.WIDTH;
            console.say((afterProse ? "\n" : "") + messages.get(i));
        }
        if (!frame.view().isBlank()) {
            console.show(messages.isEmpty() ? frame.view() : "\n" + frame.view());
        }
        if (frame.turn().outcome() == Outcome.SHOW) {
            frame.ending().ifPresent(this::show);
        }
    }

    private void show(GameOver ending) {
        console.show(ending.headline());
        (console.isTerminal() ? ending.detailsWithTime() : ending.details()).forEach(console::show);
        if (ending.canContinue()) {
            console.show(menu(ending.choices()));
        }
    }

    /** Returns the view and the choices, or nothing if the turn has not changed them. */
    private String render(Frame<View> frame) {
        // In a run of computers' moves only the last gets a view.
        boolean isPassing =
                frame.cause() == Frame.Cause.COMPUTER && frame.computerToMove().isPresent();
        if (frame.turn().outcome() != Outcome.SHOW || isPassing) {
            return "";
        }
        String text = PlainView.text(frame.view(), console.showsUnicode());
        String lines = text.isEmpty() || text.endsWith("\n") ? text : text + "\n";
        return frame.ending().isEmpty() ? lines + menu(frame.choices()) : lines;
    }

    /** Numbers the choices, several to a line. Unavailable choices are in parentheses. */
    private static String menu(List<Choice> choices) {
        StringBuilder menu = new StringBuilder();
        int lineStart = 0;
        for (int i = 0; i < choices.size(); i++) {
            Choice choice = choices.get(i);
            String entry = "  " + (i + 1) + ". " + (choice.isAvailable() ? choice.label() : "(" + choice.label() + ")");
            if (i > 0 && menu.length() - lineStart + entry.length() > PlainConsole.WIDTH) {
                lineStart = menu.append('\n').length();
            }
            menu.append(entry);
        }
        return menu.toString();
    }
}
