package dev.parlour.core.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.parlour.core.view.Tool.Gesture;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class SceneTest {
    private final Instance car =
            Instance.of(1, Model.of("car", "c", Tone.ACCENT)).at(15, 15, 0).sized(4, 2, 0);
    private final Instance road = Instance.of(2, Model.of("road", "#", Tone.PLAIN))
            .at(15, 15, 0)
            .sized(30, 10, 0)
            .facing(90);
    private final Scene scene = Scene.of(30, 30, (region, grain) -> Stream.of(car, road));

    @Test
    void fromAboveACarShowsOnItsRoadAndTheEdgeIsBlank() {
        assertThat(scene.fromAbove(Region.of(0, 0, 40, 30), 3, 4).text()).isEqualTo(". # .  \n. c .  \n. # .  \n");
    }

    @Test
    void thePlainFormHasAScaleAndALegend() {
        assertThat(scene.text())
                .startsWith("   0         10        20\n 0 ..........##########..........\n")
                .endsWith("""
                        Legend: c car   . open ground   # road
                        One character is 1 m across (x) and 2 m down (y).
                        """);
    }

    @Test
    void aNumberThatCannotBeDrawnIsRefusedWhereItIsGiven() {
        Part part = Part.of(Part.Shape.BOX, 0);
        Tool tool = Tool.of("Look", Gesture.CLICK, "look");

        Stream.<ThrowingCallable>of(
                        () -> car.at(0, Double.NaN, 0),
                        () -> car.facing(Double.NaN),
                        () -> part.at(0, 0, Double.NEGATIVE_INFINITY),
                        () -> tool.withSnap(Double.POSITIVE_INFINITY))
                .forEach(call ->
                        assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining("finite"));
        Stream.<ThrowingCallable>of(() -> car.sized(1, -1, 1), () -> part.sized(-1, 1, 1), () -> part.repeated(0, -1))
                .forEach(call -> assertThatIllegalArgumentException()
                        .isThrownBy(call)
                        .withMessage("A size cannot be negative: -1.0"));
    }

    @Test
    void aLineKeepsToItsLongerAxisAndCoversWholeLots() {
        Tool tool = Tool.of("Road", Gesture.LINE, "road {x} {y} {width} {depth} to {x2} {y2}")
                .withSnap(10)
                .withFootprint(10, 10);

        assertThat(tool.command(57, 12, 23, 31, OptionalLong.empty())).contains("road 20 10 40 10 to 20 10");
    }

    @Test
    void aToolThatNeedsAnInstanceDoesNothingOnBareGround() {
        Tool tool = Tool.of("Move", Gesture.CARRY, "move {id} {x} {y}");

        assertThat(tool.command(1, 1, 8.5, 9, OptionalLong.of(4))).contains("move 4 8 9");
        assertThat(tool.command(1, 1, 8.5, 9, OptionalLong.empty())).isEmpty();
    }
}
