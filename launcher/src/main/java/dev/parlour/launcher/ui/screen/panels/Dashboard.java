package dev.parlour.launcher.ui.screen.panels;

import dev.parlour.core.view.Panel;
import dev.parlour.core.view.Tone;
import dev.parlour.core.view.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Lays out the panels of one play: the first board, scene or map large, and the others beside it. It keeps the cameras,
 * the cursors and the tool in hand from one view to the next.
 */
public final class Dashboard {
    private static final int NARROWEST_SIDE = 26;
    private static final int WIDEST_SIDE = 42;
    private static final int LEAST_WIDTH_FOR_SIDE = 56;
    private static final int LEAST_WIDTH_FOR_TWO_SIDES = 130;
    private static final int LEAST_STAGE_HEIGHT = 5;
    private static final int LEGEND_ROWS = 4;

    private final Theme theme;
    private final boolean arrowsFree;
    private final Cameras cameras = new Cameras();
    private final Sidebar sidebar = new Sidebar();
    private int width;
    private int height;
    private int stageWidth;
    private int stageHeight;

    /** Makes the dashboard of a game that declares no keys. */
    public Dashboard(Theme theme) {
        this(theme, key -> false);
    }

    /** Makes the dashboard of a game that keeps some keys, by name, for itself. Hints and cursors allow for them. */
    public Dashboard(Theme theme, Predicate<String> declared) {
        this.theme = theme;
        this.arrowsFree = Stream.of(Arrow.values()).noneMatch(arrow -> declared.test(arrow.key));
    }

    private static Optional<Panel> largest(View view) {
        return view.panels().stream().filter(Cameras::isStage).findFirst();
    }

    private static List<Panel> others(View view) {
        List<Panel> others = new ArrayList<>(view.panels());
        largest(view).ifPresent(others::remove);
        return others;
    }

    private Optional<Stage> stage(View view) {
        return largest(view).flatMap(panel -> cameras.stage(panel, arrowsFree));
    }

    private static int sideWidth(int width) {
        return (int) Axis.clamp(width * 3L / 10, NARROWEST_SIDE, WIDEST_SIDE);
    }

    /** Returns the rows that a view could fill at this width. A scene or a large board takes all that it is given. */
    public int preferredHeight(View view, int width) {
        List<Panel> others = others(view);
        Optional<Stage> stage = stage(view);
        if (stage.isEmpty()) {
            return others.isEmpty() ? 0 : Sidebar.height(others, List.of(), width, true);
        }
        int framed = Math.min(stage.get().preferredHeight(), Short.MAX_VALUE) + 2;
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
        stageWidth = 0;
        stageHeight = 0;
        List<Panel> others = others(view);
        Optional<Stage> stage = stage(view);
        if (width < 5 || height < 3 || view.panels().isEmpty()) {
            sidebar.hide();
        } else if (stage.isPresent()) {
            drawWithStage(stage.get(), largest(view).orElseThrow().title(), others, canvas);
        } else {
            boolean tooTall = Sidebar.height(others, List.of(), width, false) > height;
            sidebar.draw(others, List.of(), canvas, tooTall && width >= LEAST_WIDTH_FOR_SIDE ? 2 : 1);
        }
    }

    private void drawWithStage(Stage stage, String title, List<Panel> others, Canvas canvas) {
        int abreast = 1;
        stageWidth = width;
        stageHeight = height;
        if (!others.isEmpty() && width >= LEAST_WIDTH_FOR_SIDE) {
            int side = sideWidth(width);
            if (width >= LEAST_WIDTH_FOR_TWO_SIDES && Sidebar.height(others, List.of(), side, false) > height) {
                abreast = 2;
                side = side * 3 / 4;
            }
            stageWidth -= abreast * side;
        } else if (!others.isEmpty() && height >= LEAST_STAGE_HEIGHT + 3) {
            stageHeight -= Math.min(Sidebar.height(others, List.of(), width, false), Math.max(3, height * 2 / 5));
        }
        Canvas frame = canvas.region(0, 0, stageWidth, stageHeight);
        frame.frame(title);
        Caption caption = stage.draw(frame.region(1, 1, stageWidth - 2, stageHeight - 2));
        boolean legendDrawn = false;
        if (stageWidth < width) {
            Canvas side = canvas.region(stageWidth, 0, width - stageWidth, height);
            legendDrawn = sidebar.draw(others, caption.legend(), side, abreast);
        } else if (stageHeight < height) {
            sidebar.draw(others, List.of(), canvas.region(0, stageHeight, width, height - stageHeight), 1);
        } else {
            sidebar.hide();
        }
        drawEdges(stage, caption, legendDrawn ? List.of() : caption.legend(), frame);
    }

    /** Marks the sides that have more beyond them, and writes over the frame's top and bottom. */
    private void drawEdges(Stage stage, Caption caption, List<Caption.Sign> legend, Canvas frame) {
        for (Arrow arrow : caption.beyond()) {
            int x = arrow.across < 0 ? 0 : stageWidth - (arrow.across > 0 ? 1 : 2);
            frame.put(x, (stageHeight - 1) * (arrow.down + 1) / 2, theme.mark(arrow.mark), Tone.ACCENT);
        }
        stage.drawHeading(frame.region(0, 0, stageWidth - 2, 1));
        Canvas bottom = frame.region(2, stageHeight - 1, stageWidth - 4, 1);
        int x = caption.status().isEmpty()
                ? 0
                : bottom.put(0, 0, " " + bottom.fit(caption.status(), bottom.width() - 2) + " ", Tone.PLAIN);
        for (Caption.Sign sign : legend) {
            if (x + sign.width() + 2 <= bottom.width()) {
                x = bottom.put(sign.draw(bottom, bottom.put(x, 0, " ", Tone.PLAIN), 0), 0, " ", Tone.PLAIN);
            }
        }
    }

    /** Offers a key by its name, such as {@code "shift-up"}. While the side panels have pages, the page keys turn them. */
    public Response key(View view, String key) {
        if (sidebar.hasPages() && (key.equals("pagedown") || key.equals("pageup"))) {
            sidebar.turn(key.equals("pagedown") ? 1 : -1);
            return Response.HANDLED;
        }
        return stage(view)
                .filter(stage -> stageWidth > 0)
                .map(stage -> stage.key(key))
                .orElse(Response.IGNORED);
    }

    /** Offers a click, counted from the corner of the canvas that was last drawn on. */
    public Response click(View view, int x, int y, boolean second) {
        if (x < 0 || y < 0 || x >= width || y >= height) {
            return Response.IGNORED;
        }
        if (x < stageWidth && y < stageHeight) {
            return stage(view).map(stage -> stage.click(x - 1, y - 1, second)).orElse(Response.IGNORED);
        }
        return sidebar.hasPages() ? key(view, second ? "pageup" : "pagedown") : Response.IGNORED;
    }

    /** Returns one short line of the keys that it takes now, which is empty if there are none. */
    public String hints(View view) {
        return String.join(
                theme.either(" · ", "  "), stage(view).map(Stage::hints).orElse(List.of()));
    }
}
