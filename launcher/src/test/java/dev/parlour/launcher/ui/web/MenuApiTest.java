package dev.parlour.launcher.ui.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.anyLong;
import static org.mockito.ArgumentMatchers.anyString;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;

import dev.parlour.launcher.menu.MenuModel;
import dev.parlour.launcher.menu.SetupForms;
import dev.parlour.launcher.session.MockLauncher;
import dev.parlour.launcher.session.PlayOpener;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MenuApiTest {

    @AutoClose
    private MockLauncher launcher;

    private PlayApi plays;
    private MenuApi api;

    @BeforeEach
    void create(@TempDir Path home) throws Exception {
        launcher = new MockLauncher(home);
        plays = launcher.injector.getInstance(PlayApi.class);
        api = new MenuApi(
                launcher.injector.getProvider(MenuModel.class),
                launcher.injector.getInstance(PlayOpener.class),
                launcher.injector.getInstance(SetupForms.class),
                plays);
    }

    @AfterEach
    void leave() {
        plays.leaveAll();
    }

    @Test
    void theMenuListsTheInstalledGames() {
        assertThat(api.menu().games()).extracting(MenuApi.GameJson::title).containsExactly("Mock");
    }

    @Test
    void aTypedSeedReachesTheGameWithEveryDigit() throws Exception {
        assertThat(api.start("mock", "", Map.of(), " 9007199254740993 ").title().seed())
                .isEqualTo("9007199254740993");
        verify(launcher.game).start(anyString(), eq(9007199254740993L));
    }

    @Test
    void aBlankSeedIsDrawnFromTheSeedSource() throws Exception {
        assertThat(api.start("mock", "", Map.of(), " ").title().seed()).isEqualTo("101");
    }

    @Test
    void aBadSeedOrWorldIsNamedAndStartsNothing() throws Exception {
        assertThatThrownBy(() -> api.start("mock", "", Map.of(), "1.5")).hasMessageContainingAll("whole number", "1.5");
        assertThatThrownBy(() -> api.start("mock", "moon", Map.of(), "1"))
                .hasMessageContainingAll("has no world", "moon");
        verify(launcher.game, never()).start(anyString(), anyLong());
    }

    @Test
    void aGameWithoutOptionsOrSeatsHasAnEmptyFormAndIsNotStartedForIt() throws Exception {
        assertThat(api.form("mock", "", Map.of()).fields()).isEmpty();
        verify(launcher.game, never()).start(anyString(), anyLong());
    }

    @Test
    void aFormOrAPackIsNeverNamedByAPath() {
        assertThatThrownBy(() -> api.form("mock", "./pom.xml", Map.of())).hasMessageContaining("has no world");
        assertThatThrownBy(() -> api.levels("mock", "./pom.xml", "")).hasMessageContaining("has no pack");
    }

    @Test
    void anUploadForAnUnknownGameNamesIt() {
        assertThatThrownBy(() -> api.upload("chess", "a.txt", "x".getBytes(UTF_8), "1"))
                .hasMessageContaining("chess");
    }

    @Test
    void aSharedLineStartsAListedWorldButNeverAFile() throws Exception {
        assertThat(api.startLine("Mock - won. Play it: parlour play mock --seed 7")
                        .title()
                        .seed())
                .isEqualTo("7");
        for (String line : List.of("mock pom.xml", "mock './pom.xml' --seed 1", "mock pom.xml#1 --daily")) {
            assertThatThrownBy(() -> api.startLine(line)).hasMessageContaining("has no world");
        }
        assertThatThrownBy(() -> api.startTodays("mock", "pom.xml")).hasMessageContaining("has no world");
        assertThatThrownBy(() -> api.startLine("install pom.xml")).hasMessageContaining("names no installed game");
    }
}
