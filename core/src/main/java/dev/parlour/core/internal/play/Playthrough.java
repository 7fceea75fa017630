package dev.parlour.core.internal.play;

import dev.parlour.core.Choice;
import dev.parlour.core.Dice;
import dev.parlour.core.HiddenInformation;
import dev.parlour.core.Input;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.Reply;
import dev.parlour.core.State;
import dev.parlour.core.Status;
import dev.parlour.core.TurnBased;
import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.Guard;
import dev.parlour.core.internal.catalog.FoundCommand;
import dev.parlour.core.internal.catalog.GameSetup;
import dev.parlour.core.internal.dispatch.HostCommand;
import dev.parlour.core.internal.dispatch.LineResolver;
import dev.parlour.core.internal.dispatch.Suggestions;
import dev.parlour.core.internal.dispatch.Vocabulary;
import dev.parlour.core.internal.history.JournalEntry;
import dev.parlour.core.internal.history.Recording;
import dev.parlour.core.internal.history.Timeline;
import dev.parlour.core.internal.history.UndoHistory;
import dev.parlour.core.internal.play.Turn.Outcome;
import dev.parlour.core.internal.search.ComputerPlayer;
import dev.parlour.core.view.Board;
import dev.parlour.core.view.Scene;
import dev.parlour.core.view.View;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One game in progress, which turns lines of input into replies and views. It is not thread-safe.
 *
 * <p>If a command throws or is interrupted, the previous state is restored and the returned turn says so. A
 * {@link GameFault} is thrown only if that state can't be rebuilt, which ends the game.
 */
public final class Playthrough {
    /** The longest line that is read, in characters. */
    public static final int LONGEST_LINE = 10_000;

    private static final int MOST_CELLS_HASHED = 10_000;
    private static final Logger log = LoggerFactory.getLogger(Playthrough.class);

    private final GameSetup setup;
    private final Timeline timeline;
    private final UndoHistory history;
    private final LineResolver resolver;
    private final ViewHashes hashes = new ViewHashes(() -> look(StateView::hash));
    private int lastGood;
    private Optional<Move> lastMove = Optional.empty();
    private @Nullable StateView seen;

    Playthrough(GameSetup setup, Timeline timeline) {
        this.setup = setup;
        this.timeline = timeline;
        this.history = new UndoHistory(timeline);
        this.resolver = new LineResolver(setup, timeline.vocabulary());
        this.lastGood = timeline.journal().size();
        this.seen = StateView.of(timeline.state());
    }

    /** Starts a new play. */
    public static Playthrough start(GameSetup setup) throws InvalidWorldException {
        return new Playthrough(setup, Timeline.start(setup));
    }

    public GameSetup setup() {
        return setup;
    }

    public Vocabulary vocabulary() {
        return timeline.vocabulary();
    }

    /** Returns the current state. Front ends use {@link #look} instead. */
    public State state() {
        return timeline.state();
    }

    /** Returns a live view of the accepted commands. Each {@link #send} either appends to it or truncates it. */
    public List<JournalEntry> journal() {
        return timeline.journal();
    }

    /** Returns all that a save holds, with a snapshot of the present state if the game offers them. */
    public Recording recording() {
        return new Recording(
                setup.worldText(),
                setup.seed(),
                setup.entry().info().rulesVersion(),
                timeline.base(),
                List.copyOf(journal()),
                timeline.checkpoints(),
                viewHash());
    }

    /** Returns the hash that a replay is verified against. It is empty for a game with snapshots. */
    public Optional<String> viewHash() {
        return timeline.takesSnapshots() ? Optional.empty() : presentHash();
    }

    Optional<String> presentHash() {
        return hashes.at(journal().size());
    }

    public Status status() {
        return seen().status();
    }

    /** The command that advances a game's time, and how often it is sent at normal speed. */
    public record ClockCommand(String command, Duration period) {}

    /** Returns the game's clock, if it has one now. */
    public Optional<ClockCommand> clock() {
        View view = seen().view();
        return view.clockCommand()
                .filter(command -> status() == Status.PLAYING)
                .map(command -> new ClockCommand(command, view.clockPeriod()));
    }

