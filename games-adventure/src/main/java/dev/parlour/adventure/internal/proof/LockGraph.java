package dev.parlour.adventure.internal.proof;

import dev.parlour.adventure.internal.proof.Plan.Move;
import dev.parlour.adventure.internal.proof.Tokens.Kind;
import dev.parlour.adventure.internal.world.Action;
import dev.parlour.adventure.internal.world.Exit;
import dev.parlour.adventure.internal.world.Location;
import dev.parlour.adventure.internal.world.Lock;
import dev.parlour.adventure.internal.world.Thing;
import dev.parlour.adventure.internal.world.WorldDefinition;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A world as a graph of numbered places, whose edges require {@link Tokens} and give them. A goal that is an action
 * becomes an extra place, to which that action leads.
 */
public final class LockGraph {
    /** As an edge's start it means any place, and as its end the place where it started. */
    static final int ANYWHERE = -1;

    /** A move. What it gives includes all that lies where it ends. */
    record Edge(
            int from,
            int to,
            Requirement requirement,
            BitSet gives,
            @Nullable Exit exit,
            Move move) {
        boolean isLocal() {
            return to == ANYWHERE;
        }

        BitSet needs() {
            return requirement.needs();
        }
    }

    /** A place, with the tokens held there. Nothing changes the set once it is in a state. */
    record SearchState(int place, BitSet held) {
        // A record's generated methods are slow until they are compiled, and a hint calls these thousands of times.
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof SearchState state && place == state.place && held.equals(state.held);
        }

