package dev.parlour.core.internal.conformance;

import dev.parlour.core.Dice;
import dev.parlour.core.Ending;
import dev.parlour.core.HasEnding;
import dev.parlour.core.HiddenInformation;
import dev.parlour.core.Input;
import dev.parlour.core.State;
import dev.parlour.core.Status;
import dev.parlour.core.TurnBased;
import dev.parlour.core.internal.Guard;
import dev.parlour.core.internal.catalog.FoundBot;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.dispatch.LineResolver;
import dev.parlour.core.internal.dispatch.LineResolver.GameLine;
import dev.parlour.core.internal.dispatch.Vocabulary;
import dev.parlour.core.internal.search.ComputerPlayers;
import dev.parlour.core.internal.search.MoveRunner;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks the rules for turn-based games, one position at a time. One instance is used for a whole check. */
final class TurnChecks {
    private static final int MOST_MOVES_TRIED = 200;
    private static final int LONGEST_PLAYOUT = 2000;
    private static final int BOT_EVERY = 5;
    private static final int MOST_BOT_TURNS = 20;
    private static final int LOOK_AHEAD = 60;

    private final GameEntry game;
    private int positions;
    private boolean hasGuessDiffered;
    private @Nullable ReproLog firstWithGuesses;

    TurnChecks(GameEntry game) {
        this.game = game;
    }

    /** Checks every number that names a player. It comes before the view, which a wrong one would make throw. */
    static void checkSeats(State state, ReproLog log) {
        boolean isOver = log.call(state, "status()", state::status) != Status.PLAYING;
        if (state instanceof TurnBased turns) {
            log.seat(log.call(state, "players()", () -> List.copyOf(turns.players())));
            if (!isOver) {
                int toMove = log.call(state, "toMove()", turns::toMove);
                log.requireSeat(toMove, "toMove()");
                if (state instanceof HiddenInformation) {
                    log.showViewOf(toMove);
                }
                log.under(ContractRule.MOVES, () -> Guard.call(state, "moves()", () -> MoveRunner.movesOf(turns)));
            }
        }
        if (isOver && state instanceof HasEnding ended) {
            Ending ending = log.call(state, "ending()", ended::ending);
            ending.winners().forEach(winner -> log.requireSeat(winner, "The ending"));
            ending.scores().forEach(score -> score.player().ifPresent(player -> log.requireSeat(player, "A score")));
        }
    }

    /** Checks a position of a game that goes on. Only copies and guesses get commands, so it must stay as it is. */
    void check(TurnBased state, Vocabulary vocabulary, LineResolver resolver, ReproLog log) {
        Position position = new Position(state, vocabulary, log);
        position.checkMoves(resolver);
        if (state instanceof HiddenInformation hidden) {
            firstWithGuesses = firstWithGuesses == null ? log.atStart() : firstWithGuesses;
            position.checkGuesses(hidden);
        }
        if (positions % BOT_EVERY == 0 && positions < BOT_EVERY * MOST_BOT_TURNS) {
            position.checkBots();
        }
        positions++;
    }

    /** Plays on with listed moves alone, so that the ending of a long game is checked too. */
    void playOut(TurnBased state, Vocabulary vocabulary, ReproLog log) {
        Dice dice = Dice.of(positions);
        MoveRunner runner = new MoveRunner(vocabulary);
        for (int i = 0; i < LONGEST_PLAYOUT && isPlaying(state, log); i++) {
            String move = dice.pick(moves(state, log));
            log.add(move);
            play(runner, state, move, ContractRule.MOVES, log);
            checkSeats(state, log);
        }
        log.dump(state, ContractRule.NO_FAULT);
    }

    /** Requires that some guess differed from the real state. It runs last, since one position may have no secrets. */
    void requireRandomizedGuess() {
        if (firstWithGuesses != null) {
            firstWithGuesses.require(
                    hasGuessDiffered,
                    ContractRule.RANDOMIZED_GUESS,
                    "Every guess had the same views and the same future as the real state, so the computer can cheat.");
        }
    }

    static TurnBased copy(TurnBased state, ReproLog log) {
        return log.under(ContractRule.COPY, () -> Guard.call(state, "copy()", state::copy));
    }

    private static boolean isPlaying(State state, ReproLog log) {
        return log.call(state, "status()", state::status) == Status.PLAYING;
    }

    private static List<String> moves(TurnBased state, ReproLog log) {
        return log.under(
                ContractRule.MOVES, () -> Guard.call(state, "moves()", () -> List.copyOf(MoveRunner.movesOf(state))));
    }

    private static void play(MoveRunner runner, TurnBased state, String move, ContractRule rule, ReproLog log) {
        log.under(
                rule,
                () -> Guard.call(state, "the move \"" + move + "\"", () -> {
                    runner.play(state, move);
                    return state;
                }));
    }

    private final class Position {
        private final TurnBased state;
        private final MoveRunner runner;
        private final ReproLog log;
        private final StateDump dump;
        private final List<String> moves;
        private final Dice dice = Dice.of(positions);

