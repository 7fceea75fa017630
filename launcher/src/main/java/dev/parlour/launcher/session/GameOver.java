package dev.parlour.launcher.session;

import dev.parlour.core.Choice;
import dev.parlour.core.Ending;
import dev.parlour.core.Status;
import dev.parlour.launcher.records.Figure;
import dev.parlour.launcher.saves.PlayNotes;
import dev.parlour.launcher.saves.Verdict;
import dev.parlour.launcher.worlds.WorldText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How a game ended, and what the player can do next.
 *
 * @param status in a game of turns, won if a human is among the winners
 * @param winners the names of their seats; empty in a game for one
 * @param millis how long it was played
 * @param newBests a description of each record that it has set
 * @param share a line to copy, with the result and the command that plays the same game
 * @param nextWorld the id of the next level of a pack, once this one is won
 * @param continuation the choice that continues this same game, if it has one
 */
public record GameOver(
        Status status,
        String headline,
        List<String> winners,
        boolean isDraw,
        List<ScoreLine> scores,
        long millis,
        List<String> newBests,
        String share,
        Optional<String> nextWorld,
        Optional<Choice> continuation,
        List<Choice> choices) {
    static final Choice NEXT_LEVEL = Choice.of("Next level", "next");
    static final Choice PLAY_AGAIN = Choice.of("Play again", "again");

    /**
     * One score.
     *
     * @param player the name of the seat that it belongs to; empty if it is the whole game's
     */
    public record ScoreLine(String player, String label, long value, boolean isHigherBetter) {}

    static Optional<GameOver> of(OpenPlay open) {
        return open.seating().ending().map(ending -> of(open, ending));
    }

    private static GameOver of(OpenPlay open, Ending ending) {
        Seating seating = open.seating();
        Status status = seating.hasWon(ending) ? Status.WON : Status.LOST;
        PlayNotes notes = open.tracker().notes();
        Optional<String> next =
                open.nextLevel().filter(any -> status == Status.WON).map(WorldText.NextLevel::id);
        List<Choice> choices = new ArrayList<>(next.isPresent() ? List.of(NEXT_LEVEL) : List.of());
        ending.continuation().ifPresent(choices::add);
        choices.addAll(List.of(PLAY_AGAIN, Choice.of("Leave", "quit")));
        if (open.playthrough().canUndo()) {
            choices.add(Choice.of("Undo", "undo"));
        }
        return new GameOver(
                status,
                ending.headline(),
                ending.winners().stream().map(seating::nameOf).toList(),
                ending.isDraw(),
                ending.scores().stream()
                        .map(score -> new ScoreLine(
                                score.player().isPresent()
                                        ? seating.nameOf(score.player().getAsInt())
                                        : "",
                                score.label(),
                                score.value(),
                                score.isHigherBetter()))
                        .toList(),
                notes.millis(),
                open.scorekeeper().newBests(),
                ShareLine.of(open.identity(), result(ending, seating, notes)),
                next,
                ending.continuation(),
                List.copyOf(choices));
    }

    private static List<String> result(Ending ending, Seating seating, PlayNotes notes) {
        Verdict verdict = seating.verdict(ending);
        List<String> parts = new ArrayList<>();
        parts.add((verdict == Verdict.DRAWN ? "a draw" : verdict.word()) + (notes.usedUndo() ? " with undo" : ""));
        seating.humanScores(ending).forEach(score -> parts.add(score.label() + " " + score.value()));
        return parts;
    }

    /** Returns whether there is a next level, or more to play in this one. */
    public boolean canContinue() {
        return nextWorld.isPresent() || continuation.isPresent();
    }

    /**
     * Returns the lines of text below the headline: the winners or the draw, the scores, new bests and the share line.
     */
    public List<String> details() {
        return details(scoreLines());
    }

    /** Returns the {@link #details()} with the scores and the time on one line. Piped output omits the time. */
    public List<String> detailsWithTime() {
        List<String> figures = new ArrayList<>(scoreLines());
        figures.add("Time: " + Figure.formatTime(millis));
        return details(List.of(String.join(". ", figures)));
    }

    private List<String> scoreLines() {
        List<String> lines = new ArrayList<>();
        Map<String, String> byLabel = new LinkedHashMap<>();
        scores.forEach(score -> byLabel.merge(
                score.label(), (score.player() + " " + score.value()).strip(), (one, other) -> one + ", " + other));
        byLabel.forEach((label, values) -> lines.add(label + ": " + values));
        return lines;
    }

    private List<String> details(List<String> figures) {
        List<String> lines = new ArrayList<>();
        if (isDraw || !winners.isEmpty()) {
            lines.add(
                    isDraw
                            ? "It is a draw."
                            : (winners.size() == 1 ? "Winner: " : "Winners: ") + String.join(", ", winners));
        }
        lines.addAll(figures);
        if (!newBests.isEmpty()) {
            lines.add("New best: " + String.join(", ", newBests));
        }
        lines.add(share);
        return lines;
    }
}
