package dev.parlour.launcher.ui.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** No test runs Safari, so what it needs is checked in the text. */
class StyleSheetsTest {
    @Test
    void userSelectAlwaysFollowsItsPrefixedForm() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/main/resources/page"))) {
            List<Path> sheets =
                    files.filter(file -> file.toString().endsWith(".css")).toList();

            assertThat(sheets)
                    .isNotEmpty()
                    .allSatisfy(sheet -> assertThat(
                                    Files.readString(sheet).replaceAll("-webkit-(user-select: \\w+;)\\s+\\1", ""))
                            .doesNotContain("user-select"));
        }
    }
}
