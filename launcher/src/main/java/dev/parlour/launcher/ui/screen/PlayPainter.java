package dev.parlour.launcher.ui.screen;

import dev.parlour.core.view.Tone;
import dev.parlour.launcher.ui.screen.panels.Theme;
import java.util.List;

/** Lays a game's page out: header, dashboard, transcript, choices, command line and keys. */
final class PlayPainter {
    private static final String SPINNER = "|/-\\";

    private final Theme theme;
    private final Controls controls;

    PlayPainter(Theme theme, Controls controls) {
        this.theme = theme;
        this.controls = controls;
    }

    Screen.Frame paint(Screen.Size size, Worker<?> worker) {
        ScreenModel picture = controls.picture();
        ScreenBuilder sheet = new ScreenBuilder(size, theme);
        String clock = controls.clock.isRunning() ? "running" : "paused";
        sheet.header(picture.title().isEmpty() ? "Parlour" : picture.title(), picture.hasClock() ? clock : "");
        ChoiceBar choices = new ChoiceBar(picture.choices(), size);
        int room = Math.max(0, size.height() - ScreenModel.FIXED_ROWS - choices.height());
        int dashboard =
                controls.isReading() ? 0 : Math.min(room, picture.dashboard().size());
        sheet.add(picture.dashboard().subList(0, dashboard));
        transcript(sheet, size.width(), room - dashboard);
        sheet.add(choices.rows(theme));
        if (controls.isTyping() && !picture.title().isEmpty()) {
            sheet.prompt(picture.takesKeys() ? ":" : ">", controls.line);
        } else {
            sheet.line(picture.hints(), Tone.DIM);
        }
        status(sheet, worker);
        return sheet.frame();
    }

    private void transcript(ScreenBuilder sheet, int width, int height) {
        List<Transcript.Line> lines = controls.transcript.window(width - 2, height);
        int below = controls.transcript.below();
        String more = below > 0 ? below + " more: PgDn" : "";
        switch (controls.picture().status()) {
            case WON -> sheet.rule("You won!", Tone.GOOD, more);
            case LOST -> sheet.rule("You lost.", Tone.BAD, more);
            case PLAYING ->
                sheet.rule(
                        controls.isTyping() && !controls.isReading()
                                ? controls.picture().hints()
                                : "",
                        Tone.DIM,
                        more);
        }
        lines.forEach(line -> sheet.line(line.text(), line.tone()));
        for (int i = lines.size(); i < height; i++) {
            sheet.line("", Tone.PLAIN);
        }
    }

    private void status(ScreenBuilder sheet, Worker<?> worker) {
        char spinner = SPINNER.charAt((int) (worker.millis() / PlayPage.SPIN_MILLIS % SPINNER.length()));
        switch (worker.pace()) {
            case BUSY -> sheet.line(spinner + " Working, " + worker.millis() / 1000 + " s. Esc cancels.", Tone.WARNING);
            case STOPPING -> sheet.line(spinner + " Cancelling.", Tone.WARNING);
            case STUCK ->
                sheet.line(spinner + " The game has not stopped. Wait, or press Esc again to leave it.", Tone.BAD);
            case IDLE, QUICK -> {
                if (!controls.completions().isEmpty()) {
                    sheet.line(String.join("  ", controls.completions()), Tone.ACCENT);
                } else {
                    sheet.keys(controls.picture().title().isEmpty() ? List.of() : Hints.status(controls));
                }
            }
        }
    }
}
