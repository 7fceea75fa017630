package dev.parlour.largeboard;

import dev.parlour.core.Choice;
import dev.parlour.core.Command;
import dev.parlour.core.Game;
import dev.parlour.core.GameInfo;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.State;
import dev.parlour.core.Status;
import dev.parlour.core.Usage;
import dev.parlour.core.World;
import dev.parlour.core.WorldInfo;
import dev.parlour.core.view.Board;
import dev.parlour.core.view.Cell;
import dev.parlour.core.view.Chart;
import dev.parlour.core.view.Fact;
import dev.parlour.core.view.Facts;
import dev.parlour.core.view.Link;
import dev.parlour.core.view.Place;
import dev.parlour.core.view.PlaceMap;
import dev.parlour.core.view.Series;
import dev.parlour.core.view.Tone;
import dev.parlour.core.view.View;
import dev.parlour.launcher.ui.web.GameJar;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A stranger's game with every flat panel: a huge board, awkward pictures, and only the right arrow as a key. */
public final class LargeBoardGame implements Game<LargeBoardGame.Walk> {
    private static final String SCRIPTED = """
            <svg xmlns="http://www.w3.org/2000/svg" width="8" height="8" viewBox="0 0 8 8" onload="top.ran = true">
              <script>top.ran = true; console.error('A picture ran its script');</script>
              <circle cx="4" cy="4" r="3" fill="teal"/>
            </svg>
            """;

    /** Writes this game's jar into a folder. */
    public static void jar(Path folder) throws IOException {
        GameJar.write(
                folder.resolve("meadow.jar"),
                LargeBoardGame.class,
                Wide.class,
                Act.class,
                Map.of("scripted.svg", SCRIPTED, "torn.svg", "<svg"));
    }

    @Override
    public GameInfo info() {
        return GameInfo.of("meadow", "Meadow", "Four million squares.");
    }

    @Override
    public Walk start(String worldText, long seed) {
        return new Walk();
    }

    /** The only world. */
    public static final class Wide implements World {
        @Override
        public WorldInfo info() {
            return WorldInfo.of("meadow", "wide", "Wide", "Grass.");
        }

        @Override
        public String text(long seed) {
            return "grass\n";
        }
    }

    /** Notes what was asked for, and steps east if that was it. */
    public static final class Act implements Command<Walk> {
        @Override
        public Class<Walk> stateType() {
            return Walk.class;
        }

        @Override
        public Usage usage() {
            return Usage.of("act", "Does something.").withArguments("WHAT").withKey("right", "act east");
        }

        @Override
        public Reply run(Walk walk, Input input) {
            walk.acts++;
            walk.last = input.rest();
            walk.column += input.rest().equals("east") ? 1 : 0;
            return Reply.changed();
        }
    }

    /** A walker who starts in the middle. */
    public static final class Walk implements State {
        private int column = 1000;
        private int acts;
        private String last = "";

        @Override
        public Status status() {
            return Status.PLAYING;
        }

        @Override
        public List<Choice> choices() {
            return List.of();
        }

        @Override
        public View view() {
            return View.of(
                    Board.of(2000, 2000, this::cell).withFocus(1000, column).numbered(),
                    Facts.of(Fact.of("Last", acts + ": " + last).withMeter(acts, 10)),
                    Chart.of(
                            "Weather",
                            "days 1 to 4",
                            Series.of("Sun", Tone.WARNING, List.of(300L, 900L, 700L, 1250L)),
                            Series.of("Frost", Tone.ACCENT, List.of(100L, -350L, 0L, (long) acts))),
                    map());
        }

        private Cell cell(int r, int c) {
            if (r == 1000 && c == column) {
                return Cell.of("@", "walker").withPicture("scripted.svg");
            }
            if (r == 999 && (c == 999 || c == 1000)) {
                return Cell.of("?", "stone").withPicture(c == 999 ? "torn.svg" : "missing.png");
            }
            String square = r + " " + c;
            return Cell.of(",", "grass " + square)
                    .withTone(Tone.DIM)
                    .withClick("act dig " + square)
                    .withSecondClick("act flag " + square)
                    .withReach(r == 1002 ? 2 : 0);
        }

        private static PlaceMap map() {
            return PlaceMap.of(
                    "Farm",
                    List.of(
                            Place.of("gate", "Gate", 0, 0).current(),
                            Place.of("barn", "Barn", 0, 1).withClick("act barn"),
                            Place.of("loft", "The Very Dusty Old Hayloft", 1, 2)),
                    List.of(
                            Link.of("gate", "east", 0, 1).leadingTo("barn").locked(),
                            Link.of("gate", "north", -1, 0),
                            Link.of("gate", "down", 0, 0),
                            Link.of("loft", "slide", 0, 0).leadingTo("gate").oneWay()));
        }
    }
}
