package dev.parlour.launcher.scaffold;

import static java.util.stream.Collectors.joining;

import dev.parlour.core.GameInfo;
import dev.parlour.launcher.plugins.PluginSearchPath;
import dev.parlour.launcher.system.DeviceNames;
import dev.parlour.launcher.system.Failure;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;

/** The id, title and Java package of a new game. */
public final class GameName {
    private final String id;

    private GameName(String id) {
        this.id = id;
    }

    /** Names a game after its folder, in lower case and with hyphens for spaces. */
    public static GameName of(Path folder) throws Failure {
        Path last = folder.toAbsolutePath().normalize().getFileName();
        String name = last == null ? "" : last.toString();
        String id = name.strip().toLowerCase(Locale.ROOT).replaceAll(" +", "-");
        try {
            // Core defines what a valid id is.
            GameInfo.of(id, name, "");
        } catch (IllegalArgumentException e) {
            throw Failure.wrongUsage("The folder's name becomes the game's id, and \"" + name + "\" can't be one. Use"
                    + " up to 64 of a to z, 0 to 9, hyphens and underscores, and start with a letter or a digit.");
        }
        if (!PluginSearchPath.isPluginName(id + ".jar")) {
            throw Failure.wrongUsage(
                    "Parlour would skip " + id + ".jar as a by-product of a build. Choose another name.");
        }
        if (DeviceNames.isReserved(id)) {
            throw Failure.wrongUsage("Windows reserves the name " + id + ".jar for a device. Choose another name.");
        }
        return new GameName(id);
    }

    public String id() {
        return id;
    }

    String title() {
        return Pattern.compile("[-_]+")
                .splitAsStream(id)
                .map(word -> word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1))
                .collect(joining(" "));
    }

    String javaPackage() {
        String word = id.replace('-', '_');
        return "games." + (SourceVersion.isName(word) ? word : "_" + word);
    }
}
