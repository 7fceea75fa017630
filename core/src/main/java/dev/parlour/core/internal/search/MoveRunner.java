package dev.parlour.core.internal.search;

import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.TurnBased;
import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.Guard;
import dev.parlour.core.internal.catalog.FoundCommand;
import dev.parlour.core.internal.dispatch.Suggestions;
import dev.parlour.core.internal.dispatch.Vocabulary;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Plays listed moves through the game's own commands, and parses each line once. Call it inside {@link Guard}. */
public final class MoveRunner {
    private static final int MOST_CACHED = 100_000;

    private record Parsed(FoundCommand command, Input input) {}

    private final Vocabulary vocabulary;
    private final Map<String, Parsed> cache = new HashMap<>();

    public MoveRunner(Vocabulary vocabulary) {
        this.vocabulary = vocabulary;
    }

    /** Returns the moves of a game that goes on, or throws {@link GameFault} if there is none. */
    public static List<String> movesOf(TurnBased state) {
        List<String> moves = state.moves();
        if (moves.isEmpty()) {
            throw new GameFault(
                    "The game goes on, but moves() is empty. Give a player who is stuck a move such as pass.", null);
        }
        return moves;
    }

    public Reply play(TurnBased state, String move) {
        Parsed parsed = cache.get(move);
        if (parsed == null) {
            parsed = parse(move);
        }
        Reply reply = parsed.command.runUnguarded(state, parsed.input);
        if (reply.kind() != Reply.Kind.CHANGED) {
            throw notAccepted(move);
        }
        return reply;
    }

    private Parsed parse(String move) {
        Input input = Input.of(move);
        Parsed parsed = new Parsed(vocabulary.command(input.name()).orElseThrow(() -> notAccepted(move)), input);
        if (cache.size() < MOST_CACHED) {
            cache.put(move, parsed);
        }
        return parsed;
    }

    private static GameFault notAccepted(String move) {
        return new GameFault("moves() lists " + Suggestions.quote(move) + ", but no command accepts it.", null);
    }
}
