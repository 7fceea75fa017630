package dev.parlour.adventure.internal.generate;

import dev.parlour.adventure.internal.map.Square;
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
public final class HouseGenerator {
    private enum Puzzle {
        KEY,
        DARK,
        WORD,
        HIDDEN
    }

    /** Half of a room's name, and half of its description. */
    private record Trait(String name, String sentence) {}

    /** One for each wing. */
    private static final List<Puzzle> PUZZLES =
            List.of(Puzzle.KEY, Puzzle.KEY, Puzzle.KEY, Puzzle.DARK, Puzzle.WORD, Puzzle.HIDDEN);

    private static final int MOST_ROOMS_BEYOND_A_DOOR = 3;
    private static final List<String> METALS = List.of("brass", "iron", "silver", "glass", "bone", "copper");
    private static final List<String> WORDS = List.of("tansy", "halyard", "quince", "vesper", "marl", "osier");
    private static final List<Trait> KINDS = List.of(
            new Trait("Gallery", "Portraits hang with their faces to the wall."),
            new Trait("Library", "Every book has been put back upside down."),
            new Trait("Cistern", "Black water lies as flat as a table."),
            new Trait("Pantry", "The jars are labelled in a language of dots."),
            new Trait("Chapel", "One pew faces the other way."),
            new Trait("Armoury", "The racks hold nothing but walking sticks."),
            new Trait("Nursery", "A rocking horse is only just coming to rest."),
            new Trait("Orangery", "The trees have grown in through the glass."),
            new Trait("Workshop", "Half a clock lies on the bench, still ticking."),
            new Trait("Ballroom", "The dust has been waltzed in."),
            new Trait("Laundry", "Sheets hang in rows, and keep very still."),
            new Trait("Map Room", "Every chart shows this house, and none agrees."),
            new Trait("Boot Room", "The boots are all setting off in one direction."),
            new Trait("Observatory", "The telescope is trained on the keyhole."),
            new Trait("Scullery", "One tap drips upwards."),
            new Trait("Music Room", "The piano is holding a note for somebody."),
            new Trait("Study", "A blotter has been reading the letters."),
            new Trait("Kitchen", "The kettle has been about to boil for years."),
            new Trait("Bathroom", "There is a tidemark on the ceiling."),
            new Trait("Dining Room", "The table is laid for one fewer than you."),
            new Trait("Linen Room", "Everything is folded, including the chairs."),
            new Trait("Trophy Room", "The plaques are engraved with next year's dates."),
            new Trait("Schoolroom", "The sum on the board comes to your age."),
            new Trait("Billiard Room", "The balls roll slowly to the highest corner."),
            new Trait("Aviary", "The cages are open, and the perches warm."));
    private static final List<Trait> MOODS = List.of(
            new Trait("Cold", "Your breath goes ahead of you."),
            new Trait("Sunken", "The floor slopes away to one corner."),
            new Trait("Whispering", "The walls repeat your footsteps a little late."),
            new Trait("Gilded", "Gold leaf is coming down like autumn."),
            new Trait("Overgrown", "Ivy has found its way in."),
            new Trait("Narrow", "You can touch both walls at once."),
            new Trait("Painted", "The ceiling is a sky, with weather coming."));

    private static final class Room {
        final String id;
        final Square square;
        final List<String> exits = new ArrayList<>();
        final List<String> objects = new ArrayList<>();
        final List<String> scenery = new ArrayList<>();
        boolean isDark;

        Room(String id, Square square) {
            this.id = id;
            this.square = square;
        }
    }

    private final Dice dice;
    private final List<Room> rooms = new ArrayList<>();
    private final Set<Square> taken = new HashSet<>();
    private final List<String> objects = new ArrayList<>();

    private HouseGenerator(long seed) {
        dice = Dice.of(seed);
    }

    public static String generate(long seed) {
        HouseGenerator house = new HouseGenerator(seed);
        house.build();
        return house.text();
    }

