package dev.parlour.launcher.plugins.jar;

import dev.parlour.core.Bot;
import dev.parlour.core.Command;
import dev.parlour.core.Game;
import dev.parlour.core.World;
import dev.parlour.core.internal.catalog.Problem;
import dev.parlour.launcher.system.Failure;
import java.io.EOFException;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.zip.ZipException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A snapshot of the metadata of a jar and of the libraries in its Class-Path. Reading it runs none of their code. */
public final class PluginJar {
    /** The newest value of {@code Parlour-Api} that this Parlour understands. */
    public static final int API_VERSION = 2;

    public static final String SERVICES_FOLDER = "META-INF/services/";
    public static final List<Class<?>> SPIS = List.of(Game.class, Command.class, World.class, Bot.class);

    private static final Logger log = LoggerFactory.getLogger(PluginJar.class);

    private final Path path;
    private final Path givenPath;

    private final Map<Path, FileVersion> versions = new LinkedHashMap<>();
    private final List<Path> libraries = new ArrayList<>();
    private final List<Path> missingLibraries = new ArrayList<>();
    private JarContents contents = JarContents.none();
    private int foldersUp;
    private final Optional<Problem> refusal;

    /**
     * Reads a jar or a folder of classes.
     *
     * @param path its real path
     * @param givenPath the path by which it was found, which messages show
     */
    public PluginJar(Path path, Path givenPath) {
        this.path = path;
        this.givenPath = givenPath;

        refusal = open();
        if (refusal.isPresent()) {
            log.warn("Left out: {}", refusal.get());
        }
    }

    private Optional<Problem> open() {
        try {
            contents = read(path);
        } catch (ZipException | EOFException e) {
            return refuse(
                    path.toFile().length() == 0 ? "It is empty." : "It is not a jar, or only part of one.",
                    "If it is still being copied, wait; otherwise copy or download it again.");
        } catch (IOException e) {
            return refuse("It can't be read. " + Failure.reason(e), "Copy it again, or remove it.");
        }
        String api = manifestValue("Parlour-Api").orElse("1");
        if (!api.matches("[0-9]{1,9}")) {
            return refuse(
                    "Its manifest says Parlour-Api: " + api + ", which is not a whole number.",
                    "Write Parlour-Api: " + API_VERSION + " there.");
        }
        if (Integer.parseInt(api) > API_VERSION) {
            return refuse("It needs Parlour API " + api + ", this is " + API_VERSION + ".", "Install a newer Parlour.");
        }
        if (isSpringBootJar()) {
            return refuse(
                    "It is a Spring Boot jar, whose classes are in BOOT-INF, where only Spring's launcher looks.",
                    "Use the plain jar (*.jar.original or *-plain.jar), or shade its libraries into it instead.");
        }
        if (SPIS.stream().noneMatch(this::declares)) {
            return refuse(
                    "It has no services file, so it provides no game, command, world or bot.",
                    "List its classes in " + servicesFile(Game.class) + " (or .Command, .World, .Bot), or remove it.");
        }
        addLibraries(path, contents);
        return Optional.empty();
    }

    private boolean isSpringBootJar() {
        return contents.names().stream().anyMatch(name -> name.startsWith("BOOT-INF/classes/"));
    }

    private JarContents read(Path file) throws IOException {
        versions.put(file, FileVersion.of(file));
        return JarContents.read(file);
    }

    private void addLibraries(Path owner, JarContents ownersContents) {
        for (String entry : ownersContents.classPath()) {
            foldersUp = Math.max(foldersUp, entry.split("\\.\\./", -1).length - 1);
            Optional<Path> library = library(owner, entry).filter(file -> !versions.containsKey(file));
            if (library.isPresent()) {
                try {
                    JarContents found = read(library.get());
                    libraries.add(library.get());
                    addLibraries(library.get(), found);
                } catch (IOException e) {
                    // Java also ignores a missing library, since it may never be needed.
                    log.debug("{} can't use its library {}", givenPath, entry, e);
                    missingLibraries.add(library.get());
                }
            }
        }
    }

    /**
     * Resolves a Class-Path entry. Some builds write ".", which is ignored because any change in the folder would then
     * reload the jar.
     */
    private static Optional<Path> library(Path owner, String entry) {
        if (entry.isEmpty() || entry.equals(".") || entry.equals("./")) {
            return Optional.empty();
        }
        try {
            URI address = owner.toUri().resolve(entry);
            return "file".equals(address.getScheme())
                    ? Optional.of(Path.of(address).normalize())
                    : Optional.empty();
        } catch (IllegalArgumentException e) {
            log.warn("The Class-Path of {} has an entry that is not a valid URL: {}", owner, entry);
            return Optional.empty();
        }
    }

    private Optional<Problem> refuse(String cause, String fix) {
        return Optional.of(problem(cause, fix));
    }

    public static String servicesFile(Class<?> spi) {
        return SERVICES_FOLDER + spi.getName();
    }

    public Problem problem(String cause, String fix) {
        return new Problem(source(), cause, fix);
    }

    public Path path() {
        return path;
    }

    public Path givenPath() {
        return givenPath;
    }

    public String fileName() {
        return String.valueOf(givenPath.getFileName());
    }

    /** Returns its name in the catalog and in messages. */
    public String source() {
        return givenPath.toString();
    }

    /** Returns the reason if the whole jar is rejected. */
    public Optional<Problem> refusal() {
        return refusal;
    }

    public List<Path> libraries() {
        return Collections.unmodifiableList(libraries);
    }

    /** Returns the most {@code ../} in any Class-Path entry of the jar or its libraries. */
    public int foldersUp() {
        return foldersUp;
    }

    boolean contains(String fileName) {
        return contents.names().contains(fileName);
    }

    public List<Path> missingLibraries() {
        return Collections.unmodifiableList(missingLibraries);
    }

    public Optional<String> manifestValue(String name) {
        return Optional.ofNullable(contents.manifest().getValue(name))
                .map(String::strip)
                .filter(value -> !value.isEmpty());
    }

    /** Returns the id of the game whose classes it needs. */
    public Optional<String> extendedGameId() {
        return manifestValue("Parlour-Extends").map(id -> id.toLowerCase(Locale.ROOT));
    }

    public boolean declares(Class<?> spi) {
        return contents.services().containsKey(spi);
    }

    /** Returns every line of a services file, without its comment. Lines that name no class are empty. */
    public List<String> serviceLines(Class<?> spi) {
        return contents.services()
                .getOrDefault(spi, "")
                .lines()
                .map(line -> line.replaceFirst("#.*", "").trim())
                .toList();
    }

    /** Returns the names of the files in the jar, even if it was rejected. */
    public List<String> entryNames() {
        return List.copyOf(contents.names());
    }

    /** Returns whether the jar and its libraries are unchanged since they were read. */
    public boolean isCurrent() {
        return versions.values().stream().allMatch(FileVersion::isCurrent);
    }
}
