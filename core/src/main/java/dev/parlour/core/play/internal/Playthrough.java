package dev.parlour.core.play.internal;

import dev.parlour.core.Choice;
import dev.parlour.core.Input;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.Reply;
import dev.parlour.core.State;
import dev.parlour.core.Status;
import dev.parlour.core.play.internal.Turn.Outcome;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One play of a game, from typed lines to views. It is for one thread at a time.
 *
 * <p>A command that throws or is interrupted is answered with a turn, and costs nothing. A {@link GameFault} gets out
 * only when even the last good state can't be rebuilt, and that ends the play.
 */
public final class Playthrough {
    /** The longest line that is read, in characters. */
    public static final int LONGEST_LINE = 10_000;

    private static final Logger log = LoggerFactory.getLogger(Playthrough.class);

    private final Opening opening;
    private final Timeline timeline;
    private final UndoHistory history;
    private int lastGood;
    private @Nullable Sight sight;

    Playthrough(Opening opening, Timeline timeline) {
        this.opening = opening;
        this.timeline = timeline;
        this.history = new UndoHistory(timeline);
        this.lastGood = timeline.journal().size();
        this.sight = Sight.of(timeline.state());
    }

    /** Starts a new play. */
    public static Playthrough start(Opening opening) throws InvalidWorldException {
        return new Playthrough(opening, new Timeline(opening, opening.start()));
    }

    public Opening opening() {
        return opening;
    }

    public Vocabulary vocabulary() {
        return timeline.vocabulary();
    }

    /** Returns the present state, for checking only: front ends use {@link #look}. */
    public State state() {
        return timeline.state();
    }

    /** Returns the accepted lines, as a live view. One {@link #send} either adds to it or cuts it short. */
    public List<Entry> journal() {
        return timeline.journal();
    }

    /** Returns a snapshot of the present state, if the game offers them. */
    Optional<Checkpoint> checkpoint() {
        return timeline.checkpoint();
    }

    /** Returns all that a save holds, with a snapshot of the present state if the game offers them. */
    public Recording recording() {
        return new Recording(
                opening.worldText(),
                opening.seed(),
                opening.listing().info().rulesVersion(),
                timeline.base(),
                List.copyOf(journal()),
                journal().isEmpty() ? Optional.empty() : checkpoint(),
                viewHash());
    }

    /** Returns what a replay is checked against, in a game that has no snapshots to be sure of its state by. */
    public Optional<String> viewHash() {
        return timeline.takesSnapshots() ? Optional.empty() : Optional.of(look(Sight::hash));
    }

    public Status status() {
        return sight().status();
    }

    public boolean canUndo() {
        return vocabulary().hostOwnsUndo() && history.canUndo();
    }

    public boolean canRedo() {
        return history.canRedo();
    }

    /** Returns what the player reads on sitting down. */
    public List<String> intro() {
        State state = state();
        return Guard.call(state, "intro()", () -> List.copyOf(state.intro()));
    }

    /** Reads the view. Panels call back into the game, so the result must not keep hold of them. */
    public <T> T look(Function<Sight, T> reader) {
        Sight seen = sight();
        return Guard.call(state(), "the view", () -> reader.apply(seen));
    }

    /** Answers a typed line. */
    public Turn send(String line) {
        try {
            return attempt(line);
        } catch (CancellationException e) {
            backToLastGood();
            return Turn.CANCELLED;
        } catch (GameFault fault) {
            return recoverFrom(fault);
        }
    }

    /** Answers a line as {@link #send} does, but lets a fault or a cancellation out. */
    public Turn attempt(String line) {
        lastGood = journal().size();
        Turn turn = line.length() > LONGEST_LINE
                ? Turn.refused("That line is longer than the limit of " + LONGEST_LINE + " characters.")
                : answer(line);
        sight();
        return turn;
    }

    /** Takes back what the last line added, because it led to this fault. */
    public Turn recoverFrom(GameFault fault) {
        log.error("{} failed", opening.listing().info(), fault);
        backToLastGood();
        return Turn.of(Outcome.FAILED, "The game went wrong: " + fault.getMessage() + " It is as it was before.");
    }

