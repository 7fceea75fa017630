package dev.parlour.city;

import dev.parlour.core.Reply;
import dev.parlour.core.Status;
import java.util.ArrayList;
import java.util.List;

/** Takes Suzie along some steps, of which only the last may open a box, and tells what came of it. */
final class Walk {
    private Walk() {}

    static Reply take(CityState city, List<Direction> way) {
        int before = city.cheeseCollected();
        if (!(city instanceof Outing outing)) {
            return steps(city, way, before);
        }
        Square goal = outing.city().suzie(0);
        for (Direction direction : way) {
            goal = goal.next(direction);
        }
        Square end = goal;
        if (outing.nose().filter(nose -> nose.isFlagged(end)).isPresent()) {
            return Reply.refused("The box at " + end + " is flagged. To open it, unflag it first: flag " + end.row()
                    + " " + end.column());
        }
        int day = outing.day();
        Reply reply = steps(city, way, before);
        List<String> messages = new ArrayList<>(reply.messages());
        if (outing.day() != day) {
            messages.add("That was the last cheese here. Day " + (outing.day() + 1) + " of " + outing.days()
                    + " dawns on a new city.");
        } else if (city.cheeseCollected() > before && city.status() == Status.PLAYING) {
            outing.nose()
                    .ifPresent(nose ->
                            messages.set(0, messages.get(0) + " Traps within two steps: " + nose.number(end) + "."));
        }
        return Reply.of(reply.kind(), messages);
    }

    private static Reply steps(CityState city, List<Direction> way, int cheeseBefore) {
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
