package dev.parlour.core;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Reads text files in the encodings that common editors use.
 *
 * <p>It accepts UTF-8 with or without a byte order mark, and UTF-16 with one. Anything else is decoded as Windows-1252.
 * Line endings are converted to {@code \n}, and non-breaking spaces to ordinary spaces.
 */
public final class TextFiles {
    private static final int MAX_MEGABYTES = 48;
    private static final int MAX_BYTES = MAX_MEGABYTES << 20;

    private TextFiles() {}

    /**
     * Reads a text file of up to 48 MB.
     *
     * @throws java.nio.file.NoSuchFileException if the file does not exist
     * @throws IOException if the file is too large, is not text, or can't be read
     */
    public static String read(Path file) throws IOException {
        checkSize(Files.size(file));
        try (InputStream in = Files.newInputStream(file)) {
            return read(in);
        }
    }

    /** Reads the rest of a stream in the same way as {@link #read(Path)}, and leaves the stream open. */
    public static String read(InputStream in) throws IOException {
        try {
            return normalize(decode(in.readNBytes(MAX_BYTES + 1)));
        } catch (OutOfMemoryError e) {
            throw new IOException("The file is too large for the memory that Java was given.", e);
        }
    }

    /**
     * Reads a text resource from a jar. The name is resolved as in {@link Class#getResource}.
     *
     * @throws IOException if the resource does not exist or can't be read
     */
    public static String resource(Class<?> beside, String name) throws IOException {
        try (InputStream in = beside.getResourceAsStream(name)) {
            if (in == null) {
                throw new FileNotFoundException("There is no resource " + name + " beside " + beside.getName());
            }
            return read(in);
        }
    }

    private static void checkSize(long bytes) throws IOException {
        if (bytes > MAX_BYTES) {
            throw new IOException("The file is larger than the limit of " + MAX_MEGABYTES + " MB.");
        }
    }

    private static String decode(byte[] bytes) throws IOException {
        checkSize(bytes.length);
        int mark = bytes.length < 2 ? 0 : ByteBuffer.wrap(bytes).getChar();
        if (mark == 0xFEFF || mark == 0xFFFE) {
            return new String(bytes, UTF_16);
        }
        String text = new String(bytes, UTF_8);
        return text.indexOf('\uFFFD') < 0 || isUtf8(bytes) ? text : new String(bytes, Charset.forName("windows-1252"));
    }

    private static String normalize(String text) throws IOException {
        if (text.indexOf('\0') >= 0) {
            throw new IOException("This is not a text file. Save it as plain text, in UTF-8.");
        }
        return text.replace("\uFEFF", "")
                .replace("\r\n", "\n")
                .replace('\r', '\n')
                .replace('\u00A0', ' ')
                .replace('\u2007', ' ')
                .replace('\u202F', ' ');
    }

    private static boolean isUtf8(byte[] bytes) {
        try {
            UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes));
            return true;
        } catch (CharacterCodingException e) {
            return false;
        }
    }
}
