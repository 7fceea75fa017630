package dev.parlour.adventure.internal.parser;

import dev.parlour.adventure.internal.rules.ActionRules;
import dev.parlour.adventure.internal.rules.AdventurePlay;
import dev.parlour.adventure.internal.rules.Narration;
import dev.parlour.adventure.internal.rules.Submenus;
import dev.parlour.adventure.internal.world.Nouns;
import dev.parlour.adventure.internal.world.Thing;
import dev.parlour.core.Reply;
import dev.parlour.core.Spelling;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Replies to a sentence that matches no action. In a world with actions, this is a failed attempt and counts as a move.
 * In a world without actions it is free, and the reply describes the current state.
 */
record StockReplies(AdventurePlay play, Sentence sentence) {

    Reply take() {
        List<Phrase> direct = sentence.direct();
        if (direct.isEmpty() || direct.get(0).isAll()) {
            return Reply.told("You pick up everything worth having as you arrive. Type inventory to see it.");
        }
        return new Questions(play).aboutUnclear(sentence, direct).orElseGet(() -> {
            direct.forEach(phrase -> play.memory().mention(phrase.thing()));
            return Reply.of(
                    Reply.Kind.TOLD,
                    direct.stream().map(phrase -> whyNotTaken(phrase.thing())).toList());
        });
    }

    /** Treats pushing, pulling and similar verbs as examining, unless they look like an attempt at an action. */
    Reply handle() {
        boolean isTry = sentence.phrases().size() > sentence.direct().size() || isNearMiss();
        if (hasActions() && isTry && withSecret().isEmpty()) {
            return attempt();
        }
        if (sentence.phrases().isEmpty()) {
            return new Questions(play).what(sentence.word());
        }
        Reply reply = LookParser.examine(play, sentence);
        return reply.kind() == Reply.Kind.REFUSED
                        && isMentioned(sentence.phrases().get(0))
                ? attempt()
                : reply;
    }

    Reply open() {
        boolean looksInside = sentence.word().equals("open")
                && sentence.direct().stream()
                        .flatMap(phrase -> phrase.things().stream())
                        .anyMatch(thing -> play.hasSecret(thing)
                                || (!hasActions()
                                        && LookParser.describeLocks(play).isEmpty()));
        return looksInside ? LookParser.examine(play, sentence) : attempt();
    }

    Reply use() {
        Submenus submenus = new Submenus(play);
        if (sentence.phrases().isEmpty()) {
            return submenus.openUse();
        }
        List<Thing> things = sentence.things();
        if (things.size() == 1
                && sentence.line().substring(end(sentence.phrases().get(0))).matches("(?i) (on|with)")) {
            return submenus.openUseOn(things.get(0));
        }
        if (things.size() == 1 && sentence.phrases().size() == 2) {
            Optional<Reply> offer = sentence.phrases().stream()
                    .filter(phrase -> !phrase.isThing())
                    .flatMap(phrase -> new NounResolver(play).carriedOwnerOf(phrase.text()).stream())
                    .filter(owner -> !things.contains(owner))
                    .findFirst()
                    .map(owner -> new Questions(play)
                            .confirm(
                                    "Do you want to use " + name(owner) + " on " + name(things.get(0)) + "?",
                                    "use " + noun(owner) + " on " + noun(things.get(0))));
            if (offer.isPresent()) {
                return offer.get();
            }
        }
        ActionRules rules = new ActionRules(play);
        if (things.size() == sentence.phrases().size()
                && !rules.meantBy(ActionRules.ANY_VERB, things).isEmpty()) {
            play.memory().mention(things.get(0));
            return rules.attempt(ActionRules.ANY_VERB, things);
        }
        return attempt();
    }

