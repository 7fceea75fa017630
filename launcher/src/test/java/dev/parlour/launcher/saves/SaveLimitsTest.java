package dev.parlour.launcher.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.launcher.system.Failure;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SaveLimitsTest {
    @TempDir
    Path folder;

    @Test
    void aFileThatIsTooLargeIsRefusedUnread() throws IOException {
        Path file = folder.resolve("large.parlour");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength((200L << 20) + 1);
        }

        assertThatThrownBy(() -> SaveReader.read(file)).hasMessageContaining("limit of 200 MB");
    }

    @Test
    void tooManyLinesOrCommandsAreRefused() throws IOException {
        Path lines = Files.writeString(folder.resolve("lines.parlour"), "parlour-save 1" + "\n".repeat(10_000_001));
        Path ticks = Files.writeString(
                folder.resolve("ticks.parlour"),
                "parlour-save 1\n" + new SaveLine("tick", "10000001 tick").format(SaveLine.FIRST_CHECKSUM) + "\n");

        assertThatThrownBy(() -> SaveReader.read(lines)).hasMessageContaining("limit of 10000000 lines");
        assertThatThrownBy(() -> SaveReader.read(ticks)).hasMessageContaining("limit of 10000000 commands");
    }

    @Test
    void aNameIsMeasuredAsAFileName() throws Failure {
        assertThat(SaveNames.fileName("\u00e9".repeat(40))).isEqualTo("%C3%A9".repeat(40) + ".parlour");
        assertThatThrownBy(() -> SaveNames.fileName("\u00e9".repeat(40) + "a"))
                .hasMessageContaining("limit of 240 bytes");
    }
}
