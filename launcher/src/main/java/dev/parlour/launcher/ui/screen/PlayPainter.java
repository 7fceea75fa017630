package dev.parlour.launcher.ui.screen;

import dev.parlour.core.Status;
import dev.parlour.core.view.Tone;
import dev.parlour.launcher.session.Frame;
import dev.parlour.launcher.session.GameClock;
import dev.parlour.launcher.session.GameThread;
import dev.parlour.launcher.ui.screen.panels.Theme;
import java.util.List;
import java.util.Optional;
import org.jline.utils.AttributedString;
import org.jspecify.annotations.Nullable;

/** Lays a game's page out: header, panel layout, transcript, choices, command line and keys. */
final class PlayPainter {
    private static final String SPINNER = "|/-\\";

    private final Theme theme;

    PlayPainter(Theme theme) {
        this.theme = theme;
    }

    /** Paints the page, which has no controls while its game is being opened. */
    Screen.Image paint(Screen.Size size, @Nullable PlayControls controls, GameThread.Activity activity) {
        ScreenBuilder page = new ScreenBuilder(size, theme);
        if (controls == null) {
            page.header("Parlour", "");
            while (page.height() < size.height() - 1) {
                page.line("", Tone.PLAIN);
            }
        } else {
            game(page, size, controls);
        }
        status(page, controls, activity);
        return page.build();
    }

    private static String clock(GameClock.Reading clock) {
        return (clock.isRunning() ? "running" : "paused") + (clock.speed() > 1 ? ", speed " + clock.speed() : "");
    }

    private void game(ScreenBuilder page, Screen.Size size, PlayControls controls) {
        Frame<ScreenModel> frame = controls.frame();
        page.header(frame.title().text(), frame.clock().map(PlayPainter::clock).orElse(""));
        ChoiceBar choices = ChoiceBar.of(frame, size);
        int room = Math.max(0, size.height() - RowBudget.FIXED_ROWS - choices.height());
        List<AttributedString> panels = frame.view().panels();
        int panelRows = controls.isReading() ? 0 : Math.min(room, panels.size());
        page.add(panels.subList(0, panelRows));
        transcript(page, controls, size.width(), room - panelRows);
        page.add(choices.rows(theme));
        if (controls.isTyping()) {
            page.prompt(frame.keys().replacesTyping() ? ":" : ">", controls.line);
        } else {
            page.line(frame.view().hints(), Tone.DIM);
        }
    }

    private static void transcript(ScreenBuilder page, PlayControls controls, int width, int height) {
        Frame<ScreenModel> frame = controls.frame();
        List<Transcript.Line> lines = controls.transcript.window(width - 2, height);
        int below = controls.transcript.below();
        String more = below > 0 ? below + " more: PgDn" : "";
        if (frame.ending().isPresent()) {
            page.rule(
                    frame.ending().get().headline(),
                    frame.status() == Status.WON
                            ? Tone.GOOD
                            : frame.ending().get().isDraw() ? Tone.ACCENT : Tone.BAD,
                    more);
        } else {
            page.rule(
                    controls.isTyping() && !controls.isReading() ? frame.view().hints() : "", Tone.DIM, more);
        }
        lines.forEach(line -> page.line(line.text(), line.tone()));
        for (int i = lines.size(); i < height; i++) {
            page.line("", Tone.PLAIN);
        }
    }

    private static void status(ScreenBuilder page, @Nullable PlayControls controls, GameThread.Activity activity) {
        char spinner = SPINNER.charAt((int) (activity.millis() / PlayPage.SPIN_MILLIS % SPINNER.length()));
        Optional<String> thinker =
                controls == null ? Optional.empty() : controls.frame().computerToMove();
        switch (activity.phase()) {
            case BUSY ->
                page.line(
                        spinner + " "
                                + thinker.map(name -> name + " is thinking").orElse("Working") + ", "
                                + activity.millis() / 1000 + " s. Esc cancels.",
                        Tone.WARNING);
            case STOPPING -> page.line(spinner + " Cancelling.", Tone.WARNING);
            case STUCK ->
                page.line(spinner + " The game has not stopped. Wait, or press Esc again to leave it.", Tone.BAD);
            case IDLE, QUICK -> {
                if (controls != null && !controls.completions().isEmpty()) {
                    page.line(String.join("  ", controls.completions()), Tone.ACCENT);
                } else {
                    page.keys(controls == null ? List.of() : KeyHints.status(controls));
                }
            }
        }
    }
}
