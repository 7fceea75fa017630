package dev.parlour.launcher.ui.screen;

import com.google.common.base.Strings;
import dev.parlour.core.internal.play.Message.Table.Row;
import dev.parlour.core.view.Tone;
import dev.parlour.launcher.menu.MenuChoice;
import dev.parlour.launcher.menu.MenuModel;
import dev.parlour.launcher.menu.SetupForms;
import dev.parlour.launcher.ui.screen.panels.Canvas;
import dev.parlour.launcher.ui.screen.panels.Theme;
import dev.parlour.launcher.worlds.WorldGroup;
import dev.parlour.launcher.worlds.WorldGroup.Level;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The full screen's searchable list of a pack's levels. */
final class MenuPackPage {
    private static final int BLURB_ROWS = 2;

    private final Screen screen;
    private final Theme theme;
    private final SetupForms forms;
    private final MenuChoice.Browse browse;
    private final CommandLine line = new CommandLine();
    private final MenuCursor cursor = new MenuCursor();
    private final MenuMouse mouse;
    private final MenuModel menu;

    MenuPackPage(
            Screen screen, Theme theme, MenuMouse mouse, SetupForms forms, MenuModel menu, MenuChoice.Browse browse) {
        this.screen = screen;
        this.theme = theme;
        this.mouse = mouse;
        this.forms = forms;
        this.menu = menu;
        this.browse = browse;
        line.insert(browse.search());
    }

    /** Returns the play of the level that the player picks, or null if they go back. */
    @Nullable
    MenuChoice choose() {
        while (true) {
            String search = line.text();
            List<Level> found = browse.pack().search(search);
            screen.show(paint(found, screen.size()));
            InputEvent event = mouse.read(screen.next(Long.MAX_VALUE));
            if (event instanceof InputEvent.Click click && cursor.pick(click.y())) {
                event = new InputEvent.Key("enter");
            }
            if (event.isExit()) {
                return new MenuChoice.Quit();
            } else if (event instanceof InputEvent.Paste paste) {
                line.insert(paste.text());
            } else if (event instanceof InputEvent.Wheel wheel) {
                cursor.moveTo(cursor.at() + wheel.lines());
            } else if (event instanceof InputEvent.Key key) {
                if (key.name().equals("back") || (line.isEmpty() && key.name().matches("escape|left"))) {
                    return null;
                } else if (key.name().equals("enter") && !found.isEmpty()) {
                    MenuChoice choice = new MenuFormPage(screen, theme, mouse, forms)
                            .choose(new MenuChoice.SetUp(
                                    browse.gameId(),
                                    found.get(cursor.at()).info().id()));
                    if (choice != null) {
                        return choice;
                    }
                } else if (!cursor.press(key)) {
                    line.edit(key);
                }
            }
            if (!search.equals(line.text())) {
                cursor.moveTo(0);
            }
        }
    }

    private Screen.Image paint(List<Level> found, Screen.Size size) {
        WorldGroup pack = browse.pack();
        ScreenBuilder page = new ScreenBuilder(size, theme);
        page.header("Parlour", "Choose a level");
        Canvas body = new Canvas(size.width(), Math.max(0, size.height() - page.height() - 2), theme);
        mouse.begin(this, page.height());
        MenuRows painter = new MenuRows(theme);
        String progress = painter.note(menu.mark(browse.gameId(), pack), "");
        Canvas pane = body.frame(pack.info().title() + ": " + (line.isEmpty() ? "" : found.size() + " of ")
                + pack.size() + (progress.isEmpty() ? "" : " (" + progress + ")"));
        int rows = Math.max(1, pane.height() - BLURB_ROWS - 2);
        cursor.fit(found.size(), rows);
        int digits = String.valueOf(pack.levels().size()).length();
        for (int i = cursor.first(); i < cursor.end(); i++) {
            Level level = found.get(i);
            String number = Strings.padStart(String.valueOf(level.number()), digits, ' ');
            painter.row(
                    pane,
                    i - cursor.first(),
                    number + "  " + level.info().title(),
                    painter.note(
                            menu.mark(browse.gameId(), level.info().id()),
                            level.info().id()),
                    i == cursor.at(),
                    true);
        }
        if (found.isEmpty()) {
            painter.paragraph(pane, 0, "No level matches. Esc shows them all.", Tone.WARNING);
        } else {
            painter.paragraph(pane, rows + 1, found.get(cursor.at()).info().blurb(), Tone.DIM);
        }
        mouse.buttons(pane, new Row("enter", "Play"), new Row("back", "Back"));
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
