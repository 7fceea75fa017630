package dev.parlour.adventure.internal.rules;

import dev.parlour.adventure.internal.world.Exit;
import dev.parlour.adventure.internal.world.Location;
import dev.parlour.adventure.internal.world.Nouns;
import dev.parlour.adventure.internal.world.Thing;
import dev.parlour.adventure.internal.world.Topic;
import dev.parlour.core.Reply;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Examining a thing, saying a word and asking a person. Finding a secret is a move, and so is any word said. */
public final class ExamineAndSay {
    private ExamineAndSay() {}

    public static Reply examine(AdventurePlay play, Thing thing) {
        List<String> story = new ArrayList<>(Narration.paragraphs(List.of(play.describe(thing), thing.detail())));
        if (story.isEmpty()) {
            story.add("You look " + Narration.withArticle(thing) + " over.");
        }
        if (!thing.teaches().isEmpty()) {
            story.add("You learn the word \"" + thing.teaches() + "\".");
        }
        boolean isFirstLook = play.progress().examine(thing.id());
        if (!isFirstLook || !play.hasSecret(thing)) {
            return Reply.of(Reply.Kind.NOTED, story);
        }
        play.progress().countMove();
        story.addAll(describeDiscoveries(play, thing));
        return Reply.of(Reply.Kind.CHANGED, story);
    }

    public static Reply say(AdventurePlay play, String typed) {
        List<String> words = Nouns.words(typed);
        if (words.isEmpty()) {
            return new Submenus(play).openSay();
        }
        Optional<String> awaited = wordIn(play.exitRules().wordsToSay(), typed);
        if (awaited.isPresent()) {
            play.progress().say(awaited.get());
            return Reply.changed("You say \"" + awaited.get() + "\". " + describeEffect(play, awaited.get()));
        }
        ActionRules actions = new ActionRules(play);
        Optional<String> spell = wordIn(actions.bareVerbs(), typed);
        if (spell.isPresent()) {
            return actions.attempt(spell.get(), List.of());
        }
        boolean isLearnt = wordIn(play.exitRules().wordsLearnt(), typed).isPresent();
        return actions.wrongTry(
                isLearnt
                        ? "Nothing here is waiting for that word."
                        : "Nothing happens. A word works only once you have learnt it from something.");
    }

    /** Asks a person about something, which is no move. With no subject it opens the list of topics. */
    public static Reply ask(AdventurePlay play, Thing person, String subject) {
        if (subject.isBlank()) {
            return new Submenus(play).openAsk(person);
        }
        List<Topic> topics = openTopics(play, person);
        // Of two topics with one name the later counts, so that an answer can change with what has been done.
        return Reply.told(wordIn(
                        topics.stream().flatMap(topic -> topic.names().stream()).toList(), subject)
                .flatMap(name -> topics.stream()
                        .filter(topic -> topic.names().contains(name))
                        .reduce((earlier, later) -> later))
                .map(Topic::text)
                .orElse("You get no answer about that."));
    }

    static List<Topic> openTopics(AdventurePlay play, Thing person) {
        return person.topics().stream()
                .filter(topic -> play.progress().done().containsAll(topic.after()))
                .toList();
    }

    /** Returns the longest of some words that a line holds, so that "say it to the door" works too. */
    public static Optional<String> wordIn(List<String> words, String line) {
        List<String> typed = Nouns.words(line);
        return words.stream()
                .filter(word -> Collections.indexOfSubList(typed, Nouns.words(word)) >= 0)
                .max(Comparator.comparingInt(String::length));
    }

    private static String describeEffect(AdventurePlay play, String word) {
        List<String> opened = play.visibleExits().stream()
                .filter(exit -> play.world().locksOn(exit).stream()
                        .anyMatch(lock -> lock.word().equals(word)))
                .filter(play.exitRules()::isOpen)
                .map(exit -> exit.direction().word())
                .toList();
        return opened.isEmpty()
                ? "It is heard, but the way needs something more."
                : "The way " + Narration.joinWith(opened, "and") + " is open.";
    }

    /** Describes each newly revealed exit that starts in a visited location. */
    private static List<String> describeDiscoveries(AdventurePlay play, Thing thing) {
        List<String> news = new ArrayList<>();
        for (String seen : play.progress().visited()) {
            Location place = play.world().location(seen);
            for (Exit exit : play.exitRules().visible(place)) {
                if (exit.locks().stream().anyMatch(lock -> lock.hidden().equals(thing.id()))) {
                    news.add("You discover a way " + exit.direction().word()
                            + (seen.equals(play.location()) ? "." : " from " + place.name() + "."));
                }
            }
        }
        return news.isEmpty() && thing.teaches().isEmpty()
                ? List.of("It tells of a hidden way, which you will know when you come to it.")
                : news;
    }
}
