package dev.parlour.adventure.internal.generate;

import dev.parlour.adventure.internal.generate.HouseTexts.Riddle;
import dev.parlour.adventure.internal.generate.HouseTexts.Trait;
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
 * Keys and the light are hidden in the furniture, and the way that needs one says where, in a riddle.
 */
public final class HouseGenerator {
    private enum Puzzle {
        KEY,
        DARK,
        WORD,
        HIDDEN
    }

    /** A piece of furniture. No two in a house have both the same colour and the same kind. */
    private record Piece(Riddle colour, Riddle kind) {
        String name() {
            return colour.answer() + " " + kind.answer();
        }

        String id() {
            return name().replace(' ', '-');
        }
    }

    /** One for each wing. */
    private static final List<Puzzle> PUZZLES =
            List.of(Puzzle.KEY, Puzzle.KEY, Puzzle.KEY, Puzzle.DARK, Puzzle.WORD, Puzzle.HIDDEN);

    private static final int MOST_ROOMS_BEYOND_A_DOOR = 3;
    private static final int PIECES_IN_A_ROOM = 3;
    private static final List<String> PAPERS = List.of("letter", "postcard", "label");
    private static final List<String> FURNISHED = List.of(
            "Here are %s.",
            "Somebody has left %s.",
            "Along one wall are %s.",
            "You have to step round %s.",
            "In the middle, %s are keeping company.");

    private static final class Room {
        final String id;
        final Square square;
        final List<String> exits = new ArrayList<>();
        final List<String> objects = new ArrayList<>();
        final List<String> scenery = new ArrayList<>();
        final List<Piece> furniture = new ArrayList<>();
        String lock = "";

        Room(String id, Square square) {
            this.id = id;
            this.square = square;
        }
    }

    private final Dice dice;
    private final List<Room> rooms = new ArrayList<>();
    private final Set<Square> taken = new HashSet<>();
    private final List<String> objects = new ArrayList<>();
    private final List<String> actions = new ArrayList<>();
    private final List<Piece> spareFurniture = new ArrayList<>();

    private HouseGenerator(long seed) {
        dice = Dice.of(seed);
        HouseTexts.COLOURS.forEach(
                colour -> HouseTexts.FURNITURE.forEach(kind -> spareFurniture.add(new Piece(colour, kind))));
        dice.shuffle(spareFurniture);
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
            List<Room> hidingPlaces = new ArrayList<>(rooms.subList(wingStart, rooms.size()));
            dice.shuffle(hidingPlaces);
            String lock = placeSolution(puzzles.get(wing), wing, hidingPlaces);
            // Darkness belongs to a room, and every other lock to the exit that leads there.
            boolean isDark = puzzles.get(wing) == Puzzle.DARK;
            wingStart = rooms.size();
            Room first =
                    addAdjacentRoom(0, isDark ? "" : ", " + lock.replace("\n", ", "), 1 + MOST_ROOMS_BEYOND_A_DOOR);
            first.lock = isDark ? lock.indent(4) : "";
        }
    }

    /** Leaves what solves a puzzle in a wing's rooms, and returns the fields of the lock that it opens, one to a line. */
    private String placeSolution(Puzzle puzzle, int wing, List<Room> places) {
        Room room = places.get(0);
        return switch (puzzle) {
            case KEY -> {
                String metal = HouseTexts.METALS.get(wing);
                String fields =
                        "name: " + metal + " key, description: Somewhere there is a lock of " + metal + " to match.";
                yield "needs: " + metal + "-key\nblocked: \"Words are scratched round the " + metal
                        + " lock: my key is " + hide(room, metal + "-key", fields) + ".\"";
            }
            case DARK ->
                "dark: true\nblocked: \"It is pitch dark that way, but you can read a chalked note: the lantern is "
                        + hide(room, "lantern", "description: It burns with a steady flame., light: true") + ".\"";
            case WORD -> {
                List<Riddle> words = new ArrayList<>(HouseTexts.WORDS);
                dice.shuffle(words);
                for (int i = 0; i < PAPERS.size(); i++) {
                    String paper = PAPERS.get(i);
                    placeObject(
                            places.get(i),
                            paper,
                            "description: Something is written on the " + paper + "., detail: The " + paper
                                    + " has one word underlined., teaches: "
                                    + words.get(i).answer());
                }
                Riddle word = words.get(dice.nextInt(PAPERS.size()));
                yield "word: " + word.answer() + "\nblocked: \"The door has an ear, and wants the name of "
                        + word.clue() + ", as it is written in this house.\"";
            }
            case HIDDEN -> {
                room.scenery.add("plan: {name: floor plan, description: It shows a door where you saw only a wall.}");
                yield "hidden: plan";
            }
        };
    }

    /** Hides an object in some of a room's furniture, and returns the riddle that says where. */
    private String hide(Room room, String id, String fields) {
        Piece piece = dice.pick(room.furniture);
        objects.add(id + ": {" + fields + "}");
        actions.add("find-" + id
                + ": {verbs: [search, look in, look inside, look under, open, lift, move, shake, empty, rummage], target: "
                + piece.id() + ", gives: [" + id + "], text: Something drops out of the " + piece.name() + ".}");
        return "in what " + piece.kind().clue() + ", and is the colour of "
                + piece.colour().clue();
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
        for (int i = 0; i < PIECES_IN_A_ROOM; i++) {
            Piece piece = spareFurniture.remove(spareFurniture.size() - 1);
            room.furniture.add(piece);
            room.scenery.add(piece.id() + ": {name: " + piece.name() + ", description: The " + piece.name()
                    + " has room to hide something.}");
        }
        rooms.add(room);
        taken.add(square);
        return room;
    }

    private String text() {
        List<Trait> kinds = new ArrayList<>(HouseTexts.KINDS);
        List<Trait> moods = new ArrayList<>(HouseTexts.MOODS);
        dice.shuffle(kinds);
        dice.shuffle(moods);
        Room goal = rooms.get(rooms.size() - 1);
        StringBuilder text = new StringBuilder("""
                title: The Shifting House
                intro: The house rebuilds itself for every guest. The door that you came in by is already a wall. Its locked doors drop hints.
                victory: There is the garden door, standing open on an ordinary morning.
                start: room-1
                """);
        text.append("goal: ").append(goal.id).append("\nlocations:\n");
        for (int i = 0; i < rooms.size(); i++) {
            Room room = rooms.get(i);
            // There are as many kinds and moods as a house can have rooms, so none comes twice.
            Trait kind = kinds.get(i);
            Trait mood = moods.get(i);
            text.append("  " + room.id + ":\n    name: " + mood.name() + " " + kind.name() + "\n");
            text.append("    description: " + kind.sentence() + " " + mood.sentence() + " " + furnishing(room) + "\n");
            text.append(room.lock);
            text.append(room.objects.isEmpty() ? "" : "    objects: " + room.objects + "\n");
            text.append(block("    ", "scenery", room.scenery)).append(block("    ", "exits", room.exits));
        }
        return text.append(block("", "objects", objects))
                .append(block("", "actions", actions))
                .toString();
    }

    private String furnishing(Room room) {
        List<String> names =
                room.furniture.stream().map(piece -> "a " + piece.name()).toList();
        int last = names.size() - 1;
        return dice.pick(FURNISHED).formatted(String.join(", ", names.subList(0, last)) + " and " + names.get(last));
    }

    private static String block(String indent, String key, List<String> entries) {
        StringBuilder text = new StringBuilder(entries.isEmpty() ? "" : indent + key + ":\n");
        entries.forEach(entry -> text.append(indent).append("  ").append(entry).append('\n'));
        return text.toString();
    }
}
