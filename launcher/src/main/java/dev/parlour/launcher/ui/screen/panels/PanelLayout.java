package dev.parlour.launcher.ui.screen.panels;

import dev.parlour.core.view.Panel;
import dev.parlour.core.view.Spot;
import dev.parlour.core.view.Tone;
import dev.parlour.core.view.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Lays out a view: the first board, card table, scene or map is large, and the other panels go beside it. Cameras,
 * cursors and the selected tool persist between frames.
 */
public final class PanelLayout {
    private static final int NARROWEST_SIDE = 26;
    private static final int WIDEST_SIDE = 42;
    private static final int LEAST_WIDTH_FOR_SIDE = 56;
    private static final int LEAST_WIDTH_FOR_TWO_SIDES = 130;
    private static final int LEAST_MAIN_HEIGHT = 5;
    private static final int LEGEND_ROWS = 4;

    private final Theme theme;
    private final boolean arrowsFree;
    private final MainPanelFactory mainPanels = new MainPanelFactory();
    private final Sidebar sidebar = new Sidebar();
    private int width;
    private int height;
    private int mainWidth;
    private int mainHeight;

    /** Makes the panel layout of a game that declares no keys. */
    public PanelLayout(Theme theme) {
        this(theme, key -> false);
    }

    /** Makes the panel layout of a game that keeps some keys, by name, for itself. Hints and cursors allow for them. */
    public PanelLayout(Theme theme, Predicate<String> declared) {
        this.theme = theme;
        this.arrowsFree = Stream.of(ArrowKey.values()).noneMatch(arrow -> declared.test(arrow.key));
    }

    private static Optional<Panel> largest(View view) {
        return view.panels().stream().filter(MainPanelFactory::canDraw).findFirst();
    }

    private static List<Panel> others(View view) {
        List<Panel> others = new ArrayList<>(view.panels());
        largest(view).ifPresent(others::remove);
        return others;
    }

    private Optional<MainPanel> mainPanel(View view) {
        return largest(view).flatMap(panel -> mainPanels.create(panel, arrowsFree));
    }

    private static int sideWidth(int width) {
        return (int) ScrollAxis.clamp(width * 3L / 10, NARROWEST_SIDE, WIDEST_SIDE);
    }

    /** Returns the rows that a view could fill at this width. A scene or a large board takes all that it is given. */
    public int preferredHeight(View view, int width) {
        List<Panel> others = others(view);
        Optional<MainPanel> mainPanel = mainPanel(view);
        if (mainPanel.isEmpty()) {
            return others.isEmpty() ? 0 : Sidebar.height(others, List.of(), width, true);
        }
        int framed = Math.min(mainPanel.get().preferredHeight(), Short.MAX_VALUE) + 2;
        if (others.isEmpty()) {
            return framed;
        }
        return width < LEAST_WIDTH_FOR_SIDE
                ? framed + Sidebar.height(others, List.of(), width, false)
                : Math.max(framed, Sidebar.height(others, List.of(), sideWidth(width), true) + LEGEND_ROWS);
    }

    /** Draws a view over the whole of a blank canvas. */
    public void draw(View view, Canvas canvas) {
        width = canvas.width();
        height = canvas.height();
        mainWidth = 0;
        mainHeight = 0;
        List<Panel> others = others(view);
        Optional<MainPanel> mainPanel = mainPanel(view);
        if (width < 5 || height < 3 || view.panels().isEmpty()) {
            sidebar.hide();
        } else if (mainPanel.isPresent()) {
            drawWithMainPanel(mainPanel.get(), largest(view).orElseThrow().title(), others, canvas);
        } else {
            boolean tooTall = Sidebar.height(others, List.of(), width, false) > height;
            sidebar.draw(others, List.of(), canvas, tooTall && width >= LEAST_WIDTH_FOR_SIDE ? 2 : 1);
        }
    }

    private void drawWithMainPanel(MainPanel mainPanel, String title, List<Panel> others, Canvas canvas) {
        int abreast = 1;
        mainWidth = width;
        mainHeight = height;
        if (!others.isEmpty() && width >= LEAST_WIDTH_FOR_SIDE) {
            int side = sideWidth(width);
            if (width >= LEAST_WIDTH_FOR_TWO_SIDES && Sidebar.height(others, List.of(), side, false) > height) {
                abreast = 2;
                side = side * 3 / 4;
            }
            mainWidth -= abreast * side;
        } else if (!others.isEmpty() && height >= LEAST_MAIN_HEIGHT + 3) {
            mainHeight -= Math.min(Sidebar.height(others, List.of(), width, false), Math.max(3, height * 2 / 5));
        }
        Canvas frame = canvas.region(0, 0, mainWidth, mainHeight);
        frame.frame(title);
        PanelCaption caption = mainPanel.draw(frame.region(1, 1, mainWidth - 2, mainHeight - 2));
        boolean legendDrawn = false;
        if (mainWidth < width) {
            Canvas side = canvas.region(mainWidth, 0, width - mainWidth, height);
            legendDrawn = sidebar.draw(others, caption.legend(), side, abreast);
        } else if (mainHeight < height) {
            sidebar.draw(others, List.of(), canvas.region(0, mainHeight, width, height - mainHeight), 1);
        } else {
            sidebar.hide();
        }
        drawEdges(mainPanel, caption, legendDrawn ? List.of() : caption.legend(), frame);
    }

