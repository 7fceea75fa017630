package dev.parlour.launcher.ui.screen.panels;

import dev.parlour.core.view.Board;
import dev.parlour.core.view.Panel;
import dev.parlour.core.view.PlaceMap;
import dev.parlour.core.view.Scene;
import java.util.Optional;

/** A camera for each kind of stage, so that a game which swaps one kind for another finds each as it was left. */
final class Cameras {
    private final BoardStage.Camera board = new BoardStage.Camera();
    private final SceneStage.Camera scene = new SceneStage.Camera();
    private final MapStage.Camera map = new MapStage.Camera();

    static boolean isStage(Panel panel) {
        return panel instanceof Board || panel instanceof Scene || panel instanceof PlaceMap;
    }

    Optional<Stage> stage(Panel panel, boolean arrowsFree) {
        if (panel instanceof Board shown) {
            return Optional.of(new BoardStage(shown, board, arrowsFree));
        }
        if (panel instanceof Scene shown) {
            return Optional.of(new SceneStage(shown, scene));
        }
        if (panel instanceof PlaceMap shown) {
            return Optional.of(new MapStage(shown, map, arrowsFree));
        }
        return Optional.empty();
    }
}
