package dev.parlour.launcher.ui.screen.panels;

import dev.parlour.core.view.Board;
import dev.parlour.core.view.Cards;
import dev.parlour.core.view.Panel;
import dev.parlour.core.view.PlaceMap;
import dev.parlour.core.view.Scene;
import java.util.Optional;

/** Creates main panels. It keeps a camera for each kind, so that switching kinds preserves each scroll position. */
final class MainPanelFactory {
    private final BoardPanel.Camera board = new BoardPanel.Camera();
    private final ScenePanel.Camera scene = new ScenePanel.Camera();
    private final MapPanel.Camera map = new MapPanel.Camera();

    private final CardsPanel.Camera cards = new CardsPanel.Camera();
    private final Selection selection = new Selection();

    Selection selection() {
        return selection;
    }

    ScenePanel.Camera sceneCamera() {
        return scene;
    }

    static boolean canDraw(Panel panel) {
        return panel instanceof Board || panel instanceof Cards || panel instanceof Scene || panel instanceof PlaceMap;
    }

    Optional<MainPanel> create(Panel panel, boolean arrowsFree) {
        if (panel instanceof Board shown) {
            return Optional.of(new BoardPanel(shown, board, selection, arrowsFree));
        }
        if (panel instanceof Cards shown) {
            return Optional.of(new CardsPanel(shown, cards, selection, arrowsFree));
        }
        if (panel instanceof Scene shown) {
            return Optional.of(new ScenePanel(shown, scene));
        }
        if (panel instanceof PlaceMap shown) {
            return Optional.of(new MapPanel(shown, map, arrowsFree));
        }
        return Optional.empty();
    }
}
