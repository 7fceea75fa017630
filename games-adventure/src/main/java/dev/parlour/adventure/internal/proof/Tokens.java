package dev.parlour.adventure.internal.proof;

import dev.parlour.adventure.internal.proof.Requirement.Option;
import dev.parlour.adventure.internal.world.Action;
import dev.parlour.adventure.internal.world.Lock;
import dev.parlour.adventure.internal.world.WorldDefinition;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Numbers the facts that a world's locks and actions ask about. A token is never lost: an object is carried while it
 * has been got and has not been spent.
 */
final class Tokens {

    /** Something that has happened. The subject is a thing's id, an action's id or a word. */
    record Token(Kind kind, String subject) {}

    enum Kind {
        GOT,
        SPENT,
        /** A light has been got that nothing spends. */
        LIGHT,
        EXAMINED,
        SAID,
        DONE
    }

    private final WorldDefinition world;
    private final List<Token> all = new ArrayList<>();
    private final Map<Token, Integer> numbers = new HashMap<>();
    private final Set<String> spendable = new LinkedHashSet<>();

    Tokens(WorldDefinition world) {
        this.world = world;
        world.actions().values().forEach(action -> spendable.addAll(action.spends()));
    }

    Token get(int number) {
        return all.get(number);
    }

    boolean isAskedFor(Kind kind, String subject) {
        return numbers.containsKey(new Token(kind, subject));
    }

    /** Returns a token's number, and gives it one if it has none. */
    int askFor(Kind kind, String subject) {
        return numbers.computeIfAbsent(new Token(kind, subject), token -> {
            all.add(token);
            return all.size() - 1;
        });
    }

    /** Returns those of some tokens that anything asks for. */
    BitSet of(Kind kind, Collection<String> subjects) {
        BitSet set = new BitSet();
        for (String subject : subjects) {
            Integer number = numbers.get(new Token(kind, subject));
            if (number != null) {
                set.set(number);
            }
        }
        return set;
    }

    BitSet ofGetting(Collection<String> objects) {
        BitSet set = of(Kind.GOT, objects);
        if (objects.stream().anyMatch(id -> world.object(id).light() && !spendable.contains(id))) {
            set.or(of(Kind.LIGHT, List.of("")));
        }
        return set;
    }

    BitSet ofDoing(Action action) {
        BitSet set = ofGetting(action.gives());
        set.or(of(Kind.SPENT, action.spends()));
        set.or(of(Kind.DONE, List.of(action.id())));
        return set;
    }

    BitSet ofPosition(Plan.Position position) {
        BitSet set = ofGetting(position.carried());
        set.or(of(Kind.EXAMINED, position.examined()));
        set.or(of(Kind.SAID, position.said()));
        for (String id : position.done()) {
            set.or(ofDoing(world.action(id)));
            set.or(ofGetting(world.action(id).spends()));
        }
        return set;
    }

    /** Returns what it takes to see an exit with these locks. */
    Requirement toSee(List<Lock> locks) {
        Requirement requirement = Requirement.none();
        locks.stream()
                .filter(lock -> !lock.hidden().isEmpty())
                .forEach(lock -> requirement.needs().set(askFor(Kind.EXAMINED, lock.hidden())));
        return requirement;
    }

    Requirement toPass(List<Lock> locks) {
        Requirement requirement = toSee(locks);
        for (Lock lock : locks) {
            lock.needs().forEach(id -> requireCarried(requirement, id));
            if (lock.dark()) {
                requireLight(requirement);
            }
            if (!lock.word().isEmpty()) {
                requirement.needs().set(askFor(Kind.SAID, lock.word()));
            }
            requireOrder(requirement, lock.after(), lock.before());
            lock.without().forEach(id -> requireNotCarried(requirement, id));
        }
        return requirement;
    }

    Requirement toCarry(String object) {
        Requirement requirement = Requirement.none();
        requireCarried(requirement, object);
        return requirement;
    }

    /** Returns what an action takes, apart from its place and its word. */
    Requirement toDo(Action action) {
        Requirement requirement =
                world.objects().containsKey(action.target()) ? toCarry(action.target()) : Requirement.none();
        action.needs().forEach(id -> requireCarried(requirement, id));
        requireOrder(requirement, action.after(), action.before());
        // Doing an action again gains nothing, so being used up matters only if it leads somewhere.
        if (!action.repeat() && !action.leads().isEmpty()) {
            requirement.forbids().set(askFor(Kind.DONE, action.id()));
        }
        return requirement;
    }

    private void requireOrder(Requirement requirement, List<String> after, List<String> before) {
        after.forEach(id -> requirement.needs().set(askFor(Kind.DONE, id)));
        before.forEach(id -> requirement.forbids().set(askFor(Kind.DONE, id)));
    }

    private void requireCarried(Requirement requirement, String object) {
        requirement.needs().set(askFor(Kind.GOT, object));
        if (spendable.contains(object)) {
            requirement.forbids().set(askFor(Kind.SPENT, object));
        }
    }

    private void requireNotCarried(Requirement requirement, String object) {
        int got = askFor(Kind.GOT, object);
        if (spendable.contains(object)) {
            Option spent = new Option(askFor(Kind.SPENT, object), Requirement.NO_TOKEN);
            requirement.clauses().add(List.of(new Option(Requirement.NO_TOKEN, got), spent));
        } else {
            requirement.forbids().set(got);
        }
    }

    private void requireLight(Requirement requirement) {
        int lasting = askFor(Kind.LIGHT, "");
        List<Option> lights = new ArrayList<>(List.of(new Option(lasting, Requirement.NO_TOKEN)));
        spendable.stream()
                .filter(id -> world.object(id).light())
                .forEach(id -> lights.add(new Option(askFor(Kind.GOT, id), askFor(Kind.SPENT, id))));
        if (lights.size() == 1) {
            requirement.needs().set(lasting);
        } else {
            requirement.clauses().add(lights);
        }
    }
}
