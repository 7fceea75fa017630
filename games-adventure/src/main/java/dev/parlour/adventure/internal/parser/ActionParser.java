package dev.parlour.adventure.internal.parser;

import dev.parlour.adventure.internal.rules.ActionRules;
import dev.parlour.adventure.internal.rules.AdventurePlay;
import dev.parlour.adventure.internal.rules.ExamineAndSay;
import dev.parlour.adventure.internal.rules.Submenus;
import dev.parlour.adventure.internal.world.Action;
import dev.parlour.adventure.internal.world.Nouns;
import dev.parlour.adventure.internal.world.Thing;
import dev.parlour.core.Reply;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Matches a sentence against the world's actions. If the match is uncertain, it asks for confirmation. */
record ActionParser(AdventurePlay play, Sentence typed) {
    private static final Pattern CONTENTS = Pattern.compile("(?i)\\b(?:full of|filled with) ([^,.;:!?]+)");

    /** Runs an action by its id, as menus and walkthroughs do. */
    static Optional<Reply> byId(AdventurePlay play, String text) {
        return play.world().actions().values().stream()
                .filter(action -> text.equals(Nouns.ID_PREFIX + action.id()))
                .findFirst()
                .map(new ActionRules(play)::attempt);
    }

    /** Returns nothing if the sentence means no action here. */
    Optional<Reply> answer() {
        if (isForBuiltIn()) {
            return Optional.empty();
        }
        List<String> verbs = new ActionRules(play)
                .verbs().stream()
                        .filter(verb -> !verb.equals(ActionRules.ANY_VERB))
                        .sorted(Comparator.comparingInt(String::length).reversed())
                        .toList();
        // "Turn off" is not "turn", but "climb down" and "go into" are still climbing and going.
        Stream<Sentence> exact = verbs.stream()
                .filter(verb -> !typed.word().startsWith(verb + " ")
                        || Verb.of(verb) == typed.verb()
                        || typed.verb().isMovement())
                .flatMap(verb -> Sentence.parseAs(play, typed.line(), verb).stream());
        boolean isPutting = typed.word().equals("drop")
                && typed.phrases().size() > typed.direct().size();
        Stream<Sentence> bySynonym = Verb.synonymsOf(isPutting ? "put" : typed.word()).stream()
                .filter(verbs::contains)
                .map(verb -> new Sentence(typed.line(), verb, typed.rest(), typed.phrases()));
        for (Sentence reading : Stream.concat(exact, bySynonym).toList()) {
            Optional<Reply> reply = answer(reading);
            if (reply.isPresent()) {
                return reply;
            }
        }
        return fetchWithTool();
    }

    /** The menu's lines must do what they say, whatever verbs the world has. */
    private boolean isForBuiltIn() {
        return switch (typed.verb()) {
            case TALK ->
                typed.rest().matches("(?i).* about( .*)?")
                        && typed.things().stream()
                                .anyMatch(thing -> !thing.topics().isEmpty());
            case EXAMINE ->
                typed.word().equals("examine")
                        && typed.things().stream()
                                .anyMatch(thing -> play.hasSecret(thing)
                                        && !play.progress().examined().contains(thing.id()));
            case SAY ->
                ExamineAndSay.wordIn(play.exitRules().wordsToSay(), typed.rest())
                        .isPresent();
            default -> false;
        };
    }

    private Optional<Reply> answer(Sentence reading) {
        ActionRules rules = new ActionRules(play);
        String verb = reading.word();
        for (Phrase phrase : reading.phrases()) {
            if (phrase.isAmbiguous()
                    && phrase.things().stream()
                            .anyMatch(thing -> !candidates(verb, List.of(thing)).isEmpty())) {
                return new Questions(play).aboutUnclear(reading, List.of(phrase));
            }
        }
        List<Thing> things = reading.things();
        List<Action> meant = candidates(verb, things);
        if (meant.stream().anyMatch(action -> accountsForAll(reading, action) && !hasOddRoles(reading, action))) {
            things.stream().findFirst().ifPresent(play.memory()::mention);
            return Optional.of(rules.attempt(verb, things));
        }
        if (meant.isEmpty() && hasOwnMeaning()) {
            return Optional.empty();
        }
        List<Action> likely = meant.isEmpty() ? looselyMeant(reading) : meant;
        if (likely.isEmpty() || !reading.phrases().stream().allMatch(phrase -> isPlausible(reading, phrase))) {
            return Optional.empty();
        }
        return Optional.of(likely.stream()
                .filter(rules::canDo)
                .findFirst()
                .map(action -> new Questions(play)
                        .confirm(
                                "Do you want to " + new Submenus(play).wording(action) + "?",
                                Nouns.ID_PREFIX + action.id()))
                .orElseGet(() -> rules.wrongTry(rules.whyNot(likely, things))));
    }

