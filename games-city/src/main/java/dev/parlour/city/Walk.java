package dev.parlour.city;

import dev.parlour.core.Reply;
import dev.parlour.core.Status;
import java.util.ArrayList;
import java.util.List;

/** Takes Suzie along some steps, of which only the last may open a box, and tells what came of it. */
final class Walk {
    private Walk() {}

    static Reply take(CityState city, List<Direction> way) {
        return city instanceof Outing outing ? takeInFull(outing, way) : steps(city, way);
    }

    /** Adds what {@link CityState} does not tell: the flags, the numbers and the days. */
    private static Reply takeInFull(Outing outing, List<Direction> way) {
        Square end = end(outing.city().suzie(0), way);
        if (outing.nose().filter(nose -> nose.isFlagged(end)).isPresent()) {
            return Reply.refused("The box at " + end + " is flagged. To open it, unflag it first: flag " + end.typed());
        }
        int day = outing.day();
        int cheese = outing.cheeseCollected();
        Reply reply = steps(outing, way);
        List<String> messages = new ArrayList<>(reply.messages());
        if (outing.day() != day) {
            messages.add("That was the last cheese here. Day " + (outing.day() + 1) + " of " + outing.days()
                    + " dawns on a new city.");
        } else if (outing.status() == Status.LOST) {
            outing.nose()
                    .flatMap(Nose::missedStep)
                    .ifPresent(hint -> messages.add("There was a safe step. " + new Lesson(hint).explanation()));
        } else if (outing.cheeseCollected() > cheese && outing.status() == Status.PLAYING) {
            outing.nose()
                    .ifPresent(nose ->
                            messages.set(0, messages.get(0) + " Traps within two steps: " + nose.number(end) + "."));
        }
        return Reply.of(reply.kind(), messages);
    }

    private static Square end(Square start, List<Direction> way) {
        Square square = start;
        for (Direction direction : way) {
            square = square.next(direction);
        }
        return square;
    }

    private static Reply steps(CityState city, List<Direction> way) {
        int cheeseBefore = city.cheeseCollected();
        try {
            way.forEach(direction -> city.move(direction.key));
        } catch (IndexOutOfBoundsException offTheGrid) {
            return Reply.refused(String.valueOf(offTheGrid.getMessage()));
        }
        if (city.status() == Status.LOST) {
            return Reply.changed("Snap! That box hid a trap.");
        }
        int cheese = city.cheeseCollected();
        return cheese == cheeseBefore
                ? Reply.changed()
                : Reply.changed("Cheese! That makes " + cheese + " of " + city.cheeseTotal() + ".");
    }
}
