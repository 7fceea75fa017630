package dev.parlour.launcher.saves;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlour.core.internal.dispatch.Suggestions;
import dev.parlour.launcher.system.DeviceNames;
import dev.parlour.launcher.system.Failure;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.regex.Pattern;

/** Converts the name of a save to a file name that is the same on every system and can't escape its folder. */
final class SaveNames {
    static final String EXTENSION = ".parlour";

    private static final int MAX_BYTES = 240;

    /** The name under which a save is listed if its own is only spaces, which the first release allowed. */
    private static final String BLANK = "unnamed";

    private static final Pattern SPACES = Pattern.compile("\\s+");

    private SaveNames() {}

    /** Normalizes a name to Unicode NFC, with single spaces and without surrounding quotes. */
    static String normalize(String name) {
        String plain = SPACES.matcher(Normalizer.normalize(name, Normalizer.Form.NFC))
                .replaceAll(" ")
                .strip();
        // A name is normalized again when it is read from its file name, so this must be idempotent.
        while (plain.length() > 2 && plain.startsWith("\"") && plain.endsWith("\"")) {
            plain = plain.substring(1, plain.length() - 1).strip();
        }
        return plain;
    }

    /** Returns the file name for a name that a player chose. */
    static String fileName(String name) throws Failure {
        if (name.isEmpty()) {
            throw new Failure("Give the save a name that is not empty.");
        }
        String encoded = encoded(name);
        if (encoded.length() > MAX_BYTES + EXTENSION.length()) {
            throw new Failure("The name " + Suggestions.quote(name) + " is over the limit of " + MAX_BYTES
                    + " bytes as a file name. Choose a shorter one.");
        }
        return encoded;
    }

    static String encoded(String name) {
        StringBuilder encoded = new StringBuilder();
        boolean isDevice = DeviceNames.isReserved(name);
        for (byte b : name.getBytes(UTF_8)) {
            if (!isDevice && b > 0 && (Character.isLetterOrDigit(b) || " _-".indexOf(b) >= 0)) {
                encoded.append((char) b);
            } else {
                encoded.append('%').append(HexFormat.of().withUpperCase().toHexDigits(b));
            }
        }
        return encoded + EXTENSION;
    }

    static String name(Path file) {
        String fileName = String.valueOf(file.getFileName());
        String name = decoded(fileName.substring(0, fileName.length() - EXTENSION.length()));
        return name.isEmpty() ? BLANK : name;
    }

    private static String decoded(String stem) {
        try {
            return normalize(URLDecoder.decode(stem.replace("+", "%2B"), UTF_8));
        } catch (IllegalArgumentException renamedByHand) {
            return normalize(stem);
        }
    }
}
