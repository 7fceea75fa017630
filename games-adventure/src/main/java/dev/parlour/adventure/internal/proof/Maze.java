package dev.parlour.adventure.internal.proof;

import dev.parlour.adventure.internal.world.Atlas;
import dev.parlour.adventure.internal.world.Exit;
import dev.parlour.adventure.internal.world.Location;
import dev.parlour.adventure.internal.world.Lock;
import dev.parlour.adventure.internal.world.Thing;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A world as numbers. Whatever a lock asks for is a token, and what no lock asks for is left out. */
public final class Maze {

    /** Something that can be gained. The subject is a thing's id or a word. */
    record Token(Sort sort, String subject) {
        enum Sort {
            CARRIED,
            LIGHT,
            EXAMINED,
            SAID
        }
    }

    record Way(int from, int to, BitSet needs, Deed deed) {}

    /** Examining or saying: a move that stays where it is. */
    record Act(BitSet needs, int gives, Deed deed) {}

    /** A place, with the tokens held there. Nothing changes the set once it is in a spot. */
    record Spot(int place, BitSet held) {}

    final Atlas atlas;
    final List<Location> places;
    final List<List<Way>> out = new ArrayList<>();
    final List<List<Way>> in = new ArrayList<>();
    final List<List<Act>> acts = new ArrayList<>();
    final List<Act> actsAnywhere = new ArrayList<>();
    final List<BitSet> lying = new ArrayList<>();
    final List<Token> tokens = new ArrayList<>();

    /** The goal's place, or -1. */
    final int goal;

    private final Map<String, Integer> placeNumbers = new HashMap<>();
    private final Map<Token, Integer> tokenNumbers = new LinkedHashMap<>();
    private final Map<String, List<Thing>> teachers = new HashMap<>();

    /** Numbers a world, in time that grows with its size. */
    public Maze(Atlas atlas) {
        this.atlas = atlas;
        places = List.copyOf(atlas.locations().values());
        for (Location place : places) {
            placeNumbers.put(place.id(), placeNumbers.size());
            Stream.of(out, in).forEach(ways -> ways.add(new ArrayList<>()));
            acts.add(new ArrayList<>());
        }
        goal = placeNumbers.getOrDefault(atlas.goal(), -1);
        atlas.things()
                .forEach(thing -> teachers.computeIfAbsent(thing.teaches(), word -> new ArrayList<>())
                        .add(thing));
        // Reaching the goal ends the game, so nothing leads on from it.
        places.stream()
                .filter(place -> !place.id().equals(atlas.goal()))
                .forEach(place -> place.exits().forEach(exit -> addWay(number(place.id()), exit)));
        for (Thing object : atlas.objects().values()) {
            addExamining(object, actsAnywhere, Stream.of(new Token(Token.Sort.CARRIED, object.id())));
        }
        for (Location place : places) {
            place.scenery().forEach(thing -> addExamining(thing, acts.get(number(place.id())), Stream.empty()));
        }
        places.forEach(place -> lying.add(held(place.objects(), List.of(), List.of())));
    }

    /** Returns whether any lock depends on a look at this thing. */
    public boolean isWorthExamining(String thingId) {
        return tokenNumbers.containsKey(new Token(Token.Sort.EXAMINED, thingId));
    }

    int number(String locationId) {
        return placeNumbers.getOrDefault(locationId, -1);
    }

    /** Returns the goal as a set of one place. */
    BitSet goalAlone() {
        BitSet places = new BitSet();
        places.set(goal);
        return places;
    }

    Spot start() {
        int start = number(atlas.start());
        return new Spot(start, lying.get(start));
    }

    /** Returns the tokens of a player who carries, has examined and has said these. */
    BitSet held(Collection<String> carried, Collection<String> examined, Collection<String> said) {
        BitSet held = new BitSet();
        Stream.of(
                        carried.stream().map(id -> new Token(Token.Sort.CARRIED, id)),
                        carried.stream()
                                .filter(id -> atlas.object(id).light())
                                .map(id -> new Token(Token.Sort.LIGHT, "")),
                        examined.stream().map(id -> new Token(Token.Sort.EXAMINED, id)),
                        said.stream().map(word -> new Token(Token.Sort.SAID, word)))
                .flatMap(stream -> stream)
                .map(token -> tokenNumbers.getOrDefault(token, -1))
                .filter(number -> number >= 0)
                .forEach(held::set);
        return held;
    }

    static boolean meets(BitSet held, BitSet needs) {
        for (int token = needs.nextSetBit(0); token >= 0; token = needs.nextSetBit(token + 1)) {
            if (!held.get(token)) {
                return false;
            }
        }
        return true;
    }

    static BitSet with(BitSet held, BitSet more) {
        BitSet all = (BitSet) held.clone();
        all.or(more);
        return all;
    }

    private void addWay(int from, Exit exit) {
        List<Lock> locks = atlas.locksOn(exit);
        List<Token> toSee = locks.stream()
                .filter(lock -> !lock.hidden().isEmpty())
                .map(lock -> new Token(Token.Sort.EXAMINED, lock.hidden()))
                .toList();
        BitSet needs = set(toSee.stream());
        for (Lock lock : locks) {
            lock.needs().forEach(id -> needs.set(token(new Token(Token.Sort.CARRIED, id))));
            if (lock.dark()) {
                needs.set(token(new Token(Token.Sort.LIGHT, "")));
            }
            if (!lock.word().isEmpty()) {
                int said = token(new Token(Token.Sort.SAID, lock.word()));
                needs.set(said);
                for (Thing teacher : teachers.getOrDefault(lock.word(), List.of())) {
                    Stream<Token> learnt = Stream.of(new Token(Token.Sort.EXAMINED, teacher.id()));
                    acts.get(from)
                            .add(new Act(
                                    set(Stream.concat(learnt, toSee.stream())),
                                    said,
                                    new Deed(Deed.Kind.SAY, lock.word())));
                }
            }
        }
        Way way = new Way(
                from,
                number(exit.to()),
                needs,
                new Deed(Deed.Kind.GO, exit.direction().word()));
        out.get(from).add(way);
        in.get(way.to()).add(way);
    }

    private void addExamining(Thing thing, List<Act> where, Stream<Token> needs) {
        Integer examined = tokenNumbers.get(new Token(Token.Sort.EXAMINED, thing.id()));
        if (examined != null) {
            where.add(new Act(set(needs), examined, new Deed(Deed.Kind.EXAMINE, thing.id())));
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
