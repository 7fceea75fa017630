package dev.parlour.launcher.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.ui.Mode;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArgumentParserTest {
    @Test
    void optionsMayStandAnywhere() throws Failure {
        Arguments arguments =
                ArgumentParser.parse("--home", "h", "PLAY", "--seed", "-5", "city", "--json", "@a", "--plugins=.");

        assertThat(arguments.verb()).isEqualTo(Verb.PLAY);
        assertThat(arguments.operands()).containsExactly("city", "@a");
        assertThat(arguments.seed()).hasValue(-5);
        assertThat(arguments.home()).contains(Path.of("h"));
        assertThat(arguments.plugins()).containsExactly(Path.of("."));
        assertThat(arguments.mode()).isEqualTo(Mode.JSON);
    }

    @Test
    void wordsAfterTwoHyphensAreNoOptions() throws Failure {
        assertThat(ArgumentParser.parse("resume", "--", "--plain").operands()).containsExactly("--plain");
    }

    @Test
    void noVerbMeansTheMenuAndHelpBeatsAnyVerb() throws Failure {
        assertThat(ArgumentParser.parse().verb()).isEqualTo(Verb.MENU);
        assertThat(ArgumentParser.parse("play", "--help").verb()).isEqualTo(Verb.HELP);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "lsit|Did you mean \"list\"?",
                "--plian|Did you mean \"--plain\"?",
                "play|Use: parlour play GAME [WORLD]",
                "list all|\"all\" is too much.",
                "list --seed 1|--seed does not go with \"parlour list\".",
                "play city --seed x|--seed takes a whole number",
                "play city --seed|--seed needs a value. Use: --seed N",
                "--home --plain|--home needs a value.",
                "--plain=yes|--plain takes no value.",
                "web --port 65536|--port takes a number up to 65535"
            })
    void wrongUsageSaysWhatIsWrong(String line, String message) {
        assertThatExceptionOfType(Failure.class)
                .isThrownBy(() -> ArgumentParser.parse(line.split(" ", -1)))
                .withMessageContaining(message)
                .matches(failure -> failure.exitStatus() == 2);
    }
}
