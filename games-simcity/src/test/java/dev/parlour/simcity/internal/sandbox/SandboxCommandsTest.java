package dev.parlour.simcity.internal.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.Reply;
import dev.parlour.simcity.City;
import dev.parlour.simcity.internal.TestPlays;
import dev.parlour.simcity.space.GameSpace;
import dev.parlour.simcity.space.SolidSize;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SandboxCommandsTest {
    private final GameSpace space = new GameSpace(new SolidSize(1000, 1000, 500));
    private final City city = new SandboxPlay(space);

    @BeforeEach
    void buildARoadACarAndAPlane() {
        Stream.of("add road 0 0 100 10", "add car 0 0", "add plane 0 0 50").forEach(line -> TestPlays.type(city, line));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            add road 0 10 5 2.5 7      | Added road 4 at 0, 10; size 5 × 2.5 m = 12.5 m²; cost 7.
            ADD Building 0, 20 2 3 4   | Added building 4 at 0, 20, 0; size 2 × 3 × 4 m = 24 m³; cost 48.
            add tree .5 20 1 1 1e1     | Added tree 4 at 0.5, 20, 0; size 1 × 1 × 10 m = 10 m³; cost 50.
            add truck 5 5              | Added truck 4 at 5, 5; size 8 × 2.5 m = 20 m²; cost 500.
            add car 5 5 2 4 0          | Added car 4 at 5, 5; size 2 × 4 m = 8 m²; cost 0.
            add plane 1 2 3 4 5 6 7    | Added plane 4 at 1, 2, 3; size 4 × 5 × 6 m = 120 m³; cost 7.
            move 2 96 8                | Moved car 2 from 0, 0 to 96, 8.
            move 3 40 40               | Moved plane 3 from 0, 0, 50 to 40, 40, 50.
            move 3 0 0 0               | Moved plane 3 from 0, 0, 50 to 0, 0, 0.
            remove 2                   | Removed car 2.
            """)
    void aChangeSaysWhatHappened(String line, String message) {
        assertThat(TestPlays.type(city, line))
                .extracting(Reply::kind, Reply::messages)
                .containsExactly(Reply.Kind.CHANGED, List.of(message));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            add                        | add plane X Y Z
            add raod 0 0 1 1           | Did you mean "road"?
            add road 0 20 5            | DEPTH is missing. Type: add road X Y WIDTH DEPTH [COST]
            add road 0 20 5 5 5 5      | one word too many
            add road 0 20 1,5 5        | WIDTH must be a number such as 12 or 2.5, not "1,5"
            add road 0 20 5d 5         | WIDTH must be a number
            add road 0 20 -5 5         | The width cannot be -5.
            add road 0 20 NaN 5        | The width cannot be NaN.
            add road 1e999 20 5 5      | The x cannot be Infinity.
            add road 0 20 5 5 1.5      | COST must be a whole number
            add road 0 20 5 5 1e30     | Give a whole number from 0
            add tree 5 5 1 1 1         | would overlap road 1
            move 2 NaN 5               | The x cannot be NaN.
            move 3 0 0 2e6             | The z cannot be 2000000.
            move 1 5 5                 | road 1 is fixed
            move 2 5 5 5               | Only planes leave the ground
            move 2 40 10               | No road at 40, 10.
            remove 1                   | is under car 2
            info 4294967297            | There is no item 4294967297.
            info                       | ID is missing
            move                       | Which vehicle? Add a car
            move car 5 42              | ID must be a whole number
            """)
    void aRefusalNamesItsCauseAndChangesNothing(String line, String cause) throws IOException {
        String before = TestPlays.snapshot(city);
        Reply reply = TestPlays.type(city, line);

        assertThat(reply.kind()).isEqualTo(Reply.Kind.REFUSED);
        assertThat(reply.messages().get(0)).contains(cause);
        assertThat(TestPlays.snapshot(city)).isEqualTo(before);
    }
}
