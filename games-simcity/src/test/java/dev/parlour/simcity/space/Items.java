package dev.parlour.simcity.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

/** Short ways to make items. */
final class Items {
    private Items() {}

    static GameSpace space() {
        return new GameSpace(new SolidSize(1000, 1000, 500));
    }

    static Road road(double x, double y, double width, double depth) {
        return new Road(new FlatPosition(x, y), new FlatSize(width, depth));
    }

    static Building building(double x, double y, double side, double height) {
        return new Building(new SolidPosition(x, y, 0), new SolidSize(side, side, height));
    }

    static Car car(double x, double y) {
        return new Car(new FlatPosition(x, y), new FlatSize(4, 2));
    }

    static Plane plane(double x, double y, double z) {
        return new Plane(new SolidPosition(x, y, z), new SolidSize(10, 10, 5));
    }

    /** Asserts that a change is refused in these words, and leaves every item as it was and where it can be found. */
    static void assertRefused(GameSpace space, Runnable change, String words) {
        String before = space.items() + " " + space.nextId() + " " + space.totalCost();
        assertThatThrownBy(change::run).isInstanceOf(PlacementException.class).hasMessageContaining(words);
        assertThat(space.items() + " " + space.nextId() + " " + space.totalCost())
                .isEqualTo(before);
        assertThat(space.itemsOver(new FlatPosition(0, 0), new FlatSize(1000, 1000)))
                .containsExactlyElementsOf(space.items().values());
    }
}
