package dev.parlour.launcher.scaffold;

import dev.parlour.core.TextFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The text files of a new project. Class names are fixed, so that no game's name can clash with one of core's. */
final class Template {
    private static final Pattern PLACEHOLDER = Pattern.compile("games\\.mygame|mygame|Mygame|@version@");

    private Template() {}

    /** Returns each file's text by its path in the project. */
    static Map<String, String> files(GameName name, String coreVersion) {
        String folder = name.javaPackage().replace('.', '/') + "/";
        Map<String, String> files = new LinkedHashMap<>();
        add(files, "", List.of("pom.xml", "README.md"));
        add(files, "src/main/java/" + folder, List.of("Lamplighter.java", "Town.java", "Go.java", "Dusk.java"));
        add(files, "src/main/resources/" + folder, List.of("dusk.txt"));
        add(files, "src/test/java/" + folder, List.of("LamplighterTest.java"));

        Map<String, String> values = Map.of(
                "games.mygame", name.javaPackage(),
                "mygame", name.id(),
                "Mygame", name.title(),
                "@version@", coreVersion);
        // One pass, because a name may itself contain "mygame".
        files.replaceAll((path, text) -> PLACEHOLDER.matcher(text).replaceAll(match -> values.get(match.group())));
        return files;
    }

    private static void add(Map<String, String> files, String folder, List<String> names) {
        for (String name : names) {
            files.put(folder + name, read(name));
        }
    }

    /** Returns the {@code .gitignore} for every new project, including the examples. */
    static String gitignore() {
        return read("gitignore");
    }

    private static String read(String name) {
        try {
            return TextFiles.resource(Template.class, name);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
