package dev.parlour.simcity.internal.worldfile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.Finding;
import dev.parlour.core.World;
import dev.parlour.simcity.internal.TestPlays;
import dev.parlour.simcity.internal.mayor.TownPlay;
import java.util.ServiceLoader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DoubtfulLinesTest {
    private static final String SANDBOX = "space 2000 2000 150\n";
    private static final String TOWN = SANDBOX + "town 9\n";

    private static String world(String lines) {
        return lines.replace("SANDBOX;", SANDBOX).replace("TOWN;", TOWN).replace(';', '\n');
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SANDBOX;town 4.000                   | WARNING at line 2: "4.000" is read as 4, because a dot is a decimal point. Write 4000
            TOWN;goal population 1.000           | WARNING at line 3: "1.000" is read as 1,
            space 1.500 900 150                  | WARNING at line 1: "1.500" is read as 1.5,
            TOWN;park 1.125, 40                  | Write 1125 if you mean thousands, or else 1.1250.
            SANDBOX;add road 0 0 9 9 25.000      | "25.000" is read as 25,
            SANDBOX;add road 0 0 1\u00A0200 10   | WARNING at line 2: "1 200" is read as two numbers. Write 1200
            SANDBOX;add road 100 100 1 200 10    | "1 200" is read as two numbers.
            SANDBOX;add road 0 0 5 000 10        | "5 000" is read as two numbers. Write 5000
            TOWN;park 1 200 1 300                | "1 200" is read as two numbers.
            TOWN;story Be the #1 town            | WARNING at line 3: The story is read as "Be the", because "#1 town"
            TOWN;story Press # to go on          | The story is read as "Press"
            TOWN;town 1 200                      | Write thousands with no space or separator
            TOWN;goal money 25 500               | Write thousands with no space or separator
            TOWN;goal money 1,200                | Write thousands with no space or separator
            TOWN;goal money 5;goal MONEY 6       | WARNING at line 4: This replaces the "goal money" of line 3.
            TOWN;goal ontime 101                 | ERROR at line 3: The town can't be won
            TOWN;goal pollution -1               | ERROR at line 3: The town can't be won
            TOWN;goal money 99;deadline 3;tick 400 | ERROR at line 5: The town can't be won: it is lost before
            TOWN;deadline 9                      | ERROR at line 3: The town can't be won
            TOWN;goal money 5;deadline 2         | ERROR at line 4: The town can't be won
            """)
    void checkSaysWhatWasReadAndHowToWriteIt(String lines, String finding) {
        assertThat(TestPlays.GAME.check(world(lines)).toString()).contains(finding);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SANDBOX;add road 0 0 1, 200 10",
                "SANDBOX;add road 0 0 1 200",
                "SANDBOX;add road 0.125 2.5 12.375 1.1250",
                "SANDBOX;add road 0 0 900 90 #1;add car 5 42;move 2 120 42",
                "TOWN;park 100 140 190 140",
                "TOWN;story A town of 1.000 people. # a comment",
                "TOWN;goal money 5;deadline 3"
            })
    void clearLinesGetNoFinding(String lines) {
        assertThat(TestPlays.GAME.check(world(lines))).isEmpty();
    }

    @Test
    void doubtfulLinesKeepTheirReleasedReading() throws Exception {
        TownPlay play = (TownPlay) TestPlays.GAME.start(SANDBOX + "town 4.000\nstory Be the #1 town", 0);

        assertThat(play.town.treasury.money()).isEqualTo(4);
        assertThat(play.town.scenario.story()).isEqualTo("Be the");
    }

    @Test
    void storyWithAColonKeepsItsWholeLine() throws Exception {
        String text = TOWN + "Story: Be the #1 town";

        assertThat(TestPlays.GAME.start(text, 0).intro()).contains("Be the #1 town");
        assertThat(TestPlays.GAME.check(text)).isEmpty();
    }

    @Test
    void noBuiltInWorldHasAWarning() throws Exception {
        for (World world : ServiceLoader.load(World.class)) {
            assertThat(TestPlays.GAME.check(world.text(1)))
                    .as(world.info().id())
                    .allMatch(finding -> finding.severity() == Finding.Severity.NOTE);
        }
    }
}
