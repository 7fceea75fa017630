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

/** Turns any name into a file name that is the same on every system and can't lead out of its folder. */
final class SaveNames {
    static final String ENDING = ".parlour";

    private static final int LONGEST = 240;

    /** Lists a save whose name is only spaces, as the first release allowed. */
    private static final String BLANK = "unnamed";

    private static final Pattern SPACES = Pattern.compile("\\s+");

    private SaveNames() {}

    /** Returns a name as it is listed: accents in one form, single spaces, and no quotes around it. */
    static String tidy(String name) {
        String plain = SPACES.matcher(Normalizer.normalize(name, Normalizer.Form.NFC))
                .replaceAll(" ")
                .strip();
        // A name is tidied again when it is read from its file, and must come out the same.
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
        if (encoded.length() > LONGEST + ENDING.length()) {
            throw new Failure("The name " + Suggestions.quote(name) + " is over the limit of " + LONGEST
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
        return encoded + ENDING;
    }

    static String name(Path file) {
        String fileName = String.valueOf(file.getFileName());
        String name = decoded(fileName.substring(0, fileName.length() - ENDING.length()));
        return name.isEmpty() ? BLANK : name;
    }

    private static String decoded(String stem) {
        try {
            return tidy(URLDecoder.decode(stem.replace("+", "%2B"), UTF_8));
        } catch (IllegalArgumentException renamedByHand) {
            return tidy(stem);
        }
    }
}