        @Override
        public int hashCode() {
            return 31 * place + held.hashCode();
        }
    }

    final WorldDefinition world;
    final Tokens tokens;
    final List<Location> places;
    final List<List<Edge>> edgesFrom = new ArrayList<>();
    final List<List<Edge>> edgesInto = new ArrayList<>();
    final List<List<Edge>> localMoves = new ArrayList<>();
    final List<Edge> movesAnywhere = new ArrayList<>();
    final List<BitSet> tokensAt = new ArrayList<>();

    /** The tokens that disable a move which may still be useful. Holding any other token is never a disadvantage. */
    final BitSet risky = new BitSet();

    /** The goal's place, or -1. */
    final int goal;

    private final Map<String, Integer> placeNumbers = new HashMap<>();
    private final Map<String, Integer> sceneryPlaces = new HashMap<>();
    private final Map<String, List<Thing>> teachers = new HashMap<>();
    private final Map<Integer, List<Edge>> closedBy = new HashMap<>();
    private final List<Edge> allMoves = new ArrayList<>();

    /** Shared by all exits without a lock, which keeps a large graph compact. */
    private final Requirement unlocked = Requirement.none();

    /** Builds the graph of a world. */
    public LockGraph(WorldDefinition world) {
        this.world = world;
        tokens = new Tokens(world);
        places = List.copyOf(world.locations().values());
        for (Location place : places) {
            place.scenery().forEach(thing -> sceneryPlaces.put(thing.id(), placeNumbers.size()));
            placeNumbers.put(place.id(), placeNumbers.size());
        }
        for (int place = 0; place <= places.size(); place++) {
            Stream.of(edgesFrom, edgesInto, localMoves).forEach(edges -> edges.add(new ArrayList<>()));
        }
        goal = world.actions().containsKey(world.goal()) ? places.size() : number(world.goal());
        world.things()
                .forEach(thing -> teachers.computeIfAbsent(thing.teaches(), word -> new ArrayList<>())
                        .add(thing));
        places.stream()
                .filter(place -> !place.id().equals(world.goal()))
                .forEach(place -> place.exits().forEach(exit -> addExit(number(place.id()), exit)));
        world.actions().values().forEach(this::addAction);
        world.things().filter(thing -> isWorthExamining(thing.id())).forEach(this::addExamining);
        // Only now is it known which tokens are asked for.
        places.forEach(place -> tokensAt.add(tokens.ofGetting(place.objects())));
        tokensAt.add(new BitSet());
        allMoves.forEach(this::fillInGains);
        findRiskyTokens();
    }

    /** Returns whether any lock or action depends on a look at this thing. */
    public boolean isWorthExamining(String thingId) {
        return tokens.isAskedFor(Kind.EXAMINED, thingId);
    }

    int number(String locationId) {
        return placeNumbers.getOrDefault(locationId, -1);
    }

    List<Edge> allMoves() {
        return allMoves;
    }

    /** Returns the moves that a risky token may close. */
    List<Edge> closedBy(int token) {
        return closedBy.getOrDefault(token, List.of());
    }

    SearchState start() {
        int start = number(world.start());
        return new SearchState(start, tokensAt.get(start));
    }

    /** Returns whether some tokens include a risky one that is not held yet. */
    boolean addsRisk(BitSet held, BitSet more) {
        if (more.intersects(risky)) {
            for (int token = more.nextSetBit(0); token >= 0; token = more.nextSetBit(token + 1)) {
                if (risky.get(token) && !held.get(token)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Returns whether a move can be made, and closes nothing. */
    boolean isSafe(Edge edge, BitSet held) {
        return edge.requirement().isMet(held) && (edge.to() == goal || !addsRisk(held, edge.gives()));
    }

    static BitSet only(int place) {
        BitSet places = new BitSet();
        places.set(place);
        return places;
    }

    static boolean hasAll(BitSet held, BitSet needs) {
        for (int token = needs.nextSetBit(0); token >= 0; token = needs.nextSetBit(token + 1)) {
            if (!held.get(token)) {
                return false;
            }
        }
        return true;
    }

    static BitSet union(BitSet held, BitSet more) {
        BitSet all = (BitSet) held.clone();
        all.or(more);
        return all;
    }

    private void addExit(int from, Exit exit) {
        List<Lock> locks = world.locksOn(exit);
        Move go = new Move(Move.Kind.GO, exit.direction().word());
        add(new Edge(
                from, number(exit.to()), locks.isEmpty() ? unlocked : tokens.toPass(locks), new BitSet(), exit, go));
        for (Lock lock : locks) {
            if (!lock.word().isEmpty()) {
                knowing(lock.word(), () -> tokens.toSee(locks))
                        .forEach(toSay -> add(from, ANYWHERE, toSay, new Move(Move.Kind.SAY, lock.word())));
            }
        }
    }

    private void addAction(Action action) {
        int at = action.at().isEmpty() ? ANYWHERE : number(action.at());
        int from = sceneryPlaces.getOrDefault(action.target(), at);
        if (at != ANYWHERE && at != from) {
            return;
        }
        int leads = action.leads().isEmpty() ? ANYWHERE : number(action.leads());
        int to = action.id().equals(world.goal()) ? goal : leads;
        Move move = new Move(Move.Kind.DO, action.id());
        for (Requirement requirement : knowing(action.word(), () -> tokens.toDo(action))) {
            if (from == ANYWHERE && to != ANYWHERE) {
                IntStream.range(0, places.size()).forEach(place -> add(place, to, requirement, move));
            } else {
                add(from, to, requirement, move);
            }
        }
    }

    private void addExamining(Thing thing) {
        int from = sceneryPlaces.getOrDefault(thing.id(), ANYWHERE);
        Requirement inReach = from == ANYWHERE ? tokens.toCarry(thing.id()) : Requirement.none();
        add(from, ANYWHERE, inReach, new Move(Move.Kind.EXAMINE, thing.id()));
    }

    /** Returns a requirement once for each thing from which a word can be learnt. */
    private List<Requirement> knowing(String word, Supplier<Requirement> rest) {
        if (word.isEmpty()) {
            return List.of(rest.get());
        }
        List<Requirement> ways = new ArrayList<>();
        for (Thing teacher : teachers.getOrDefault(word, List.of())) {
            Requirement way = rest.get();
            way.needs().set(tokens.askFor(Kind.EXAMINED, teacher.id()));
            ways.add(way);
        }
        return ways;
    }

    private void add(int from, int to, Requirement requirement, Move move) {
        add(new Edge(from, to, requirement, new BitSet(), null, move));
    }

    private void add(Edge edge) {
        if (edge.from() == ANYWHERE) {
            movesAnywhere.add(edge);
        } else if (edge.from() == goal) {
            // Reaching the goal ends the game.
            return;
        } else if (edge.isLocal()) {
            localMoves.get(edge.from()).add(edge);
        } else {
            edgesFrom.get(edge.from()).add(edge);
            edgesInto.get(edge.to()).add(edge);
        }
        allMoves.add(edge);
    }

    private void fillInGains(Edge edge) {
        String subject = edge.move().subject();
        switch (edge.move().kind()) {
            case GO -> {}
            case EXAMINE -> edge.gives().set(tokens.askFor(Kind.EXAMINED, subject));
            case SAY -> edge.gives().set(tokens.askFor(Kind.SAID, subject));
            case DO -> edge.gives().or(tokens.ofDoing(world.action(subject)));
        }
        if (!edge.isLocal()) {
            edge.gives().or(tokensAt.get(edge.to()));
        }
    }

    /** A key that is spent on its only use is not risky, because the move that it disables has nothing more to give. */
    private void findRiskyTokens() {
        for (Edge edge : allMoves) {
            if (edge.requirement().canClose()) {
                edge.requirement()
                        .closers()
                        .forEach(token -> closedBy.computeIfAbsent(token, none -> new ArrayList<>())
                                .add(edge));
            }
        }
        if (closedBy.isEmpty()) {
            return;
        }
        start().held().stream().filter(closedBy::containsKey).forEach(risky::set);
        for (Edge giver : allMoves) {
            giver.gives().stream()
                    .filter(token -> !risky.get(token))
                    .filter(token -> closedBy(token).stream()
                            .anyMatch(closed ->
                                    !closed.isLocal() || !hasAll(union(giver.gives(), giver.needs()), closed.gives())))
                    .forEach(risky::set);
        }
        allMoves.forEach(edge -> edge.requirement().forbids().and(risky));
    }
}
