package dev.parlour.adventure;

import dev.parlour.adventure.internal.world.Direction;
import dev.parlour.core.Dice;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Writes a lock-and-key world from a seed. The rooms form a tree that grows wing by wing, every passage is two-way, and
 * what opens a wing is put in the wing before it. So it can be won from anywhere, and only by solving every puzzle.
 */
final class Labyrinth {
    private static final int WINGS = 6;
    private static final int MOST_ROOMS_BEYOND_A_DOOR = 3;
    private static final List<String> METALS = List.of("brass", "iron", "silver", "glass", "bone", "copper");
    private static final List<String> WORDS = List.of("tansy", "halyard", "quince", "vesper", "marl", "osier");
    private static final List<String> KINDS = List.of(
            "Gallery: Portraits hang with their faces to the wall.",
            "Library: Every book has been put back upside down.",
            "Cistern: Black water lies as flat as a table.",
            "Pantry: The jars are labelled in a language of dots.",
            "Chapel: One pew faces the other way.",
            "Armoury: The racks hold nothing but walking sticks.",
            "Nursery: A rocking horse is only just coming to rest.",
            "Orangery: The trees have grown in through the glass.",
            "Workshop: Half a clock lies on the bench, still ticking.",
            "Ballroom: The dust has been waltzed in.",
            "Laundry: Sheets hang in rows, and keep very still.",
            "Map Room: Every chart shows this house, and none agrees.",
            "Aviary: The cages are open, and the perches warm.");
    private static final List<String> MOODS = List.of(
            "Cold: Your breath goes ahead of you.",
            "Sunken: The floor slopes away to one corner.",
            "Whispering: The walls repeat your footsteps a little late.",
            "Gilded: Gold leaf is coming down like autumn.",
            "Overgrown: Ivy has found its way in.",
            "Narrow: You can touch both walls at once.",
            "Painted: The ceiling is a sky, with weather coming.");

    private static final class Room {
        final String id;
        final Layout.Square square;
        final List<String> exits = new ArrayList<>();
        final List<String> objects = new ArrayList<>();
        final List<String> scenery = new ArrayList<>();
        boolean isDark;

        Room(String id, Layout.Square square) {
            this.id = id;
            this.square = square;
        }
    }

    private final Dice dice;
    private final List<Room> rooms = new ArrayList<>();
    private final Set<Layout.Square> taken = new HashSet<>();
    private final List<String> objects = new ArrayList<>();

    private Labyrinth(long seed) {
        dice = Dice.of(seed);
    }

    static String generate(long seed) {
        Labyrinth house = new Labyrinth(seed);
        house.build();
        return house.text();
    }

    private void build() {
        List<String> puzzles = new ArrayList<>(List.of("key", "key", "key", "dark", "word", "hidden"));
        dice.shuffle(puzzles);
        add(new Layout.Square(0, 0));
        int wingStart = 0;
        for (int wing = 0; wing < WINGS; wing++) {
            for (int more = MOST_ROOMS_BEYOND_A_DOOR - dice.nextInt(2); more > 0; more--) {
                grow(wingStart, "", 1);
            }
            Room hiding = rooms.get(rooms.size() - 1 - dice.nextInt(2));
            wingStart = rooms.size();
            grow(0, hide(puzzles.get(wing), wing, hiding), 1 + MOST_ROOMS_BEYOND_A_DOOR).isDark =
                    puzzles.get(wing).equals("dark");
        }
    }

    /** Leaves what solves a puzzle in a room, and returns what the exit that it opens must say. */
    private String hide(String puzzle, int wing, Room room) {
        String metal = METALS.get(wing);
        switch (puzzle) {
            case "key" -> {
                leave(
                        room,
                        metal + "-key",
                        "name: " + metal + " key, description: Somewhere there is a lock of " + metal + " to match.");
                return ", needs: " + metal + "-key";
            }
            case "dark" -> leave(room, "lantern", "description: It burns with a steady flame., light: true");
            case "word" -> {
                String word = dice.pick(WORDS);
                leave(
                        room,
                        "letter",
                        "description: It is folded small., detail: One word is underlined., teaches: " + word);
                return ", word: " + word;
            }
            default -> {
                room.scenery.add("plan: {name: floor plan, description: It shows a door where you saw only a wall.}");
                return ", hidden: plan";
            }
        }
        return "";
    }

    private void leave(Room room, String id, String fields) {
        room.objects.add(id);
        objects.add(id + ": {" + fields + "}");
    }

    /**
     * Adds a room beside one of those from an index on, at the start of a line of free squares. A wing's first room has
     * such a line for all the rest, so no wing is hemmed in and no key spills out from behind its lock.
     */
    private Room grow(int first, String lock, int freeSquares) {
        while (true) {
            Room parent = rooms.get(first + dice.nextInt(rooms.size() - first));
            Direction way = dice.pick(List.of(Direction.NORTH, Direction.SOUTH, Direction.EAST, Direction.WEST));
            if (IntStream.rangeClosed(1, freeSquares)
                    .mapToObj(steps -> parent.square.plus(steps * way.rowStep(), steps * way.columnStep()))
                    .noneMatch(taken::contains)) {
                Room room = add(parent.square.plus(way.rowStep(), way.columnStep()));
                parent.exits.add(way.word() + ": {to: " + room.id + lock + "}");
                return room;
            }
        }
    }

    private Room add(Layout.Square square) {
        Room room = new Room("room-" + (rooms.size() + 1), square);
        rooms.add(room);
        taken.add(square);
        return room;
    }

    private String text() {
        List<String> looks = new ArrayList<>();
        MOODS.forEach(mood -> KINDS.forEach(kind -> looks.add(mood + ": " + kind)));
        dice.shuffle(looks);
        Room goal = rooms.get(rooms.size() - 1);
        StringBuilder text = new StringBuilder("""
                title: The Shifting House
                intro: The house rebuilds itself for every guest. The door that you came in by is already a wall.
                victory: There is the garden door, standing open on an ordinary morning.
                start: room-1
                """);
        text.append("goal: ").append(goal.id).append("\nlocations:\n");
        for (Room room : rooms) {
            String[] look = looks.remove(0).split(": ", -1);
            text.append("  " + room.id + ":\n    name: " + look[0] + " " + look[2] + "\n");
            text.append("    description: " + look[3] + " " + look[1] + "\n");
            text.append(room.isDark ? "    dark: true\n" : "");
            text.append(room.objects.isEmpty() ? "" : "    objects: " + room.objects + "\n");
            text.append(block("    ", "scenery", room.scenery)).append(block("    ", "exits", room.exits));
        }
        return text.append(block("", "objects", objects)).toString();
    }

    private static String block(String indent, String key, List<String> entries) {
        StringBuilder text = new StringBuilder(entries.isEmpty() ? "" : indent + key + ":\n");
        entries.forEach(entry -> text.append(indent).append("  ").append(entry).append('\n'));
        return text.toString();
    }
}
