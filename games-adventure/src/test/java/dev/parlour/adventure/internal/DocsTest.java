package dev.parlour.adventure.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.Finding;
import dev.parlour.core.Status;
import dev.parlour.core.testing.GameKit;
import dev.parlour.core.testing.Play;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DocsTest {
    private static final Path DOCS = Path.of("..", "docs");
    private static final String PICTURE = "adventure-world.svg";

    @Test
    void theWorldPageIsCurrent() throws Exception {
        assertCurrent("adventure-world.md", new WorldPage(TestWorlds.lostProperty()).markdown(PICTURE));
    }

    @Test
    void theMapPictureIsCurrent() throws Exception {
        assertCurrent(PICTURE, new WorldMapSvg(TestWorlds.lostProperty()).svg());
    }

    @Test
    void theMapShowsEveryLockOnAPassageAndNotOnlyInItsKey() throws Exception {
        String svg = new WorldMapSvg(TestWorlds.lostProperty()).svg();
        String map = svg.substring(0, svg.indexOf("What each lock needs"));
        WorldPage page = new WorldPage(TestWorlds.lostProperty());

        assertThat(page.locks()).isNotEmpty().allMatch(lock -> map.contains(">" + page.number(lock) + "</text>"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"## A complete example", "## Actions"})
    void theReferencesExampleIsProvedWithTheReportThatItShowsAndCanBeWon(String heading) throws Exception {
        String page = Files.readString(DOCS.resolve("adventure-format.md"));
        int start = page.indexOf('\n', page.indexOf("```yaml", page.indexOf(heading)));
        String world = page.substring(start, page.indexOf("```", start));
        List<Finding> report = new AdventureGame().check(world);
        Play play = GameKit.find("adventure").playText(world, 0);

        play.transcript(TestWorlds.commandsAfter("moves: ", report.get(0).message()));

        assertThat(report).hasSize(2).allSatisfy(finding -> assertThat(page).contains(finding.message()));
        assertThat(play.status()).isEqualTo(Status.WON);
    }

    private static void assertCurrent(String name, String generated) throws IOException {
        Path file = DOCS.resolve(name);
        if (Boolean.getBoolean("regenerate")) {
            Files.writeString(file, generated);
        }
        assertThat(Files.readString(file))
                .as("docs/%s is out of date. Run: mvn test -pl games-adventure -am -Dregenerate", name)
                .isEqualTo(generated);
    }
}
