import java.util.ArrayList;
import java.util.List;

/** Times in milliseconds. */
final class Samples {
    private final List<Double> millis = new ArrayList<>();

    void add(double time) {
        millis.add(time);
    }

    double median() {
        return within(50);
    }

    double slowest() {
        return within(100);
    }

    /** Returns the time that so many in a hundred did not exceed. */
    double within(int percent) {
        List<Double> sorted = millis.stream().sorted().toList();
        return sorted.get((int) Math.ceil(sorted.size() * percent / 100.0) - 1);
    }
}
