package dev.parlour.launcher.worlds;

import dev.parlour.core.State;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Compares two states field by field, because states need not implement {@code equals}. Inaccessible fields count as
 * different.
 */
final class StateComparison {
    private static final int MAX_OBJECTS = 200_000;

    private final IdentityHashMap<Object, Object> paired = new IdentityHashMap<>();
    private final Deque<List<Object>> waiting = new ArrayDeque<>();

    boolean areAlike(State one, State other) throws ReflectiveOperationException {
        boolean isAlike = pair(one, other);
        while (isAlike && !waiting.isEmpty()) {
            List<Object> pair = waiting.remove();
            isAlike = paired.size() < MAX_OBJECTS && compare(pair.get(0), pair.get(1));
        }
        return isAlike;
    }

    @SuppressWarnings("ReferenceEquality") // Shared and cyclic parts are known by their identity.
    private boolean pair(@Nullable Object one, @Nullable Object other) {
        if (one == null || other == null || one == other) {
            return one == other;
        }
        if (paired.put(one, other) != other) {
            waiting.add(List.of(one, other));
        }
        return one.getClass().equals(other.getClass());
    }

    private boolean compare(Object one, Object other) throws ReflectiveOperationException {
        if (one instanceof Object[] array) {
            return pairAll(Arrays.asList(array), Arrays.asList((Object[]) other));
        } else if (one.getClass().getModule().isNamed()) {
            return compareJdkObjects(one, other);
        }
        for (Class<?> type = one.getClass();
                !type.equals(Object.class) && !type.equals(Record.class);
                type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())
                        && !(field.trySetAccessible() && pair(field.get(one), field.get(other)))) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The fields of the JDK's own classes are not accessible by reflection. */
    private boolean compareJdkObjects(Object one, Object other) {
        if (one instanceof Map<?, ?> map) {
            return pairAll(map.keySet(), ((Map<?, ?>) other).keySet())
                    && pairAll(map.values(), ((Map<?, ?>) other).values());
        } else if (one instanceof Collection<?> collection) {
            return pairAll(collection, (Collection<?>) other);
        } else if (one instanceof Optional<?> optional) {
            return pair(optional.orElse(null), ((Optional<?>) other).orElse(null));
        }
        return Objects.deepEquals(one, other);
    }

    private boolean pairAll(Collection<?> ones, Collection<?> others) {
        Iterator<?> other = others.iterator();
        return ones.size() == others.size() && ones.stream().allMatch(one -> pair(one, other.next()));
    }
}
