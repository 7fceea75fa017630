package games.sokoban;

import dev.parlour.core.view.Cell;
import dev.parlour.core.view.Cell.Shape;
import dev.parlour.core.view.Tone;

/** How each thing looks. The page draws its picture, and a terminal its glyph and colour. */
final class Tiles {
    static final int FLOOR_COLOR = 0xE6DAC0;
    static final Cell FLOOR = tile(" ", "floor", "floor");
    static final Cell GOAL = tile(".", "goal", "goal").over(FLOOR);
    static final Cell WALL = tile("#", "wall", "wall").withColor(0xA5523A).withCaption("");
    static final Cell WALL_FRONT = WALL.withPicture("games/sokoban/wall-front.svg");
    static final Cell BOX = tile("$", "box", "box").withColor(0xD9983F, Shape.TILE);
    static final Cell BOX_ON_GOAL = tile("*", "box on a goal", "box-on-goal").withColor(0x4FA35A, Shape.TILE);
    static final Cell PLAYER = tile("@", "you", "player").withTone(Tone.ACCENT);
    static final Cell PLAYER_ON_GOAL = tile("+", "you on a goal", "player").withTone(Tone.ACCENT);

    private Tiles() {}

    private static Cell tile(String glyph, String label, String picture) {
        return Cell.of(glyph, label).withPicture("games/sokoban/" + picture + ".svg");
    }
}
