package dev.parlour.launcher.ui.screen;

import dev.parlour.launcher.menu.HedgeGame;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs({OS.LINUX, OS.MAC})
class MenuScreenIT {
    @Test
    void theFormThePackAndTheSavesTakeTheMouse(@TempDir Path home) throws Exception {
        HedgeGame.install(home);
        try (TerminalProcess terminal = new TerminalProcess(home, Map.of())) {
            terminal.see("Choose a game").type("hedge garden\r").see("< 2 >");
            terminal.type(click(16, 4)).see("< 3 >").type(click(5, 21)).see("3 gates");
            terminal.type("save den\rquit\r")
                    .see("Choose a game")
                    .type("hedge lanes\r")
                    .see("12 levels");
            terminal.type(click(10, 5))
                    .see("Inside lanes-3")
                    .type("out\r")
                    .see("You won")
                    .type("quit\r");
            terminal.see("Choose a game")
                    .type("hedge lanes\r")
                    .see("1 of 12 won")
                    .see("✓ Time");
            terminal.type(click(15, 21)).see("Choose a game").type("s den\r").see("den - Hedge: Garden");
            terminal.type("\022nest\r").see("Renamed").type("\025nest\033[3~").see("Delete nest");
            terminal.type(click(5, 21)).see("Deleted \"nest\"").see("Nothing matches");
        }
    }

    @Test
    void enterGivesANewcomerTheSuggestedWorldUntilOneIsWon(@TempDir Path home) throws Exception {
        try (TerminalProcess terminal = new TerminalProcess(home, Map.of())) {
            terminal.see("Choose a game").type("\033[B").see("New here?").type("\r");
            terminal.see("Big City: First Steps").type(":quit\r").see("Choose a game");
            terminal.type("city market\r").see("Big City: The Market").type("sdddddssaaaa");
            terminal.see("Time: ").type(":quit\r").see("Choose a game").type("2\r");
            terminal.see("Big City: Classic");
        }
    }

    private static String click(int column, int row) {
        return "\033[<0;" + column + ";" + row + "M";
    }
}
