package dev.parlour.launcher.ui.screen;

import dev.parlour.core.internal.play.Message.Table.Row;
import dev.parlour.core.view.Tone;
import dev.parlour.launcher.menu.MenuChoice;
import dev.parlour.launcher.menu.SetupForms;
import dev.parlour.launcher.ui.screen.panels.Canvas;
import dev.parlour.launcher.ui.screen.panels.Theme;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jline.utils.AttributedString;
import org.jspecify.annotations.Nullable;

/** The main menu, with entries on the left and the selected entry's options on the right. */
final class MenuPage {
    private static final int LIST_TOP = 2;
    private static final String TASK = "Choose a game";
    private static final List<String> MASTHEAD =
            List.of("╭─╮ ╭─╮ ╭─╮ ╷   ╭─╮ ╷ ╷ ╭─╮", "├─╯ ├─┤ ├┬╯ │   │ │ │ │ ├┬╯", "╵   ╵ ╵ ╵╰╴ ╰─╴ ╰─╯ ╰─╯ ╵╰╴");

    private final Screen screen;
    private final Theme theme;
    private final MenuEntries menu;
    private final SetupForms forms;
    private final MenuRows painter;
    private final CommandLine line = new CommandLine();
    private final MenuMouse mouse = new MenuMouse();
    private final MenuCursor entryView = new MenuCursor();
    private final MenuCursor optionView = new MenuCursor();
    private int leftWidth;
    private int entryStep = 1;
    private int optionTop;
    private String message;
    private int entry;
    /** The selected option, or -1 while the left pane has the focus. */
    private int option = -1;

    MenuPage(Screen screen, Theme theme, MenuEntries menu, SetupForms forms, String message) {
        this.screen = screen;
        this.theme = theme;
        this.menu = menu;
        this.forms = forms;
        this.painter = new MenuRows(theme);
        this.message = message;
    }

    /** Handles events until the player picks something that closes the menu. */
    MenuChoice choose() {
        while (true) {
            screen.show(paint(screen.size()));
            InputEvent event = mouse.read(screen.next(Long.MAX_VALUE));
            MenuChoice choice = null;
            if (event.isExit()) {
                choice = new MenuChoice.Quit();
            } else if (event instanceof InputEvent.Key key) {
                message = "";
                choice = key(key);
            } else if (event instanceof InputEvent.Paste paste) {
                message = "";
                line.insert(paste.text());
                followLine();
            } else if (event instanceof InputEvent.Wheel wheel) {
                move(Integer.signum(wheel.lines()));
            } else if (event instanceof InputEvent.Click click) {
                choice = click(click);
            }
            if (choice instanceof MenuChoice.Browse browse) {
                choice = new MenuPackPage(screen, theme, mouse, forms, menu.model(), browse).choose();
            } else if (choice instanceof MenuChoice.SetUp world) {
                choice = new MenuFormPage(screen, theme, mouse, forms).choose(world);
            } else if (choice instanceof MenuChoice.ListSaves saved) {
                MenuChoice picked = new MenuContinuePage(
                                screen, theme, mouse, menu.model().continueList(), saved.search())
                        .choose();
                // The saves may have changed, so the menu is rebuilt even if the player went back.
                return picked == null ? saved : picked;
            }
            if (choice instanceof MenuChoice.Explain explain) {
                message = explain.message();
            } else if (choice != null) {
                return choice;
            }
        }
    }

    /** A click on the left shows an entry's options, or chooses it if it has none. One on the right chooses an option. */
    private @Nullable MenuChoice click(InputEvent.Click click) {
        if (click.x() < leftWidth - 1 && entryView.pick(Math.floorDiv(click.y() - 1, entryStep))) {
            line.clear();
            entry = entryView.at();
            option = -1;
            return chosen().options().isEmpty() ? chosen().choice() : null;
        } else if (click.x() >= leftWidth && !chosen().options().isEmpty() && optionView.pick(click.y() - optionTop)) {
            option = optionView.at();
            return chosen().options().get(option).choice();
        }
        return null;
    }

    private @Nullable MenuChoice key(InputEvent.Key key) {
        String name = key.name();
        boolean quits = name.equals("ctrl-d") || (name.equals("q") && !menu.startsName("q"));
        if (quits && line.isEmpty()) {
            return new MenuChoice.Quit();
        } else if (name.equals("enter")
                && line.text().equals("t")
                && chosen().key().equals("t")) {
            line.clear();
            option = 0;
        } else if (name.equals("enter") && !line.text().isBlank()) {
            return menu.answer(line.take());
        } else if (name.equals("enter")) {
            return option < 0
                    ? chosen().choice()
                    : chosen().options().get(option).choice();
        } else if (name.equals("?") && line.isEmpty()) {
            return menu.answer("help");
        } else if (name.equals("up") || name.equals("down")) {
            line.clear();
            move(name.equals("up") ? -1 : 1);
        } else if (line.isEmpty() && (name.equals("right") || name.equals("tab"))) {
            option = chosen().options().isEmpty() ? -1 : Math.max(0, option);
        } else if (name.equals("tab")) {
            message = String.join("   ", line.complete(menu.words()));
        } else {
            line.edit(key);
            followLine();
        }
        return null;
    }

