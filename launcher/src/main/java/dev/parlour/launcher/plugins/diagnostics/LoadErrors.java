package dev.parlour.launcher.plugins.diagnostics;

import dev.parlour.core.Game;
import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.Guard;
import dev.parlour.core.internal.catalog.Problem;
import dev.parlour.launcher.plugins.jar.PluginClassLoader;
import dev.parlour.launcher.plugins.jar.PluginJar;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Explains a provider's failure as a cause and a fix. A cause that affects the whole jar does not name a provider, so
 * that it is reported only once.
 *
 * @param gameWithClass finds the id of the installed game that holds a class
 */
public record LoadErrors(PluginJar jar, Function<String, Optional<String>> gameWithClass) {
    private static final String FIX_OR_REMOVE = "Fix it or remove it; the log has the details.";
    private static final int MAX_CAUSE_DEPTH = 20;
    private static final String CLASS_NAME_OR_EMPTY = "(\\p{javaJavaIdentifierStart}[\\p{javaJavaIdentifierPart}.]*)?";

    /** Explains why {@code ServiceLoader} rejected a services file, or a line of it. */
    public List<Problem> ofServicesFile(Class<?> spi, ClassLoader loader, Throwable thrown) {
        List<Problem> problems = ofLinking(thrown).map(List::of).orElseGet(() -> wrongLines(spi, loader));
        return problems.isEmpty()
                ? List.of(jar.problem(
                        "One of its classes can't be loaded: " + Guard.describe(thrown) + ".",
                        "Copy it again, or rebuild it."))
                : problems;
    }

    /**
     * Parses the file again, because {@code ServiceLoader} identifies an invalid line only in the text of its error
     * message.
     */
    private List<Problem> wrongLines(Class<?> spi, ClassLoader loader) {
        List<String> lines = jar.serviceLines(spi);
        for (int i = 0; i < lines.size(); i++) {
            if (!lines.get(i).matches(CLASS_NAME_OR_EMPTY)) {
                return List.of(jar.problem(
                        PluginJar.servicesFile(spi) + " is wrong: line " + (i + 1) + " is not a class name.",
                        "List one " + spi.getSimpleName() + " class per line, in UTF-8 without a byte order mark."));
            }
        }
        return lines.stream()
                .filter(name -> !name.isEmpty())
                .flatMap(name -> wrongClass(spi, name, loader).stream())
                .toList();
    }

    private Optional<Problem> wrongClass(Class<?> spi, String name, ClassLoader loader) {
        String listed = PluginJar.servicesFile(spi) + " names " + name;
        try {
            Class<?> type = Class.forName(name, false, loader);
            if (!spi.isAssignableFrom(type)) {
                return Optional.of(jar.problem(
                        listed + ", which is not a " + spi.getSimpleName() + ".",
                        "List it in the services file of the interface that it implements."));
            }
            boolean hasConstructor = Stream.of(type.getConstructors()).anyMatch(each -> each.getParameterCount() == 0);
            return hasConstructor ? Optional.empty() : Optional.of(ofNotInstantiable(name));
        } catch (ClassNotFoundException e) {
            return Optional.of(jar.problem(
                    listed + ", which is not in the jar.",
                    "Correct the name (a nested class is Outer$Inner), and rebuild it."));
        } catch (LinkageError | SecurityException e) {
            // ServiceLoader throws this too when it reaches the line, and it is explained then.
            return Optional.empty();
        }
    }

    public Problem ofNotInstantiable(String type) {
        return jar.problem(
                type + " can't be created.",
                "Make it a public class, not abstract, with a public constructor that takes no arguments.");
    }