    /** Draws the scroll indicators, the heading, the status and the legend on the frame. */
    private void drawEdges(MainPanel mainPanel, PanelCaption caption, List<PanelCaption.Sign> legend, Canvas frame) {
        for (ArrowKey arrow : caption.beyond()) {
            int x = arrow.across < 0 ? 0 : mainWidth - (arrow.across > 0 ? 1 : 2);
            frame.put(x, (mainHeight - 1) * (arrow.down + 1) / 2, theme.symbol(arrow.symbol), Tone.ACCENT);
        }
        mainPanel.drawHeading(frame.region(0, 0, mainWidth - 2, 1));
        Canvas bottom = frame.region(2, mainHeight - 1, mainWidth - 4, 1);
        int x = caption.status().isEmpty()
                ? 0
                : bottom.put(0, 0, " " + bottom.fit(caption.status(), bottom.width() - 2) + " ", Tone.PLAIN);
        for (PanelCaption.Sign sign : legend) {
            if (x + sign.width() + 2 <= bottom.width()) {
                x = bottom.put(sign.draw(bottom, bottom.put(x, 0, " ", Tone.PLAIN), 0), 0, " ", Tone.PLAIN);
            }
        }
    }

    /** Offers a key by its name, such as {@code "shift-up"}. While the side panels have pages, the page keys turn them. */
    public InputResult key(View view, String key) {
        if (sidebar.hasPages() && (key.equals("pagedown") || key.equals("pageup"))) {
            sidebar.turn(key.equals("pagedown") ? 1 : -1);
            return InputResult.HANDLED;
        }
        return mainPanel(view)
                .filter(mainPanel -> mainWidth > 0)
                .map(mainPanel -> mainPanel.key(key))
                .orElse(InputResult.IGNORED);
    }

    /** Offers a click, counted from the corner of the canvas that was last drawn on. */
    public InputResult click(View view, int x, int y, boolean second) {
        if (x < 0 || y < 0 || x >= width || y >= height) {
            return InputResult.IGNORED;
        }
        if (x < mainWidth && y < mainHeight) {
            return mainPanel(view)
                    .map(mainPanel -> mainPanel.click(x - 1, y - 1, second))
                    .orElse(InputResult.IGNORED);
        }
        Optional<String> line =
                mainWidth < width ? sidebar.commandAt(x - mainWidth, y) : sidebar.commandAt(x, y - mainHeight);
        if (line.isPresent() && !second) {
            return InputResult.send(line.get());
        }
        return sidebar.hasPages() ? key(view, second ? "pageup" : "pagedown") : InputResult.IGNORED;
    }

    /** Offers a move of the mouse with the first button down, counted like a click. */
    public InputResult drag(View view, int x, int y) {
        return mainPanel(view).map(mainPanel -> mainPanel.drag(x - 1, y - 1)).orElse(InputResult.IGNORED);
    }

    /** Offers a move of the mouse with no button down, counted like a click. */
    public InputResult hover(View view, int x, int y) {
        return mainPanel(view).map(mainPanel -> mainPanel.hover(x - 1, y - 1)).orElse(InputResult.IGNORED);
    }

    /** Offers the release of the first button, counted like a click. */
    public InputResult release(View view, int x, int y) {
        return mainPanel(view).map(mainPanel -> mainPanel.release(x - 1, y - 1)).orElse(InputResult.IGNORED);
    }

    /** Puts the scene's cursor on a spot, so that the next drawing has it in sight. */
    public void reveal(Spot spot) {
        mainPanels.sceneCamera().reveal(spot);
    }

    /** Returns whether the player has picked up a piece or a card. */
    public boolean isHolding() {
        return mainPanels.selection().isHolding();
    }

    /** Puts down what the player has picked up, whose moves may no longer be legal. */
    public void dropSelection() {
        mainPanels.selection().drop();
    }

    /** Returns one short line of the keys that it takes now, which is empty if there are none. */
    public String hints(View view) {
        return String.join(
                theme.either(" · ", "  "), mainPanel(view).map(MainPanel::hints).orElse(List.of()));
    }
}
