package dev.parlour.launcher.ui.screen;

import static java.util.stream.Collectors.toSet;

import dev.parlour.core.Choice;
import dev.parlour.core.internal.play.Turn;
import dev.parlour.core.view.View;
import dev.parlour.launcher.session.Frame;
import dev.parlour.launcher.session.GameSession;
import dev.parlour.launcher.session.KeyBindings;
import dev.parlour.launcher.ui.screen.panels.Canvas;
import dev.parlour.launcher.ui.screen.panels.PanelLayout;
import dev.parlour.launcher.ui.screen.panels.Theme;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jline.utils.AttributedString;

/** Draws a view's panels, and keeps their cursors and scroll positions. It is used only on the game's thread. */
final class ScreenRenderer implements GameSession.Renderer<ScreenModel> {
    private final Theme theme;
    private final Supplier<Screen.Size> sizes;
    private PanelLayout layout;

    /** The last turn that was more than a redraw. The panel layout makes room for its messages. */
    private Turn newest = Turn.SILENT;

    private Turn opening = Turn.SILENT;
    private List<Choice> openingMenu = List.of();
    private boolean isOpening;

    /** The most rows that the panels of a board or card game have asked for in this play. */
    private int tallest;

    ScreenRenderer(Theme theme, Supplier<Screen.Size> sizes) {
        this.theme = theme;
        this.sizes = sizes;
        this.layout = new PanelLayout(theme);
    }

    PanelLayout layout() {
        return layout;
    }

    @Override
    public ScreenModel render(Frame<View> frame) {
        if (frame.cause() == Frame.Cause.OPENED) {
            Set<String> taken = frame.keys().with(KeyBindings.Action.GAME_LINE).stream()
                    .map(KeyBindings.Binding::key)
                    .collect(toSet());
            layout = new PanelLayout(theme, taken::contains);
            tallest = 0;
            opening = frame.turn();
            openingMenu = frame.menu();
        }
        if (frame.cause() != Frame.Cause.REDRAW) {
            layout.dropSelection();
        }
        if (frame.cause() == Frame.Cause.OPENED || !frame.turn().equals(Turn.SILENT)) {
            newest = frame.turn();
            isOpening = frame.cause() == Frame.Cause.OPENED;
        }
        frame.turn().spot().ifPresent(layout::reveal);
        Screen.Size size = sizes.get();
        View view = frame.view();
        Turn shown = RowBudget.isSteady(view) ? opening : newest;
        List<Choice> menu = RowBudget.isSteady(view) ? openingMenu : frame.menu();
        int most = RowBudget.ofPanels(size, menu, view, frame.keys().replacesTyping(), shown, isOpening);
        int preferred = layout.preferredHeight(view, size.width());
        tallest = RowBudget.isSteady(view) ? Math.max(tallest, preferred) : preferred;
        int height = Math.min(most, tallest);
        List<AttributedString> rows = List.of();
        if (height > 0) {
            Canvas canvas = new Canvas(size.width(), height, theme);
            layout.draw(view, canvas);
            rows = canvas.lines();
        }
        return new ScreenModel(size, rows, layout.hints(view), layout.isHolding());
    }
}
