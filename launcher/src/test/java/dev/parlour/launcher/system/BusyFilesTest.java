package dev.parlour.launcher.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(value = OS.WINDOWS, disabledReason = "Other systems replace an open file")
class BusyFilesTest {
    @TempDir
    Path folder;

    @Test
    @SuppressWarnings("try") // The file is closed early on purpose.
    void aFileThatIsOpenForAMomentIsReplaced() throws IOException {
        Path file = Files.writeString(folder.resolve("file"), "old");
        Path draft = Files.writeString(folder.resolve("draft"), "new");
        AtomicInteger attempts = new AtomicInteger();

        try (InputStream scanner = new FileInputStream(file.toFile())) {
            BusyFiles.change(file, () -> {
                if (attempts.incrementAndGet() == 3) {
                    scanner.close();
                }
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            });
        }

        assertThat(attempts).hasValue(3);
        assertThat(file).hasContent("new");
    }

    @Test
    void aReadOnlyFileIsNotBlamedOnAnotherProgram() throws IOException {
        Path file = Files.writeString(folder.resolve("file"), "old");
        Files.setAttribute(file, "dos:readonly", true);

        assertThatThrownBy(() -> BusyFiles.change(file, () -> {
                    throw new AccessDeniedException(file.toString());
                }))
                .isInstanceOf(AccessDeniedException.class);
    }
}
