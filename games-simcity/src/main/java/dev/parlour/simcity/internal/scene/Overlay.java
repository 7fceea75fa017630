package dev.parlour.simcity.internal.scene;

import static dev.parlour.core.view.Part.Shape.RECTANGLE;

import dev.parlour.core.view.Model;
import dev.parlour.core.view.Part;
import dev.parlour.core.view.Tone;
import dev.parlour.simcity.internal.town.Town;
import dev.parlour.simcity.internal.traffic.Congestion;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** A measurement that is drawn over the lots, in four grades that each have a digit as well as a colour. */
public enum Overlay {
    OFF,
    TRAFFIC,
    POLLUTION,
    VALUE;

    private static final int[] GOOD_TO_BAD = {0x2FA85A, 0xF2D43A, 0xF08A24, 0xD12B2B};
    private static final List<Tone> TONES = List.of(Tone.GOOD, Tone.PLAIN, Tone.WARNING, Tone.BAD);
    private static final List<Model> ROADS = graded("clear road", "busy road", "slow road", "jam");
    private static final List<Model> AIR = graded("haze", "smoke", "dirty air", "choking air");
    private static final List<Model> LAND = graded("prime land", "good land", "fair land", "poor land");

    /** Returns the tile for a lot; none where there is nothing to show. */
    Optional<Model> tile(Town town, int lot) {
        Congestion congestion = town.traffic.congestion;
        return switch (this) {
            case OFF -> Optional.empty();
            case TRAFFIC ->
                town.land.isRoad(lot)
                        ? Optional.of(ROADS.get(
                                Math.max(congestion.busy(lot) < 40 ? 0 : 1, grade(congestion.jam(lot), 16, 48, 112))))
                        : Optional.empty();
            case POLLUTION -> {
                int pollution = town.environment().pollution(lot);
                yield pollution < 3 ? Optional.empty() : Optional.of(AIR.get(grade(pollution, 12, 25, 60)));
            }
            case VALUE -> Optional.of(LAND.get(3 - grade(town.environment().value(lot), 40, 60, 80)));
        };
    }

    /** Returns the title of its legend, which is empty while it is off. */
    String title() {
        return switch (this) {
            case OFF -> "";
            case TRAFFIC -> "Traffic";
            case POLLUTION -> "Pollution";
            case VALUE -> "Land value";
        };
    }

    /** Returns its tiles, from good to bad. */
    List<Model> grades() {
        return switch (this) {
            case OFF -> List.of();
            case TRAFFIC -> ROADS;
            case POLLUTION -> AIR;
            case VALUE -> LAND;
        };
    }

    static boolean isQueue(Model tile) {
        return ROADS.indexOf(tile) >= 2;
    }

    public Overlay next() {
        List<Overlay> all = List.of(values());
        return all.get((all.indexOf(this) + 1) % all.size());
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    private static int grade(int amount, int second, int third, int fourth) {
        return amount >= fourth ? 3 : amount >= third ? 2 : amount >= second ? 1 : 0;
    }

    private static List<Model> graded(String... names) {
        return IntStream.range(0, names.length)
                .mapToObj(grade -> Model.of(
                        names[grade],
                        Integer.toString(grade + 1),
                        TONES.get(grade),
                        Part.of(RECTANGLE, GOOD_TO_BAD[grade]).at(0.06, 0.06, 0).sized(0.88, 0.88, 0)))
                .toList();
    }
}
