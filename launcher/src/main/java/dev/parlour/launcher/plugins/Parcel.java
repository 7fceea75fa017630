package dev.parlour.launcher.plugins;

import dev.parlour.core.Command;
import dev.parlour.core.Game;
import dev.parlour.core.World;
import dev.parlour.core.internal.catalog.Problem;
import dev.parlour.launcher.system.Failure;
import java.io.EOFException;
import java.io.IOException;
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
import java.util.zip.ZipException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A jar and the libraries of its manifest Class-Path, opened. None of their code runs here. */
final class Parcel {
    /** The newest value of {@code Parlour-Api} that this Parlour understands. */
    static final int API = 2;

    static final String SERVICES = "META-INF/services/";
    static final List<Class<?>> SPIS = List.of(Game.class, Command.class, World.class);

    private static final Logger log = LoggerFactory.getLogger(Parcel.class);

    private final Path path;
    private final String source;
    private final Copies copies;
    private final Map<Path, Stamp> stamps = new LinkedHashMap<>();
    private final List<Archive> archives = new ArrayList<>();
    private final List<Path> missingLibraries = new ArrayList<>();
    private Attributes manifest = new Attributes();
    private final Optional<Problem> refusal;

    /**
     * Opens a jar or a folder of classes.
     *
     * @param source what messages call it
     */
    Parcel(Path path, String source, Copies copies) {
        this.path = path;
        this.source = source;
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
        String api = entry("Parlour-Api").orElse("1");
        if (!api.matches("[0-9]{1,9}")) {
            return refuse(
                    "Its manifest says Parlour-Api: " + api + ", which is no whole number.",
                    "Write Parlour-Api: " + API + " there.");
        }
        if (Integer.parseInt(api) > API) {
            return refuse("It needs Parlour API " + api + ", this is " + API + ".", "Install a newer Parlour.");
        }
        if (SPIS.stream().noneMatch(this::declares)) {
            return refuse(
                    "It has no services file, so it offers no game, command or world.",
                    "List its classes in " + SERVICES + Game.class.getName() + " (or .Command, .World), or remove it.");
        }
        addLibraries(path, manifest);
        return Optional.empty();
    }

    private Archive add(Path file) throws IOException {
        Stamp stamp = Stamp.of(file);
        stamps.put(file, stamp);
        BasicFileAttributes kind = Files.readAttributes(file, BasicFileAttributes.class);
        if (kind.isOther()) {
            throw new IOException("It is not a file");
        }
        if (!Files.isReadable(file)) {
            throw new IOException("Permission is denied");
        }
        Archive archive = kind.isDirectory() ? new FolderArchive(file) : new JarArchive(stamp, copies);
        archives.add(archive);
        return archive;
    }

    private void addLibraries(Path owner, Attributes attributes) {
        String classPath = Objects.toString(attributes.getValue(Attributes.Name.CLASS_PATH), "");
        for (String entry : classPath.split("\\s+", -1)) {
            Optional<Path> library = library(owner, entry).filter(file -> !stamps.containsKey(file));
            if (library.isPresent()) {
                try {
                    addLibraries(library.get(), add(library.get()).manifest());
                } catch (IOException e) {
                    // Java forgives this too: the library may never be needed.
                    log.debug("{} can't use its library {}", source, entry, e);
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

    private Optional<Problem> refuse(String cause, String cure) {
        return Optional.of(new Problem(source, cause, cure));
    }

    Path path() {
        return path;
    }

    String source() {
        return source;
    }

    /** Returns why none of it can be used. Such a parcel is closed. */
    Optional<Problem> refusal() {
        return refusal;
    }

    /** Returns the jar itself, and then its libraries. */
    List<Archive> archives() {
        return Collections.unmodifiableList(archives);
    }

    List<Path> missingLibraries() {
        return Collections.unmodifiableList(missingLibraries);
    }

    Optional<String> entry(String name) {
        return Optional.ofNullable(manifest.getValue(name)).map(String::strip).filter(value -> !value.isEmpty());
    }

    /** Returns the id of the game whose classes it needs. */
    Optional<String> extendedGame() {
        return entry("Parlour-Extends").map(id -> id.toLowerCase(Locale.ROOT));
    }

    boolean declares(Class<?> spi) {
        return !archives.isEmpty() && archives.get(0).holds(SERVICES + spi.getName());
    }

    /** Returns whether the jar and its libraries are as they were when it was opened. */
    boolean isCurrent() {
        return stamps.values().stream().allMatch(Stamp::isCurrent);
    }

    void close() {
        for (Archive archive : archives) {
            try {
                archive.close();
            } catch (IOException e) {
                log.debug("Could not close {}", archive.path(), e);
            }
        }
    }
}
