package dev.parlour.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Compares THIRD-PARTY.txt with what the zip around it holds. */
class ThirdPartyIT {
    private static final String NAME = "parlour-" + System.getProperty("parlour.version");
    private static final String RULE = "=".repeat(80) + "\n";

    private FileSystem zip;
    private String notices;

    @BeforeEach
    void openTheArchive() throws IOException {
        zip = FileSystems.newFileSystem(Packaged.BUILT.resolveSibling(NAME + ".zip"));
        notices = Files.readString(zip.getPath(NAME, "THIRD-PARTY.txt"));
    }

    @AfterEach
    void closeTheArchive() throws IOException {
        zip.close();
    }

    @Test
    void everyLibraryIsListedWithTheTextOfItsLicence() throws IOException {
        assertThat(libraries()).anyMatch(jar -> jar.getParent().endsWith("games/lib"));
        for (Path jar : libraries()) {
            String entry = entry(" " + jar.getFileName() + "\n");
            String licence = entry.replaceFirst("(?s).*?\nLicence: ([^,\n]+).*", "$1");
            switch (licence) {
                case "Apache-2.0" ->
                    assertThat(entry(RULE + licence + "\n")).contains("Version 2.0", "END OF TERMS AND CONDITIONS");
                case "EPL-2.0" ->
                    assertThat(entry(RULE + licence + "\n")).contains("Eclipse Public License - v 2.0", "Exhibit A");
                case "BSD-3-Clause" -> assertThat(entry).contains("Copyright", "Redistributions in binary form");
                case "MIT" -> assertThat(entry).containsPattern("(?s)Copyright.*Permission is hereby granted");
                default -> assertThat(licence).as("the licence of %s", jar).isEqualTo("Public domain");
            }
        }
    }

    @Test
    void everyLicenceAndNoticeInsideALibraryIsRepeatedInItsEntry() throws IOException {
        for (Path jar : libraries()) {
            try (FileSystem inside = FileSystems.newFileSystem(jar)) {
                for (Path file : find(inside.getPath("/"), "(?i).*(licen[cs]e|notice|copying)[^/]*(?<!\\.class)")) {
                    assertThat(entry(" " + jar.getFileName() + "\n"))
                            .as("%s in %s", file, jar)
                            .contains(Files.readString(file));
                }
            }
        }
    }

    @Test
    void theLicenceOfThreeJsIsThere() throws IOException {
        try (FileSystem launcher = FileSystems.newFileSystem(zip.getPath(NAME, "lib/launcher.jar"))) {
            assertThat(entry(" page/three/ ")).contains(Files.readString(launcher.getPath("page/three/LICENSE")));
        }
    }

    private String entry(String mark) {
        return Stream.of(notices.split("(?m)(?=^" + RULE + ")"))
                .filter(entry -> entry.contains(mark))
                .findFirst()
                .orElseThrow(() -> new AssertionError("src/assembly/third-party.xml has no entry for " + mark.strip()));
    }

    /** Returns every jar in the archive that is not Parlour's own. */
    private List<Path> libraries() throws IOException {
        String own = "repository/dev/parlour/.*|examples/[^/]*|games/games-[^/]*|lib/launcher|lib/core-\\d[^/]*";
        return find(zip.getPath(NAME), NAME + "/(?!(" + own + ")\\.jar).*\\.jar");
    }

    private static List<Path> find(Path folder, String pattern) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(
                            file -> Files.isRegularFile(file) && file.toString().matches(pattern))
                    .toList();
        }
    }
}
