package dev.parlour.core.internal.catalog;

import dev.parlour.core.Bot;
import dev.parlour.core.Dice;
import dev.parlour.core.GameInfo;
import dev.parlour.core.TurnBased;
import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.Guard;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** A plugin's computer player, with its cached metadata and the file that it came from. */
public record FoundBot(Bot<?> bot, String name, Class<?> stateType, String source) {
    private static final Set<String> RESERVED_NAMES = Set.of("human", "random", "computer");

    /** Asks a bot to describe itself, or throws {@link GameFault}. */
    public static FoundBot of(Bot<?> bot, String source) {
        String name = Guard.call(bot, "name()", bot::name);
        String named = "The bot " + bot.getClass().getName() + " is named \"" + name + "\"";
        if (RESERVED_NAMES.contains(name)) {
            throw new GameFault(named + ", which is already taken by Parlour.", null);
        }
        try {
            GameInfo.of(name, "Bot", "Has a name in the form of a game's id");
        } catch (IllegalArgumentException e) {
            throw new GameFault(
                    named + ", but a name has 1 to 64 lower-case letters, digits, hyphens and underscores.", e);
        }
        return new FoundBot(bot, name, Guard.call(bot, "stateType()", bot::stateType), source);
    }

    /** Removes and reports each bot whose name conflicts with an earlier one. */
    public static List<FoundBot> withoutClashes(List<FoundBot> bots, Consumer<Problem> report) {
        List<FoundBot> kept = new ArrayList<>();
        for (FoundBot bot : bots) {
            kept.stream()
                    .filter(bot::clashesWith)
                    .findFirst()
                    .ifPresentOrElse(
                            winner -> report.accept(new Problem(
                                    bot.source,
                                    "The bot name \"" + bot.name + "\" is already taken by " + winner.source + ".",
                                    "Remove one of the two, or give this bot another name.")),
                            () -> kept.add(bot));
        }
        return List.copyOf(kept);
    }

    /** Bots for different games may share a name. */
    private boolean clashesWith(FoundBot other) {
        return name.equals(other.name)
                && (stateType.isAssignableFrom(other.stateType) || other.stateType.isAssignableFrom(stateType));
    }

    /** Asks the bot for a move, or throws {@link GameFault}. */
    public String choose(TurnBased copy, Dice dice) {
        return Guard.call(bot, "choose()", () -> choose(bot, copy, dice));
    }

    private static <S extends TurnBased> String choose(Bot<S> bot, TurnBased copy, Dice dice) {
        return bot.choose(bot.stateType().cast(copy), dice);
    }
}
