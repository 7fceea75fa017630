package dev.parlour.adventure.internal.parser;

import dev.parlour.adventure.internal.rules.ActionRules;
import dev.parlour.adventure.internal.rules.AdventurePlay;
import dev.parlour.adventure.internal.rules.Submenus;
import dev.parlour.adventure.internal.world.Action;
import dev.parlour.adventure.internal.world.Nouns;
import dev.parlour.adventure.internal.world.Thing;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads a verb of the world's actions, or {@code use}, and the things after it. */
public final class ActionParser {
    private static final Pattern BETWEEN_THINGS = Pattern.compile("(?i)(^| )(on|with|to|in|into)( |$)");

    private ActionParser() {}

    /** Answers {@code VERB [THING [on THING]]}, or an action's id. */
    public static Reply perform(AdventurePlay play, Input line) {
        ActionRules rules = new ActionRules(play);
        Submenus submenus = new Submenus(play);
        if (line.name().isEmpty()) {
            return submenus.openDo();
        }
        if (line.toString().equals(ActionRules.ANY_VERB)) {
            return submenus.openUse();
        }
        Optional<Action> named = play.world().actions().values().stream()
                .filter(action -> line.toString().equalsIgnoreCase(Nouns.ID_PREFIX + action.id()))
                .findFirst();
        if (named.isPresent()) {
            return rules.attempt(named.get());
        }
        List<Thing> things = new ArrayList<>();
        for (String noun : BETWEEN_THINGS
                .splitAsStream(line.rest())
                .filter(part -> !part.isEmpty())
                .toList()) {
            List<Thing> meant = new NounResolver(play).thingsCalled(noun);
            if (meant.size() != 1) {
                return Reply.refused("It is not clear what \"" + noun + "\" is.");
            }
            things.add(meant.get(0));
        }
        return things.size() == 1 && line.rest().endsWith(" on")
                ? submenus.openUseOn(things.get(0))
                : rules.attempt(line.name(), things);
    }
}
