package dev.parlour.launcher.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import dev.parlour.launcher.saves.PlayIdentity;
import java.util.List;
import java.util.Map;

/**
 * Identifies the plays whose results are compared: one world with one set of options and players.
 *
 * @param world the world's id, or {@code NAME@CHECKSUM} for a file that the menus do not list
 */
public record RecordKey(String game, String world, Map<String, String> options, List<String> players) {

    /** Returns the key of a play. The checksum of the world's text tells two files with the same name apart. */
    public static RecordKey of(PlayIdentity play, String worldText) {
        String world = play.fileName().isEmpty()
                ? play.worldId()
                : play.fileName() + "@"
                        + String.format(
                                "%08x",
                                Hashing.crc32().hashString(worldText, UTF_8).asInt());
        return new RecordKey(play.gameId(), world, play.options(), play.players());
    }
}
