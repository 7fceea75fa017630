package dev.parlour.simcity.internal.town;

import dev.parlour.simcity.internal.play.RefusedException;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;

/** The names of a town's streets, and the credit for its map. A name lasts as long as the road under it. */
public final class MapLabels {
    public static final int LONGEST = 200;

    private final Land land;
    private final Map<Integer, String> streets = new TreeMap<>();
    private String credit = "";

    MapLabels(Land land) {
        this.land = land;
    }

    /** Returns the map's attribution, which may be empty. */
    public String credit() {
        return credit;
    }

    public void setCredit(String text) {
        credit = checked(text);
    }

    /** Names the roads in a rectangle. */
    public void nameStreet(LotArea area, String name) {
        checked(name);
        if (area.on(land.grid).noneMatch(land::isRoad)) {
            throw new RefusedException("There is no road to name at " + area.corner() + ". Lay it first.");
        }
        area.on(land.grid).filter(land::isRoad).forEach(lot -> streets.put(lot, name));
    }

    /** Returns a lot's position, with the street that it is part of or fronts on: "40, 10 on Mill Lane". */
    public String address(int lot) {
        LotArea lots = LotArea.single(land.grid, lot);
        String street = streets.get(land.isRoad(lot) ? lot : land.roadBeside(lots));
        return lots.corner() + (street == null ? "" : " on " + street);
    }

    void removeStreet(int lot) {
        streets.remove(lot);
    }

    private static String checked(String text) {
        if (text.isEmpty() || text.length() > LONGEST) {
            throw new RefusedException("A street's name or a credit has 1 to " + LONGEST + " characters.");
        }
        return text;
    }

    void write(DataOutput out) throws IOException {
        out.writeUTF(credit);
        out.writeInt(streets.size());
        for (Map.Entry<Integer, String> street : streets.entrySet()) {
            out.writeInt(street.getKey());
            out.writeUTF(street.getValue());
        }
    }

    void read(DataInput in) throws IOException {
        credit = in.readUTF();
        for (int left = in.readInt(); left > 0; left--) {
            streets.put(land.grid.checked(in.readInt()), in.readUTF());
        }
    }
}