        Position(TurnBased state, Vocabulary vocabulary, ReproLog log) {
            this.state = state;
            this.log = log;
            runner = new MoveRunner(vocabulary);
            dump = log.dump(state, ContractRule.COPY);
            moves = moves(state, log);
        }

        void checkMoves(LineResolver resolver) {
            requireReal(copy(state, log), ContractRule.COPY, "A copy differs from its original.");
            List<String> tried = new ArrayList<>(moves);
            dice.shuffle(tried);
            for (String move : tried.subList(0, Math.min(tried.size(), MOST_MOVES_TRIED))) {
                TurnBased searched = copy(state, log);
                ReproLog after = log.then(move);
                // A copy that shares too much is the likelier cause of a refusal, so that is ruled out first.
                try {
                    play(runner, searched, move, ContractRule.MOVES, after);
                    checkTyped(move, searched, resolver, after);
                } catch (ContractViolation violation) {
                    requireUntouched();
                    throw violation;
                }
            }
            requireUntouched();
        }

        private void requireUntouched() {
            requireReal(state, ContractRule.COPY, "A move in a copy changed the original.");
        }

        /** A search goes straight to a move's command, but a player's line passes rewrite() and the menu first. */
        private void checkTyped(String move, TurnBased searched, LineResolver resolver, ReproLog after) {
            String otherwise = "moves() lists \"" + move + "\", but typed by a player it means something else.";
            if (!(after.under(ContractRule.MOVES, () -> resolver.resolve(state, dump.menu, move))
                    instanceof GameLine line)) {
                after.require(false, ContractRule.MOVES, otherwise);
            } else if (!line.input().equals(Input.of(move))) {
                TurnBased typed = copy(state, log);
                after.under(ContractRule.MOVES, () -> line.command().run(typed, line.input()));
                after.requireSame(
                        after.dump(searched, ContractRule.MOVES).text(),
                        after.dump(typed, ContractRule.MOVES).text(),
                        ContractRule.MOVES,
                        otherwise);
            }
        }

        void checkGuesses(HiddenInformation hidden) {
            for (int player = 0; player < log.seats().size(); player++) {
                long seed = dice.nextLong();
                HiddenInformation guess = guess(hidden, player, seed);
                log.requireSame(
                        seenBy(hidden, player),
                        seenBy(guess, player),
                        ContractRule.GUESS,
                        log.seats().get(player)
                                + " can tell a guess from the real state. Either they are shown a secret, or guess() changes what they know.");
                log.requireSame(
                        log.dump(guess, ContractRule.GUESS).text(),
                        log.dump(guess(hidden, player, seed), ContractRule.GUESS)
                                .text(),
                        ContractRule.SAME_SEED,
                        "Two guesses with the same seed differ.");
                hasGuessDiffered = hasGuessDiffered || diverges(guess(hidden, player, seed));
                play(runner, guess, dice.pick(moves(guess, log)), ContractRule.MOVES, log);
            }
            requireReal(state, ContractRule.COPY, "guess(), or a move in a guess, changed the original.");
        }

        private HiddenInformation guess(HiddenInformation hidden, int player, long seed) {
            TurnBased guess = log.call(hidden, "guess()", () -> hidden.guess(player, Dice.of(seed)));
            log.require(guess instanceof HiddenInformation, ContractRule.GUESS, "A guess has no viewFor().");
            return (HiddenInformation) guess;
        }

        private String seenBy(HiddenInformation hidden, int player) {
            return log.under(ContractRule.GUESS, () -> StateDump.seenBy(hidden, player));
        }

        /** The order of a deck and the seed of dice are in no view, and show only in what happens next. */
        private boolean diverges(TurnBased guess) {
            TurnBased real = copy(state, log);
            for (int i = 0; i < LOOK_AHEAD; i++) {
                if (!log.dump(real, ContractRule.COPY)
                        .text()
                        .equals(log.dump(guess, ContractRule.GUESS).text())) {
                    return true;
                }
                if (!isPlaying(real, log)) {
                    break;
                }
                String move = dice.pick(moves(real, log));
                play(runner, real, move, ContractRule.MOVES, log);
                play(runner, guess, move, ContractRule.MOVES, log);
            }
            return false;
        }

        void checkBots() {
            for (FoundBot bot : game.bots()) {
                if (bot.stateType().isInstance(state)) {
                    String move = log.under(
                            ContractRule.BOT,
                            () -> new ComputerPlayers(game, state)
                                    .named(bot.name())
                                    .choose(state, dice));
                    log.require(
                            moves.contains(move),
                            ContractRule.BOT,
                            "The bot " + bot.name() + " chose \"" + move + "\", but the moves are " + moves + ".");
                }
            }
        }

        private void requireReal(State other, ContractRule rule, String otherwise) {
            log.requireSame(dump.text(), log.dump(other, rule).text(), rule, otherwise);
        }
    }
}
