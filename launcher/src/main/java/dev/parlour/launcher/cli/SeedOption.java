package dev.parlour.launcher.cli;

import dev.parlour.core.internal.dispatch.Suggestions;
import dev.parlour.launcher.system.Failure;
import java.util.OptionalLong;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** The {@code --seed} option, for each subcommand that takes it. */
final class SeedOption {
    static final class SeedConverter implements ITypeConverter<OptionalLong> {
        @Override
        public OptionalLong convert(String typed) throws Failure {
            try {
                return OptionalLong.of(Long.parseLong(typed));
            } catch (NumberFormatException e) {
                throw Failure.wrongUsage(
                        "--seed takes a whole number of up to 18 digits, not " + Suggestions.quote(typed) + ".");
            }
        }
    }

    @Option(
            names = "--seed",
            paramLabel = "N",
            converter = SeedConverter.class,
            description = "The same seed gives the same game")
    private OptionalLong seed = OptionalLong.empty();

    OptionalLong value() {
        return seed;
    }
}
