package dev.parlour.launcher.ui.screen;

import com.google.common.base.Strings;
import dev.parlour.core.internal.play.Message.Table.Row;
import dev.parlour.core.view.Tone;
import dev.parlour.launcher.menu.MenuChoice;
import dev.parlour.launcher.menu.SetupForms;
import dev.parlour.launcher.ui.screen.panels.Canvas;
import dev.parlour.launcher.ui.screen.panels.Theme;
import dev.parlour.launcher.worlds.WorldGroup;
import dev.parlour.launcher.worlds.WorldGroup.Level;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A pack's levels on the full screen, narrowed down by whatever is typed. */
final class MenuPackPage {
    private static final int BLURB_ROWS = 2;

    private final Screen screen;
    private final Theme theme;
    private final SetupForms forms;
    private final MenuChoice.Browse browse;
    private final CommandLine line = new CommandLine();
    private int at;
    private int first;
    private int rows = 1;

    MenuPackPage(Screen screen, Theme theme, SetupForms forms, MenuChoice.Browse browse) {
        this.screen = screen;
        this.theme = theme;
        this.forms = forms;
        this.browse = browse;
        line.insert(browse.search());
    }

    /** Returns the play of the level that the player picks, or null if they go back. */
    @Nullable
    MenuChoice choose() {
        while (true) {
            String search = line.text();
            List<Level> found = browse.pack().search(search);
            at = Math.max(0, Math.min(at, found.size() - 1));
            screen.show(paint(found, screen.size()));
            InputEvent event = screen.next(Long.MAX_VALUE);
            if (event == InputEvent.Signal.HANG_UP || event.equals(new InputEvent.Key("ctrl-c"))) {
                return new MenuChoice.Quit();
            } else if (event instanceof InputEvent.Paste paste) {
                line.insert(paste.text());
            } else if (event instanceof InputEvent.Wheel wheel) {
                at += wheel.lines();
            } else if (event instanceof InputEvent.Key key) {
                if (line.isEmpty() && key.name().matches("escape|left")) {
                    return null;
                } else if (key.name().equals("enter") && !found.isEmpty()) {
                    MenuChoice choice = new MenuFormPage(screen, theme, forms)
                            .choose(new MenuChoice.SetUp(
                                    browse.gameId(), found.get(at).info().id()));
                    if (choice != null) {
                        return choice;
                    }
                } else {
                    press(key, found.size());
                }
            }
            at = search.equals(line.text()) ? at : 0;
        }
    }

    private void press(InputEvent.Key key, int count) {
        switch (key.name()) {
            case "up" -> at--;
            case "down" -> at++;
            case "pageup" -> at -= rows;
            case "pagedown" -> at += rows;
            case "home" -> at = 0;
            case "end" -> at = count - 1;
            case "ctrl-l" -> screen.forget();
            default -> line.edit(key);
        }
    }

    private Screen.Image paint(List<Level> found, Screen.Size size) {
        WorldGroup pack = browse.pack();
        ScreenBuilder page = new ScreenBuilder(size, theme);
        page.header("Parlour", "Choose a level");
        Canvas body = new Canvas(size.width(), Math.max(0, size.height() - page.height() - 2), theme);
        Canvas pane =
                body.frame(pack.info().title() + ": " + (line.isEmpty() ? "" : found.size() + " of ") + pack.size());
        MenuRows painter = new MenuRows(theme);
        rows = Math.max(1, pane.height() - BLURB_ROWS - 1);
        first = Math.max(Math.min(first, at), at - rows + 1);
        int digits = String.valueOf(pack.levels().size()).length();
        for (int i = first; i < Math.min(found.size(), first + rows); i++) {
            Level level = found.get(i);
            String number = Strings.padStart(String.valueOf(level.number()), digits, ' ');
            painter.row(
                    pane,
                    i - first,
                    number + "  " + level.info().title(),
                    level.info().id(),
                    i == at,
                    true);
        }
        if (found.isEmpty()) {
            painter.paragraph(pane, 0, "No level matches. Esc shows them all.", Tone.WARNING);
        } else {
            painter.paragraph(pane, rows + 1, found.get(at).info().blurb(), Tone.DIM);
        }
        page.add(body.lines());
        page.prompt(">", line);
        page.keys(List.of(
                new Row("Enter", "play"),
                new Row("Type", "to search"),
                new Row("Up/Down", "move"),
                new Row("PgUp/PgDn", "page"),
                new Row("Esc", line.isEmpty() ? "back" : "clear")));
        return page.build();
    }
}
