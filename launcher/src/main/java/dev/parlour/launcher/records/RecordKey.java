package dev.parlour.launcher.records;

import dev.parlour.launcher.saves.PlayIdentity;
import java.util.List;
import java.util.Map;

/**
 * What results are compared within: one world with one set of options and players.
 *
 * @param world the world's id, or the name of a file that the menus do not list
 */
public record RecordKey(String game, String world, Map<String, String> options, List<String> players) {

    public static RecordKey of(PlayIdentity play) {
        return new RecordKey(play.gameId(), play.worldName(), play.options(), play.players());
    }
}
