package dev.parlour.core.testing.internal;

import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.State;
import dev.parlour.core.Status;
import dev.parlour.core.play.internal.FoundCommand;
import dev.parlour.core.play.internal.Guard;
import dev.parlour.core.play.internal.Opening;
import dev.parlour.core.play.internal.Vocabulary;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One play on several copies of a state. Each copy differs from the played one in a single way that must not matter, so
 * the copy that strays tells which rule is broken.
 */
final class Lockstep {
    private record Move(FoundCommand command, Input input) {}

    private final Opening opening;
    private final Trail trail;
    private final Vocabulary vocabulary;
    private final List<Move> accepted = new ArrayList<>();
    private final State played;
    /** Gets every line. */
    private final State twin;
    /** Gets only the accepted lines. */
    private final State unasked;
    /** Came from a snapshot, and gets the accepted lines since. */
    private @Nullable State restored;

    private Portrait portrait;

    Lockstep(Opening opening, Trail trail) {
        this.opening = opening;
        this.trail = trail;
        played = trail.under(Rule.STARTS, opening::start);
        twin = trail.under(Rule.SAME_SEED, opening::start);
        unasked = trail.under(Rule.SAME_SEED, opening::start);
        vocabulary = new Vocabulary(opening.listing(), played);
        vocabulary.clashes().forEach(clash -> trail.require(false, Rule.NAMES, clash.toString()));
        portrait = trail.under(Rule.NO_FAULT, () -> Portrait.of(played));
        requireAlike(twin, Rule.SAME_SEED, "Two starts from one seed differ.");
        requireAlike(unasked, Rule.SAME_SEED, "Two starts from one seed differ.");
        checkOffers();
    }

    Vocabulary vocabulary() {
        return vocabulary;
    }

    Portrait portrait() {
        return portrait;
    }

    boolean isOver() {
        return portrait.status != Status.PLAYING;
    }

    /** Sends a line to the copies. Returns no reply if the line is the host's; {@code onThrow} is the rule at stake. */
    Optional<Reply> send(String line, Rule onThrow) {
        Optional<Move> found = trail.under(onThrow, () -> resolve(played, line));
        if (found.isEmpty()) {
            return Optional.empty();
        }
        Move move = found.get();
        trail.add(line);
        Reply reply = run(move, played, onThrow);
        Portrait before = portrait;
        portrait = trail.under(Rule.NO_FAULT, () -> Portrait.of(played));
        boolean isAccepted = reply.kind() == Reply.Kind.CHANGED || reply.kind() == Reply.Kind.NOTED;
        if (!isAccepted) {
            trail.requireSame(before.text(), portrait.text(), Rule.NO_CHANGE, "The view changed after " + reply + ".");
        }
        trail.under(Rule.SAME_SEED, () -> resolve(twin, line));
        follow(twin, move, reply, Rule.SAME_SEED, "A second play with the same seed and commands differs.");
        if (isAccepted) {
            accepted.add(move);
            follow(unasked, move, reply, Rule.NO_CHANGE, "A play without the refused and told commands differs.");
            if (restored != null) {
                follow(restored, move, reply, Rule.SNAPSHOT, "A state read from a snapshot went another way.");
            }
        }
        checkOffers();
        return Optional.of(reply);
    }

    /** Reads a snapshot back, to follow the play from here on. Returns its length, or 0 if the game has none. */
    int takeSnapshot() {
        if (!trail.under(Rule.SNAPSHOT, opening::offersSnapshots)) {
            return 0;
        }
        String text = trail.under(Rule.SNAPSHOT, () -> opening.write(played));
        State read = trail.under(Rule.SNAPSHOT, () -> opening.read(text));
        trail.require(
                !isOver() || status(read) == portrait.status, Rule.FINISHED, "Its snapshot has forgotten the ending.");
        requireAlike(read, Rule.SNAPSHOT, "A state read from a snapshot differs.");
        requireAlike(played, Rule.SNAPSHOT, "Writing a snapshot changed the state.");
        restored = read;
        return text.length();
    }

    /** Replays the journal as loading does, with no look at the view on the way. */
    void checkReplay() {
        State replayed = trail.under(Rule.REPLAY, opening::start);
        accepted.forEach(move -> run(move, replayed, Rule.REPLAY));
        requireAlike(replayed, Rule.REPLAY, "It differs when nobody looks. Does view() or choices() change the state?");
    }

    /** Checks what a front end would read after each command, and that reading it changes nothing. */
    private void checkOffers() {
        trail.under(Rule.NO_FAULT, () -> Guard.call(played, "intro()", () -> List.copyOf(played.intro())));
        trail.require(
                !isOver() || status(played) == portrait.status, Rule.FINISHED, "Its status changed with no command.");
        List<String> offered = new ArrayList<>(portrait.choices);
        offered.addAll(portrait.otherLines);
        offered.addAll(vocabulary.keys().values());
        for (String line : offered) {
            String name = Input.of(line).name();
            trail.require(
                    vocabulary.knows(name)
                            || trail.under(Rule.NO_FAULT, () -> resolve(played, line))
                                    .isPresent(),
                    Rule.KNOWN,
                    "The game offers \"" + line + "\", but no command is named \"" + name + "\". Is it in "
                            + "META-INF/services/dev.parlour.core.Command?");
        }
    }

    private Optional<Move> resolve(State state, String line) {
        Input input = Input.of(opening.rewrite(state, Input.of(line).toString()));
        return vocabulary.command(input.name()).map(command -> new Move(command, input));
    }

    private void follow(State copy, Move move, Reply reply, Rule rule, String otherwise) {
        trail.requireSame(reply.toString(), run(move, copy, rule).toString(), rule, otherwise);
        requireAlike(copy, rule, otherwise);
    }

    private Reply run(Move move, State state, Rule onThrow) {
        return trail.under(onThrow, () -> move.command().run(state, move.input()));
    }

    private Status status(State state) {
        return trail.under(Rule.NO_FAULT, () -> Guard.call(state, "status()", state::status));
    }

    private void requireAlike(State copy, Rule rule, String otherwise) {
        trail.requireSame(
                portrait.text(), trail.under(rule, () -> Portrait.of(copy)).text(), rule, otherwise);
    }
}
