package dev.parlour.simcity.internal.town;

import dev.parlour.simcity.internal.play.RefusedException;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;

/** What a world file sets for its town: goals, deadline and story. It holds until the town is won. */
public final class Scenario {
    /** The evenings in a row on which all goals must be met. */
    public static final int DAYS_TO_HOLD = 3;

    private final Map<Metric, Long> goals = new EnumMap<>(Metric.class);
    private int deadline;
    private int patience = 30;
    private boolean isGuided;
    private String story = "";
    private int wonOn;

    public Map<Metric, Long> goals() {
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

    public void addGoal(Metric metric, long target) {
        goals.put(metric, target);
    }

    public void setDeadline(int day) {
        deadline = day;
    }

    public void setPatience(int seconds) {
        patience = seconds;
    }

    public void enableGuide() {
        isGuided = true;
    }

    public void addStory(String sentence) {
        if (story.length() + sentence.length() > 10_000) {
            throw new RefusedException("A story has at most 10,000 characters.");
        }
        story = (story + " " + sentence).strip();
    }

    /** Returns the day of the win that the player has built on from, or 0. */
    public int wonOn() {
        return wonOn;
    }

    /** Removes the goals and the deadline after a win. */
    void startFreePlay(int day) {
        wonOn = day;
        goals.clear();
        deadline = 0;
        isGuided = false;
    }

    void writeWin(DataOutput out) throws IOException {
        out.writeInt(wonOn);
    }

    void readWin(DataInput in) throws IOException {
        wonOn = in.readInt();
    }

    void write(DataOutput out) throws IOException {
        out.writeInt(deadline);
        out.writeInt(patience);
        out.writeBoolean(isGuided);
        out.writeUTF(story);
        out.writeByte(goals.size());
        for (Map.Entry<Metric, Long> goal : goals.entrySet()) {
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
            goals.put(Metric.valueOf(in.readUTF()), in.readLong());
        }
    }
}
