package dev.parlour.adventure;

import dev.parlour.adventure.internal.world.Nouns;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Notices several commands on one line, which would otherwise be misread or half done. Only a route may be one. */
final class Chains {
    private static final Pattern JOINT = Pattern.compile("(?i)[.;] |,? (and )?then ");

    private Chains() {}

    /** Returns the commands on a line, which is mostly one. */
    static List<String> split(String line) {
        return JOINT.splitAsStream(line).filter(part -> !part.isBlank()).toList();
    }

    /** Refuses "x rug then north", but not "go north then up", "x Mr. Punch" or "say now and then again". */
    static Optional<Reply> refusal(Journey journey, Input input) {
        List<String> commands = split(input.toString());
        if (commands.size() < 2) {
            return Optional.empty();
        }
        Scope scope = new Scope(journey);
        String noun = Nouns.bare(input.rest());
        boolean isOneCommand =
                (commands.get(0).contains(" ") && !Bearings.route(input.rest()).isEmpty())
                        || !Nouns.matching(noun, scope.things()).isEmpty()
                        || !scope.placesCalled(noun).isEmpty()
                        || Secrets.wordIn(journey.gates().wordsLearnt(), input.rest())
                                .filter(word -> split(word).size() > 1)
                                .isPresent();
        return isOneCommand
                ? Optional.empty()
                : Optional.of(Reply.refused("Type one command at a time, starting with \"" + commands.get(0)
                        + "\". Only directions can be strung together."));
    }
}