    /** The highlight follows a typed number or key. */
    private void followLine() {
        option = -1;
        for (int i = 0; i < menu.entries().size(); i++) {
            if (menu.entries().get(i).key().equals(line.text())) {
                entry = i;
            }
        }
    }

    private void move(int step) {
        if (option < 0) {
            entry = Math.floorMod(entry + step, menu.entries().size());
        } else {
            option = Math.floorMod(option + step, chosen().options().size());
        }
    }

    private MenuEntries.Entry chosen() {
        return menu.entries().get(entry);
    }

    private Screen.Image paint(Screen.Size size) {
        ScreenBuilder page = new ScreenBuilder(size, theme);
        if (theme.unicode() && size.height() >= 24 && size.width() >= 50) {
            page.add(masthead(size.width()));
        } else {
            page.header("Parlour", TASK);
        }
        List<String> said = message.isEmpty() ? List.of() : Canvas.wrap(message, Math.max(1, size.width() - 2));
        said = said.subList(0, Math.min(said.size(), size.height() / 2));
        int height = Math.max(0, size.height() - page.height() - said.size() - 2);
        int left = Math.min(30, size.width() / 3);
        leftWidth = left;
        mouse.begin(this, page.height());
        int right = size.width() - left;
        Canvas body = new Canvas(size.width(), height, theme);
        entries(body.region(0, 0, left, height).frame("Parlour"));
        details(body.region(left, 0, right, height).frame(chosen().label()));
        page.add(body.lines());
        said.forEach(text -> page.line(text, Tone.WARNING));
        page.prompt(">", line);
        List<Row> keys = new ArrayList<>(List.of(new Row("Up/Down", "move"), new Row("Enter", "choose")));
        if (!chosen().options().isEmpty()) {
            keys.add(
                    option >= 0
                            ? new Row("Left", "back")
                            : new Row("Right", chosen().heading().toLowerCase(Locale.ROOT)));
        }
        keys.addAll(List.of(new Row("q", "quit"), new Row("?", "help")));
        page.keys(keys);
        return page.build();
    }

    private List<AttributedString> masthead(int width) {
        Canvas canvas = new Canvas(width, MASTHEAD.size(), theme);
        for (int y = 0; y < MASTHEAD.size(); y++) {
            canvas.put(2, y, MASTHEAD.get(y), Tone.ACCENT);
        }
        canvas.put(width - TASK.length() - 2, 1, TASK, Tone.DIM);
        return canvas.lines();
    }

    private void entries(Canvas pane) {
        List<MenuEntries.Entry> entries = menu.entries();
        int step = entries.size() * 2 < pane.height() ? 2 : 1;
        entryStep = step;
        entryView.moveTo(entry);
        entryView.fit(entries.size(), (pane.height() - 1) / step);
        int first = entryView.first();
        for (int i = first; i < entries.size(); i++) {
            String label = entries.get(i).key() + "  " + entries.get(i).label();
            painter.row(pane, 1 + (i - first) * step, label, "", i == entry, option < 0);
        }
    }

    private void details(Canvas pane) {
        int y = painter.paragraph(pane, 1, chosen().blurb(), Tone.PLAIN);
        List<MenuEntries.Option> options = chosen().options();
        if (options.isEmpty()) {
            return;
        }
        int at = Math.max(0, option);
        String blurb = options.get(at).blurb();
        int blurbRows =
                Math.max(3, Canvas.wrap(blurb, Math.max(1, pane.width() - 2)).size());
        int rows = Math.max(1, Math.min(options.size(), pane.height() - y - LIST_TOP - 1 - blurbRows));
        String place = rows < options.size() ? " (" + (at + 1) + " of " + options.size() + ")" : "";
        pane.put(1, y + 1, chosen().heading() + place, theme.style(Tone.ACCENT).bold());
        optionTop = y + LIST_TOP;
        optionView.moveTo(at);
        optionView.fit(options.size(), rows);
        int first = optionView.first();
        for (int i = 0; i < rows; i++) {
            MenuEntries.Option shown = options.get(first + i);
            painter.row(pane, y + LIST_TOP + i, shown.label(), shown.note(), first + i == at, option >= 0);
        }
        painter.paragraph(pane, y + LIST_TOP + rows + 1, blurb, option < 0 ? Tone.DIM : Tone.PLAIN);
    }
}
