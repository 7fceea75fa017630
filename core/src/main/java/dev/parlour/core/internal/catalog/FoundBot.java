package dev.parlour.core.internal.catalog;

import dev.parlour.core.Bot;
import dev.parlour.core.Dice;
import dev.parlour.core.TurnBased;
import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.Guard;

/** A jar's computer player with its description, which is asked for once, and the file that it came from. */
public record FoundBot(Bot<?> bot, String name, Class<?> stateType, String source) {

    /** Asks a bot to describe itself, or throws {@link GameFault}. */
    public static FoundBot of(Bot<?> bot, String source) {
        return new FoundBot(
                bot, Guard.call(bot, "name()", bot::name), Guard.call(bot, "stateType()", bot::stateType), source);
    }

    /** Asks the bot for a move, or throws {@link GameFault}. */
    public String choose(TurnBased copy, Dice dice) {
        return Guard.call(bot, "choose()", () -> choose(bot, copy, dice));
    }

    private static <S extends TurnBased> String choose(Bot<S> bot, TurnBased copy, Dice dice) {
        return bot.choose(bot.stateType().cast(copy), dice);
    }
}
