package dev.parlour.launcher.ui.screen;

import dev.parlour.core.internal.play.Message.Table.Row;
import dev.parlour.core.view.Tone;
import dev.parlour.launcher.menu.MenuChoice;
import dev.parlour.launcher.menu.SetupForm;
import dev.parlour.launcher.menu.SetupForm.Field;
import dev.parlour.launcher.menu.SetupForms;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.ui.screen.panels.Canvas;
import dev.parlour.launcher.ui.screen.panels.Theme;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A world's form on the full screen: a row for each field. */
final class MenuFormPage {
    private static final int ROWS_BELOW_FIELDS = 5;

    private final Screen screen;
    private final Theme theme;
    private final SetupForms forms;
    private final CommandLine line = new CommandLine();
    private final MenuMouse mouse;
    private final MenuCursor view = new MenuCursor();
    private String message = "";
    private int at;
    private int valueColumn;

    MenuFormPage(Screen screen, Theme theme, MenuMouse mouse, SetupForms forms) {
        this.mouse = mouse;
        this.screen = screen;
        this.theme = theme;
        this.forms = forms;
    }

    /** Returns the play that the player sets up, or null if they go back. A world without fields starts at once. */
    @Nullable
    MenuChoice choose(MenuChoice.SetUp world) {
        SetupForm form;
        try {
            form = forms.open(world.gameId(), world.world(), Map.of());
        } catch (Failure failure) {
            return new MenuChoice.Explain(failure.getMessage());
        }
        while (!form.fields().isEmpty()) {
            at = Math.floorMod(at, form.fields().size());
            screen.show(paint(form, screen.size()));
            InputEvent event = mouse.read(screen.next(Long.MAX_VALUE));
            if (event.isExit()) {
                return new MenuChoice.Quit();
            } else if (event instanceof InputEvent.Paste paste) {
                line.insert(paste.text());
            } else if (event instanceof InputEvent.Wheel wheel) {
                line.clear();
                at = Math.max(0, Math.min(form.fields().size() - 1, at + Integer.signum(wheel.lines())));
            } else if (event instanceof InputEvent.Click click && view.pick(click.y() - 1)) {
                line.clear();
                if (view.at() == at && click.x() >= valueColumn) {
                    form = press(form, new InputEvent.Key(click.x() <= valueColumn + 1 ? "left" : "right"));
                }
                at = view.at();
            } else if (event instanceof InputEvent.Key key) {
                if (key.name().equals("back") || (line.isEmpty() && key.name().equals("escape"))) {
                    return null;
                } else if (line.text().isBlank() && key.name().equals("enter")) {
                    break;
                }
                form = press(form, key);
            }
        }
        return new MenuChoice.Play(forms.accept(form, OptionalLong.empty()));
    }

    private SetupForm press(SetupForm form, InputEvent.Key key) {
        Field field = form.fields().get(at);
        String name = key.name();
        message = "";
        try {
            if (line.isEmpty() && name.matches("left|right| ")) {
                return forms.change(form, field, field.stepped(name.equals("left") ? -1 : 1));
            } else if (name.matches("enter|up|down|tab|backtab")) {
                String typed = line.take();
                SetupForm changed = typed.isBlank() ? form : forms.change(form, field, typed);
                at += name.equals("enter") ? 0 : name.matches("up|backtab") ? -1 : 1;
                return changed;
            } else {
                line.edit(key);
            }
        } catch (Failure failure) {
            message = failure.getMessage();
        }
        return form;
    }

    private Screen.Image paint(SetupForm form, Screen.Size size) {
        ScreenBuilder page = new ScreenBuilder(size, theme);
        page.header("Parlour", "Set up the game");
        Canvas body = new Canvas(size.width(), Math.max(0, size.height() - page.height() - 2), theme);
        mouse.begin(this, page.height());
        Canvas pane = body.frame(form.title());
        MenuRows painter = new MenuRows(theme);
        List<Field> fields = form.fields();
        int labels = fields.stream()
                .mapToInt(field -> Canvas.width(field.option().label()))
                .max()
                .orElse(0);
        int column = Math.min(labels, pane.width() / 2) + 2;
        int rows = Math.max(1, Math.min(fields.size(), pane.height() - 1 - ROWS_BELOW_FIELDS));
        valueColumn = MenuRows.INDENT + column;
        view.moveTo(at);
        view.fit(fields.size(), rows);
        int first = view.first();
        for (int i = first; i < first + rows; i++) {
            Field field = fields.get(i);
            String label = pane.fit(field.option().label(), column - 2);
            String value = i == at ? "< " + field.value() + " >" : "  " + field.value();
            String place = i == at && rows < fields.size() ? (at + 1) + " of " + fields.size() : "";
            painter.row(
                    pane,
                    1 + i - first,
                    label + " ".repeat(Math.max(0, column - Canvas.width(label))) + value,
                    place,
                    i == at,
                    true);
        }
        if (message.isEmpty()) {
            painter.paragraph(
                    pane, rows + 2, "Choose or type: " + fields.get(at).allowed(), Tone.DIM);
        } else {
            painter.paragraph(pane, rows + 2, message, Tone.WARNING);
        }
        mouse.buttons(pane, new Row("enter", line.text().isBlank() ? "Start" : "Set"), new Row("back", "Back"));
        page.add(body.lines());
        page.prompt(">", line);
        page.keys(List.of(
                new Row("Enter", line.text().isBlank() ? "start" : "set"),
                new Row("Up/Down", "move"),
                new Row("Left/Right", "change"),
                new Row("Esc", line.isEmpty() ? "back" : "clear")));
        return page.build();
    }
}
