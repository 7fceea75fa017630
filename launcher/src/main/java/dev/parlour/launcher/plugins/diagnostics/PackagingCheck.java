package dev.parlour.launcher.plugins.diagnostics;

import dev.parlour.core.internal.catalog.Problem;
import dev.parlour.launcher.plugins.jar.PluginClassLoader;
import dev.parlour.launcher.plugins.jar.PluginJar;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Finds packaging mistakes that loading ignores or can't detect. It loads the jar's classes, but does not initialize
 * them.
 */
public final class PackagingCheck {
    private static final Logger log = LoggerFactory.getLogger(PackagingCheck.class);
    private static final Pattern LIKE_A_SERVICES_FILE = Pattern.compile(
            "(?i)(?:(?:.*/)?(?:dev\\.)?parlour\\.[\\w.]*?|META-INF/services?/)(game|command|world|bot)s?(?:\\.txt)?");
    private static final Pattern PROVIDED_LIBRARY = Pattern.compile("(core|slf4j-api|jspecify)(-[0-9].*)?\\.jar");

    private final PluginJar jar;
    private final List<Problem> problems = new ArrayList<>();
    private final List<Problem> warnings = new ArrayList<>();

    /** Checks a jar. Without a class loader, only the names of its files can be checked. */
    public PackagingCheck(PluginJar jar, Optional<PluginClassLoader> loader) {
        this.jar = jar;
        List<String> names = jar.entryNames();
        names.forEach(this::checkServicesName);
        if (loader.isPresent()) {
            checkListed(names, loader.get());
            checkBundled(names, "dev/parlour/core/Game.class", "core");
            checkBundled(names, "org/slf4j/Logger.class", "SLF4J");
            checkManifest();
        }
    }

    public List<Problem> problems() {
        return List.copyOf(problems);
    }

    public List<Problem> warnings() {
        return List.copyOf(warnings);
    }

    private void checkServicesName(String name) {
        Matcher meant = LIKE_A_SERVICES_FILE.matcher(name);
        for (Class<?> spi : PluginJar.SPIS) {
            String right = PluginJar.servicesFile(spi);
            if (meant.matches() && meant.group(1).equalsIgnoreCase(spi.getSimpleName()) && !name.equals(right)) {
                problems.add(jar.problem(
                        name + " looks like a services file, but is never read.", "Move it to " + right + "."));
            }
        }
    }

    private void checkListed(List<String> names, PluginClassLoader loader) {
        List<Class<?>> classes = names.stream()
                .filter(name -> name.endsWith(".class") && !name.contains("-"))
                .flatMap(name -> provider(name.replaceFirst("\\.class$", "").replace('/', '.'), loader).stream())
                .toList();
        for (Class<?> spi : PluginJar.SPIS) {
            String file = PluginJar.servicesFile(spi);
            Set<String> listed = jar.serviceLines(spi).stream()
                    .map(line -> line.replace("\uFEFF", ""))
                    .collect(Collectors.toSet());
            for (Class<?> type : classes) {
                // A base class is in use through its subclasses.
                if (spi.isAssignableFrom(type)
                        && classes.stream()
                                .filter(type::isAssignableFrom)
                                .noneMatch(used -> listed.contains(used.getName()))) {
                    problems.add(jar.problem(
                            type.getName() + " is a " + spi.getSimpleName() + ", but is in no services file.",
                            "Add its name to " + file + "."));
                }
            }
        }
    }

    /**
     * Returns the class if it looks like a provider: it implements an SPI, is neither abstract nor anonymous, and has a
     * constructor without parameters.
     */
    private static Optional<Class<?>> provider(String name, PluginClassLoader loader) {
        try {
            Class<?> type = Class.forName(name, false, loader);
            boolean meant = loader.equals(type.getClassLoader())
                    && PluginJar.SPIS.stream().anyMatch(spi -> spi.isAssignableFrom(type))
                    && !Modifier.isAbstract(type.getModifiers())
                    && !type.isAnonymousClass()
                    && Stream.of(type.getDeclaredConstructors()).anyMatch(made -> made.getParameterCount() == 0);
            return meant ? Optional.of(type) : Optional.empty();
        } catch (ClassNotFoundException | LinkageError | SecurityException e) {
            // Libraries often contain classes whose optional dependencies are missing.
            log.debug("Could not look at {}", name, e);
            return Optional.empty();
        }
    }

    private void checkBundled(List<String> names, String classFile, String library) {
        if (names.contains(classFile)) {
            warnings.add(jar.problem(
                    "It bundles a copy of " + library + ", which is never used.",
                    "Give that dependency the scope \"provided\"."));
        }
    }

    private void checkManifest() {
        if (jar.manifestValue("Parlour-Api").isEmpty()) {
            warnings.add(jar.problem(
                    "Its manifest does not say which Parlour it needs.",
                    "Add the line \"Parlour-Api: " + PluginJar.API_VERSION + "\"."));
        }
        problems.addAll(missingLibraries(jar));
    }

    /** Returns a problem for each library that a jar names and lacks, except those that Parlour provides. */
    public static List<Problem> missingLibraries(PluginJar jar) {
        return jar.missingLibraries().stream()
                .filter(library -> !PROVIDED_LIBRARY
                        .matcher(String.valueOf(library.getFileName()))
                        .matches())
                .map(library -> jar.problem(
                        "Its Class-Path names " + library + ", which is missing or damaged.",
                        "Put the library there, or shade it into the jar."))
                .toList();
    }
}
