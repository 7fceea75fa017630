package dev.parlour.launcher.ui.screen;

import dev.parlour.core.Choice;
import dev.parlour.core.internal.play.Message;
import dev.parlour.core.internal.play.Message.Table.Row;
import dev.parlour.launcher.session.Frame;
import dev.parlour.launcher.session.KeyBindings;
import dev.parlour.launcher.session.KeyBindings.Action;
import dev.parlour.launcher.session.KeyBindings.Binding;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The key hints for the status line and the help. */
final class KeyHints {
    private static final List<String> ARROWS = List.of("up", "down", "left", "right");

    private KeyHints() {}

    /** Returns the hints of the status line, those that matter most first. */
    static List<Row> status(PlayControls controls) {
        Frame<ScreenModel> frame = controls.frame();
        KeyBindings keys = frame.keys();
        if (controls.isReading()) {
            return List.of(
                    new Row("Esc", "back to the game"), new Row("Up/Down", "scroll"), new Row("PgUp/PgDn", "page"));
        }
        if (controls.isTyping() && (keys.replacesTyping() || !controls.line.isEmpty())) {
            return List.of(
                    new Row("Enter", "send"),
                    new Row("Tab", "complete"),
                    new Row("Up/Down", "history"),
                    new Row("Esc", "cancel"));
        }
        List<Row> hints = new ArrayList<>();
        if (frame.ending().isPresent()) {
            hints.add(new Row("1-" + frame.menu().size(), keys.replacesTyping() ? "choose" : "and Enter choose"));
            hints.add(new Row("Ctrl-Y", "share"));
        }
        frame.clock()
                .ifPresent(clock -> hints.add(new Row(
                        keys.with(Action.TOGGLE_CLOCK).isEmpty() ? "Ctrl-T" : "Space",
                        clock.isRunning() ? "pause" : "run")));
        hints.addAll(rows(keys.with(Action.NEXT_SPEED)));
        hints.addAll(keys.replacesTyping() ? ofSingleKeys(keys) : ofTyping(frame));
        return hints;
    }

    private static List<Row> ofSingleKeys(KeyBindings keys) {
        List<Row> hints = new ArrayList<>();
        List<Binding> games = new ArrayList<>(keys.with(Action.GAME_LINE));
        List<String> arrowLines = games.stream()
                .filter(key -> ARROWS.contains(key.key()))
                .map(Binding::text)
                .toList();
        if (arrowLines.size() == ARROWS.size()) {
            hints.add(new Row("Arrows", "move"));
            games.removeIf(key -> arrowLines.contains(key.text()));
        }
        hints.addAll(rows(keys.with(Action.TYPE_COMMAND)));
        hints.addAll(rows(keys.with(Action.HOST_LINE)));
        hints.addAll(rows(games));
        return hints;
    }

    private static List<Row> ofTyping(Frame<ScreenModel> frame) {
        List<Row> hints = new ArrayList<>(rows(frame.keys().with(Action.HOST_LINE)));
        hints.addAll(rows(frame.keys().with(Action.GAME_LINE)));
        hints.add(new Row("Ctrl-D", "quit"));
        hints.addAll(
                frame.view().hints().isEmpty()
                        ? List.of(new Row("Tab", "complete"), new Row("Up", "history"), new Row("PgUp", "scroll"))
                        : List.of(new Row("Ctrl-P", "history"), new Row("Ctrl-O", "transcript")));
        return hints;
    }

    /** Returns the key help that is appended to the game's own help. */
    static List<Message> help(Frame<ScreenModel> frame) {
        List<Row> keys = new ArrayList<>(frame.keys().help());
        if (frame.clock().isPresent()) {
            keys.add(new Row("Ctrl-T", "run or pause, also while typing"));
        }
        keys.add(new Row("Tab", "complete a command"));
        keys.add(new Row("Ctrl-P, Ctrl-N", "go through earlier commands"));
        keys.add(new Row("Ctrl-O", "give the transcript the whole screen"));
        keys.add(new Row("Ctrl-D, Ctrl-C", "leave the game, or leave Parlour"));
        List<Message> help = new ArrayList<>(List.of(new Message.Prose("\nKeys"), new Message.Table(keys)));
        List<Choice> menu = frame.menu();
        if (ChoiceBar.of(frame, frame.view().size()).isCut()) {
            help.add(new Message.Prose("\nChoices"));
            help.add(new Message.Table(IntStream.range(0, menu.size())
                    .mapToObj(i -> new Row(Integer.toString(i + 1), menu.get(i).label()))
                    .toList()));
        }
        return help;
    }

    private static List<Row> rows(List<Binding> keys) {
        return keys.stream()
                .map(key -> new Row(KeyBindings.label(key.key()), key.text()))
                .toList();
    }
}
