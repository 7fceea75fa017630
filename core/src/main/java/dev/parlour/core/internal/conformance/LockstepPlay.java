package dev.parlour.core.internal.conformance;

import dev.parlour.core.Dice;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.State;
import dev.parlour.core.Status;
import dev.parlour.core.TurnBased;
import dev.parlour.core.internal.Guard;
import dev.parlour.core.internal.catalog.GameSetup;
import dev.parlour.core.internal.dispatch.LineResolver;
import dev.parlour.core.internal.dispatch.LineResolver.GameLine;
import dev.parlour.core.internal.dispatch.Vocabulary;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Plays the same commands on several copies of a state. Each copy is treated differently in one way that must not
 * matter, so the copy that diverges identifies the broken rule.
 */
final class LockstepPlay {
    private static final int COPY_EVERY = 7;
    private static final int VIEW_MOVES_TRIED = 6;

    private final GameSetup setup;
    private final ReproLog log;
    private final Vocabulary vocabulary;
    private final LineResolver resolver;
    private final List<GameLine> accepted = new ArrayList<>();
    private final State played;
    /** Gets every line. */
    private final State twin;
    /** Gets only the accepted lines. */
    private final State unasked;
    /** Came from a snapshot, and gets the accepted lines since. */
    private @Nullable State restored;

    /** In a game of turns, gets the accepted lines, and is the only one that is copied and guessed at. */
    private @Nullable TurnBased original;
    /** Came from copy(), and gets the accepted lines since. */
    private @Nullable TurnBased copied;

    private final TurnChecks turnChecks;
    private final ViewChecks viewChecks;
    private StateDump dump;

    LockstepPlay(GameSetup setup, ReproLog log, TurnChecks turnChecks, ViewChecks viewChecks) {
        this.viewChecks = viewChecks;
        this.turnChecks = turnChecks;
        this.setup = setup;
        this.log = log;
        played = log.under(ContractRule.STARTS, setup::start);
        twin = log.under(ContractRule.SAME_SEED, setup::start);
        unasked = log.under(ContractRule.SAME_SEED, setup::start);
        vocabulary = new Vocabulary(setup.entry(), played);
        resolver = new LineResolver(setup, vocabulary);
        vocabulary.clashes().forEach(clash -> log.require(false, ContractRule.NAMES, clash.toString()));
        TurnChecks.checkSeats(played, log);
        dump = log.dump(played, ContractRule.NO_FAULT);
        requireAlike(twin, ContractRule.SAME_SEED, "Two starts from one seed differ.");
        requireAlike(unasked, ContractRule.SAME_SEED, "Two starts from one seed differ.");
        checkOfferedCommands();
        checkView(ViewChecks.WIDE_REACH, Integer.MAX_VALUE);
        if (played instanceof TurnBased) {
            original = (TurnBased) log.under(ContractRule.SAME_SEED, setup::start);
            checkTurn();
        }
    }

    Vocabulary vocabulary() {
        return vocabulary;
    }

    StateDump dump() {
        return dump;
    }

    boolean isOver() {
        return dump.status != Status.PLAYING;
    }

    /** Sends a line to the copies, or returns empty for a host command. An exception violates {@code onThrow}. */
    Optional<Reply> send(String line, ContractRule onThrow) {
        if (!(resolve(played, line, onThrow) instanceof GameLine move)) {
            return Optional.empty();
        }
        log.add(line);
        Reply reply = run(move, played, onThrow);
        StateDump before = dump;
        TurnChecks.checkSeats(played, log);
        dump = log.dump(played, ContractRule.NO_FAULT);
        boolean isAccepted = isAccepted(reply);
        if (!isAccepted) {
            log.requireSame(
                    before.text(), dump.text(), ContractRule.NO_CHANGE, "The view changed after " + reply + ".");
        }
        resolve(twin, line, ContractRule.SAME_SEED);
        follow(twin, move, reply, ContractRule.SAME_SEED, "A second play with the same seed and commands differs.");
        if (isAccepted) {
            accepted.add(move);
            follow(
                    unasked,
                    move,
                    reply,
                    ContractRule.NO_CHANGE,
                    "A play without the refused and told commands differs.");
            if (restored != null) {
                follow(restored, move, reply, ContractRule.SNAPSHOT, "A state read from a snapshot diverged.");
            }
            if (original != null && copied != null) {
                follow(original, move, reply, ContractRule.COPY, "A state diverged after moves in its copies.");
                follow(copied, move, reply, ContractRule.COPY, "A copy diverged from its original.");
                checkTurn();
            }
        }
        checkOfferedCommands();
        if (isAccepted) {
            checkView(StateDump.BOARD_REACH, VIEW_MOVES_TRIED);
        }
        return Optional.of(reply);
    }

