package dev.parlour.simcity.space;

import static dev.parlour.simcity.space.Items.assertRefused;
import static dev.parlour.simcity.space.Items.car;
import static dev.parlour.simcity.space.Items.road;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DrivingTest {
    private final GameSpace space = Items.space();
    private final Road street = space.add(road(0, 0, 20, 10));

    @Test
    void aCarStandsWhollyOnRoadWhichMayBeSeveral() {
        assertRefused(space, () -> space.add(car(40, 10)), "No road at 40, 10");
        space.add(road(20, 0, 20, 10));
        space.add(road(0, 10, 20, 10));
        assertRefused(space, () -> space.add(car(18, 9)), "partly off road 1");

        space.add(road(20, 10, 2, 1));
        assertThat(space.add(car(18, 9)).getId()).isEqualTo(5);
    }

    @Test
    void aCarFollowsRoadsThatFirstLeadAwayFromItsGoal() {
        space.add(road(0, 10, 5, 50));
        space.add(road(5, 55, 40, 5));
        space.add(road(40, 0, 5, 55));
        Vehicle car = space.add(car(15, 0));

        car.move(new FlatPosition(40, 0));
        assertThat(car.getPosition()).isEqualTo(new FlatPosition(40, 0));
    }

    @Test
    void neitherAMoveNorASetterCrossesAGapOrACorner() {
        space.add(road(20.000001, 0, 20, 5));
        space.add(road(20, 10, 20, 10));
        Car car = space.add(car(0, 0));

        assertRefused(space, () -> car.move(new FlatPosition(30, 0)), "No road leads from 0, 0 to 30, 0");
        assertRefused(space, () -> car.setPosition(new FlatPosition(30, 12)), "No road leads");
        assertRefused(space, () -> car.setSize(new FlatSize(4, 11)), "partly off");
    }

    @Test
    void aRoadCannotLeaveACarStranded() {
        Car car = space.add(car(10, 0));

        assertRefused(space, () -> space.remove(street), "is under car 2");
        assertRefused(space, () -> street.setSize(new FlatSize(13, 10)), "is under car 2");
        assertRefused(space, () -> street.setPosition(new FlatPosition(0, 1)), "is under car 2");

        street.setSize(new FlatSize(14, 2));
        space.remove(car);
        space.remove(street);
        assertThat(space.items()).isEmpty();
    }

    @Test
    void aRoadThatACarOnlyTouchesCanGo() {
        Road next = space.add(road(20, 0, 20, 10));
        space.add(car(16, 0));

        space.remove(next);
        assertThat(space.count(Kind.ROAD)).isOne();
    }

    @Test
    void manyCarsInOnePlaceAreToldApart() {
        List<Car> cars = Stream.generate(() -> space.add(car(0, 0))).limit(300).toList();
        cars.forEach(car -> car.move(new FlatPosition(10, 0)));
        cars.subList(1, 300).forEach(space::remove);

        assertThat(space.itemsOver(new FlatPosition(0, 0), new FlatSize(20, 10)))
                .containsExactly(street, cars.get(0));
    }
}
