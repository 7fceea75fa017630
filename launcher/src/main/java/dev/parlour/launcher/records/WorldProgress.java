package dev.parlour.launcher.records;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a menu shows beside a world, over all its options and players.
 *
 * @param best in words, such as {@code Moves 42}, for the options that were played last; empty if there is none
 */
public record WorldProgress(int played, int won, String best) {
    public static final WorldProgress NONE = new WorldProgress(0, 0, "");

    /** Sums the records of one world, of which the one played last comes last. */
    static WorldProgress of(List<WorldRecord> records) {
        return new WorldProgress(
                records.stream().mapToInt(WorldRecord::played).sum(),
                records.stream().mapToInt(WorldRecord::won).sum(),
                Lists.reverse(records).stream()
                        .flatMap(one -> Stream.concat(
                                one.bestScores().stream().map(Figure::asScore),
                                one.bestTime().stream().map(Figure::asTime)))
                        .findFirst()
                        .orElse(""));
    }
}