    /** Explains a static initializer, a constructor or a description that failed. */
    public Problem ofCreating(String type, Throwable thrown) {
        return ofLinking(thrown).orElseGet(() -> {
            if (thrown instanceof GameFault fault) {
                return jar.problem(fault.getMessage(), FIX_OR_REMOVE);
            }
            Throwable cause = Objects.requireNonNullElse(thrown.getCause(), thrown);
            return cause instanceof ExceptionInInitializerError && cause.getCause() != null
                    ? jar.problem(
                            "A static initializer of " + type + " threw " + Guard.describe(cause.getCause()) + ".",
                            FIX_OR_REMOVE)
                    : jar.problem("Creating " + type + " threw " + Guard.describe(cause) + ".", FIX_OR_REMOVE);
        });
    }

    public Problem ofTimeout(String type, Duration allowed, boolean endsTheSearch) {
        String seconds =
                BigDecimal.valueOf(allowed.toMillis(), 3).stripTrailingZeros().toPlainString();
        return jar.problem(
                type + " did not answer within " + seconds + " seconds"
                        + (endsTheSearch ? ", so the rest of the jar was not tried." : "."),
                "Ask its author to make it start quickly, or remove the jar.");
    }

    public Problem ofBundledState(String users, String stateType) {
        return jar.problem(
                "Its " + users + " act on its own copy of " + stateType + ", which no game uses.",
                gameWithClass
                        .apply(stateType)
                        .map(LoadErrors::addExtendsLine)
                        .orElse("If the jar holds their game, list it in " + PluginJar.servicesFile(Game.class)
                                + "; if not, name it in Parlour-Extends."));
    }

    private Optional<Problem> ofLinking(Throwable thrown) {
        Throwable cause = thrown;
        for (int depth = 0; cause != null && depth < MAX_CAUSE_DEPTH; depth++, cause = cause.getCause()) {
            if (cause instanceof OutOfMemoryError) {
                return Optional.of(jar.problem("It ran out of memory while it was loaded.", FIX_OR_REMOVE));
            }
            if (cause instanceof PluginClassLoader.NewerJavaError) {
                return Optional.of(jar.problem(
                        String.valueOf(cause.getMessage()),
                        "Run Parlour on that Java, or rebuild the jar with --release 17."));
            }
            // A message that contains spaces refers to a class that exists but failed to initialize.
            if (cause instanceof NoClassDefFoundError
                    && cause.getMessage() != null
                    && !cause.getMessage().contains(" ")) {
                return Optional.of(ofMissingClass(cause.getMessage().replace('/', '.')));
            }
            if (cause instanceof IncompatibleClassChangeError) {
                return Optional.of(jar.problem(
                        "It was built for another version of Parlour, a game or a library: " + Guard.describe(cause)
                                + ".",
                        "Rebuild it against the installed versions."));
            }
        }
        return Optional.empty();
    }

    private Problem ofMissingClass(String type) {
        String needs = "It needs the class " + type;
        if (type.startsWith("dev.parlour.core.")) {
            return jar.problem(needs + ", which this Parlour lacks.", "Install a newer Parlour.");
        }
        boolean mayHaveForgotten = jar.extendedGameId().isEmpty() && !jar.declares(Game.class);
        Optional<String> game = jar.declares(Game.class)
                ? Optional.empty()
                : gameWithClass.apply(type).filter(id -> !jar.extendedGameId().equals(Optional.of(id)));
        if (game.isPresent()) {
            return jar.problem(
                    "It uses classes of the game \"" + game.get() + "\", but does not say so.",
                    addExtendsLine(game.get()));
        }
        if (!jar.missingLibraries().isEmpty()) {
            String files = jar.missingLibraries().stream().map(Path::toString).collect(Collectors.joining(", "));
            return jar.problem(
                    needs + ", and a library in its Class-Path is missing or damaged.", "Put it at " + files + ".");
        }
        return jar.problem(
                needs + ", which is missing.",
                "Shade that library into the jar, or name it in the manifest's Class-Path."
                        + (mayHaveForgotten
                                ? " If it is a game's class, install the game and name it in Parlour-Extends."
                                : ""));
    }

    private static String addExtendsLine(String gameId) {
        return "Add the line \"Parlour-Extends: " + gameId + "\" to its manifest, and end it with a line break.";
    }
}
