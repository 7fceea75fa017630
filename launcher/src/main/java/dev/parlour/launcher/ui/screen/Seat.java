package dev.parlour.launcher.ui.screen;

import static java.util.Objects.requireNonNull;

import dev.parlour.core.Choice;
import dev.parlour.core.Input;
import dev.parlour.core.Status;
import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.dispatch.Suggestions;
import dev.parlour.core.internal.dispatch.Vocabulary;
import dev.parlour.core.internal.play.Playthrough;
import dev.parlour.core.internal.play.StateView;
import dev.parlour.core.internal.play.Turn;
import dev.parlour.core.internal.play.Turn.Outcome;
import dev.parlour.core.view.View;
import dev.parlour.launcher.session.GameSessions;
import dev.parlour.launcher.session.Table;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.ui.FrontEnd.Seating;
import dev.parlour.launcher.ui.screen.panels.Canvas;
import dev.parlour.launcher.ui.screen.panels.Dashboard;
import dev.parlour.launcher.ui.screen.panels.Response;
import dev.parlour.launcher.ui.screen.panels.Theme;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;
import org.jspecify.annotations.Nullable;

/** A table and its dashboard. Only the {@link Worker}'s thread comes here. */
final class Seat {
    private static final Choice AGAIN = Choice.of("Play again", "again");
    private static final Choice UNDO = Choice.of("Undo", "undo");
    private static final Turn SILENCE = Turn.of(Outcome.SHOW);

    /** What came of a call. */
    sealed interface Update {}

    /** A turn, which is silent if only the dashboard has changed. */
    record Answered(Turn turn, ScreenModel picture, boolean isTick) implements Update {}

    /** The dashboard has no use for this key. */
    record Unused(Event.Key key) implements Update {}

    /** The table is closed. */
    record Closed() implements Update {}

    private final GameSessions host;
    private final Theme theme;
    private final Supplier<Screen.Size> sizes;
    private final Choice leave;
    private Dashboard dashboard;
    private @Nullable Table table;
    private @Nullable Playthrough drawn;

    /** The last turn that was more than a redraw. The dashboard makes room for its messages. */
    private Turn newest = SILENCE;

    private boolean isOpening;

    Seat(GameSessions host, Theme theme, Supplier<Screen.Size> sizes, String wayOut) {
        this.host = host;
        this.theme = theme;
        this.sizes = sizes;
        this.leave = Choice.of(wayOut, "quit");
        this.dashboard = new Dashboard(theme);
    }

    Update open(Seating seating) throws Failure {
        table = seating.open();
        return guarded(() -> show(table().welcome(), false));
    }

    Update send(String line) throws Failure {
        return guarded(() -> answer(line));
    }

    Update tick(String line) throws Failure {
        return guarded(() -> show(table().send(line), true));
    }

    Update redraw() throws Failure {
        return guarded(() -> show(SILENCE, true));
    }

    Update key(Event.Key key) throws Failure {
        return guarded(() -> offer(view -> dashboard.key(view, key.name())).orElse(new Unused(key)));
    }

    Update click(int x, int y, boolean second) throws Failure {
        Optional<Update> update = guarded(() -> offer(view -> dashboard.click(view, x, y, second)));
        return update.isPresent() ? update.get() : redraw();
    }

    Update close() {
        Table open = table;
        table = null;
        try {
            if (open != null) {
                open.close();
            }
        } catch (CancellationException expected) {
            // Only the last snapshot is lost: the journal is on disk already.
        }
        return new Closed();
    }

    private Optional<Update> offer(Function<View, Response> gesture) throws Failure {
        Response response = table().playthrough().look(sight -> gesture.apply(sight.view()));
        if (response.command().isPresent()) {
            return Optional.of(answer(response.command().get()));
        }
        return response.handled() ? Optional.of(show(SILENCE, true)) : Optional.empty();
    }

    private Update answer(String typed) throws Failure {
        String line = typed;
        if (table().playthrough().status() != Status.PLAYING) {
            List<Choice> endings = endings();
            String word = Input.of(typed).toString();
            int index = Suggestions.index(word, endings.size());
            if (index < 0 && Suggestions.isNumber(word)) {
                return show(Turn.refused(Suggestions.notOnMenu(word, endings.size())), false);
            }
            line = index >= 0
                    ? endings.get(index).command()
                    : endings.stream()
                            .filter(ending -> ending.label().equalsIgnoreCase(word))
                            .map(Choice::command)
                            .findFirst()
                            .orElse(typed);
            if (line.strip().equalsIgnoreCase(AGAIN.command())) {
                return show(table().again(), false);
            }
        }
        Turn turn = table().send(line);
        return turn.outcome() == Outcome.QUIT ? close() : show(turn, false);
    }

    private List<Choice> endings() {
        return table().playthrough().canUndo() ? List.of(AGAIN, leave, UNDO) : List.of(AGAIN, leave);
    }

    private Update show(Turn turn, boolean isTick) {
        if (!table().playthrough().equals(drawn)) {
            drawn = table().playthrough();
            dashboard = new Dashboard(theme, drawn.vocabulary().keys()::containsKey);
            newest = turn;
            isOpening = true;
        } else if (!turn.equals(SILENCE)) {
            newest = turn;
            isOpening = false;
        }
        // An interrupt that came too late for the command is not meant for the drawing.
        Thread.interrupted();
        Table.Shown<ScreenModel> shown = table().show(turn, this::paint);
        return new Answered(shown.turn(), shown.drawing(), isTick);
    }

    private ScreenModel paint(StateView sight) {
        Screen.Size size = sizes.get();
        View view = sight.view();
        boolean isOver = sight.status() != Status.PLAYING;
        List<Choice> choices = isOver ? endings() : sight.choices();
        Vocabulary vocabulary = table().playthrough().vocabulary();
        int most = RowBudget.ofDashboard(size, choices, view, !vocabulary.keys().isEmpty(), newest, isOpening);
        int height = Math.min(most, dashboard.preferredHeight(view, size.width()));
        List<AttributedString> rows = List.of();
        if (height > 0) {
            Canvas canvas = new Canvas(size.width(), height, theme);
            dashboard.draw(view, canvas);
            rows = canvas.lines();
        }
        return new ScreenModel(
                size,
                table().title(),
                sight.status(),
                rows,
                dashboard.hints(view),
                choices,
                Stream.concat(vocabulary.names().stream(), choices.stream().map(Choice::command))
                        .distinct()
                        .toList(),
                Collections.unmodifiableMap(new LinkedHashMap<>(vocabulary.keys())),
                vocabulary.hostOwnsUndo(),
                view.clockCommand().orElse(""),
                view.clockPeriod());
    }

    private interface Call<T> {
        T run() throws Failure;
    }

    private <T> T guarded(Call<T> call) throws Failure {
        try {
            return call.run();
        } catch (GameFault fault) {
            throw host.failure(table().game(), fault);
        }
    }

    private Table table() {
        return requireNonNull(table, "table");
    }
}
