package dev.parlour.simcity.space;

import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * A box with the ground at z = 0, and the items in it. Every change is validated against these rules:
 *
 * <ul>
 *   <li>The whole of every item is inside, and everything but a plane is on the ground.
 *   <li>Roads, buildings and trees never overlap one another. They may touch.
 *   <li>Cars and trucks stand wholly on road, and move only where touching roads lead.
 *   <li>No plane is inside a building or a tree, or flies through one.
 * </ul>
 */
public final class GameSpace {
    private static final int MAX_ITEMS = 2_000_000;

    private final SolidSize size;
    private final NavigableMap<Integer, Item> items = new TreeMap<>();
    private final Map<Kind, Integer> counts = new EnumMap<>(Kind.class);
    private final SpatialIndex fixed = new SpatialIndex();
    private final SpatialIndex vehicles = new SpatialIndex();
    private final Rules rules;
    private int nextId;
    private long totalCost;

    /** Creates an empty space that reaches from the origin to this size. */
    public GameSpace(SolidSize size) {
        this(size, 1);
    }

    /**
     * Creates an empty space that has used up the numbers below {@code nextId}, to {@link #restore} a stored city in.
     */
    public GameSpace(SolidSize size, int nextId) {
        if (nextId < 1) {
            throw new IllegalArgumentException("Items are numbered from 1, not from " + nextId + ".");
        }
        this.size = size;
        this.nextId = nextId;
        this.rules = new Rules(Box.of(new FlatPosition(0, 0), size), fixed, vehicles);
    }

    /** Returns its width, depth and height. */
    public SolidSize size() {
        return size;
    }

    /**
     * Adds an item of any kind under the next number, and returns it. No number is given out twice.
     *
     * @throws PlacementException if the item breaks a rule, or the space already holds two million items
     * @throws IllegalArgumentException if it is in a game space already
     */
    public <T extends Item> T add(T item) {
        if (nextId == Integer.MAX_VALUE) {
            throw new PlacementException("This city has used up its item numbers. Start a new one.", null);
        }
        place(nextId, (BaseItem) item);
        nextId++;
        return item;
    }

    /**
     * Adds an item under a number that was given out earlier, by the same rules as {@link #add}.
     *
     * @throws IllegalArgumentException if that number is in use, or is yet to be given out
     */
    public void restore(int id, Item item) {
        if (id < 1 || id >= nextId || items.containsKey(id)) {
            throw new IllegalArgumentException("Number " + id + " is in use, or has not been given out.");
        }
        place(id, (BaseItem) item);
    }

    /** Returns whether the rules allow an item where it is, without adding it. */
    public boolean fits(Item item) {
        BaseItem candidate = (BaseItem) item;
        try {
            rules.checkPlace(candidate, candidate.box());
            return true;
        } catch (PlacementException refused) {
            return false;
        }
    }

    /**
     * Removes an item, which can then be changed and added again.
     *
     * @throws PlacementException if it is a road with a vehicle on it
     * @throws IllegalArgumentException if it is not in this space
     */
    public void remove(Item item) {
        if (!item.equals(items.get(item.getId()))) {
            throw new IllegalArgumentException("This game space does not hold " + item + ".");
        }
        BaseItem placed = (BaseItem) item;
        rules.checkRemoval(placed);
        indexOf(placed).remove(placed);
        items.remove(item.getId());
        counts.merge(item.getKind(), -1, Integer::sum);
        totalCost -= item.getCost();
        placed.leave();
    }

    /** Returns an unmodifiable live view of the items, by number. */
    public NavigableMap<Integer, Item> items() {
        return Collections.unmodifiableNavigableMap(items);
    }

    /** Returns the items that are on or over some of a rectangle of ground, lowest number first. */
    public List<Item> itemsOver(FlatPosition corner, FlatSize area) {
        Box box = Box.of(corner, area);
        Predicate<BaseItem> isOver = item -> box.sharesGround(item.box());
        List<BaseItem> found = fixed.near(box, isOver);
        found.addAll(vehicles.near(box, isOver));
        found.sort(SpatialIndex.BY_NUMBER);
        return List.copyOf(found);
    }

    /** Returns how many items of a kind it holds. */
    public int count(Kind kind) {
        return counts.getOrDefault(kind, 0);
    }

    /** Returns the cost of all its items together. */
    public long totalCost() {
        return totalCost;
    }

    /** Returns the number that the next item will get. */
    public int nextId() {
        return nextId;
    }

    /** Validates a placed item's new box, and updates the spatial index. */
    void relocate(BaseItem item, Box box) {
        rules.checkChange(item, box);
        indexOf(item).remove(item);
        indexOf(item).add(item, box);
    }

    void repriced(long rise) {
        totalCost += rise;
    }

    private void place(int id, BaseItem item) {
        if (item.getId() != 0) {
            throw new IllegalArgumentException("A game space already holds " + item.name() + ". Remove it first.");
        }
        if (items.size() == MAX_ITEMS) {
            throw new PlacementException("A city holds at most " + MAX_ITEMS + " items. Remove one first.", null);
        }
        rules.checkPlace(item, item.box());
        item.enter(this, id);
        indexOf(item).add(item, item.box());
        items.put(id, item);
        counts.merge(item.getKind(), 1, Integer::sum);
        totalCost += item.getCost();
    }

    private SpatialIndex indexOf(Item item) {
        return item instanceof Vehicle ? vehicles : fixed;
    }
}
