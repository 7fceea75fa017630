package dev.parlour.launcher.ui.screen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.launcher.Packaged;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs({OS.LINUX, OS.MAC})
class ScreenIT {
    private static final String ESCAPE = "\033";
    private static final String CTRL_C = "\003";

    @TempDir
    Path home;

    @Test
    void aGameIsChosenPlayedWithSingleKeysAndContinued() throws Exception {
        try (TerminalProcess terminal = new TerminalProcess(home, Map.of())) {
            terminal.see("Choose a game").type("citty\r").see("\"citty\" is not a game. Did you mean \"city\"?");
            terminal.type("city market\r")
                    .see("Arrows move")
                    .type("\033[C\033[Bu:save den\r")
                    .see("> save den");
            terminal.type("?").see("Esc back to the game").type(ESCAPE).see("Arrows move");
            terminal.type("q").see("Right plays and saves").type("\r").see("Arrows move");
            terminal.type("q").see("Choose a game").type("q").seeTerminalRestored();
        }
    }

    @Test
    void aPasteGoesToTheCommandLine() throws Exception {
        try (TerminalProcess terminal = new TerminalProcess(home, Map.of())) {
            terminal.see("Choose a game")
                    .type("\033[200~city\rmarket\r\033[201~")
                    .see("> city market");
            terminal.type("\r")
                    .see("Arrows move")
                    .type("\033[200~save quad\033[201~\r")
                    .see("> save quad");
            terminal.type(CTRL_C).seeTerminalRestored();
            assertThat(terminal.output()).containsSubsequence("\033[?2004h", "\033[?2004l");
        }
    }

    @Test
    void theClockRunsWhileALineIsTypedAndTheEndingStaysUp() throws Exception {
        try (TerminalProcess terminal = clockGame(Map.of())) {
            terminal.see("paused")
                    .type(" ")
                    .see("Beats: many")
                    .type("do wi")
                    .see("> do wi")
                    .see("running");
            terminal.type("n\r").see("You won!").see("1 Play again   2 Leave   3 Undo");
            terminal.type("3\r").see("paused").type("\033[<0;3;22M").see("You won!");
            terminal.type("1\r").see("Beats: 0").type(CTRL_C).seeTerminalRestored();
        }
    }

    @Test
    void slowWorkIsCancelledAndAGameThatHangsIsLeft() throws Exception {
        try (TerminalProcess terminal = clockGame(Map.of())) {
            terminal.type("tick\r").see("Beats: 1").type("do wait\r").see("Esc cancels");
            terminal.type(CTRL_C).see("Cancelled.").type("tick\r").see("Beats: 2");
            terminal.type("do hang\r").see("Esc cancels").type(ESCAPE).see("has not stopped");
            terminal.type(ESCAPE).seeTerminalRestored();
        }
    }

    @Test
    void aBareTerminalIsRedrawnAtAnySizeAndRestoredOnTermination() throws Exception {
        try (TerminalProcess terminal = clockGame(Map.of("LC_ALL", "C", "NO_COLOR", "1"))) {
            terminal.resize(9, 2).type("zz").see("> zz");
            terminal.resize(120, 30).see("-".repeat(120)).see("Beats: 0");
            int drawn = terminal.output().length();
            terminal.type("\014y").see("> zzy");
            assertThat(terminal.output().substring(drawn)).as("after Ctrl-L").contains("\033[2J");
            terminal.terminate();
            terminal.seeTerminalRestored();
            assertThat(terminal.output()).isASCII().doesNotContainPattern("\033\\[([0-9]+;)*3[0-8](;[0-9]+)*m");
        }
    }

    @Test
    void aToolsReplyComesIntoViewPastALongIntroduction() throws Exception {
        try (TerminalProcess terminal = new TerminalProcess(home, Map.of())) {
            terminal.see("Choose a game").type("simcity demo\r").see("more: PgDn");
            terminal.type("\t\r\r").see("Added road 30").type(CTRL_C).seeTerminalRestored();
        }
    }

    @Test
    void theScreenOpensInTurkish() throws Exception {
        try (TerminalProcess terminal = new TerminalProcess(home, Map.of("JAVA_TOOL_OPTIONS", "-Duser.language=tr"))) {
            terminal.see("Choose a game");
        }
    }

    @Test
    void aDumbTerminalGetsPlainLines() throws Exception {
        try (TerminalProcess terminal = new TerminalProcess(home, Map.of("TERM", "dumb"))) {
            terminal.see("q. Quit").type("q\r").see("Modes kept");
            assertThat(terminal.output()).doesNotContain(ESCAPE);
        }
    }

    @Test
    void aPipeNeverLoadsJLine() throws Exception {
        Packaged parlour = Packaged.in(home);
        ProcessBuilder command = parlour.command("play", "city", "--seed", "1");
        command.environment().putAll(Map.of("TERM", "xterm", "JDK_JAVA_OPTIONS", "-verbose:class"));
        assertThat(parlour.run("quit\n", command).out()).contains("PlainPlay").doesNotContain(" org.jline.");
    }

    private TerminalProcess clockGame(Map<String, String> environment) throws Exception {
        String plugin = ClockGame.install(home.resolve("metronome")).toString();
        return new TerminalProcess(home, environment, "--plugins", plugin, "play", "metronome").see("Beats: 0");
    }
}
