package ferry;

import dev.parlour.core.*;
import dev.parlour.core.testing.GameKit;
import dev.parlour.core.testing.Play;
import dev.parlour.core.view.*;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** The author's own tests, with no framework. */
public final class FerryTest {
    public static void main(String[] args) throws IOException {
        GameKit kit = GameKit.find("ferry");
        kit.checkConformance();
        aTranscriptShowsEveryPanel(kit.play("brook", 7));
        aViewCanBeReadBack(kit.playText("4", 7).state(Crossing.class).view());
        nightEndsTheGame(GameKit.of(new Ferry()).withCommands(new Orders.Drift()).withWorlds(new Rivers.Delta()));
        aCommandRunsAlone();

        StringBuilder widths = new StringBuilder();
        for (long seed = 1; seed <= 8; seed++) {
            widths.append(new Rivers.Delta().text(seed).strip());
        }
        same("76858857", widths.toString());
        System.out.println("The ferry's tests pass.");
    }

    private static void aTranscriptShowsEveryPanel(Play play) {
        same("""
                > sail eats
                You can sail east.
                > onward
                You take 43 in fares.
                River
                ~ B ~ ~
                Log
                The river runs.
                Boat
                Hours: 1
                Lantern: dark
                Banks
                Near bank (you are here): east to Far bank (one way)
                Far bank: up (unexplored) (locked)
                Water
                  0         10        20        30
                0 ............BBBBBB......................
                2 ..........o.............................
                Legend: B boat   o buoy   . open ground
                One character is 1 m across (x) and 2 m down (y).
                Takings
                Fares, today: from 43 to 43 (lowest 43, highest 43)
                > fares
                Fares: [43]
                """, play.transcript("sail eats", "onward", "fares"));
        same(Reply.Kind.NOTED, play.send("lantern").kind());
        same(Reply.Kind.CHANGED, play.send("undo").kind());
        same(List.of(true, false, true), play.choices().stream().map(Choice::isAvailable).toList());
    }

    private static void aViewCanBeReadBack(View view) {
        List<Panel> panels = view.panels();
        same(List.of("River", "Log", "Boat", "Banks", "Water", "Takings"), panels.stream().map(Panel::title).toList());
        same(Optional.of("drift"), view.clockCommand());
        same(Optional.of("ferry/boat.svg"), ((Board) panels.get(0)).cell(0, 0).picture());
        same(Optional.of("buoy 2"), ((Board) panels.get(0)).cell(0, 2).secondClick());
        same("dark", ((Facts) panels.get(2)).facts().get(1).value());
        same(Optional.of("sail east"), ((PlaceMap) panels.get(3)).place("far").click());
        same("Fares", ((Chart) panels.get(5)).series().get(0).name());

        Scene scene = (Scene) panels.get(4);
        same(List.of(1L, 2L), scene.within(scene.ground(), 0).map(Instance::id).toList());
        same("boat", scene.fromAbove(scene.focus(), 2, 4).cell(0, 0).label());
        same(
                List.of("fares 2", "fares 1 0 5 0", "fares 6 3", "buoy 5 2"),
                scene.tools().stream()
                        .map(tool -> tool.command(1.5, 0.5, 5.5, 2.5, OptionalLong.of(2)).orElseThrow())
                        .toList());
    }

    private static void nightEndsTheGame(GameKit kit) {
        Play play = kit.play("delta", 1);
        for (int hour = 0; hour < Crossing.HOURS; hour++) {
            play.send("drift");
        }
        same(Status.LOST, play.status());
        same("Night has fallen.\n", play.text());
    }

    private static void aCommandRunsAlone() {
        Reply reply = new Orders.Sail().run(new Crossing(4, Dice.of(1)), Input.of("ROW  west"));
        same(Reply.refused("The bank is in the way."), reply);
    }

    private static void same(Object expected, Object actual) {
        if (!expected.equals(actual)) {
            throw new AssertionError("Expected:\n" + expected + "\nbut got:\n" + actual);
        }
    }
}
