package dev.parlour.launcher.plugins;

import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;

/** Reads and validates a game's picture, which must be an SVG or PNG file of up to 1 MB in its jar. */
public final class GamePicture {
    private static final int LARGEST = 1 << 20;

    /** Says why a picture can't be shown, and what to do about it. */
    public static final class UnusableException extends Exception {
        private static final long serialVersionUID = 1;

        private UnusableException(String path, String reason) {
            super("The picture " + path + " " + reason);
        }
    }

    private GamePicture() {}

    /** Returns a picture as a {@code data:} URL. */
    public static String read(ClassLoader jar, String path) throws IOException, UnusableException {
        String type = path.endsWith(".svg") ? "image/svg+xml" : path.endsWith(".png") ? "image/png" : "";
        try (InputStream in = jar.getResourceAsStream(path.replaceFirst("^/", ""))) {
            if (in == null) {
                throw new UnusableException(
                        path, "is not in the jar. Name it by its full path under src/main/resources.");
            }
            byte[] bytes = in.readNBytes(LARGEST + 1);
            if (type.isEmpty() || bytes.length == 0 || bytes.length > LARGEST) {
                throw new UnusableException(path, "can't be shown. Use an .svg or .png file of up to 1 MB.");
            }
            return "data:" + type + ";base64," + Base64.getEncoder().encodeToString(bytes);
        }
    }
}
