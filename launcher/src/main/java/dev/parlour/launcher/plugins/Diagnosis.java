package dev.parlour.launcher.plugins;

import dev.parlour.core.Game;
import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.Guard;
import dev.parlour.core.internal.catalog.Problem;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Turns a provider's failure into a cause and a cure. A cause that the whole jar shares names no provider, so that it
 * makes one line.
 *
 * @param gameOffering finds the id of the installed game that holds a class
 */
record Diagnosis(Parcel parcel, Function<String, Optional<String>> gameOffering) {
    private static final String TELL_THE_AUTHOR = "Mend it or remove it; the log has the details.";
    private static final int DEEPEST_CAUSE = 20;

    /** Explains a line of a services file that leads to no usable class. */
    Problem ofListing(Class<?> spi, Throwable thrown) {
        return ofLinking(thrown).orElseGet(() -> {
            if (thrown.getCause() instanceof NoSuchMethodException missing) {
                return ofUnusable(String.valueOf(missing.getMessage()).replace(".<init>()", ""));
            }
            if (!(thrown instanceof ServiceConfigurationError)) {
                return problem(
                        "A class of it can't be loaded: " + Guard.describe(thrown) + ".",
                        "Copy it again, or rebuild it.");
            }
            String file = Parcel.SERVICES + spi.getName();
            String detail = String.valueOf(thrown.getMessage()).replace(spi.getName() + ": ", "");
            Matcher missing = Pattern.compile("Provider (\\S+) not found").matcher(detail);
            if (detail.endsWith(" not a subtype")) {
                return problem(
                        file + " names " + detail.replace(" not a subtype", "") + ", which is no " + spi.getSimpleName()
                                + ".",
                        "List it in the services file of the interface that it implements.");
            }
            return missing.matches()
                    ? problem(
                            file + " names " + missing.group(1) + ", which is not in the jar.",
                            "Correct the name (a nested class is Outer$Inner), and rebuild it.")
                    : problem(
                            file + " is wrong: " + detail.replaceFirst("\\S*" + Pattern.quote(file) + ":", "line ")
                                    + ".",
                            "List one " + spi.getSimpleName() + " class a line, in UTF-8 without a byte order mark.");
        });
    }

    Problem ofUnusable(String type) {
        return problem(
                type + " can't be created.",
                "Make it a public class, not abstract, with a public constructor that takes no arguments.");
    }

    /** Explains a static initializer, a constructor or a description that failed. */
    Problem ofCreating(String type, Throwable thrown) {
        return ofLinking(thrown).orElseGet(() -> {
            if (thrown instanceof GameFault fault) {
                return problem(fault.getMessage(), TELL_THE_AUTHOR);
            }
            Throwable cause = Objects.requireNonNullElse(thrown.getCause(), thrown);
            return cause instanceof ExceptionInInitializerError && cause.getCause() != null
                    ? problem(
                            "A static initializer of " + type + " threw " + Guard.describe(cause.getCause()) + ".",
                            TELL_THE_AUTHOR)
                    : problem("Creating " + type + " threw " + Guard.describe(cause) + ".", TELL_THE_AUTHOR);
        });
    }

    Problem ofHang(String type, Duration allowed, boolean endsTheSearch) {
        String seconds =
                BigDecimal.valueOf(allowed.toMillis(), 3).stripTrailingZeros().toPlainString();
        return problem(
                type + " did not answer within " + seconds + " seconds"
                        + (endsTheSearch ? ", so the rest of the jar was not tried." : "."),
                "Ask its author to make it start quickly, or remove the jar.");
    }

    Problem ofOrphanState(String stateType) {
        return problem(
                "Its commands act on its own copy of " + stateType + ", which no game uses.",
                gameOffering
                        .apply(stateType)
                        .map(Diagnosis::extend)
                        .orElse("If the jar holds their game, list it in " + Parcel.SERVICES + Game.class.getName()
                                + "; if not, name it in Parlour-Extends."));
    }

    private Optional<Problem> ofLinking(Throwable thrown) {
        Throwable cause = thrown;
        for (int depth = 0; cause != null && depth < DEEPEST_CAUSE; depth++, cause = cause.getCause()) {
            if (cause instanceof PluginLoader.NewerJava) {
                return Optional.of(problem(
                        "It " + cause.getMessage() + ".",
                        "Run Parlour on that Java, or rebuild the jar with --release 17."));
            }
            // A message with spaces is about a class that is there, but failed.
            if (cause instanceof NoClassDefFoundError
                    && cause.getMessage() != null
                    && !cause.getMessage().contains(" ")) {
                return Optional.of(ofMissing(cause.getMessage().replace('/', '.')));
            }
            if (cause instanceof IncompatibleClassChangeError) {
                return Optional.of(problem(
                        "It was built for another version of Parlour, a game or a library: " + Guard.describe(cause)
                                + ".",
                        "Rebuild it against the installed versions."));
            }
        }
        return Optional.empty();
    }

    private Problem ofMissing(String type) {
        String needs = "It needs the class " + type;
        if (type.startsWith("dev.parlour.core.")) {
            return problem(needs + ", which this Parlour lacks.", "Install a newer Parlour.");
        }
        boolean mayHaveForgotten = parcel.extendedGame().isEmpty() && !parcel.declares(Game.class);
        Optional<String> game = parcel.declares(Game.class)
                ? Optional.empty()
                : gameOffering.apply(type).filter(id -> !parcel.extendedGame().equals(Optional.of(id)));
        if (game.isPresent()) {
            return problem(
                    "It uses classes of the game \"" + game.get() + "\", but does not say so.", extend(game.get()));
        }
        if (!parcel.missingLibraries().isEmpty()) {
            String files =
                    parcel.missingLibraries().stream().map(Path::toString).collect(Collectors.joining(", "));
            return problem(
                    needs + ", and a library in its Class-Path is missing or damaged.", "Put it at " + files + ".");
        }
        return problem(
                needs + ", which is missing.",
                "Shade that library into the jar, or name it in the manifest's Class-Path."
                        + (mayHaveForgotten
                                ? " If it is a game's class, install the game and name it in Parlour-Extends."
                                : ""));
    }

    private static String extend(String gameId) {
        return "Add the line \"Parlour-Extends: " + gameId + "\" to its manifest, and end it with a line break.";
    }

    private Problem problem(String cause, String cure) {
        return new Problem(parcel.source(), cause, cure);
    }
}