    Reply unknownVerb() {
        ActionRules rules = new ActionRules(play);
        String word = sentence.word();
        if (rules.bareVerbs().contains(sentence.line().toLowerCase(Locale.ROOT))) {
            return rules.wrongTry("Nothing happens.");
        }
        if (Interpreter.knowsVerb(play, word)) {
            return attempt();
        }
        play.memory().noteMistake("[" + word + "] " + sentence.rest());
        Optional<String> correction = Spelling.nearest(
                word,
                Verb.allWords().stream().filter(verb -> isTypo(word, verb)).toList());
        if (correction.isPresent()) {
            return Reply.refused("\"" + word + "\" is not a command. Did you mean \"" + correction.get() + "\"?");
        }
        return sentence.phrases().stream().anyMatch(Phrase::isThing)
                ? attempt()
                : Reply.refused(
                        "\"" + sentence.line() + "\" can't be done as part of another command. Type it on its own.");
    }

    Reply attempt() {
        Optional<Thing> secret = withSecret()
                .filter(thing -> !EnumSet.of(Verb.DROP, Verb.GIVE, Verb.WAIT).contains(sentence.verb()));
        if (secret.isPresent()) {
            return new Questions(play)
                    .confirm(
                            "You may be on to something, and a close look is all it takes. Do you want to examine "
                                    + name(secret.get()) + "?",
                            "examine " + noun(secret.get()));
        }
        return hasActions() ? wrongTry() : withoutActions();
    }

    private Reply wrongTry() {
        Questions questions = new Questions(play);
        boolean needsThing = !EnumSet.of(Verb.WAIT, Verb.GESTURE, Verb.JUMP).contains(sentence.verb());
        if (sentence.phrases().isEmpty() && needsThing) {
            return questions.what(sentence.word());
        }
        boolean isPlain = sentence.phrases().size() == sentence.direct().size() && !isNearMiss();
        if (sentence.verb() == Verb.DROP
                && (isPlain || sentence.phrases().get(0).isAll())) {
            return Reply.told("You keep what you carry until something needs it.");
        }
        List<Phrase> named = sentence.phrases().stream()
                .filter(phrase -> phrase.isThing() || !isMentioned(phrase))
                .toList();
        return questions.aboutUnclear(sentence, named).orElseGet(() -> {
            sentence.things().stream().findFirst().ifPresent(play.memory()::mention);
            return new ActionRules(play).wrongTry(whyNothingHappens());
        });
    }

    private String whyNothingHappens() {
        List<Thing> things = sentence.things();
        if (isNearMiss()) {
            return things.size() > 1
                    ? "Those may well belong together, but not like that. Try another verb, or use one on the other."
                    : "Not like that, but something might be done with " + name(things.get(0)) + ".";
        }
        Optional<Thing> owner = parts().filter(thing -> new ActionRules(play).isOfUse(List.of(thing)))
                .findFirst();
        if (owner.isPresent()) {
            return "That is part of " + name(owner.get()) + ". Try naming that.";
        }
        boolean isAtLock =
                sentence.phrases().stream().anyMatch(phrase -> !phrase.isThing() && LookParser.isDoor(phrase.text()))
                        || play.visibleExits().stream()
                                .flatMap(exit -> play.world().locksOn(exit).stream())
                                .anyMatch(lock -> things.stream().map(Thing::id).anyMatch(lock.needs()::contains));
        List<String> locks = LookParser.describeLocks(play);
        if (isAtLock && !locks.isEmpty()) {
            return String.join(" ", locks);
        }
        boolean isOffer = sentence.verb() == Verb.GIVE
                && things.size() > 1
                && things.stream().anyMatch(thing -> !thing.topics().isEmpty());
        return things.isEmpty() || isOffer || sentence.verb() == Verb.USE
                ? new ActionRules(play).nothingComesOf(things)
                : "You try to " + paraphrase() + ", but nothing comes of it.";
    }

