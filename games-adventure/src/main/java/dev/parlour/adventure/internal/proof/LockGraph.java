package dev.parlour.adventure.internal.proof;

import dev.parlour.adventure.internal.proof.Plan.Move;
import dev.parlour.adventure.internal.world.Exit;
import dev.parlour.adventure.internal.world.Location;
import dev.parlour.adventure.internal.world.Lock;
import dev.parlour.adventure.internal.world.Thing;
import dev.parlour.adventure.internal.world.WorldDefinition;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A world as a graph of numbered places. Whatever a lock asks for is a token, and what no lock asks for is left out. */
public final class LockGraph {

    /** Something that can be gained. The subject is a thing's id or a word. */
    record Token(Kind kind, String subject) {
        enum Kind {
            CARRIED,
            LIGHT,
            EXAMINED,
            SAID
        }
    }

    record Edge(int from, int to, BitSet needs, Exit exit, Move move) {}

    /** Examining or saying: a move that stays where it is. */
    record LocalMove(BitSet needs, int gives, Move move) {}

    /** A place, with the tokens held there. Nothing changes the set once it is in a state. */
    record SearchState(int place, BitSet held) {}

    final WorldDefinition world;
    final List<Location> places;
    final List<List<Edge>> edgesFrom = new ArrayList<>();
    final List<List<Edge>> edgesInto = new ArrayList<>();
    final List<List<LocalMove>> localMoves = new ArrayList<>();
    final List<LocalMove> movesAnywhere = new ArrayList<>();
    final List<BitSet> tokensAt = new ArrayList<>();
    final List<Token> tokens = new ArrayList<>();

    /** The goal's place, or -1. */
    final int goal;

    private final Map<String, Integer> placeNumbers = new HashMap<>();
    private final Map<Token, Integer> tokenNumbers = new LinkedHashMap<>();
    private final Map<String, List<Thing>> teachers = new HashMap<>();

    /** Numbers a world, in time that grows with its size. */
    public LockGraph(WorldDefinition world) {
        this.world = world;
        places = List.copyOf(world.locations().values());
        for (Location place : places) {
            placeNumbers.put(place.id(), placeNumbers.size());
            Stream.of(edgesFrom, edgesInto).forEach(edges -> edges.add(new ArrayList<>()));
            localMoves.add(new ArrayList<>());
        }
        goal = placeNumbers.getOrDefault(world.goal(), -1);
        world.things()
                .forEach(thing -> teachers.computeIfAbsent(thing.teaches(), word -> new ArrayList<>())
                        .add(thing));
        // Reaching the goal ends the game, so nothing leads on from it.
        places.stream()
                .filter(place -> !place.id().equals(world.goal()))
                .forEach(place -> place.exits().forEach(exit -> addEdge(number(place.id()), exit)));
        for (Thing object : world.objects().values()) {
            addExamining(object, movesAnywhere, Stream.of(new Token(Token.Kind.CARRIED, object.id())));
        }
        for (Location place : places) {
            place.scenery().forEach(thing -> addExamining(thing, localMoves.get(number(place.id())), Stream.empty()));
        }
        places.forEach(place -> tokensAt.add(held(place.objects(), List.of(), List.of())));
    }

    /** Returns whether any lock depends on a look at this thing. */
    public boolean isWorthExamining(String thingId) {
        return tokenNumbers.containsKey(new Token(Token.Kind.EXAMINED, thingId));
    }

    int number(String locationId) {
        return placeNumbers.getOrDefault(locationId, -1);
    }

    /** Returns the goal as a set of one place. */
    BitSet goalAsSet() {
        BitSet places = new BitSet();
        places.set(goal);
        return places;
    }

    SearchState start() {
        int start = number(world.start());
        return new SearchState(start, tokensAt.get(start));
    }

    /** Returns the tokens of a player who carries, has examined and has said these. */
    BitSet held(Collection<String> carried, Collection<String> examined, Collection<String> said) {
        BitSet held = new BitSet();
        Stream.of(
                        carried.stream().map(id -> new Token(Token.Kind.CARRIED, id)),
                        carried.stream()
                                .filter(id -> world.object(id).light())
                                .map(id -> new Token(Token.Kind.LIGHT, "")),
                        examined.stream().map(id -> new Token(Token.Kind.EXAMINED, id)),
                        said.stream().map(word -> new Token(Token.Kind.SAID, word)))
                .flatMap(stream -> stream)
                .map(token -> tokenNumbers.getOrDefault(token, -1))
                .filter(number -> number >= 0)
                .forEach(held::set);
        return held;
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

    private void addEdge(int from, Exit exit) {
        List<Lock> locks = world.locksOn(exit);
        List<Token> toSee = locks.stream()
                .filter(lock -> !lock.hidden().isEmpty())
                .map(lock -> new Token(Token.Kind.EXAMINED, lock.hidden()))
                .toList();
        BitSet needs = set(toSee.stream());
        for (Lock lock : locks) {
            lock.needs().forEach(id -> needs.set(token(new Token(Token.Kind.CARRIED, id))));
            if (lock.dark()) {
                needs.set(token(new Token(Token.Kind.LIGHT, "")));
            }
            if (!lock.word().isEmpty()) {
                int said = token(new Token(Token.Kind.SAID, lock.word()));
                needs.set(said);
                for (Thing teacher : teachers.getOrDefault(lock.word(), List.of())) {
                    Stream<Token> learnt = Stream.of(new Token(Token.Kind.EXAMINED, teacher.id()));
                    BitSet toSay = set(Stream.concat(learnt, toSee.stream()));
                    localMoves.get(from).add(new LocalMove(toSay, said, new Move(Move.Kind.SAY, lock.word())));
                }
            }
        }
        Move go = new Move(Move.Kind.GO, exit.direction().word());
        Edge edge = new Edge(from, number(exit.to()), needs, exit, go);
        edgesFrom.get(from).add(edge);
        edgesInto.get(edge.to()).add(edge);
    }

    private void addExamining(Thing thing, List<LocalMove> where, Stream<Token> needs) {
        Integer examined = tokenNumbers.get(new Token(Token.Kind.EXAMINED, thing.id()));
        if (examined != null) {
            where.add(new LocalMove(set(needs), examined, new Move(Move.Kind.EXAMINE, thing.id())));
        }
    }

    private BitSet set(Stream<Token> some) {
        BitSet set = new BitSet();
        some.forEachOrdered(token -> set.set(token(token)));
        return set;
    }

    private int token(Token token) {
        if (tokenNumbers.putIfAbsent(token, tokens.size()) == null) {
            tokens.add(token);
        }
        return tokenNumbers.getOrDefault(token, -1);
    }
}
