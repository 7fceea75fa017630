package dev.parlour.launcher.system;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;

/**
 * Where things are. None of these folders need exist.
 *
 * @param home the player's own files
 * @param app the libraries and the built-in games
 * @param script the folder of the start script, which differs from {@code app} only in a checkout
 */
public record Folders(Path home, Path app, Path script) {

    /** Takes the home folder from the option, else {@code PARLOUR_HOME}, else the platform's place for data. */
    public static Folders of(Optional<Path> homeOption, Map<String, String> environment, Properties properties) {
        Path home = homeOption
                .or(() -> variable(environment, "PARLOUR_HOME"))
                .orElseGet(() -> platformHome(environment, properties));
        // Without the script, the class path is APP/lib/launcher.jar.
        Path app = Optional.ofNullable(properties.getProperty("parlour.app"))
                .map(Path::of)
                .orElseGet(() -> Path.of(properties.getProperty("java.class.path"), "..", ".."));
        Path script = Path.of(properties.getProperty("parlour.script", app.toString()));
        return new Folders(absolute(home), absolute(app), absolute(script));
    }

    public Path games() {
        return app.resolve("games");
    }

    public Path worlds(String gameId) {
        return home.resolve("worlds").resolve(DeviceNames.escape(gameId));
    }

    public Path plugins() {
        return home.resolve("plugins");
    }

    public Path saves() {
        return home.resolve("saves");
    }

    public Path log() {
        return home.resolve("logs").resolve("parlour.log");
    }

    private static Path platformHome(Map<String, String> environment, Properties properties) {
        Path user = Path.of(properties.getProperty("user.home"));
        String system = properties.getProperty("os.name");
        if (system.startsWith("Windows")) {
            return variable(environment, "APPDATA").orElse(user).resolve("Parlour");
        }
        Path unixUser = variable(environment, "HOME").orElse(user);
        if (system.startsWith("Mac")) {
            return unixUser.resolve("Library/Application Support/Parlour");
        }
        // The XDG specification says to ignore a relative path.
        return variable(environment, "XDG_DATA_HOME")
                .filter(Path::isAbsolute)
                .orElse(unixUser.resolve(".local/share"))
                .resolve("parlour");
    }

    private static Optional<Path> variable(Map<String, String> environment, String name) {
        return Optional.ofNullable(environment.get(name))
                .filter(value -> !value.isBlank())
                .map(Path::of);
    }

    private static Path absolute(Path path) {
        return path.toAbsolutePath().normalize();
    }
}