    /** "Get the key with the magnet" is whatever action yields the key by means of the magnet. */
    private Optional<Reply> fetchWithTool() {
        List<Phrase> phrases = typed.phrases();
        if (typed.verb() != Verb.TAKE
                || phrases.size() != 2
                || !phrases.get(1).preposition().matches("with|using")
                || !phrases.get(1).isThing()) {
            return Optional.empty();
        }
        ActionRules rules = new ActionRules(play);
        return play.world().actions().values().stream()
                .filter(action -> yields(action, phrases.get(0)))
                .flatMap(action -> action.verbs().stream())
                .distinct()
                .filter(verb -> !verb.equals(ActionRules.ANY_VERB))
                .filter(verb -> {
                    List<Action> meant = candidates(verb, typed.things());
                    return meant.size() == 1 && yields(meant.get(0), phrases.get(0));
                })
                .findFirst()
                .map(verb -> rules.attempt(verb, typed.things()));
    }

    /** Returns whether each phrase is a thing of the action or its reward, as in "swap the ball for the string". */
    private boolean accountsForAll(Sentence reading, Action action) {
        return reading.phrases().stream()
                .allMatch(phrase -> phrase.isThing()
                        ? !phrase.isAmbiguous()
                        : (phrase.preposition().equals("for") && yields(action, phrase))
                                || isInNeededContainer(action, phrase));
    }

    /** In "pour water into the pipe", the water stands for a bucket that is described as full of it. */
    private boolean isInNeededContainer(Action action, Phrase phrase) {
        return action.needs().stream()
                .filter(play.progress().carried()::contains)
                .flatMap(id -> CONTENTS.matcher(play.descriptionOf(id)).results())
                .anyMatch(contents -> Nouns.occursIn(phrase.text(), contents.group(1)));
    }

    private boolean yields(Action action, Phrase phrase) {
        return action.gives().stream()
                .anyMatch(id ->
                        Nouns.occursIn(phrase.text(), play.world().object(id).name()));
    }

    /** An action need not name the ferry of "board the ferry", nor the grocer of "buy sweets from the grocer". */
    private List<Action> looselyMeant(Sentence reading) {
        List<Thing> objects = reading.direct().stream()
                .filter(Phrase::isThing)
                .map(Phrase::thing)
                .toList();
        boolean restIsSetting = reading.phrases().stream()
                .allMatch(phrase -> phrase.isDirect() || phrase.preposition().matches("from|at"));
        return Stream.concat(
                        candidates(reading.word(), List.of()).stream(),
                        candidates(reading.word(), objects).stream()
                                .filter(action -> restIsSetting
                                        && objects.stream().map(Thing::id).anyMatch(action.target()::equals)))
                .toList();
    }

    /** Returns whether a phrase could belong to an action: an exit's name in a sentence about going could not. */
    private boolean isPlausible(Sentence reading, Phrase phrase) {
        boolean namesThing = !reading.things().isEmpty();
        if (phrase.isThing() || phrase.direction().isPresent() || phrase.isManner()) {
            return phrase.isThing() || namesThing;
        }
        boolean mayBeScenery = namesThing || !typed.verb().isMovement() || typed.verb() == Verb.ENTER;
        return (mayBeScenery && new NounResolver(play).mentions(phrase.text())) || isInItsText(reading.word(), phrase);
    }

    private boolean isInItsText(String verb, Phrase phrase) {
        return candidates(verb, List.of()).stream()
                .anyMatch(action -> Nouns.occursIn(phrase.text(), action.text() + " " + action.blocked()));
    }

    /** Returns the matching actions. Finished ones are excluded if the verb also has a built-in meaning. */
    private List<Action> candidates(String verb, List<Thing> things) {
        ActionRules rules = new ActionRules(play);
        return rules.meantBy(verb, things).stream()
                .filter(action -> !rules.isUsedUp(action)
                        || !(hasOwnMeaning() || typed.verb().isMovement()))
                .toList();
    }

    private boolean hasOwnMeaning() {
        return EnumSet.of(Verb.LOOK, Verb.EXAMINE, Verb.TALK, Verb.SAY, Verb.TAKE)
                .contains(typed.verb());
    }

    /** "Break the hammer" does not mean breaking the vase with it, although "fill the bucket" needs no more words. */
    private boolean hasOddRoles(Sentence reading, Action action) {
        if (action.target().isEmpty() || typed.verb() == Verb.GIVE) {
            return false;
        }
        return reading.phrases().stream()
                .filter(phrase -> phrase.isThing() && phrase.thing().id().equals(action.target()))
                .findFirst()
                .map(target -> !target.isDirect()
                        && target.preposition().equals("with")
                        && EnumSet.of(Verb.FORCE, Verb.OPEN).contains(typed.verb()))
                .orElseGet(() -> !reading.phrases().get(0).preposition().equals("with")
                        && action.verbs().stream().anyMatch(Verb::actsOnItsObject));
    }
}
