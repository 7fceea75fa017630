package dev.parlour.city;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.city.internal.PlayState;
import dev.parlour.city.internal.level.Rules;
import dev.parlour.core.Reply;
import dev.parlour.core.Score;
import dev.parlour.core.Status;
import dev.parlour.core.testing.GameKit;
import dev.parlour.core.testing.Play;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CampaignTest {
    private static final String SIX_CHEESES = "1 7\ns b b b b b b\n6\n6\n0 1\n0 2\n0 3\n0 4\n0 5\n0 6\nrules winter\n";
    /** Cheese at (0, 1) and (1, 4), a trap at (0, 3). */
    private static final String TOWN = "3 5\ns b . b .\n. . . . b\n. . . . .\n3\n2\n0 1\n1 4\nrules winter\n";

    private static final String WEEK = SIX_CHEESES + "---\n" + TOWN;

    private final GameKit kit = GameKit.find("city");

    private Play onDayTwo(String week) {
        Play play = kit.playText(week, 0);
        play.transcript("d", "d", "d", "d", "d", "d");
        return play;
    }

    private static CityPlay state(Play play) {
        return play.state(CityPlay.class);
    }

    private static CityPlay read(String snapshot, String world) throws Exception {
        return new CitySnapshots().read(new StringReader(snapshot), world, 0);
    }

    @Test
    void winterIsPlayedByItsOwnRules() {
        assertThat(state(kit.play("winter", 1)).level().rules()).isEqualTo(Rules.WINTER);
    }

    @Test
    void aHintNeedsACheese() {
        Play play = kit.playText(TOWN, 0);

        assertThat(play.send("hint")).isEqualTo(Reply.refused("A hint costs 1 cheese, and the store is empty."));
        assertThat(state(play).ledger().hints()).isZero();
    }

    @Test
    void aStepIsPaidForOnceAndUndoRefundsNothing() {
        Play play = onDayTwo(WEEK);

        play.transcript("s", "hint", "hint", "clue", "undo", "hint");

        assertThat(play.text()).contains("Store: 5 cheese");
        assertThat(play.transcript("d", "hint", "undo")).contains("Store: 6 cheese", "Store: 4 cheese");
    }

    @Test
    void aCheeseThatIsSpentCannotGoBackInItsBox() {
        Play play = kit.playText(TOWN, 0);
        play.transcript("d", "hint");

        assertThat(play.send("undo").messages().get(0)).startsWith("That cheese is spent");
        play.state(CityState.class).undo();
        assertThat(play.text()).contains("Store: 0 cheese", "Cheese: 1 of 2");
    }

    @Test
    void acquelineRescuesSuzieForAsLongAsTheStorePays() {
        Play play = onDayTwo(WEEK);

        assertThat(play.send("go 0 3").messages().get(0)).endsWith("for 5 cheese. That leaves 1 in the store.");
        assertThat(play.transcript("undo")).contains("Store: 1 cheese", "1 flagged");
        play.send("flag 0 3");

        assertThat(play.send("go 0 3").messages()).endsWith("A rescue costs 5 cheese, and the store holds 1.");
        assertThat(play.status()).isEqualTo(Status.LOST);
        assertThat(play.text()).contains("Day 2: caught, 1 rescue");
        assertThat(state(play).ending().scores()).containsExactly(Score.higherIsBetter("Days survived", 1));
    }

    @Test
    void theEndingShowsEachDayAndScoresWhatIsLeft() {
        Play play = onDayTwo(WEEK);

        play.transcript("hint", "d", "go 0 3", "go 1 4");

        assertThat(play.text()).endsWith("""
                Day 1: 6/6
                Day 2: 5/5, 1 hint, 1 rescue
                Cheese: 8 of 8
                Spent: 6
                Left: 2
                """);
        assertThat(state(play).ending().scores()).first().isEqualTo(Score.higherIsBetter("Cheese left", 2));
    }

    @Test
    void aSnapshotKeepsHintsRescuesAndWhatWasPaidFor() throws Exception {
        Play play = kit.playText(WEEK, 0);
        play.transcript("d", "hint", "d", "d", "d", "d", "d", "d", "hint", "go 0 3");
        StringWriter stored = new StringWriter();

        new CitySnapshots().write(state(play), stored);
        CityPlay read = read(stored.toString(), WEEK);

        assertThat(read.view().text()).isEqualTo(play.text()).contains("Store: 0 cheese");
        assertThat(read.ledger().hints()).isEqualTo(2);
        assertThat(read.ledger().explained())
                .isEqualTo(state(play).ledger().explained())
                .isNotEmpty();
        assertThatThrownBy(() -> read(stored.toString().replace("used 1 1", "used 1 2"), WEEK))
                .hasMessageContaining("more cheese is spent than was found");
    }

    @Test
    void aWeekFromTheFirstReleaseKeepsItsRulesAndItsMoves() throws Exception {
        String week = (SIX_CHEESES + "---\n" + WEEK).replace("rules winter", "rules sniff");
        String snapshot = "city 2\nday 2 14\nhints 0\nflagged 0\nlit 0\nmoves 0\nsuzie 0 0\nemptied 0\nsteps d\nend\n";
        CityPlay play = read(snapshot, week);

        "sddd".chars().forEach(key -> play.move((char) key));

        assertThat(play.view().text()).endsWith("Days 1-2: 14/12\nDay 3: 5/5\nCheese: 14 of 14\n");
        assertThat(onDayTwo(WEEK.replace("rules winter", "rules sniff")).transcript("hint", "go 0 3"))
                .contains("caught")
                .doesNotContain("Store", "rescue");
    }

    @Test
    void theGuidedCitySaysWhatToDoNextAndItsTrapsDoNoHarm() {
        Play play = kit.play("first", 0);
        assertThat(play.text()).contains("Suzie stands on a 0");

        assertThat(play.transcript("go 0 2")).contains("Another 0!");
        assertThat(play.transcript("undo")).contains("Suzie stands on a 0");
        assertThat(play.transcript("go 2 4")).contains("Acqueline pulls Suzie clear");
        assertThat(play.transcript("go 0 2", "go 1 3", "go 1 1", "go 0 2")).contains("so (3, 1) is safe");
        assertThat(play.transcript("go 3 1")).contains("Day: 3 of 3", "Your turn.");
    }

    @Test
    void aLineInTheWrongPlaceIsToldWhereItBelongs() {
        assertThatThrownBy(() -> TestCities.play("1 2\ns b\n1\n1\n0 1\nrules sniff\nsay One.\n", ""))
                .hasMessageContaining("say lines, which need \"rules guided\"");
    }

    @Test
    void aCityTakesAThousandGivenNumbersAndNoMore() throws Exception {
        String level = "1 1003\nsb" + ".".repeat(1001) + "\n1\n1\n0 1\nrules sniff\n"
                + IntStream.range(2, 1002)
                        .mapToObj(column -> "number 0 " + column + "\n")
                        .collect(joining());

        assertThat(TestCities.play(level, "").level().givenNumbers()).hasSize(1000);
        assertThatThrownBy(() -> TestCities.play(level + "number 0 1002\n", ""))
                .hasMessageContaining("More than 1000 number lines in one city");
    }

    @Test
    void aSpreadsheetsCommasAreIgnoredOnKeywordLines() throws Exception {
        String day = "1,3,\r\ns,b,.\r\n1,,\r\n1,,\r\n0,1,\r\nrules winter,,\r\nnumber,0,2\r\n";
        PlayState play = TestCities.play(day + "---,,\r\n" + day, "");

        assertThat(play.days()).isEqualTo(2);
        assertThat(play.level().rules()).isEqualTo(Rules.WINTER);
        assertThat(play.level().givenNumbers()).hasSize(1);
    }

    @Test
    void adviceThatCouldNeverBeShownIsAnError() {
        assertThatThrownBy(() -> TestCities.play("1 2\ns b\n1\n1\n0 1\nrules guided\nsay One.\nsay Two.\n", ""))
                .hasMessageContaining("More say lines than cheeses in the file. Saw 2 expected at most 1");
    }
}