    /** Reads a snapshot back, to follow the play from here on. Returns its length, or 0 if the game has none. */
    int takeSnapshot() {
        if (!log.under(ContractRule.SNAPSHOT, setup::offersSnapshots)) {
            return 0;
        }
        String text = log.under(ContractRule.SNAPSHOT, () -> setup.write(played));
        State read = log.under(ContractRule.SNAPSHOT, () -> setup.read(text));
        log.require(
                !isOver() || status(read) == dump.status,
                ContractRule.FINISHED,
                "Its snapshot does not keep the ending.");
        requireAlike(read, ContractRule.SNAPSHOT, "A state read from a snapshot differs.");
        requireAlike(played, ContractRule.SNAPSHOT, "Writing a snapshot changed the state.");
        restored = read;
        return text.length();
    }

    /** Replays the journal as loading does, without requesting views in between. */
    void checkReplay() {
        requireAlike(
                replay(),
                ContractRule.REPLAY,
                "A replay that requests no views gives a different state. Does view() or choices() change the state?");
    }

    /** Ends a game of turns quickly. No other step may follow. */
    void playOut() {
        if (played instanceof TurnBased turns) {
            turnChecks.playOut(turns, vocabulary, log);
        }
    }

    private State replay() {
        State replayed = log.under(ContractRule.REPLAY, setup::start);
        accepted.forEach(move -> run(move, replayed, ContractRule.REPLAY));
        return replayed;
    }

    /** Each of the view's moves that is tried costs a replay, since only a game of turns can be copied. */
    private void checkView(int reach, int mostMoves) {
        List<String> moves = new ArrayList<>(viewChecks.check(dump.view, reach, log));
        Dice.of(accepted.size()).shuffle(moves);
        for (String line : moves.subList(0, isOver() ? 0 : Math.min(moves.size(), mostMoves))) {
            State state = replay();
            if (resolve(state, line, ContractRule.VIEW_MOVES) instanceof GameLine move) {
                ReproLog after = log.then(line);
                Reply reply = after.under(
                        ContractRule.VIEW_MOVES, () -> move.command().run(state, move.input()));
                after.require(
                        isAccepted(reply),
                        ContractRule.VIEW_MOVES,
                        "The view offers the move \"" + line + "\", but the reply is " + reply + ".");
            }
        }
    }

    private static boolean isAccepted(Reply reply) {
        return reply.kind() == Reply.Kind.CHANGED || reply.kind() == Reply.Kind.NOTED;
    }

    private void checkTurn() {
        if (original != null && !isOver()) {
            turnChecks.check(original, vocabulary, resolver, log);
            if (accepted.size() % COPY_EVERY == 0) {
                copied = TurnChecks.copy(original, log);
            }
        }
    }

    /** Checks what a front end would read after each command, and that reading it changes nothing. */
    private void checkOfferedCommands() {
        log.under(ContractRule.NO_FAULT, () -> Guard.call(played, "intro()", () -> List.copyOf(played.intro())));
        log.require(
                !isOver() || status(played) == dump.status,
                ContractRule.FINISHED,
                "Its status changed with no command.");
        dump.choices.forEach(this::requireKnown);
        // A board may offer a thousand clicks, so those are resolved only if their first word is no command.
        Stream.concat(dump.otherLines.stream(), vocabulary.keys().values().stream())
                .filter(line -> !vocabulary.knows(Input.of(line).name()))
                .forEach(this::requireKnown);
    }

    private void requireKnown(String line) {
        if (resolve(played, line, ContractRule.NO_FAULT) instanceof LineResolver.UnknownLine unknown) {
            log.require(
                    false,
                    ContractRule.KNOWN,
                    "The game can send \"" + line + "\", but no command is named \""
                            + Input.of(unknown.text()).name() + "\". Does it have @AutoService, or a line in "
                            + "META-INF/services/dev.parlour.core.Command?");
        }
    }

    private LineResolver.Resolution resolve(State state, String line, ContractRule onThrow) {
        return log.under(onThrow, () -> resolver.resolve(state, dump.menu, line));
    }

    private void follow(State copy, GameLine move, Reply reply, ContractRule rule, String otherwise) {
        log.requireSame(reply.toString(), run(move, copy, rule).toString(), rule, otherwise);
        requireAlike(copy, rule, otherwise);
    }

    private Reply run(GameLine move, State state, ContractRule onThrow) {
        return log.under(onThrow, () -> move.command().run(state, move.input()));
    }

    private Status status(State state) {
        return log.under(ContractRule.NO_FAULT, () -> Guard.call(state, "status()", state::status));
    }

    private void requireAlike(State copy, ContractRule rule, String otherwise) {
        log.requireSame(dump.text(), log.dump(copy, rule).text(), rule, otherwise);
    }
}
