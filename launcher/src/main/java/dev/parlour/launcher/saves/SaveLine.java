package dev.parlour.launcher.saves;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;
import java.util.Optional;
import java.util.zip.CRC32;

/**
 * One line of a save: a checksum, a word, and a value with its line breaks escaped. Each checksum also covers the one
 * before it, so a line that is lost or moved shows too.
 */
record SaveLine(String word, String value) {
    static final String FIRST_SUM = "00000000";
    static final int SUM_LENGTH = FIRST_SUM.length();

    /** Returns the line as it is written after the one with this checksum, without its line feed. */
    String after(String previousSum) {
        String body = value.isEmpty() ? word : word + " " + escape(value);
        return sum(previousSum, body) + " " + body;
    }

    /** Reads a line; empty if its checksum is wrong. */
    static Optional<SaveLine> checked(String text, String previousSum) {
        boolean isSound = text.length() > SUM_LENGTH + 1
                && text.startsWith(sum(previousSum, text.substring(SUM_LENGTH + 1)) + " ");
        return isSound ? Optional.of(unchecked(text)) : Optional.empty();
    }

    /** Reads a line on trust, for a listing. */
    static SaveLine unchecked(String text) {
        int start = Math.min(text.length(), SUM_LENGTH + 1);
        int gap = text.indexOf(' ', start);
        return gap < 0
                ? new SaveLine(text.substring(start), "")
                : new SaveLine(text.substring(start, gap), unescape(text.substring(gap + 1)));
    }

    private static String sum(String previousSum, String body) {
        CRC32 crc = new CRC32();
        crc.update(previousSum.getBytes(UTF_8));
        crc.update(body.getBytes(UTF_8));
        return HexFormat.of().toHexDigits((int) crc.getValue());
    }

    private static String escape(String value) {
        StringBuilder text = new StringBuilder(value.length() + 16);
        for (int i = 0; i < value.length(); i++) {
            char c = value.charAt(i);
            if (c == '\\') {
                text.append("\\\\");
            } else if (c == '\n') {
                text.append("\\n");
            } else if (Character.isISOControl(c) || Character.isSurrogate(c)) {
                text.append("\\u").append(HexFormat.of().toHexDigits(c));
            } else {
                text.append(c);
            }
        }
        return text.toString();
    }

    private static String unescape(String text) {
        StringBuilder value = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c != '\\' || i + 1 == text.length()) {
                value.append(c);
            } else if (text.charAt(++i) == 'u' && isHex(text, i + 1)) {
                value.append((char) HexFormat.fromHexDigits(text, i + 1, i + 5));
                i += 4;
            } else {
                value.append(text.charAt(i) == 'n' ? '\n' : text.charAt(i));
            }
        }
        return value.toString();
    }

    private static boolean isHex(String text, int from) {
        return from + 4 <= text.length()
                && text.substring(from, from + 4).chars().allMatch(HexFormat::isHexDigit);
    }
}
