package fair;

import dev.parlour.core.*;
import dev.parlour.core.testing.*;
import dev.parlour.core.view.*;
import java.util.*;

/** The author's tests. Between them and the two games, every member of API 2 is used. */
public final class FairTest {
    public static void main(String[] arguments) throws Exception {
        options();
        duel();
        cards();
        stroll();
        board();
        otherPanels();
        System.out.println("The fair's tests pass.");
    }

    private static void options() throws Exception {
        List<Option> declared = new Duel.Deal().options();
        Option cards = declared.get(0);
        expect("[cards, Cards in a hand, 2, 5, 3]", cards.name(), cards.label(), cards.min(), cards.max(), cards.defaultValue());
        expect("[[red, black]]", declared.get(1).choices());
        expect("[true, true, true, true]", cards.kind() == Option.Kind.RANGE, declared.get(1).kind() == Option.Kind.CHOICE,
                declared.get(2).kind() == Option.Kind.TOGGLE, new Stroll.Field().options().get(0).kind() == Option.Kind.SIZE);
        expect("[{cards=3, suits=red, low=on}]", Options.of(declared, Map.of("low", "on")).asMap());
        expect("[3 red high, Short\n2 2]", new Duel.Deal().text(1), new Stroll.Walks().text(1));
        expect("[fair/flag.svg, true]", new Duel().info().cover().orElseThrow(), new Stroll.Lane().info().isForNewcomers());
    }

    private static void duel() {
        GameKit kit = GameKit.find("duel");
        Play play = kit.play("deal", 1, Map.of("cards", "2"));
        Duel.Hands hands = play.state(Duel.Hands.class);
        hands.held.get(0).replaceAll(rank -> 13);
        hands.held.get(1).replaceAll(rank -> 1);
        Reply laid = play.send(kit.chooseMove("highest", hands, 1));
        expect("[true, [You lay 13.], [Ann is waiting.]]", laid.isSecret(), laid.messages(), laid.messagesFor(1));
        play.transcript("lay 1", "lay 1", "lay 1");
        Ending ending = hands.ending();
        expect("[Ann wins the duel., [0], false]", ending.headline(), ending.winners(), ending.isDraw());
        Score score = ending.scores().get(0);
        expect("[Tricks, 2, true, 0]", score.label(), score.value(), score.isHigherBetter(), score.player().orElseThrow());
    }

    private static void cards() {
        Duel.Hands hands = new Duel.Hands("2 black high");
        hands.held.get(0).add(12);
        Cards cards = (Cards) hands.view().panels().get(0);
        expect("[Table: empty\nFlag: F*\nHand: QS\n]", cards.text());
        Pile table = cards.piles().get(0);
        expect("[Table, 0, 0, true, lay 1]", table.label(), table.row(), table.column(),
                table.spread() == Pile.Spread.STACKED, table.click().orElseThrow());
        Card flag = cards.piles().get(1).cards().get(0);
        expect("[F, flag, 3046706, fair/flag.svg, true]", flag.face(), flag.label(), flag.color().orElseThrow(),
                flag.picture().orElseThrow(), flag.isSelected());
        Card queen = cards.piles().get(2).cards().get(0);
        expect("[true, 12, SPADES, card 0, lay 1]", queen.isFaceUp(), queen.rank(), queen.suit().orElseThrow(),
                queen.id().orElseThrow(), queen.click().orElseThrow());
        Move move = queen.moves().get(0);
        expect("[0, 0, lay 1]", move.row(), move.column(), move.command());
    }

    private static void stroll() {
        Play play = GameKit.find("stroll").play("lane", 1);
        PadKey key = play.choices().get(0).padKey().orElseThrow();
        expect("[0, 1, E, onward]", key.rowStep(), key.columnStep(), key.caption(), key.note());
        play.transcript("step", "onward");
        Spot spot = play.send("where").spot().orElseThrow();
        expect("[2.0, 0.5, 0.0, true]", spot.x(), spot.y(), spot.z(), spot.equals(Spot.of(2, 0.5, 0)));
        expect("[WON, true]", play.status(), new Stroll.Where().usage().isReadOnly());
        play.send(play.state(Stroll.Walk.class).ending().continuation().orElseThrow().command());
        expect("[PLAYING]", play.status());
    }

    private static void board() {
        Board board = new Stroll.Walk(2, 3).board();
        expect("[[1, 2], [a, b, c], false, true]", board.rowLabels(), board.columnLabels(), board.hasLegend(), board.isDroppingFromTop());
        expect("[false, 2, true, [255]]", board.isSeamless(), board.background().size(),
                board.seamless(255).isSeamless(), board.seamless(255).background());
        Cell you = board.cell(0, 0);
        expect("[@, you, true, 1, step]", you.ascii(), you.id().orElseThrow(), you.isSelected(), you.reach(), you.moves().get(0).command());
        Cell grass = you.below().orElseThrow();
        expect("[, 5219162, true, TILE]", grass.caption(), grass.color().orElseThrow(), grass.shape() == Cell.Shape.FILL,
                grass.withColor(0, Cell.Shape.TILE).shape());
        expect("[true]", board.cell(1, 0).isAbsent());
    }

    private static void otherPanels() {
        Stroll.Walk walk = new Stroll.Walk(2, 3);
        Scene scene = walk.scene();
        Tool look = scene.tools().get(0);
        expect("[People, walker, true, free]", scene.legendTitle(), scene.legend().get(0).name(), look.isAimedAtThings(),
                look.caption(look.footprint()));
        Action follow = walk.advice().actions().get(0);
        expect("[The path leads east.\n, Follow it., step]", walk.advice().prose(), follow.label(), follow.command());
        expect("[+]", walk.count().actions().get(0).label());
    }

    private static void expect(String expected, Object... actual) {
        if (!Arrays.toString(actual).equals(expected)) {
            throw new AssertionError("Expected " + expected + " but got " + Arrays.toString(actual));
        }
    }
}
