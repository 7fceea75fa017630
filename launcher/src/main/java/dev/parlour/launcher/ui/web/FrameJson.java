package dev.parlour.launcher.ui.web;

import dev.parlour.core.PadKey;
import dev.parlour.core.Status;
import dev.parlour.core.internal.play.Message;
import dev.parlour.launcher.records.Figure;
import dev.parlour.launcher.session.Frame;
import dev.parlour.launcher.session.GameClock;
import dev.parlour.launcher.session.GameOver;
import dev.parlour.launcher.session.KeyBindings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Frame}'s JSON form.
 *
 * @param id identifies the play in later requests
 * @param revision is sent back with a command, so that a tab can't act on a view that another tab has changed
 * @param ok false if the command was rejected
 * @param stale true if the command was not run, because its revision was out of date
 * @param entries are added to the transcript, or replace it if {@code whole}
 * @param choices the game's choices, or the ending's once the game is over
 * @param advanceInMillis when to request {@code tick}
 * @param spot the point of the scene to scroll into view
 */
record FrameJson(
        String id,
        int revision,
        TitleJson title,
        Status status,
        boolean ok,
        boolean quit,
        boolean stale,
        boolean whole,
        List<EntryJson> entries,
        List<PanelJson> panels,
        List<ChoiceJson> choices,
        KeyBindings keys,
        List<Message.Table.Row> keyHelp,
        Frame.Undo undo,
        @Nullable ClockJson clock,
        @Nullable Long advanceInMillis,
        @Nullable String computerToMove,
        boolean curtain,
        @Nullable EndingJson ending,
        @Nullable SpotJson spot) {

    /** The seed is text, because a JavaScript number can't hold every {@code long}. */
    record TitleJson(String name, @Nullable String seed) {}

    record EntryJson(String line, boolean ok, List<MessageJson> messages) {
        static EntryJson of(String line, Frame<?> frame) {
            return new EntryJson(
                    line,
                    frame.turn().ok(),
                    frame.turn().messages().stream().map(MessageJson::of).toList());
        }
    }

    /** A paragraph, which has {@code rows} if it is a table. */
    record MessageJson(String text, @Nullable List<Message.Table.Row> rows) {
        static MessageJson of(Message message) {
            return new MessageJson(message.text(), message instanceof Message.Table table ? table.rows() : null);
        }
    }

    record ChoiceJson(
            String label,
            String command,
            boolean available,
            @Nullable PadKeyJson pad) {}

    record PadKeyJson(int rowStep, int columnStep, String caption, String note) {
        static PadKeyJson of(PadKey key) {
            return new PadKeyJson(key.rowStep(), key.columnStep(), key.caption(), key.note());
        }
    }

    record ClockJson(boolean running, int speed, int nextSpeed, List<Integer> speeds, long beatMillis) {}

    record EndingJson(
            String headline,
            List<String> winners,
            boolean draw,
            List<ScoreJson> scores,
            String time,
            List<String> newBests,
            String share) {
        static EndingJson of(GameOver ending) {
            return new EndingJson(
                    ending.headline(),
                    ending.winners(),
                    ending.isDraw(),
                    ending.scores().stream()
                            .map(score -> new ScoreJson(score.player(), score.label(), Long.toString(score.value())))
                            .toList(),
                    Figure.formatTime(ending.millis()),
                    ending.newBests(),
                    ending.share());
        }
    }

    record SpotJson(double x, double y, double z) {}

    record ScoreJson(String player, String label, String value) {}

    static FrameJson of(Frame<?> frame, String id, List<PanelJson> panels, List<EntryJson> entries, boolean whole) {
        return new FrameJson(
                id,
                frame.revision(),
                new TitleJson(
                        frame.title().name(),
                        frame.title().seed().isPresent()
                                ? Long.toString(frame.title().seed().getAsLong())
                                : null),
                frame.status(),
                frame.turn().ok(),
                frame.isQuit(),
                frame.cause() == Frame.Cause.STALE,
                whole,
                entries,
                panels,
                frame.menu().stream()
                        .map(one -> new ChoiceJson(
                                one.label(),
                                one.command(),
                                one.isAvailable(),
                                one.padKey().map(PadKeyJson::of).orElse(null)))
                        .toList(),
                frame.keys(),
                frame.keys().help(),
                frame.undo(),
                frame.clock()
                        .map(one -> new ClockJson(
                                one.isRunning(), one.speed(), one.nextSpeed(), GameClock.SPEEDS, one.beatMillis()))
                        .orElse(null),
                frame.advanceInMillis().isPresent() ? frame.advanceInMillis().getAsLong() : null,
                frame.computerToMove().orElse(null),
                frame.isCurtain(),
                frame.ending().map(EndingJson::of).orElse(null),
                frame.turn()
                        .spot()
                        .map(spot -> new SpotJson(spot.x(), spot.y(), spot.z()))
                        .orElse(null));
    }
}
