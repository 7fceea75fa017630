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
import java.util.stream.Stream;

/** Works out whether a sentence means one of the world's actions. A reading that is only likely is offered, not done. */
record ActionParser(AdventurePlay play, Sentence typed) {

    /** Answers the id of an action, which menus and walkthroughs send. */
    static Optional<Reply> byId(AdventurePlay play, String text) {
        return play.world().actions().values().stream()
                .filter(action -> text.equalsIgnoreCase(Nouns.ID_PREFIX + action.id()))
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
                            .anyMatch(thing -> !open(verb, List.of(thing)).isEmpty())) {
                return new Questions(play).aboutUnclear(reading, List.of(phrase));
            }
        }
        List<Thing> things = reading.things();
        List<Action> meant = open(verb, things);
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
        return rules.verbs().stream()
                .filter(verb -> !verb.equals(ActionRules.ANY_VERB))
                .filter(verb -> {
                    List<Action> meant = open(verb, typed.things());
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
                        : phrase.preposition().equals("for") && yields(action, phrase));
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
                        open(reading.word(), List.of()).stream(),
                        open(reading.word(), objects).stream()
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
        return open(verb, List.of()).stream()
                .anyMatch(action -> Nouns.occursIn(phrase.text(), action.text() + " " + action.blocked()));
    }

    /** Returns the actions meant, less those that are over if the verb has something better to do. */
    private List<Action> open(String verb, List<Thing> things) {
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
