package dev.parlour.launcher.system;

import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.text.Normalizer;

/** Makes text from a file or a jar safe to show. */
public final class Printable {
    private Printable() {}

    /** Returns the text with no control character but {@code \n}, so that it can't hold an escape sequence. */
    public static String of(String text) {
        if (!hasControl(text)) {
            return text;
        }
        StringBuilder safe = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c != '\r') {
                safe.append(c == '\t' ? ' ' : isControl(c) ? '?' : c);
            }
        }
        return safe.toString();
    }

    /** Returns the text with a look-alike for each character that a charset lacks. */
    public static String in(Charset charset, String text) {
        CharsetEncoder encoder = charset.newEncoder();
        if (encoder.canEncode(text)) {
            return text;
        }
        StringBuilder plain = new StringBuilder(text.length());
        text.codePoints().forEach(point -> {
            String one = Character.toString(point);
            plain.append(encoder.canEncode(one) ? one : lookAlike(one));
        });
        return plain.toString();
    }

    /** A loop, because this runs for each cell of a screen, and long before a stream would be compiled. */
    private static boolean hasControl(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (isControl(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isControl(int c) {
        boolean overridesDirection = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
        return c != '\n' && (Character.isISOControl(c) || overridesDirection);
    }

    private static String lookAlike(String one) {
        return switch (one) {
            case "‘", "’" -> "'";
            case "“", "”" -> "\"";
            case "–", "—", "·" -> "-";
            case "×" -> "x";
            case "→" -> "->";
            case "←" -> "<-";
            default ->
                Normalizer.normalize(one, Normalizer.Form.NFKD)
                        .replaceAll("\\p{M}", "")
                        .replaceAll("[^ -~]", "?");
        };
    }
}
