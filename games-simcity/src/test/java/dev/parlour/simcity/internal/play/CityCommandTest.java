package dev.parlour.simcity.internal.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.parlour.core.Command;
import dev.parlour.core.Reply;
import dev.parlour.core.testing.GameKit;
import dev.parlour.simcity.City;
import dev.parlour.simcity.internal.TestPlays;
import java.util.ServiceLoader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CityCommandTest {
    private final City city = mock(City.class);

    @Test
    void aRefusalBecomesAReply() {
        when(city.space()).thenThrow(new RefusedException("Not today."));

        assertThat(TestPlays.type(city, "info 1")).isEqualTo(Reply.refused("Not today."));
    }

    @Test
    void anIllegalArgumentReachesTheHostAsABug() {
        IllegalArgumentException bug = new IllegalArgumentException("fromKey > toKey");
        when(city.space()).thenThrow(bug);

        assertThatThrownBy(() -> TestPlays.type(city, "info 1")).isSameAs(bug);
    }

    @ParameterizedTest
    @CsvSource({
        "empty, add move steer turn remove info list",
        "valley, road avenue oneway twoway home shop factory park airport bulldoze tax tick why advice overlay contract continue info list"
    })
    void aPlayIsOfferedOnlyTheCommandsThatWorkInIt(String world, String names) {
        City play = GameKit.find("simcity").play(world, 1).state(City.class);

        assertThat(ServiceLoader.load(Command.class))
                .filteredOn(command -> command.stateType().isInstance(play))
                .map(command -> command.usage().name())
                .containsExactly(names.split(" ", -1));
    }
}