    /** Returns the sentence with its things' full names, which shows how it was understood. */
    private String paraphrase() {
        StringBuilder text = new StringBuilder(sentence.word());
        String preposition = "";
        for (Phrase phrase : sentence.phrases()) {
            if (!phrase.preposition().equals(preposition)) {
                preposition = phrase.preposition();
                text.append(' ').append(preposition);
            } else if (phrase.isDirect() && text.length() > sentence.word().length()) {
                text.append(" and");
            }
            String typed = phrase.isManner() || phrase.direction().isPresent() || LookParser.isPlayer(phrase.text())
                    ? phrase.text()
                    : Narration.withArticle(phrase.text());
            text.append(' ').append(phrase.isThing() ? name(phrase.thing()) : typed);
        }
        return text.toString();
    }

    private Reply withoutActions() {
        List<String> locks = LookParser.describeLocks(play);
        String things = sentence.things().isEmpty()
                ? "that"
                : Narration.joinWith(
                        sentence.things().stream().map(StockReplies::name).toList(), "and");
        String answer = switch (sentence.verb()) {
            case WAIT -> "There is no need. Nothing in this story depends on time, rest, food or drink.";
            case DROP, GIVE -> "You keep all that you find, and whatever needs it will know that you have it.";
            case JUMP, GESTURE -> "That would get you no further. Explore, look closely, or type hint.";
            case FORCE -> "There is no need to use force on " + things + ". Explore, look closely, or type hint.";
            default ->
                "There is no need to do anything with " + things
                        + ": what you carry is used by itself when you walk where it is wanted."
                        + (locks.isEmpty() ? " Nothing here is locked." : "");
        };
        boolean isIdle = EnumSet.of(Verb.WAIT, Verb.JUMP, Verb.GESTURE).contains(sentence.verb());
        return Reply.of(
                Reply.Kind.TOLD,
                Stream.concat(Stream.of(answer), isIdle ? Stream.empty() : locks.stream())
                        .toList());
    }

    /** Returns the thing named, or the owner of the part named, if a first look at it would find something. */
    private Optional<Thing> withSecret() {
        return Stream.concat(sentence.things().stream().limit(1), parts())
                .filter(thing ->
                        play.hasSecret(thing) && !play.progress().examined().contains(thing.id()))
                .findFirst();
    }

    private Stream<Thing> parts() {
        return sentence.direct().stream()
                .filter(phrase -> !phrase.isThing())
                .flatMap(phrase -> new NounResolver(play).ownerOfPart(phrase.text()).stream());
    }

    /** Returns whether the things are right for an action, and only the verb is wrong. */
    private boolean isNearMiss() {
        return sentence.verb() != Verb.USE && new ActionRules(play).isOfUse(sentence.things());
    }

    private boolean isMentioned(Phrase phrase) {
        return !Nouns.isPronoun(phrase.text())
                && (phrase.direction().isPresent()
                        || phrase.isManner()
                        || LookParser.isPlayer(phrase.text())
                        || LookParser.isDoor(phrase.text())
                        || new NounResolver(play).mentions(phrase.text()));
    }

    private boolean hasActions() {
        return !play.world().actions().isEmpty();
    }

    private String whyNotTaken(Thing thing) {
        if (play.progress().carried().contains(thing.id())) {
            return "You have " + name(thing) + " already: you pick things up as you arrive.";
        }
        return new ActionRules(play).isOfUse(List.of(thing))
                ? "You can't just take " + name(thing) + ", but something might be done with it."
                : "That stays where it is, but you can examine it.";
    }

    /**
     * A changed letter usually gives another real verb, so only swapped, dropped or doubled letters count as a typo.
     */
    private static boolean isTypo(String word, String verb) {
        return word.length() > 3
                && word.charAt(0) == verb.charAt(0)
                && (letters(word).equals(letters(verb))
                        || (word.length() > 4
                                && verb.length() == word.length() + 1
                                && letters(verb).containsAll(letters(word))));
    }

    private static Set<Integer> letters(String word) {
        return word.chars().boxed().collect(Collectors.toSet());
    }

    private String noun(Thing thing) {
        return Nouns.unambiguousName(thing, play.thingsInReach());
    }

    private static int end(Phrase phrase) {
        return phrase.start() + phrase.text().length();
    }

    private static String name(Thing thing) {
        return Narration.withArticle(thing);
    }
}
