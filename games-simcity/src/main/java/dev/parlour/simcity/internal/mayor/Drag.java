package dev.parlour.simcity.internal.mayor;

import dev.parlour.simcity.internal.play.Arguments;
import dev.parlour.simcity.internal.play.RefusedException;
import dev.parlour.simcity.internal.play.SyntaxException;
import dev.parlour.simcity.internal.town.LotArea;
import dev.parlour.simcity.internal.town.Town;
import dev.parlour.simcity.internal.traffic.Grid;

/**
 * The lots at the two ends of a line or a rectangle. An end that was past the edge of the land has been moved onto it.
 */
record Drag(LotArea from, LotArea to, boolean isClipped) {

    /** Reads {@code X Y}, and then {@code X2 Y2} if there is more. */
    static Drag ofArea(Town town, Arguments args) throws SyntaxException {
        double x = args.number("X");
        double y = args.number("Y");
        return args.hasNext() ? of(town, x, y, args.number("X2"), args.number("Y2")) : of(town, x, y, x, y);
    }

    static Drag ofPoint(Town town, Arguments args, String suffix) throws SyntaxException {
        double x = args.number("X" + suffix);
        double y = args.number("Y" + suffix);
        return of(town, x, y, x, y);
    }

    static Drag ofLine(Town town, Arguments args) throws SyntaxException {
        return of(town, args.number("X1"), args.number("Y1"), args.number("X2"), args.number("Y2"));
    }

    /** Rejects a drag that is entirely off the land. In a world file, it rejects any point off the land. */
    private static Drag of(Town town, double x1, double y1, double x2, double y2) {
        Grid grid = town.land.grid;
        int width = grid.columns() * LotArea.METRES;
        int depth = grid.rows() * LotArea.METRES;
        boolean isClipped = !reaches(x1, x1, width)
                || !reaches(x2, x2, width)
                || !reaches(y1, y1, depth)
                || !reaches(y2, y2, depth);
        if (!reaches(x1, x2, width) || !reaches(y1, y2, depth) || (isClipped && !town.treasury.isCharging())) {
            throw new RefusedException(
                    "That is off the land. X is from 0 to " + (width - 1) + ", and Y from 0 to " + (depth - 1) + ".");
        }
        return new Drag(
                LotArea.single(lot(x1, width), lot(y1, depth)),
                LotArea.single(lot(x2, width), lot(y2, depth)),
                isClipped);
    }

    private static boolean reaches(double one, double other, int length) {
        return Double.isFinite(one + other) && Math.max(one, other) >= 0 && Math.min(one, other) < length;
    }

    private static int lot(double metres, int length) {
        return (int) Math.max(0, Math.min(length - 1, metres)) / LotArea.METRES;
    }

    LotArea area() {
        return LotArea.between(from.left(), from.top(), to.left(), to.top());
    }

    /** Returns a command's message, with a note if the drag was clipped. */
    String report(String done) {
        return isClipped ? done + " It stops at the edge of the land." : done;
    }
}
