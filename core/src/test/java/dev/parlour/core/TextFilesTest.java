package dev.parlour.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextFilesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "windows-1252,false"})
    void everyUsualEncodingGivesTheSameText(String charset, boolean marked) throws IOException {
        String saved = (marked ? "\uFEFF" : "") + "café’s\r\n3\u00A00\rend\n";
        Path file = Files.write(folder.resolve("a.txt"), saved.getBytes(Charset.forName(charset)));

        assertThat(TextFiles.read(file)).isEqualTo("café’s\n3 0\nend\n");
    }

    @Test
    void aBinaryFileIsRefused() throws IOException {
        Path file = Files.write(folder.resolve("a.zip"), new byte[] {'P', 'K', 3, 4, 0, 0});

        assertThatThrownBy(() -> TextFiles.read(file)).hasMessageContaining("not a text file");
    }

    @Test
    void aFileOverTheLimitIsRefused() throws IOException {
        Path file = folder.resolve("huge.txt");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength((48L << 20) + 1);
        }

        assertThatThrownBy(() -> TextFiles.read(file)).hasMessage("The file is larger than the limit of 48 MB.");
    }

    @Test
    void aMissingResourceIsNamed() {
        assertThatThrownBy(() -> TextFiles.resource(Dice.class, "none.txt")).hasMessageContaining("none.txt");
    }
}
