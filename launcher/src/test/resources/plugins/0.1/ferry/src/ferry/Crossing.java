package ferry;

import dev.parlour.core.Choice;
import dev.parlour.core.Dice;
import dev.parlour.core.State;
import dev.parlour.core.Status;
import dev.parlour.core.view.*;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

final class Crossing implements State {
    static final int HOURS = 7;
    private static final Model BOAT = Model.of("boat", "B", Tone.ACCENT,
            Part.of(Part.Shape.BOX, 0xAA5522).sized(1, 1, 0.3),
            Part.of(Part.Shape.RECTANGLE, 0xDDBB88).at(0, 0, 0.3).sized(0.5, 1, 0).repeated(1, 0),
            Part.of(Part.Shape.ROOF, 0x883322).at(0.2, 0, 0.6).sized(0.6, 1, 0.4));
    private static final Model BUOY = Model.of("buoy", "o", Tone.WARNING,
            Part.of(Part.Shape.DISC, 0xFFFFFF),
            Part.of(Part.Shape.CYLINDER, 0xCC2222).sized(1, 1, 0.4),
            Part.of(Part.Shape.CONE, 0xCC2222).at(0, 0, 0.4).sized(1, 1, 0.4),
            Part.of(Part.Shape.BALL, 0xFFEE66).at(0.4, 0.4, 0.8).sized(0.2, 0.2, 0.2));

    final int width;
    final Dice dice;
    /** What each hour so far has brought in. */
    final List<Long> fares = new ArrayList<>();

    int boat;
    int buoy = 1;
    boolean lit;

    Crossing(int width, Dice dice) {
        this.width = width;
        this.dice = dice;
    }

    long passAnHour() {
        fares.add((long) dice.nextInt(100));
        return fares.get(fares.size() - 1);
    }

    @Override
    public List<String> intro() {
        return List.of("The far bank lies east.");
    }

    @Override
    public Status status() {
        return boat == width - 1 ? Status.WON : fares.size() >= HOURS ? Status.LOST : Status.PLAYING;
    }

    @Override
    public List<Choice> choices() {
        Choice back = Choice.of("Turn back", "sail west");
        return List.of(Choice.of("Sail on", "sail east"), boat > 0 ? back : back.unavailable(), Choice.of("Go home", "quit"));
    }

    @Override
    public View view() {
        String story = switch (status()) {
            case PLAYING -> "The river runs.";
            case WON -> "All ashore.";
            case LOST -> "Night has fallen.";
        };
        Fact hours = Fact.of("Hours", fares.size()).withMeter(fares.size(), HOURS).withTone(Tone.BAD);
        View view = View.of(
                Board.of(1, width, this::cell).withTitle("River").withFocus(0, boat),
                Text.of("Log", story),
                Facts.of("Boat", List.of(hours, Fact.of("Lantern", lit ? "lit" : "dark"))),
                map(),
                scene(),
                Chart.of("Takings", "today", Series.of("Fares", Tone.GOOD, fares)));
        return status() == Status.LOST ? view.withText(() -> story + "\n") : view.withClock("drift", Duration.ofSeconds(2));
    }

    private Cell cell(int row, int column) {
        if (column == boat) {
            return Cell.of("B", "boat").withTone(Tone.ACCENT).withPicture("ferry/boat.svg").withBadge(lit ? "*" : "");
        }
        return Cell.of("~", "water")
                .withTone(Tone.DIM)
                .withClick(column > boat ? "sail east" : "sail west")
                .withSecondClick("buoy " + column);
    }

    private PlaceMap map() {
        return PlaceMap.of(
                "Banks",
                List.of(Place.of("near", "Near bank", 0, 0).current(), Place.of("far", "Far bank", 0, 1).withClick("sail east")),
                List.of(Link.of("near", "east", 0, 1).leadingTo("far").oneWay(), Link.of("far", "up", 0, 0).locked()));
    }

    private Scene scene() {
        List<Instance> afloat = List.of(
                Instance.of(1, BOAT).at(boat * 10 + 5, 1, 0).sized(6, 2, 3).facing(0),
                Instance.of(2, BUOY).at(buoy * 10 + 0.5, 3, 0));
        return Scene.of(width * 10, 4, (region, grain) -> afloat.stream().filter(one -> one.footprint().overlaps(region)))
                .withTitle("Water")
                .withFocus(Region.of(0, 0, 40, 4))
                .withTools(Stream.of(
                                Tool.of("Ask", Tool.Gesture.CLICK, "fares {id}"),
                                Tool.of("Sound", Tool.Gesture.LINE, "fares {x1} {y1} {x2} {y2}"),
                                Tool.of("Survey", Tool.Gesture.AREA, "fares {width} {depth}"),
                                Tool.of("Moor", Tool.Gesture.CARRY, "buoy {x} {y}"))
                        .map(tool -> tool.withSnap(1).withFootprint(2, 1))
                        .toList());
    }
}
