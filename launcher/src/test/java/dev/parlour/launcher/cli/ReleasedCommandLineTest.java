package dev.parlour.launcher.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.ui.Mode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The command lines of the release, with their meanings and exit statuses. Rows may be added, and a message may be
 * reworded, but no meaning or status may change. In a row, {@code _} is an empty word and {@code ~} a space in a word.
 */
class ReleasedCommandLineTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                      | menu []
            _                                       | menu []
            --                                      | menu []
            _ --plain                               | menu [] PLAIN
            --verbose --no-plugins                  | menu [] no-plugins verbose
            list                                    | list []
            LiSt                                    | list []
            saves                                   | saves []
            new My~Game                             | new [My Game]
            play city                               | play [city]
            PLAY City Docks                         | play [City, Docks]
            play list help                          | play [list, help]
            play city -                             | play [city, -]
            play _                                  | play []
            play @pom.xml @@a                       | play [@pom.xml, @@a]
            play "city" 'a~b'                       | play ["city", 'a b']
            play ${user.home} a=b,c                 | play [${user.home}, a=b,c]
            export city classic --seed 3            | export [city, classic] seed=3
            check city a.txt --seed 3               | check [city, a.txt] seed=3
            check a.jar b                           | check [a.jar, b]
            check game.jar                          | check [game.jar]
            CHECK target/classes                    | check [target/classes]
            check target\\classes                   | check [target\\classes]
            resume                                  | resume []
            resume my best --json game              | resume [my, best, game] JSON
            web                                     | web [] port=0
            web --port 65535 --no-open              | web [] port=65535 no-open
            --no-open --port=00080 web              | web [] port=80 no-open
            --seed 7 play city docks                | play [city, docks] seed=7
            play --seed 7 city docks                | play [city, docks] seed=7
            play city --seed=7 docks                | play [city, docks] seed=7
            play city --seed -5                     | play [city] seed=-5
            play city --seed=+010                   | play [city] seed=10
            play city --seed -9223372036854775808   | play [city] seed=-9223372036854775808
            --seed 1 play --seed 2 city --seed 3    | play [city] seed=3
            play city --seed x --seed 3             | play [city] seed=3
            --home a list --home b                  | list [] home=b
            --home play list                        | list [] home=play
            --home list                             | menu [] home=list
            --home -h list                          | list [] home=-h
            --home -x list                          | list [] home=-x
            --home=--plain list                     | list [] home=--plain
            --home=-- list                          | list [] home=--
            --home=a=b,c list                       | list [] home=a=b,c
            --home @pom.xml list                    | list [] home=@pom.xml
            --plugins . list --plugins=src          | list [] plugins=. plugins=src
            --plain list --plain                    | list [] PLAIN
            --json --plain play city                | play [city] JSON
            resume -- --plain --                    | resume [--plain, --]
            --json -- play city --seed              | play [city, --seed] JSON
            resume -- -h                            | resume [-h]
            --help                                  | help
            -h                                      | help
            HELP                                    | help
            help me with this                       | help
            play --help                             | help
            nonsense -h                             | help
            list too much --port 1 --help           | help
            help --seed 1 --plugins missing         | help
            --help --home h                         | help home=h
            --version --help                        | help
            version -h                              | help
            --version                               | version
            Version                                 | version
            version of this --seed 1                | version
            help --version                          | version
            nonsense --version --plugins missing    | version
            """)
    void aLineKeepsItsMeaning(String line, String meaning) throws Failure {
        assertThat(meaningOf(line)).isEqualTo(meaning);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            lsit                                    | 2 | "lsit" is not a command. Did you mean "list"?
            li                                      | 2 | "li" is not a command.
            city                                    | 2 | A game starts with "parlour play GAME".
            menu                                    | 2 | "menu" is not a command.
            @pom.xml                                | 2 | "@pom.xml" is not a command.
            -- --help                               | 2 | "--help" is not a command.
            _ list                                  | 2 | Unexpected argument "list".
            --plian                                 | 2 | There is no option "--plian". Did you mean "--plain"?
            --sede=1 play city                      | 2 | There is no option "--sede". Did you mean "--seed"?
            --PLAIN                                 | 2 | There is no option "--PLAIN".
            --verb                                  | 2 | There is no option "--verb".
            -V                                      | 2 | There is no option "-V".
            -hh                                     | 2 | There is no option "-hh".
            play city -x                            | 2 | There is no option "-x".
            resume -5                               | 2 | There is no option "-5".
            --help --nonsense                       | 2 | There is no option "--nonsense".
            play                                    | 2 | An argument is missing. Use: parlour play
            export city                             | 2 | An argument is missing. Use: parlour export
            new                                     | 2 | An argument is missing. Use: parlour new
            check                                   | 2 | An argument is missing. Use: parlour check
            check city                              | 2 | An argument is missing. Use: parlour check
            list all                                | 2 | Unexpected argument "all". Use: parlour list
            play a b c                              | 2 | Unexpected argument "c".
            check a b c                             | 2 | Unexpected argument "c".
            web 80                                  | 2 | Unexpected argument "80".
            --seed 1                                | 2 | --seed can't be used with "parlour".
            list --seed 1                           | 2 | --seed can't be used with "parlour list".
            resume --seed 1                         | 2 | --seed can't be used with "parlour resume
            check a.jar --seed 1                    | 2 | --seed can't be used with "parlour check FILE.jar".
            --port 1 play city                      | 2 | --port can't be used with "parlour play
            saves --no-open                         | 2 | --no-open can't be used with "parlour saves
            play city --seed x                      | 2 | --seed takes a whole number
            play city --seed 0x10                   | 2 | --seed takes a whole number
            play city --seed 9223372036854775808    | 2 | --seed takes a whole number
            --help --seed x                         | 2 | --seed takes a whole number
            web --port 65536                        | 2 | --port takes a number up to 65535
            web --port -1                           | 2 | --port takes a number up to 65535
            web --port +80                          | 2 | --port takes a number up to 65535
            play city --seed                        | 2 | --seed needs a value. Use: --seed N
            --home --plain                          | 2 | --home needs a value.
            --home --nonsense                       | 2 | --home needs a value.
            --home -- list                          | 2 | --home needs a value.
            --home= list                            | 2 | --home needs a value.
            --home _ --home h list                  | 2 | --home needs a value.
            --help --plugins                        | 2 | --plugins needs a value.
            --plain=yes                             | 2 | The option '--plain' should be specified without
            --plain=true                            | 2 | The option '--plain' should be specified without
            --json=                                 | 2 | The option '--json' should be specified without
            --plugins missing list                  | 1 | --plugins names missing, which was not found.
            --plugins missing saves                 | 1 | --plugins names missing, which was not found.
            --plugins missing check city            | 2 | An argument is missing.
            """)
    void aWrongLineKeepsItsExitStatus(String line, int status, String message) {
        assertThatExceptionOfType(Failure.class)
                .isThrownBy(() -> meaningOf(line))
                .withMessageContaining(message)
                .extracting(Failure::exitStatus)
                .isEqualTo(status);
    }

    private static String meaningOf(String line) throws Failure {
        Arguments arguments = Arguments.parse(Stream.of(line.split(" ", -1))
                .filter(word -> !word.isEmpty())
                .map(word -> word.equals("_") ? "" : word.replace('~', ' '))
                .toArray(String[]::new));
        List<String> parts = new ArrayList<>(List.of(describe(arguments.subcommand())));
        arguments.home().ifPresent(home -> parts.add("home=" + home));
        if (!onlyInforms(arguments.subcommand())) {
            arguments.plugins().forEach(path -> parts.add("plugins=" + path));
        }
        parts.add(arguments.noPlugins() ? "no-plugins" : "");
        parts.add(arguments.verbose() ? "verbose" : "");
        parts.add(arguments.mode() == Mode.BEST ? "" : arguments.mode().name());
        parts.removeIf(String::isEmpty);
        return String.join(" ", parts);
    }

    private static String describe(Subcommand subcommand) {
        if (subcommand instanceof PlayCommand play) {
            return "play " + words(play.gameName, play.worldName) + seed(play.seedOption);
        } else if (subcommand instanceof ExportCommand export) {
            return "export " + words(export.gameName, export.worldName) + seed(export.seedOption);
        } else if (subcommand instanceof CheckCommand check) {
            return "check " + words(check.gameOrJar, check.worldName) + seed(check.seedOption);
        } else if (subcommand instanceof ResumeCommand resume) {
            return "resume " + resume.nameWords;
        } else if (subcommand instanceof NewCommand create) {
            return "new " + words(create.folder.toString());
        } else if (subcommand instanceof WebCommand web) {
            return "web [] port=" + web.port + (web.noOpen ? " no-open" : "");
        }
        String name =
                subcommand.getClass().getSimpleName().replace("Command", "").toLowerCase(Locale.ROOT);
        return onlyInforms(subcommand) ? name : name + " []";
    }

    private static boolean onlyInforms(Subcommand subcommand) {
        return subcommand instanceof HelpCommand || subcommand instanceof VersionCommand;
    }

    private static List<String> words(String... words) {
        return Stream.of(words).filter(word -> word != null && !word.isEmpty()).toList();
    }

    private static String seed(SeedOption option) {
        return option.value().isPresent() ? " seed=" + option.value().getAsLong() : "";
    }
}
