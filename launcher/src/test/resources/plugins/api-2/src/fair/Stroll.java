package fair;

import dev.parlour.core.*;
import dev.parlour.core.view.*;
import java.util.*;
import java.util.stream.Stream;

/** A walk from the west edge of a field to its east edge. A world is a title, and then the rows and columns. */
public final class Stroll implements Game<Stroll.Walk>, FallbackRewriter<Stroll.Walk>, FileChecker, TitleReader, PackReader {
    @Override
    public GameInfo info() {
        return GameInfo.of("stroll", "Stroll", "Walk east.").withExtensions("walk");
    }

    @Override
    public Walk start(String worldText, long seed) throws InvalidWorldException {
        String size = worldText.strip().replaceFirst(".*\n", "");
        if (!size.matches("[2-9] [2-9]")) {
            throw new InvalidWorldException(2, "Give the rows and the columns.");
        }
        return new Walk(size.charAt(0) - '0', size.charAt(2) - '0');
    }

    @Override
    public String fallback(Walk walk, String line) {
        return line.equals("onward") ? "step" : line;
    }

    @Override
    public void checkFile(String fileName, long bytes) throws InvalidWorldException {
        if (fileName.endsWith(".gpx")) {
            throw new InvalidWorldException("Export the track as a .walk file.");
        }
    }

    @Override
    public Optional<String> title(String head) {
        return head.lines().findFirst();
    }

    @Override
    public List<World> worlds(WorldInfo pack, String text) {
        List<World> levels = new ArrayList<>();
        for (String level : text.split("\n\n")) {
            levels.add(World.of(pack.level(levels.size() + 1, title(level).orElse(""), "A walk."), level));
        }
        return levels;
    }

    public static final class Walk implements HasEnding {
        private static final Model WALKER = Model.of("walker", "@", Tone.ACCENT, Part.of(Part.Shape.CONE, 0xD1495B));
        final int rows;
        final int columns;
        int at;
        int steps;

        Walk(int rows, int columns) {
            this.rows = rows;
            this.columns = columns;
        }

        @Override
        public Status status() {
            return at == columns - 1 ? Status.WON : Status.PLAYING;
        }

        @Override
        public Ending ending() {
            return Ending.of("You are there.")
                    .withScore(Score.lowerIsBetter("Steps", steps))
                    .withContinuation(Choice.of("Walk it again", "again"));
        }

        @Override
        public List<Choice> choices() {
            return List.of(Choice.of("Go east", "step").onPad(PadKey.of(0, 1, "E", "onward")));
        }

        Board board() {
            return Board.of(rows, columns, this::cell)
                    .chequered(0xE8D3A8, 0x2F4A3C)
                    .withRowLabels(List.of("123456789".substring(0, rows).split("")))
                    .withColumnLabels(List.of("abcdefghi".substring(0, columns).split("")))
                    .withoutLegend()
                    .droppingFromTop();
        }

        private Cell cell(int row, int column) {
            Cell grass = Cell.of(".", "grass").withColor(0x4FA35A).withCaption("");
            if (row > 0 || column != at) {
                return row > 0 && column == 0 ? Cell.absent() : grass;
            }
            Cell walker = Cell.of("\u263a", "you")
                    .withAscii("@")
                    .withColor(0xD1495B, Cell.Shape.DISC)
                    .withId("you")
                    .withReach(1)
                    .selected()
                    .over(grass);
            return status() == Status.PLAYING ? walker.withMoveTo(0, at + 1, "step") : walker;
        }

        Scene scene() {
            Tool look = Tool.of("Look", Tool.Gesture.CLICK, "where").aimedAtThings().withCaption(covered -> "free");
            return Scene.of(columns, rows, (region, grain) -> Stream.of(Instance.of(1, WALKER).at(at + 0.5, 0.5, 0)))
                    .withTools(List.of(look))
                    .withLegend("People", List.of(WALKER));
        }

        Text advice() {
            return Text.of("The path leads east.").withActions(List.of(Action.of("Follow it.", "step")));
        }

        Fact count() {
            return Fact.of("Steps", steps).withActions(List.of(Action.of("+", "step")));
        }

        @Override
        public View view() {
            return View.of(board(), scene(), advice(), Facts.of(count()));
        }
    }

    public static final class Step extends AbstractCommand<Walk> {
        public Step() {
            super(Walk.class, Usage.of("step", "Take a step"));
        }

        @Override
        public Reply run(Walk walk, Input input) {
            walk.at++;
            walk.steps++;
            return Reply.changed();
        }
    }

    public static final class Again extends AbstractCommand<Walk> {
        public Again() {
            super(Walk.class, Usage.of("again", "Go back to the start"));
        }

        @Override
        public Reply run(Walk walk, Input input) {
            walk.at = 0;
            return Reply.changed();
        }
    }

    public static final class Where extends AbstractCommand<Walk> {
        public Where() {
            super(Walk.class, Usage.of("where", "Show where you are").withKey("f2", "where").readOnly());
        }

        @Override
        public Reply run(Walk walk, Input input) {
            return Reply.told("In column " + walk.at + ".").pointingAt(walk.at, 0.5, 0);
        }
    }

    public static final class Lane extends ResourceWorld {
        public Lane() {
            super(WorldInfo.of("stroll", "lane", "The Lane", "A first walk.").forNewcomers(), "lane.walk");
        }
    }

    public static final class Field implements Configurable {
        @Override
        public WorldInfo info() {
            return WorldInfo.of("stroll", "field", "The Field", "Any size.");
        }

        @Override
        public List<Option> options() {
            return List.of(Option.size("size", "Size", 2, 9, 2, 4));
        }

        @Override
        public String text(long seed, Options chosen) {
            return "The Field\n" + chosen.rows("size") + " " + chosen.columns("size");
        }
    }

    public static final class Walks implements WorldPack {
        @Override
        public WorldInfo info() {
            return WorldInfo.of("stroll", "walks", "Walks", "Two walks.");
        }

        @Override
        public List<World> worlds() {
            return new Stroll().worlds(info(), "Short\n2 2\n\nLong\n2 5\n");
        }
    }
}
