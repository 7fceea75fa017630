package dev.parlour.simcity.space;

import static dev.parlour.simcity.space.Items.assertRefused;
import static dev.parlour.simcity.space.Items.building;
import static dev.parlour.simcity.space.Items.plane;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FlyingTest {
    private final GameSpace space = Items.space();
    private final Building tower = space.add(building(100, 100, 20, 50));

    @ParameterizedTest
    @CsvSource({
        "0, 105, 10,   0, 105, 495",
        "0, 105, 50,   200, 105, 50",
        "0, 90, 10,    200, 90, 10",
        "0, 180, 10,   180, 0, 10",
        "0, 105, 0,    180, 105, 100",
        "105, 105, 90, 105, 105, 50"
    })
    void aPlaneFliesUpOverAndJustPastATower(double x, double y, double z, double toX, double toY, double toZ) {
        Plane plane = space.add(plane(x, y, z));

        plane.move(new SolidPosition(toX, toY, toZ));
        assertThat(plane.getPosition()).isEqualTo(new SolidPosition(toX, toY, toZ));
        plane.move(new SolidPosition(x, y, z));
        assertThat(plane.getPosition()).isEqualTo(new SolidPosition(x, y, z));
    }

    @ParameterizedTest
    @CsvSource({
        "0, 105, 10,        900, 105, 10",
        "900, 105, 10,      0, 105, 10",
        "0, 180.000001, 10, 180, 0, 10",
        "0, 105, 0,         180, 105, 99.999999",
        "105, 900, 49,      105, 0, 49"
    })
    void theWholePathIsChecked(double x, double y, double z, double toX, double toY, double toZ) {
        Plane plane = space.add(plane(x, y, z));

        assertRefused(space, () -> plane.move(new SolidPosition(toX, toY, toZ)), "would fly through building 1");
        assertRefused(space, () -> plane.setPosition(new SolidPosition(toX, toY, toZ)), "building 1");
    }

    @Test
    void aPlaneStaysInsideTheSpace() {
        Plane plane = space.add(plane(0, 0, 10));

        assertRefused(space, () -> plane.move(new SolidPosition(0, 0, 496)), "outside");
        assertRefused(space, () -> plane.move(new SolidPosition(0, 0, -1)), "outside");
    }

    @Test
    void nothingIsBuiltThroughAPlane() {
        Plane plane = space.add(plane(105, 105, 60));
        space.add(plane(0, 0, 0));

        assertRefused(space, () -> tower.setSize(new SolidSize(20, 20, 61)), "plane 2");
        assertRefused(
                space, () -> space.add(Kind.TREE.create(new FlatPosition(2, 2), Kind.TREE.usualSize())), "plane 3");
        assertRefused(space, () -> plane.move(new SolidPosition(105, 105, 49)), "would hit building 1");
        assertThat(space.fits(Items.road(0, 0, 50, 10))).isTrue();
    }
}