    public boolean canUndo() {
        return vocabulary().hostOwnsUndo() && history.canUndo();
    }

    public boolean canRedo() {
        return history.canRedo();
    }

    /** Returns what the player reads when the game starts or is loaded. */
    public List<String> intro() {
        State state = state();
        return Guard.call(state, "intro()", () -> List.copyOf(state.intro()));
    }

    /** Reads the view. Panels call back into the game, so the result must not keep a reference to them. */
    public <T> T look(Function<StateView, T> reader) {
        StateView seen = seen();
        return Guard.call(state(), "the view", () -> reader.apply(seen));
    }

    /** Answers a line, in which a number picks one of the game's choices. */
    public Turn send(String line) {
        return send(line, seen().choices());
    }

    /** Answers a line, in which a number picks from this menu. */
    public Turn send(String line, List<Choice> menu) {
        return recovering(() -> answer(line, menu));
    }

    /** Answers a line only if it is one of the host's commands. */
    public Optional<Turn> sendToHost(String line, List<Choice> menu) {
        Input input = Input.of(line);
        Input picked = LineResolver.choice(input, menu)
                .map(choice -> Input.of(choice.command()))
                .orElse(input);
        return vocabulary().hostCommand(picked.name()).map(command -> send(picked.toString(), menu));
    }

    /** Lets a computer player make the next move of a game of turns. */
    public Turn playComputer(ComputerPlayer player) {
        return recovering(() -> {
            // The same seed and the same moves give the same reply, however often a player undoes or restarts.
            Dice dice = Dice.of(Dice.of(setup.seed()).nextLong()
                    + journal().size()
                    - journal().lastIndexOf(JournalEntry.RESTART)
                    - 1);
            Input move = Input.of(player.choose((TurnBased) state(), dice));
            Optional<Turn> turn =
                    vocabulary().command(move.name()).map(command -> run(command, move, JournalEntry.Kind.COMPUTER));
            if (lastMove.filter(made -> made.reply().kind() == Reply.Kind.CHANGED)
                    .isEmpty()) {
                throw new GameFault(
                        "A computer player chose " + Suggestions.quote(move.toString())
                                + ", which is not a legal move.",
                        null);
            }
            return turn.orElseThrow();
        });
    }

    /** A line that joined the journal, and the game's whole reply to it. */
    public record Move(String line, Reply reply) {}

    /** Returns the move that the last line made; empty if it was refused, a question, or one of the host's commands. */
    public Optional<Move> lastMove() {
        return lastMove;
    }

    /** Handles a line as {@link #send} does, but propagates a {@link GameFault} or a cancellation. */
    public Turn attempt(String line) {
        return attempt(() -> answer(line, seen().choices()));
    }

    private Turn recovering(Supplier<Turn> action) {
        try {
            return attempt(action);
        } catch (CancellationException | GameFault e) {
            return recoverFrom(e);
        }
    }

    private Turn attempt(Supplier<Turn> action) {
        lastGood = journal().size();
        lastMove = Optional.empty();
        Turn turn = action.get();
        seen();
        return turn;
    }

    /** Takes back what the last line added, because it led to a {@link GameFault} or was cancelled. */
    private Turn recoverFrom(RuntimeException cause) {
        lastMove = Optional.empty();
        timeline.abandonFrom(lastGood);
        hashes.dropFrom(lastGood + 1);
        seen = null;
        seen();
        if (cause instanceof CancellationException) {
            return Turn.CANCELLED;
        }
        log.error("{} failed", setup.entry().info(), cause);
        return checked(
                Turn.of(Outcome.FAILED, "The game went wrong: " + cause.getMessage() + " It is as it was before."));
    }

    /** Adds a warning to a turn that rebuilt the state, if the view is not what it was at this position. */
    private Turn checked(Turn turn) {
        return hashes.checkRebuilt(journal().size()).map(turn::and).orElse(turn);
    }

    private StateView seen() {
        if (seen == null) {
            seen = StateView.of(state());
        }
        return seen;
    }