    private void backToLastGood() {
        timeline.abandonFrom(lastGood);
        sight = null;
        sight();
    }

    private Sight sight() {
        if (sight == null) {
            sight = Sight.of(state());
        }
        return sight;
    }

    private Turn answer(String line) {
        Input typed = Input.of(line);
        if (typed.name().isEmpty()) {
            return Turn.of(Outcome.SHOW);
        }
        // The host's words are never rewritten, so no game can keep a player from leaving.
        boolean isHosts = vocabulary().hostWord(typed.name()).isPresent();
        Input input = chosen(isHosts ? typed : Input.of(opening.rewrite(state(), typed.toString())));
        Optional<HostWord> word = vocabulary().hostWord(input.name());
        if (word.isPresent()) {
            return host(word.get(), input);
        }
        return vocabulary()
                .command(input.name())
                .map(command -> run(command, input))
                .orElseGet(() -> notUnderstood(input.equals(typed) ? line.strip() : input.toString()));
    }

    /** Replaces a menu number, or a whole label, with the command of that choice. */
    private Input chosen(Input input) {
        List<Choice> choices = sight().choices();
        int index = Mistakes.index(input.toString(), choices.size());
        if (index >= 0) {
            return Input.of(choices.get(index).command());
        }
        if (input.arguments().isEmpty() && vocabulary().knows(input.name())) {
            return input;
        }
        return choices.stream()
                .filter(choice -> Input.of(choice.label()).toString().equalsIgnoreCase(input.toString()))
                .findFirst()
                .map(choice -> Input.of(choice.command()))
                .orElse(input);
    }

    private Turn run(FoundCommand command, Input input) {
        if (status() != Status.PLAYING) {
            return Turn.refused("The game is over. Type " + (canUndo() ? "undo, " : "") + "restart or quit.");
        }
        boolean isTick = sight().view()
                .clockCommand()
                .flatMap(line -> vocabulary().command(Input.of(line).name()))
                .filter(command::equals)
                .isPresent();
        sight = null;
        Reply reply = timeline.run(command, input, isTick);
        sight();
        if (reply.kind() == Reply.Kind.CHANGED) {
            history.forgetUndone();
        }
        return Turn.of(reply);
    }

    private Turn host(HostWord word, Input input) {
        if (word.usage().arguments().isEmpty() && !input.arguments().isEmpty()) {
            return Turn.refused(Mistakes.quote(input.name()) + " takes nothing after it, so "
                    + Mistakes.quote(input.rest()) + " is too much.");
        }
        sight = null;
        return switch (word) {
            case HELP -> help(Input.of(input.rest()));
            case UNDO -> history.undo();
            case REDO ->
                vocabulary().hostOwnsUndo() ? history.redo() : Turn.refused("This game has its own undo, and no redo.");
            case RESTART -> restart();
            case SAVE -> new Turn(Outcome.SAVE, List.of(), input.rest());
            case LOAD -> new Turn(Outcome.LOAD, List.of(), input.rest());
            case QUIT -> Turn.of(Outcome.QUIT);
        };
    }

    private Turn restart() {
        timeline.replay(Entry.RESTART);
        history.forgetUndone();
        return Turn.of(Outcome.SHOW, intro());
    }

    private Turn help(Input topic) {
        if (topic.name().isEmpty()) {
            return Turn.of(
                    Outcome.TOLD, Help.all(vocabulary(), !sight().choices().isEmpty()));
        }
        return Help.about(topic.name(), vocabulary())
                .map(text -> Turn.of(Outcome.TOLD, text))
                .orElseGet(() -> notUnderstood(topic.toString()));
    }

    private Turn notUnderstood(String line) {
        Input input = Input.of(line);
        String what = Mistakes.isNumber(input.toString())
                ? Mistakes.notOnMenu(input.toString(), sight().choices().size())
                : Mistakes.quote(line) + " is not a command."
                        + Mistakes.suggestion(input.name(), vocabulary().names());
        return Turn.refused(what + " Type help for the commands.");
    }
}
