package dev.parlour.simcity.internal.town;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;

/** What a world file lays down for its town. It does not change in play. */
public final class Charter {
    /** The evenings in a row on which all goals must be met. */
    public static final int DAYS_TO_HOLD = 3;

    private final Map<Measure, Long> goals = new EnumMap<>(Measure.class);
    private int deadline;
    private int patience = 30;
    private boolean isGuided;
    private String story = "";

    public Map<Measure, Long> goals() {
        return Collections.unmodifiableMap(goals);
    }

    /** Returns the last day to win on, or 0 for no limit. */
    public int deadline() {
        return deadline;
    }

    /** Returns the seconds that a trip may take before it counts as long. */
    public int patience() {
        return patience;
    }

    boolean isGuided() {
        return isGuided;
    }

    public String story() {
        return story;
    }

    public void addGoal(Measure measure, long target) {
        goals.put(measure, target);
    }

    public void setDeadline(int day) {
        deadline = day;
    }

    public void setPatience(int seconds) {
        patience = seconds;
    }

    public void guide() {
        isGuided = true;
    }

    public void tell(String sentence) {
        if (story.length() + sentence.length() > 10_000) {
            throw new IllegalArgumentException("A story has at most 10,000 characters.");
        }
        story = (story + " " + sentence).strip();
    }

    void write(DataOutput out) throws IOException {
        out.writeInt(deadline);
        out.writeInt(patience);
        out.writeBoolean(isGuided);
        out.writeUTF(story);
        out.writeByte(goals.size());
        for (Map.Entry<Measure, Long> goal : goals.entrySet()) {
            out.writeUTF(goal.getKey().name());
            out.writeLong(goal.getValue());
        }
    }

    void read(DataInput in) throws IOException {
        deadline = in.readInt();
        patience = in.readInt();
        isGuided = in.readBoolean();
        story = in.readUTF();
        for (int left = in.readByte(); left > 0; left--) {
            goals.put(Measure.valueOf(in.readUTF()), in.readLong());
        }
    }
}
