package dev.parlour.city.internal.sniff;

import static java.util.stream.Collectors.joining;

import dev.parlour.city.internal.sniff.Puzzle.Clue;
import dev.parlour.city.internal.sniff.Solver.Grade;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Puts a hint into words, by the plainest argument that proves it. */
public final class HintText {
    /** Clues that have no box in common, and so can be added up. */
    private record Sum(List<Clue> clues) {
        long unknown() {
            return clues.stream().mapToLong(Clue::unknown).reduce(0, (one, other) -> one | other);
        }

        int missing() {
            return clues.stream().mapToInt(Clue::missing).sum();
        }

        boolean isDisjoint() {
            return Long.bitCount(unknown())
                    == clues.stream()
                            .mapToInt(clue -> Long.bitCount(clue.unknown()))
                            .sum();
        }

        /** Returns a verb in the form that agrees with it. */
        String conjugate(String verb) {
            return verb + (clues.size() == 1 ? "s" : "");
        }

        String needs() {
            String more = clues.stream().anyMatch(clue -> clue.missing() < clue.number()) ? "more " : "";
            return this + " " + conjugate("need") + " " + count(missing(), more + "trap", more + "traps");
        }

        @Override
        public String toString() {
            return list(clues.stream().map(HintText::name).toList(), " and ");
        }
    }

    private final Hint hint;
    private final List<Clue> clues;

    public HintText(Hint hint) {
        this.hint = hint;
        this.clues = hint.clues();
    }

    public String pointer() {
        return "Look at " + new Sum(clues) + (clues.size() > 1 ? " together" : "") + ". Ask again for the reasoning.";
    }

    public String explanation() {
        if (clues.size() == 1) {
            return bySingleClue(clues.get(0));
        }
        Optional<String> argument = clues.size() > Grade.HARD.maxClues
                ? Optional.empty()
                : byCounting().or(this::byContradiction);
        return argument.orElseGet(() -> conclude(
                "no layout with " + (hint.areCheese() ? "a trap" : "cheese") + " at " + places(hint.boxes(), " or ")
                        + " fits " + new Sum(clues) + " at once",
                hint.boxes()));
    }

    private String bySingleClue(Clue clue) {
        String because;
        if (!hint.areCheese()) {
            because = new Sum(clues).needs() + ", and has just " + count(Long.bitCount(clue.unknown()), "box", "boxes")
                    + " left for that";
        } else if (clue.number() == 0) {
            because = name(clue) + " means that no trap is near";
        } else {
            because = name(clue) + " is met by the " + count(clue.number(), "trap", "traps") + " already found";
        }
        return conclude(because, hint.boxes());
    }

    /** Tries each way to weigh some of the clues against the rest. */
    private Optional<String> byCounting() {
        return IntStream.range(1, (1 << clues.size()) - 1)
                .mapToObj(some -> compare(sum(some), sum(~some)))
                .flatMap(Optional::stream)
                .findFirst();
    }

    private Sum sum(int chosen) {
        return new Sum(IntStream.range(0, clues.size())
                .filter(index -> ((chosen >> index) & 1) != 0)
                .mapToObj(clues::get)
                .toList());
    }

    /** Argues about the boxes that only the first side covers. */
    private Optional<String> compare(Sum own, Sum other) {
        long apart = own.unknown() & ~other.unknown();
        long boxes = apart & hint.boxes();
        if (boxes == 0 || !own.isDisjoint() || !other.isDisjoint()) {
            return Optional.empty();
        }
        int forced = other.missing() - Long.bitCount(other.unknown() & ~own.unknown());
        int allowed = Math.min(other.missing(), Long.bitCount(own.unknown() & other.unknown()));
        if (hint.areCheese() && forced == own.missing()) {
            return Optional.of(conclude(
                    other + " " + other.conjugate("force") + " " + count(forced, "trap", "traps")
                            + " into the boxes shared with " + own + ", which " + own.conjugate("need") + " no more",
                    boxes));
        }
        if (!hint.areCheese() && own.missing() - allowed == Long.bitCount(apart)) {
            return Optional.of(conclude(
                    own.needs() + ", but " + other + " " + other.conjugate("allow") + " only " + allowed
                            + " in the boxes that they share",
                    boxes));
        }
        return Optional.empty();
    }

    private Optional<String> byContradiction() {
        return IntStream.range(0, Long.SIZE)
                .mapToLong(index -> hint.boxes() & (1L << index))
                .filter(box -> box != 0)
                .mapToObj(this::refute)
                .flatMap(Optional::stream)
                .findFirst();
    }

    /** Takes a box for what it is not, and follows one clue at a time until one of them cannot hold. */
    private Optional<String> refute(long box) {
        long traps = hint.areCheese() ? box : 0;
        long settled = box;
        List<String> steps = new ArrayList<>();
        for (int round = 0; round < clues.size(); round++) {
            Optional<Clue> decided = Optional.empty();
            for (Clue clue : clues) {
                int missing = clue.missing() - Long.bitCount(clue.unknown() & traps);
                int open = Long.bitCount(clue.unknown() & ~settled);
                if (missing < 0 || missing > open) {
                    steps.add(name(clue) + " would get too " + (missing < 0 ? "many" : "few") + " traps");
                    String supposed = places(box, "") + (hint.areCheese() ? " were a trap, " : " held cheese, ");
                    return Optional.of(conclude("if " + supposed + list(steps, ", and then "), box));
                }
                if (open > 0 && (missing == 0 || missing == open) && decided.isEmpty()) {
                    decided = Optional.of(clue);
                }
            }
            if (decided.isEmpty()) {
                break;
            }
            Clue clue = decided.get();
            boolean isMet = clue.missing() == Long.bitCount(clue.unknown() & traps);
            steps.add(name(clue) + " would " + (isMet ? "clear" : "need") + " its other boxes");
            traps |= isMet ? 0 : clue.unknown() & ~settled;
            settled |= clue.unknown();
        }
        return Optional.empty();
    }

    private String conclude(String because, long boxes) {
        boolean isOne = Long.bitCount(boxes) == 1;
        String verdict = hint.areCheese()
                ? (isOne ? " holds cheese." : " hold cheese.")
                : isOne ? " is a trap: flag it." : " are traps: flag them.";
        return Character.toUpperCase(because.charAt(0)) + because.substring(1) + ", so " + places(boxes, " and ")
                + verdict;
    }

    private String places(long boxes, String beforeLast) {
        return list(hint.puzzle().squares(boxes), beforeLast);
    }

    private static String name(Clue clue) {
        return clue.isTotal() ? "the city's total of " + clue.number() : "the " + clue.number() + " at " + clue.at();
    }

    private static String count(int number, String one, String several) {
        return number + " " + (number == 1 ? one : several);
    }

    private static String list(List<?> things, String beforeLast) {
        String others = things.subList(0, things.size() - 1).stream()
                .map(Object::toString)
                .collect(joining(", "));
        return (others.isEmpty() ? "" : others + beforeLast) + things.get(things.size() - 1);
    }
}
