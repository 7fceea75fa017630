package dev.parlour.launcher.plugins.jar;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlour.core.Command;
import dev.parlour.core.Game;
import dev.parlour.core.World;
import dev.parlour.core.internal.catalog.Problem;
import dev.parlour.launcher.system.Failure;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.zip.ZipException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A jar and the libraries of its manifest Class-Path, opened. None of their code runs here. */
public final class PluginJar {
    /** The newest value of {@code Parlour-Api} that this Parlour understands. */
    public static final int API_VERSION = 2;

    public static final String SERVICES_FOLDER = "META-INF/services/";
    public static final List<Class<?>> SPIS = List.of(Game.class, Command.class, World.class);

    private static final Logger log = LoggerFactory.getLogger(PluginJar.class);

    private final Path path;
    private final Path givenPath;
    private final JarCopies copies;
    private final Map<Path, FileVersion> versions = new LinkedHashMap<>();
    private final List<Archive> archives = new ArrayList<>();
    private final List<Path> missingLibraries = new ArrayList<>();
    private Attributes manifest = new Attributes();
    private final Optional<Problem> refusal;

    /**
     * Opens a jar or a folder of classes.
     *
     * @param path its real path
     * @param givenPath the path by which it was found, which messages show
     */
    public PluginJar(Path path, Path givenPath, JarCopies copies) {
        this.path = path;
        this.givenPath = givenPath;
        this.copies = copies;
        refusal = open();
        if (refusal.isPresent()) {
            log.warn("Left out: {}", refusal.get());
            close();
        }
    }

    private Optional<Problem> open() {
        try {
            manifest = add(path).manifest();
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
                    "Its manifest says Parlour-Api: " + api + ", which is no whole number.",
                    "Write Parlour-Api: " + API_VERSION + " there.");
        }
        if (Integer.parseInt(api) > API_VERSION) {
            return refuse("It needs Parlour API " + api + ", this is " + API_VERSION + ".", "Install a newer Parlour.");
        }
        if (SPIS.stream().noneMatch(this::declares)) {
            return refuse(
                    "It has no services file, so it offers no game, command or world.",
                    "List its classes in " + servicesFile(Game.class) + " (or .Command, .World), or remove it.");
        }
        addLibraries(path, manifest);
        return Optional.empty();
    }

    private Archive add(Path file) throws IOException {
        FileVersion version = FileVersion.of(file);
        versions.put(file, version);
        BasicFileAttributes kind = Files.readAttributes(file, BasicFileAttributes.class);
        if (kind.isOther()) {
            throw new IOException("It is not a file");
        }
        if (!Files.isReadable(file)) {
            throw new IOException("Permission is denied");
        }
        Archive archive = kind.isDirectory() ? new FolderArchive(file) : new JarArchive(version, copies);
        archives.add(archive);
        return archive;
    }

    private void addLibraries(Path owner, Attributes attributes) {
        String classPath = Objects.toString(attributes.getValue(Attributes.Name.CLASS_PATH), "");
        for (String entry : classPath.split("\\s+", -1)) {
            Optional<Path> library = library(owner, entry).filter(file -> !versions.containsKey(file));
            if (library.isPresent()) {
                try {
                    addLibraries(library.get(), add(library.get()).manifest());
                } catch (IOException e) {
                    // Java forgives this too: the library may never be needed.
                    log.debug("{} can't use its library {}", givenPath, entry, e);
                    missingLibraries.add(library.get());
                }
            }
        }
    }

    /** Resolves an entry. Some builds write ".", which would tie the jar to every other file in its folder. */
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
            log.warn("The Class-Path of {} has an entry that is no address: {}", owner, entry);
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

    /** Returns its name in the catalog and in messages. */
    public String source() {
        return givenPath.toString();
    }

    /** Returns why none of it can be used. Such a jar is closed. */
    public Optional<Problem> refusal() {
        return refusal;
    }

    /** Returns the jar itself, and then its libraries. */
    List<Archive> archives() {
        return Collections.unmodifiableList(archives);
    }

    public List<Path> libraries() {
        return archives.stream().skip(1).map(Archive::path).toList();
    }

    public List<Path> missingLibraries() {
        return Collections.unmodifiableList(missingLibraries);
    }

    public Optional<String> manifestValue(String name) {
        return Optional.ofNullable(manifest.getValue(name)).map(String::strip).filter(value -> !value.isEmpty());
    }

    /** Returns the id of the game whose classes it needs. */
    public Optional<String> extendedGameId() {
        return manifestValue("Parlour-Extends").map(id -> id.toLowerCase(Locale.ROOT));
    }

    public boolean declares(Class<?> spi) {
        return !archives.isEmpty() && archives.get(0).contains(servicesFile(spi));
    }

    /** Returns every line of a services file, without its comment. Lines that name no class are empty. */
    public List<String> serviceLines(Class<?> spi) throws IOException {
        if (!declares(spi)) {
            return List.of();
        }
        try (InputStream in = archives.get(0).open(servicesFile(spi))) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .map(line -> line.replaceFirst("#.*", "").trim())
                    .toList();
        }
    }

    /** Returns the names of its own files, even if it was refused. */
    public List<String> fileNames() throws IOException {
        if (archives.isEmpty()) {
            return List.of();
        }
        if (refusal.isEmpty() || Files.isDirectory(path)) {
            return archives.get(0).names();
        }
        try (JarFile reopened = new JarFile(path.toFile(), false)) {
            return reopened.stream().map(JarEntry::getName).toList();
        }
    }

    /** Returns whether the jar and its libraries are as they were when it was opened. */
    public boolean isCurrent() {
        return versions.values().stream().allMatch(FileVersion::isCurrent);
    }

    public void close() {
        for (Archive archive : archives) {
            try {
                archive.close();
            } catch (IOException e) {
                log.debug("Could not close {}", archive.path(), e);
            }
        }
    }
}
