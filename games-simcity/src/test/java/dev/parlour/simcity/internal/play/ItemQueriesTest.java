package dev.parlour.simcity.internal.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.parlour.core.Reply;
import dev.parlour.simcity.City;
import dev.parlour.simcity.internal.TestPlays;
import dev.parlour.simcity.space.Car;
import dev.parlour.simcity.space.FlatPosition;
import dev.parlour.simcity.space.FlatSize;
import dev.parlour.simcity.space.GameSpace;
import dev.parlour.simcity.space.Plane;
import dev.parlour.simcity.space.Road;
import dev.parlour.simcity.space.SolidPosition;
import dev.parlour.simcity.space.SolidSize;
import dev.parlour.simcity.space.Truck;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ItemQueriesTest {
    private final City city = mock(City.class);
    private final GameSpace space = new GameSpace(new SolidSize(1000, 1000, 500));

    @BeforeEach
    void buildARoadACarAndAPlane() {
        when(city.space()).thenReturn(space);
        space.add(new Road(new FlatPosition(0, 0), new FlatSize(100, 10)));
        space.add(new Car(new FlatPosition(0, 0), new FlatSize(4, 2)));
        space.add(new Plane(new SolidPosition(0, 0, 50), new SolidSize(20, 20, 5)));
    }

    @Test
    void listOfOneKindIncludesTheTraffic() {
        Truck passing = new Truck(new FlatPosition(20, 0), new FlatSize(8, 2.5));
        when(city.traffic()).thenReturn(Stream.of(passing, new Car(new FlatPosition(40, 0), new FlatSize(4, 2))));

        assertThat(TestPlays.type(city, "list trucks")).isEqualTo(Reply.told(passing.toString()));
    }

    @Test
    void infoAndListDescribeItems() {
        Reply car = Reply.told("car 2 at 0, 0; size 4 × 2 m = 8 m²; cost 200");

        assertThat(TestPlays.type(city, "info 2")).isEqualTo(car);
        assertThat(TestPlays.type(city, "list cars")).isEqualTo(car);
        assertThat(TestPlays.type(city, "list").messages().get(0)).hasLineCount(3);
    }

    @Test
    void aLongListSaysHowToGoOn() {
        IntStream.range(0, 1000).forEach(x -> space.add(new Road(new FlatPosition(x, 20), new FlatSize(1, 1))));

        assertThat(TestPlays.type(city, "list").messages()).endsWith("For more, type: list 1001");
        assertThat(TestPlays.type(city, "list 1001").messages().get(0))
                .startsWith("road 1001")
                .hasLineCount(3);
    }
}
