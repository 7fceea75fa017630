package dev.parlour.simcity.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ItemTest {
    @ParameterizedTest
    @EnumSource(Kind.class)
    void anyKindIsMadeAtRunTime(Kind kind) {
        Item item = kind.create(new FlatPosition(3, 4), kind.usualSize());

        assertThat(item.getKind()).isEqualTo(kind);
        assertThat(item.getClass().getSimpleName()).isEqualToIgnoringCase(kind.name());
        assertThat(item).isInstanceOf(kind.isFlat() ? FlatItem.class : SolidItem.class);
        assertThat(item).isInstanceOf(kind.isVehicle() ? Vehicle.class : FixedItem.class);
        assertThat(item.getSize()).isEqualTo(kind.usualSize());
        assertThat(item.getId()).isZero();
    }

    @Test
    void aFlatKindCannotBeMadeWithAHeight() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Kind.CAR.create(new FlatPosition(0, 0), new SolidSize(4, 2, 1)));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Kind.ROAD.create(new SolidPosition(0, 0, 1), new FlatSize(4, 2)));
    }

    @ParameterizedTest
    @ValueSource(
            doubles = {0, -1, 1e-9, Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, 1e308, 1000001})
    void impossibleSizesAreRefused(double side) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new FlatSize(side, 1))
                .withMessageContaining("width");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new SolidSize(1, 1, side))
                .withMessageContaining("height");
    }

    @Test
    void lengthsAreKeptToTheMicrometre() {
        assertThat(new FlatPosition(0.1 + 0.2, -0.0)).isEqualTo(new FlatPosition(0.3, 0));
        assertThat(new FlatSize(0.1, 0.2)).hasToString("0.1 × 0.2 m = 0.02 m²");
        assertThat(new FlatSize(8, 2.5).area()).isEqualTo(20);
        assertThat(new SolidSize(2, 3, 4).volume()).isEqualTo(24);
    }

    @Test
    void anItemOutsideASpaceChangesFreely() {
        Plane plane = Items.plane(0, 0, 7);
        plane.move(new FlatPosition(-5, 2000));
        plane.setSize(new SolidSize(1, 2, 3));
        plane.setCost(9);

        assertThat(plane).hasToString("plane at -5, 2000, 7; size 1 × 2 × 3 m = 6 m³; cost 9");
        assertThatIllegalArgumentException().isThrownBy(() -> plane.setCost(-1));
    }

    @Test
    void theLargestBuildingStillHasACost() {
        assertThat(Items.building(0, 0, 1e6, 1e6).getCost()).isEqualTo(Item.MAX_COST);
    }
}
