package dev.parlour.launcher.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlour.core.internal.catalog.Problem;
import dev.parlour.launcher.system.Failure;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The mistakes in a jar that loading forgives or can't see. It loads the jar's classes, but runs none. */
final class Packaging {
    private static final Logger log = LoggerFactory.getLogger(Packaging.class);
    private static final Pattern MEANT_AS_SERVICES = Pattern.compile(
            "(?i)(?:(?:.*/)?(?:dev\\.)?parlour\\.[\\w.]*?|META-INF/services?/)(game|command|world)s?(?:\\.txt)?");
    private static final Pattern HOSTS_LIBRARY = Pattern.compile("(core|slf4j-api|jspecify)(-[0-9].*)?\\.jar");

    private final Parcel parcel;
    private final List<Problem> problems = new ArrayList<>();
    private final List<Problem> warnings = new ArrayList<>();

    Packaging(Plugin plugin) {
        parcel = plugin.parcel();
        if (parcel.archives().isEmpty()) {
            return;
        }
        try {
            List<String> names = names();
            names.forEach(this::checkServicesName);
            if (plugin.loader().isPresent()) {
                checkListed(names, plugin.loader().get());
                checkBundled(names, "dev/parlour/core/Game.class", "core");
                checkBundled(names, "org/slf4j/Logger.class", "SLF4J");
                checkManifest();
            }
        } catch (IOException e) {
            problems.add(problem("It can't be read to the end. " + Failure.reason(e), "Build it again."));
        }
    }

    List<Problem> problems() {
        return List.copyOf(problems);
    }

    List<Problem> warnings() {
        return List.copyOf(warnings);
    }

    private List<String> names() throws IOException {
        if (parcel.refusal().isEmpty() || Files.isDirectory(parcel.path())) {
            return parcel.archives().get(0).names();
        }
        // A refused jar has been closed.
        try (JarFile jar = new JarFile(parcel.path().toFile(), false)) {
            return jar.stream().map(JarEntry::getName).toList();
        }
    }

    private void checkServicesName(String name) {
        Matcher meant = MEANT_AS_SERVICES.matcher(name);
        for (Class<?> spi : Parcel.SPIS) {
            String right = Parcel.SERVICES + spi.getName();
            if (meant.matches() && meant.group(1).equalsIgnoreCase(spi.getSimpleName()) && !name.equals(right)) {
                problems.add(
                        problem(name + " looks like a services file, but is never read.", "Move it to " + right + "."));
            }
        }
    }

    private void checkListed(List<String> names, PluginLoader loader) throws IOException {
        List<Class<?>> classes = names.stream()
                .filter(name -> name.endsWith(".class") && !name.contains("-"))
                .flatMap(name -> provider(name.replaceFirst("\\.class$", "").replace('/', '.'), loader).stream())
                .toList();
        for (Class<?> spi : Parcel.SPIS) {
            String file = Parcel.SERVICES + spi.getName();
            Set<String> listed = listed(file);
            for (Class<?> type : classes) {
                // A base class is in use through its subclasses.
                if (spi.isAssignableFrom(type)
                        && classes.stream()
                                .filter(type::isAssignableFrom)
                                .noneMatch(used -> listed.contains(used.getName()))) {
                    problems.add(problem(
                            type.getName() + " is a " + spi.getSimpleName() + ", but is in no services file.",
                            "Add its name to " + file + "."));
                }
            }
        }
    }

    /** Returns the class if it looks meant for a services file: named, not abstract, and made without arguments. */
    private static Optional<Class<?>> provider(String name, PluginLoader loader) {
        try {
            Class<?> type = Class.forName(name, false, loader);
            boolean meant = loader.equals(type.getClassLoader())
                    && Parcel.SPIS.stream().anyMatch(spi -> spi.isAssignableFrom(type))
                    && !Modifier.isAbstract(type.getModifiers())
                    && !type.isAnonymousClass()
                    && Stream.of(type.getDeclaredConstructors()).anyMatch(made -> made.getParameterCount() == 0);
            return meant ? Optional.of(type) : Optional.empty();
        } catch (ClassNotFoundException | LinkageError | SecurityException e) {
            // Libraries are full of classes for optional dependencies.
            log.debug("Could not look at {}", name, e);
            return Optional.empty();
        }
    }

    private Set<String> listed(String file) throws IOException {
        Archive jar = parcel.archives().get(0);
        if (!jar.holds(file)) {
            return Set.of();
        }
        try (InputStream in = jar.open(file)) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .map(line -> line.replaceAll("#.*|\\uFEFF", "").strip())
                    .collect(Collectors.toSet());
        }
    }

    private void checkBundled(List<String> names, String telltale, String library) {
        if (names.contains(telltale)) {
            warnings.add(problem(
                    "It bundles a copy of " + library + ", which is never used.",
                    "Give that dependency the scope \"provided\"."));
        }
    }

    private void checkManifest() {
        if (parcel.entry("Parlour-Api").isEmpty()) {
            warnings.add(problem(
                    "Its manifest does not say which Parlour it needs.",
                    "Add the line \"Parlour-Api: " + Parcel.API + "\"."));
        }
        for (Path library : parcel.missingLibraries()) {
            if (!HOSTS_LIBRARY.matcher(Places.name(library)).matches()) {
                problems.add(problem(
                        "Its Class-Path names " + library + ", which is missing or damaged.",
                        "Put the library there, or shade it into the jar."));
            }
        }
    }

    private Problem problem(String cause, String cure) {
        return new Problem(parcel.source(), cause, cure);
    }
}