    private void build() {
        List<Puzzle> puzzles = new ArrayList<>(PUZZLES);
        dice.shuffle(puzzles);
        add(Square.ORIGIN);
        int wingStart = 0;
        for (int wing = 0; wing < puzzles.size(); wing++) {
            for (int more = MOST_ROOMS_BEYOND_A_DOOR - dice.nextInt(2); more > 0; more--) {
                addAdjacentRoom(wingStart, "", 1);
            }
            Room hiding = rooms.get(rooms.size() - 1 - dice.nextInt(2));
            wingStart = rooms.size();
            Room first =
                    addAdjacentRoom(0, placeSolution(puzzles.get(wing), wing, hiding), 1 + MOST_ROOMS_BEYOND_A_DOOR);
            first.isDark = puzzles.get(wing) == Puzzle.DARK;
        }
    }

    /** Leaves what solves a puzzle in a room, and returns what the exit that it opens must say. */
    private String placeSolution(Puzzle puzzle, int wing, Room room) {
        return switch (puzzle) {
            case KEY -> {
                String metal = METALS.get(wing);
                String description = "Somewhere there is a lock of " + metal + " to match.";
                placeObject(room, metal + "-key", "name: " + metal + " key, description: " + description);
                yield ", needs: " + metal + "-key";
            }
            case DARK -> {
                placeObject(room, "lantern", "description: It burns with a steady flame., light: true");
                yield "";
            }
            case WORD -> {
                String word = dice.pick(WORDS);
                String texts = "description: It is folded small., detail: One word is underlined.";
                placeObject(room, "letter", texts + ", teaches: " + word);
                yield ", word: " + word;
            }
            case HIDDEN -> {
                room.scenery.add("plan: {name: floor plan, description: It shows a door where you saw only a wall.}");
                yield ", hidden: plan";
            }
        };
    }

    private void placeObject(Room room, String id, String fields) {
        room.objects.add(id);
        objects.add(id + ": {" + fields + "}");
    }

    /**
     * Adds a room beside one of those from an index on, at the start of a line of free squares. A wing's first room has
     * such a line for all the rest, so no wing is hemmed in and no key spills out from behind its lock.
     */
    private Room addAdjacentRoom(int first, String lock, int freeSquares) {
        while (true) {
            Room parent = rooms.get(first + dice.nextInt(rooms.size() - first));
            Direction way = dice.pick(List.of(Direction.NORTH, Direction.SOUTH, Direction.EAST, Direction.WEST));
            if (IntStream.rangeClosed(1, freeSquares)
                    .mapToObj(steps -> parent.square.towards(way, steps))
                    .noneMatch(taken::contains)) {
                Room room = add(parent.square.towards(way, 1));
                parent.exits.add(way.word() + ": {to: " + room.id + lock + "}");
                return room;
            }
        }
    }

    private Room add(Square square) {
        Room room = new Room("room-" + (rooms.size() + 1), square);
        rooms.add(room);
        taken.add(square);
        return room;
    }

    private String text() {
        List<Trait> kinds = new ArrayList<>(KINDS);
        List<Trait> moods = new ArrayList<>(MOODS);
        dice.shuffle(kinds);
        dice.shuffle(moods);
        Room goal = rooms.get(rooms.size() - 1);
        StringBuilder text = new StringBuilder("""
                title: The Shifting House
                intro: The house rebuilds itself for every guest. The door that you came in by is already a wall.
                victory: There is the garden door, standing open on an ordinary morning.
                start: room-1
                """);
        text.append("goal: ").append(goal.id).append("\nlocations:\n");
        for (int i = 0; i < rooms.size(); i++) {
            Room room = rooms.get(i);
            // There are as many kinds as a house can have rooms, so no kind comes twice.
            Trait kind = kinds.get(i);
            Trait mood = moods.get(i % moods.size());
            text.append("  " + room.id + ":\n    name: " + mood.name() + " " + kind.name() + "\n");
            text.append("    description: " + kind.sentence() + " " + mood.sentence() + "\n");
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
