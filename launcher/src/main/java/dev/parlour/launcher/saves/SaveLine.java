package dev.parlour.launcher.saves;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;
import java.util.Optional;
import java.util.zip.CRC32;

/**
 * One line of a save: a checksum, a keyword and an escaped value. Each checksum also covers the previous one, so a
 * missing or reordered line is detected too.
 */
record SaveLine(String word, String value) {
    static final String FIRST_CHECKSUM = "00000000";
    static final int CHECKSUM_LENGTH = FIRST_CHECKSUM.length();

    /** Returns the line as it is written after the one with this checksum, without its line feed. */
    String format(String previousChecksum) {
        String body = value.isEmpty() ? word : word + " " + escape(value);
        return checksum(previousChecksum, body) + " " + body;
    }

    /** Parses a line. The result is empty if its checksum is wrong. */
    static Optional<SaveLine> checked(String text, String previousChecksum) {
        boolean isValid = text.length() > CHECKSUM_LENGTH + 1
                && text.startsWith(checksum(previousChecksum, text.substring(CHECKSUM_LENGTH + 1)) + " ");
        return isValid ? Optional.of(unchecked(text)) : Optional.empty();
    }

    /** Parses a line without verifying its checksum. */
    static SaveLine unchecked(String text) {
        int start = Math.min(text.length(), CHECKSUM_LENGTH + 1);
        int gap = text.indexOf(' ', start);
        return gap < 0
                ? new SaveLine(text.substring(start), "")
                : new SaveLine(text.substring(start, gap), unescape(text.substring(gap + 1)));
    }

    private static String checksum(String previousChecksum, String body) {
        CRC32 crc = new CRC32();
        crc.update(previousChecksum.getBytes(UTF_8));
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
