package dev.parlour.adventure;

import dev.parlour.adventure.Nouns.Named;
import dev.parlour.adventure.internal.world.Direction;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Works out what a line is about, in the light of what was said before. */
final class Parser {
    private static final String QUESTION = "Which do you mean, ";
    private static final Pattern PREPOSITION =
            Pattern.compile("(?i)^((back )?to|at|in|into|inside|under|behind|through|up|down|on|off|with)\\s+");

    private final Journey journey;
    private final Talk talk;

    Parser(Journey journey) {
        this.journey = journey;
        this.talk = journey.talk();
    }

    static boolean isQuestion(Reply reply) {
        return reply.messages().size() == 1 && reply.messages().get(0).startsWith(QUESTION);
    }

    /** Returns the words after a verb, less any preposition. */
    static String noun(Input input) {
        return PREPOSITION.matcher(input.rest()).replaceFirst("");
    }

    /** Replaces {@code again}, an answer to a question, and a magic word on its own with the command that is meant. */
    String rewrite(String line) {
        String typed = line.replaceFirst("(?<=\\p{L})[.!?]+$", "");
        String lower = typed.toLowerCase(Locale.ROOT);
        if ((lower.equals("again") || lower.equals("g")) && !talk.last.isEmpty()) {
            return talk.last;
        }
        if (!talk.asked.isEmpty()
                && !typed.matches("[0-9]+")
                && Direction.parse(typed).isEmpty()) {
            Input question = Input.of(talk.asked);
            boolean aboutPlaces = Commands.Go.NAMES.contains(question.name());
            List<Named> known = aboutPlaces ? journey.placesSeen() : journey.thingsInSight();
            List<Named> meant = Nouns.matching(typed, Nouns.matching(noun(question), known));
            if (meant.size() == 1) {
                return question.name() + (aboutPlaces ? " to " : " ") + Nouns.unique(meant.get(0), known);
            }
        }
        return journey.wordsToSay().contains(lower) && Direction.parse(typed).isEmpty() ? "say " + typed : typed;
    }

    /** Looks at a thing, or else at whatever players look at that is not one: a direction, the place, themselves. */
    Reply examine(Input input) {
        String noun = noun(input);
        if (!namesThing(noun)) {
            Optional<Direction> direction = Bearings.direction(input.rest());
            if (direction.isPresent()) {
                return Bearings.look(journey, direction.get());
            }
            if (noun.matches("(?i)me|myself|self")) {
                return Reply.told("You are much as you were when you set out. Type inventory for what you carry.");
            }
            if (Nouns.isIn(noun, journey.here().name() + " room place here around")) {
                return Reply.of(Reply.Kind.TOLD, journey.look());
            }
        }
        return withThing("examine", noun.matches("(?i)all|everything") ? "" : noun, id -> Secrets.examine(journey, id));
    }

    /** Does something with the thing that a noun names, or asks which, or says that there is none. */
    Reply withThing(String verb, String noun, Function<String, Reply> action) {
        List<Named> known = journey.thingsInSight();
        if (noun.isEmpty()) {
            return Reply.refused("Say what to " + verb + "."
                    + (known.isEmpty() ? "" : " There is " + Narration.series(names(known), "and") + "."));
        }
        boolean isIt = noun.matches("(?i)it|them");
        List<Named> meant = Nouns.matching(isIt ? Nouns.EXACTLY + talk.it : noun, known);
        if (isIt && known.stream().noneMatch(one -> one.id().equals(talk.it))) {
            return Reply.refused("It is not clear what \"" + noun + "\" is. Name it.");
        }
        if (meant.isEmpty()) {
            boolean isMentioned = journey.mentions(noun);
            return Reply.refused(
                    isMentioned
                            ? "That is only part of the view. There is nothing to do with it."
                            : "You see no \"" + noun + "\" here." + suggestion(noun, known));
        }
        if (names(meant).size() > 1) {
            return which(meant);
        }
        talk.it = meant.get(0).id();
        return action.apply(talk.it);
    }

    /** Does something with the visited places that a noun names, all of which have one name. */
    Reply withPlace(String noun, Function<List<String>, Reply> action) {
        List<Named> known = journey.placesSeen();
        List<Named> meant = Nouns.matching(noun, known);
        if (meant.isEmpty()) {
            return Reply.refused("You have not been to \"" + noun + "\"." + suggestion(noun, known));
        }
        return names(meant).size() > 1
                ? which(meant)
                : action.apply(meant.stream().map(Named::id).toList());
    }

    /** Returns whether a noun names any thing in sight. */
    boolean namesThing(String noun) {
        return noun.matches("(?i)it|them")
                || !Nouns.matching(noun, journey.thingsInSight()).isEmpty();
    }

    private static Reply which(List<Named> meant) {
        return Reply.told(QUESTION + Narration.series(names(meant), "or") + "?");
    }

    private static String suggestion(String noun, List<Named> known) {
        Optional<Named> nearest = Nouns.nearest(noun, known);
        return nearest.map(one -> " Did you mean \"" + one.name() + "\"?").orElse("");
    }

    private static List<String> names(List<Named> some) {
        return some.stream().map(one -> Narration.the(one.name())).distinct().toList();
    }
}
