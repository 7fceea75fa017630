package dev.parlour.city.internal.command;

import static dev.parlour.city.TestCities.SMALL;
import static dev.parlour.city.TestCities.play;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.anyChar;
import static org.mockito.Mockito.atLeastOnce;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoInteractions;
import static org.mockito.Mockito.when;
import static org.mockito.Mockito.withSettings;

import dev.parlour.city.CityState;
import dev.parlour.city.TestCities;
import dev.parlour.city.internal.PlayState;
import dev.parlour.city.internal.level.Level;
import dev.parlour.city.internal.level.LevelReader;
import dev.parlour.city.internal.level.Square;
import dev.parlour.city.internal.sniff.SniffState;
import dev.parlour.core.Command;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.State;
import java.util.Optional;
import java.util.ServiceLoader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mockito.ArgumentCaptor;

class CityCommandsTest {
    private final PlayState mock = mock(PlayState.class);

    private static Command<?> command(String name) {
        for (Command<?> command : ServiceLoader.load(Command.class)) {
            if (command.usage().names().contains(name)) {
                return command;
            }
        }
        throw new AssertionError("No command is called " + name);
    }

    private static Reply type(State state, String line) {
        Input input = Input.of(line);
        return run(command(input.name()), state, input);
    }

    private static <S extends State> Reply run(Command<S> command, State state, Input input) {
        return command.run(command.stateType().cast(state), input);
    }

    @ParameterizedTest
    @CsvSource({"up, w", "down, s", "left, a", "right, d"})
    void aDirectionHasAWordALetterAndTwoKeys(String word, char letter) {
        when(mock.suzie()).thenReturn(Square.START);
        assertThat(type(mock, word)).isEqualTo(Reply.changed());
        verify(mock).move(letter);
        assertThat(command(String.valueOf(letter)).usage().keys())
                .containsEntry(word, word)
                .containsEntry(String.valueOf(letter), word);
    }

    @ParameterizedTest
    @ValueSource(strings = {"up 3", "undo 2", "row", "row x", "column 1 2", "row 99999999999"})
    void wrongArgumentsAreQuotedBackAndTouchNothing(String line) {
        CityState untouched = mock(CityState.class, withSettings().extraInterfaces(PlayState.class));
        Reply reply = type(untouched, line);
        assertThat(reply.kind()).isEqualTo(Reply.Kind.REFUSED);
        assertThat(reply.messages().get(0)).startsWith('"' + line + '"');
        verifyNoInteractions(untouched);
    }

    @Test
    void goStepsRoundAClosedBox() throws Exception {
        when(mock.level()).thenReturn(LevelReader.read(SMALL));
        when(mock.suzie()).thenReturn(new Square(1, 1));
        when(mock.isClosedBox(new Square(1, 2))).thenReturn(true);

        assertThat(type(mock, "go 1 3")).isEqualTo(Reply.changed());

        ArgumentCaptor<Character> keys = ArgumentCaptor.forClass(Character.class);
        verify(mock, atLeastOnce()).move(keys.capture());
        assertThat(keys.getAllValues()).containsExactly('w', 'd', 'd', 's');
    }

    @Test
    void aStepOntoAFlagIsRefusedBeforeSuzieMoves() throws Exception {
        Level level = LevelReader.read(SMALL);
        SniffState sniff = new SniffState(level, level::hasBox);
        sniff.toggleFlag(new Square(1, 0));
        when(mock.sniff()).thenReturn(Optional.of(sniff));
        when(mock.suzie()).thenReturn(Square.START);

        assertThat(type(mock, "down"))
                .isEqualTo(Reply.refused("The box at (1, 0) is flagged. To open it, unflag it first: flag 1 0"));
        verify(mock, never()).move(anyChar());
    }

    @Test
    void theLastCheeseOfADayAnnouncesTheNext() throws Exception {
        String day = "1 2\ns b\n1\n1\n0 1\n";
        PlayState play = TestCities.play(day + "rules sniff\n---\n" + day, "");

        assertThat(type(play, "d").messages())
                .containsExactly(
                        "Cheese! That makes 1 of 2.", "That was the last one here. Moves: 1, par 1. Day 2 of 2 dawns.");
    }

    @Test
    void undoAtTheStartOfALaterDayLeavesTheStateAlone() {
        when(mock.moves()).thenReturn(12);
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
