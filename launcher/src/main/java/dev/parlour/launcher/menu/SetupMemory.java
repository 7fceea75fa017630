package dev.parlour.launcher.menu;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlour.core.TextFiles;
import dev.parlour.launcher.system.AtomicFiles;
import dev.parlour.launcher.system.Folders;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The values that each world's form was last accepted with, in a properties file in the home folder. It holds only
 * those that differ from their defaults. A file that can't be read or written never stops a game from starting.
 */
final class SetupMemory {
    private static final Logger log = LoggerFactory.getLogger(SetupMemory.class);
    private static final String FORMAT_KEY = "format";
    private static final String FORMAT = "1";

    private final Path file;

    @Inject
    SetupMemory(Folders folders) {
        file = folders.home().resolve("forms.properties");
    }

    /** Returns a world's values by their fields' keys. */
    Map<String, String> recall(String gameId, String world) {
        Properties stored = read();
        String prefix = prefix(gameId, world);
        return stored.stringPropertyNames().stream()
                .filter(key -> key.startsWith(prefix))
                .collect(Collectors.toMap(key -> key.substring(prefix.length()), stored::getProperty));
    }

    synchronized void remember(SetupForm form) {
        Properties stored = read();
        boolean hasChanged = false;
        for (SetupForm.Field field : form.fields()) {
            String key = prefix(form.gameId(), form.world()) + field.key();
            hasChanged |= field.value().equals(field.option().defaultValue())
                    ? stored.remove(key) != null
                    : !field.value().equals(stored.setProperty(key, field.value()));
        }
        try {
            if (hasChanged) {
                write(stored);
            }
        } catch (IOException e) {
            log.warn("{} can't be written", file, e);
        }
    }

    private static String prefix(String gameId, String world) {
        return gameId + "/" + world + "/";
    }

    private Properties read() {
        Properties stored = new Properties();
        try {
            if (Files.exists(file)) {
                stored.load(new StringReader(TextFiles.read(file)));
            }
        } catch (IOException | IllegalArgumentException e) {
            log.warn("{} is damaged, so the forms show their defaults", file, e);
            stored.clear();
        }
        return FORMAT.equals(stored.getProperty(FORMAT_KEY)) ? stored : new Properties();
    }

    private void write(Properties stored) throws IOException {
        stored.setProperty(FORMAT_KEY, FORMAT);
        StringWriter text = new StringWriter();
        stored.store(text, "What Parlour's menus remember. It is safe to delete.");
        AtomicFiles.replace(file, text.toString().getBytes(UTF_8));
    }
}