    private Turn answer(String line, List<Choice> menu) {
        if (line.length() > LONGEST_LINE) {
            return Turn.refused("That line is longer than the limit of " + LONGEST_LINE + " characters.");
        }
        if (Input.of(line).name().isEmpty()) {
            return Turn.SILENT;
        }
        LineResolver.Resolution resolution = resolver.resolve(state(), menu, line);
        if (resolution instanceof LineResolver.GameLine game) {
            return run(game.command(), game.input());
        }
        if (resolution instanceof LineResolver.HostLine host) {
            return run(host.command(), host.input(), menu);
        }
        return new HelpPages(vocabulary(), menu).notUnderstood(((LineResolver.UnknownLine) resolution).text());
    }

    private Turn run(FoundCommand command, Input input) {
        if (status() != Status.PLAYING && !Timeline.takesCommand(state(), command, input)) {
            return Turn.refused("The game is over. Type " + (canUndo() ? "undo, " : "") + "restart or quit.");
        }
        boolean isTick = seen().view()
                .clockCommand()
                .flatMap(line -> vocabulary().command(Input.of(line).name()))
                .filter(command::equals)
                .isPresent();
        return run(command, input, isTick ? JournalEntry.Kind.TICK : JournalEntry.Kind.MOVE);
    }

    private Turn run(FoundCommand command, Input input, JournalEntry.Kind kind) {
        boolean isTick = kind == JournalEntry.Kind.TICK;
        int position = journal().size();
        // Undo never stops inside a run of ticks, so a running clock pays for no hashes.
        if ((isTick && timeline.followsTick(position)) || isCostlyToHash()) {
            hashes.dropFrom(position);
        } else {
            hashes.at(position);
        }
        seen = null;
        Reply reply = timeline.run(command, input, kind);
        seen();
        if (journal().size() > position) {
            lastMove = Optional.of(new Move(input.toString(), reply));
            hashes.dropFrom(position + 1);
            if (!isTick && !isCostlyToHash()) {
                hashes.addAfterMove(position + 1);
            }
        }
        if (reply.kind() == Reply.Kind.CHANGED) {
            history.forgetUndone();
        }
        return Turn.of(reply);
    }

    /** The plain form of a scene or a large board costs as much as drawing it on a screen, or more. */
    private boolean isCostlyToHash() {
        return seen().view().panels().stream()
                .anyMatch(panel -> panel instanceof Scene
                        || (panel instanceof Board board && (long) board.rows() * board.columns() > MOST_CELLS_HASHED));
    }

    private Turn run(HostCommand command, Input input, List<Choice> menu) {
        if (command.usage().arguments().isEmpty() && !input.arguments().isEmpty()) {
            return Turn.refused(Suggestions.quote(input.name()) + " takes no arguments. Remove "
                    + Suggestions.quote(input.rest()) + ".");
        }
        seen = null;
        return switch (command) {
            case HELP -> new HelpPages(vocabulary(), menu).help(Input.of(input.rest()));
            case UNDO ->
                canUndo()
                        ? checked(Turn.of(Outcome.SHOW, "Undid " + unlessSecret(history.undo()) + "."))
                        : Turn.refused("There is nothing to undo.");
            case REDO -> redo();
            case RESTART -> restart();
            case SAVE -> new Turn(Outcome.SAVE, List.of(), input.rest());
            case LOAD -> new Turn(Outcome.LOAD, List.of(), input.rest());
            case QUIT -> Turn.of(Outcome.QUIT);
        };
    }

    private Turn redo() {
        if (!vocabulary().hostOwnsUndo()) {
            return Turn.refused("This game has its own undo, and no redo.");
        }
        return canRedo()
                ? checked(Turn.of(Outcome.SHOW, "Redid " + unlessSecret(history.redo()) + "."))
                : Turn.refused("There is nothing to redo.");
    }

    /** Hides a step's command in a game with hidden information, where it may be another player's secret. */
    private String unlessSecret(String step) {
        return state() instanceof HiddenInformation ? "a turn" : step;
    }

    private Turn restart() {
        hashes.dropFrom(journal().size() + 1);
        timeline.replay(JournalEntry.RESTART);
        history.forgetUndone();
        return Turn.of(Outcome.SHOW, intro());
    }
}
