package dev.parlour.launcher.ui.screen;

import dev.parlour.core.internal.play.Message.Table.Row;
import dev.parlour.core.view.Tone;
import dev.parlour.launcher.menu.ContinueList;
import dev.parlour.launcher.menu.MenuChoice;
import dev.parlour.launcher.menu.MenuModel;
import dev.parlour.launcher.saves.SaveInfo;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.ui.screen.panels.Canvas;
import dev.parlour.launcher.ui.screen.panels.Theme;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The full screen's searchable list of saves. */
final class MenuContinuePage {
    private static final int ROWS_EACH = 2;
    private static final int ROWS_BELOW = 3;

    private enum Mode {
        LIST,
        DELETE,
        RENAME
    }

    private final Screen screen;
    private final Theme theme;
    private final MenuMouse mouse;
    private final ContinueList list;
    private final MenuCursor cursor = new MenuCursor();
    private final CommandLine search = new CommandLine();
    private final CommandLine name = new CommandLine();
    private List<SaveInfo> found;
    private Mode mode = Mode.LIST;
    private String message = "";

    MenuContinuePage(Screen screen, Theme theme, MenuMouse mouse, ContinueList list, String words) {
        this.screen = screen;
        this.theme = theme;
        this.mouse = mouse;
        this.list = list;
        search.insert(words);
        found = list.search(words);
    }

    /** Returns the play that the player picks, or null if they go back. */
    @Nullable
    MenuChoice choose() {
        String searched = search.text();
        while (true) {
            screen.show(paint(screen.size()));
            InputEvent event = mouse.read(screen.next(Long.MAX_VALUE));
            if (event.isExit()) {
                return new MenuChoice.Quit();
            } else if (mode != Mode.LIST) {
                answer(event);
            } else if (event.equals(new InputEvent.Key("back"))
                    || (search.isEmpty() && event.equals(new InputEvent.Key("escape")))) {
                return null;
            } else if (browse(event)) {
                return MenuModel.resume(chosen());
            }
            if (!searched.equals(search.text())) {
                searched = search.text();
                found = list.search(searched);
                cursor.moveTo(0);
            }
        }
    }

    /** Handles an event, and returns whether the player chose to resume the selected save. */
    private boolean browse(InputEvent event) {
        if (event instanceof InputEvent.Paste paste) {
            search.insert(paste.text());
        } else if (event instanceof InputEvent.Wheel wheel) {
            cursor.moveTo(cursor.at() + wheel.lines());
        } else if (event instanceof InputEvent.Click click) {
            int before = cursor.at();
            return cursor.pick(Math.floorDiv(click.y(), ROWS_EACH)) && cursor.at() == before;
        } else if (event instanceof InputEvent.Key key) {
            message = "";
            if (key.name().equals("enter")) {
                return !found.isEmpty();
            } else if (key.name().matches("delete|ctrl-r") && !found.isEmpty()) {
                mode = key.name().equals("delete") ? Mode.DELETE : Mode.RENAME;
                message = mode == Mode.DELETE
                        ? ContinueList.deleteQuestion(chosen())
                        : "Type a new name for " + chosen().name() + ".";
                name.clear();
            } else if (!cursor.press(key)) {
                search.edit(key);
            }
        }
        return false;
    }

    /** Handles an event while the delete or rename prompt is open. */
    private void answer(InputEvent event) {
        try {
            if (event instanceof InputEvent.Paste paste) {
                name.insert(paste.text());
            } else if (event instanceof InputEvent.Key key) {
                if (mode == Mode.DELETE) {
                    mode = Mode.LIST;
                    changed(key.name().matches("[yY]") ? list.delete(chosen()) : "Nothing was deleted.");
                } else if (key.name().equals("enter")) {
                    changed(list.rename(chosen(), name.text()));
                } else if (key.name().equals("escape")) {
                    changed("");
                } else {
                    name.edit(key);
                }
            }
        } catch (Failure failure) {
            message = failure.getMessage();
        }
    }

    private void changed(String reply) {
        message = reply;
        mode = Mode.LIST;
        found = list.search(search.text());
    }

    private SaveInfo chosen() {
        return found.get(cursor.at());
    }

    private Screen.Image paint(Screen.Size size) {
        ScreenBuilder page = new ScreenBuilder(size, theme);
        page.header("Parlour", "Continue");
        // Each question counts as a page, so that a double click can't answer it.
        mouse.begin(mode, page.height());
        Canvas body = new Canvas(size.width(), Math.max(0, size.height() - page.height() - 2), theme);
        cursor.fit(found.size(), (body.height() - 2 - ROWS_BELOW) / ROWS_EACH);
        Canvas pane = body.frame(
                "Plays and saves" + (found.isEmpty() ? "" : ": " + (cursor.at() + 1) + " of " + found.size()));
        MenuRows painter = new MenuRows(theme);
        for (int i = cursor.first(); i < cursor.end(); i++) {
            SaveInfo save = found.get(i);
            int y = (i - cursor.first()) * ROWS_EACH;
            painter.row(pane, y, ContinueList.heading(save), save.when(), i == cursor.at(), true);
            painter.row(
                    pane,
                    y + 1,
                    "  " + ContinueList.state(save),
                    ContinueList.isUnnamed(save) ? save.name() : "",
                    false,
                    false);
        }
        if (found.isEmpty()) {
            painter.paragraph(
                    pane,
                    0,
                    search.isEmpty() ? "There are no plays or saves." : "Nothing matches. Esc shows them all.",
                    Tone.WARNING);
        }
        painter.paragraph(pane, pane.height() - ROWS_BELOW, message, Tone.WARNING);
        List<Row> keys = switch (mode) {
            case LIST -> {
                mouse.buttons(
                        pane,
                        new Row("enter", "Continue"),
                        new Row("ctrl-r", "Rename"),
                        new Row("delete", "Delete"),
                        new Row("back", "Back"));
                yield List.of(
                        new Row("Enter", "continue"),
                        new Row("Type", "to search"),
                        new Row("Del", "delete"),
                        new Row("Ctrl-R", "rename"),
                        new Row("Esc", search.isEmpty() ? "back" : "clear"));
            }
            case DELETE -> {
                mouse.buttons(pane, new Row("y", "Delete"), new Row("n", "Keep"));
                yield List.of(new Row("y", "delete"), new Row("n", "keep"));
            }
            case RENAME -> {
                mouse.buttons(pane, new Row("enter", "Rename"), new Row("escape", "Cancel"));
                yield List.of(new Row("Enter", "rename"), new Row("Esc", "cancel"));
            }
        };
        page.add(body.lines());
        page.prompt(">", mode == Mode.RENAME ? name : search);
        page.keys(keys);
        return page.build();
    }
}
