package dev.parlour.city;

import static dev.parlour.city.Cities.SMALL;
import static dev.parlour.city.Cities.play;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoInteractions;

import dev.parlour.core.Command;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.State;
import java.util.ServiceLoader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CityCommandsTest {
    private final CityState mock = mock(CityState.class);

    private static Command<?> command(String name) {
        for (Command<?> command : ServiceLoader.load(Command.class)) {
            if (command.usage().names().contains(name)) {
                return command;
            }
        }
        throw new AssertionError("No command is called " + name);
    }

    private static Reply type(CityState state, String line) {
        Input input = Input.of(line);
        return run(command(input.name()), state, input);
    }

    private static <S extends State> Reply run(Command<S> command, CityState state, Input input) {
        return command.run(command.stateType().cast(state), input);
    }

    @ParameterizedTest
    @CsvSource({"up, w", "down, s", "left, a", "right, d"})
    void aDirectionHasAWordALetterAndTwoKeys(String word, char letter) {
        assertThat(type(mock, word)).isEqualTo(Reply.changed());
        verify(mock).move(letter);
        assertThat(command(String.valueOf(letter)).usage().keys())
                .containsEntry(word, word)
                .containsEntry(String.valueOf(letter), word);
    }

    @ParameterizedTest
    @ValueSource(strings = {"up 3", "undo 2", "row", "row x", "column 1 2", "row 99999999999"})
    void wrongArgumentsAreQuotedBackAndTouchNothing(String line) {
        Reply reply = type(mock, line);
        assertThat(reply.kind()).isEqualTo(Reply.Kind.REFUSED);
        assertThat(reply.messages().get(0)).startsWith('"' + line + '"');
        verifyNoInteractions(mock);
    }

    @Test
    void undoWithNothingRememberedLeavesTheStateAlone() {
        assertThat(type(mock, "undo")).isEqualTo(Reply.refused("There is no move to undo yet."));
        verify(mock, never()).undo();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''          | w        | REFUSED | This move takes Suzie out of the grid.
            ''          | D        | CHANGED | Cheese! That makes 1 of 2.
            ''          | down     | CHANGED | Snap! That box hid a trap.
            d           | u        | CHANGED | Acqueline takes Suzie back one move, and the cheese returns to its box.
            dd          | undo     | CHANGED | Acqueline takes Suzie back one move.
            dadadauuuuu | undo     | REFUSED | Acqueline remembers only five moves, and has taken them all back.
            d           | row 0    | TOLD    | . s . .
            ''          | column 0 | TOLD    | s b .
            ''          | row -1   | REFUSED | BigCity grid does not have a row index of -1
            ''          | column 4 | REFUSED | BigCity grid does not have a column index of 4
            """)
    void tellsThePlayerWhatHappened(String keys, String line, Reply.Kind kind, String message) throws Exception {
        Reply reply = type(play(SMALL, keys), line);
        assertThat(reply.kind()).isEqualTo(kind);
        assertThat(reply.messages()).containsExactly(message);
    }
}
