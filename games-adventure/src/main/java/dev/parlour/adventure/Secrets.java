package dev.parlour.adventure;

import dev.parlour.adventure.internal.world.Exit;
import dev.parlour.adventure.internal.world.Location;
import dev.parlour.adventure.internal.world.Thing;
import dev.parlour.core.Reply;
import java.util.ArrayList;
import java.util.List;

/** The two moves that stay on the spot: examining a thing that has a secret, and saying a word where it is wanted. */
final class Secrets {
    private Secrets() {}

    static Reply examine(Journey journey, String id) {
        Thing thing = journey.thing(id);
        List<String> story = new ArrayList<>(Narration.paragraphs(List.of(thing.description(), thing.detail())));
        if (story.isEmpty()) {
            story.add("You look " + Narration.the(thing.name()) + " over.");
        }
        if (!thing.teaches().isEmpty()) {
            story.add("You learn the word \"" + thing.teaches() + "\".");
        }
        boolean isFirstLook = journey.progress().examine(id);
        if (!isFirstLook || !journey.hasSecret(thing)) {
            return Reply.of(Reply.Kind.NOTED, story);
        }
        journey.progress().countMove();
        discovery(journey, id).forEach(story::add);
        return Reply.of(Reply.Kind.CHANGED, story);
    }

    static Reply say(Journey journey, String typed) {
        List<String> words = Nouns.words(typed);
        if (words.isEmpty()) {
            return Reply.refused("Say what? Type the word after it.");
        }
        for (String word : journey.wordsToSay()) {
            if (Nouns.words(word).equals(words)) {
                journey.progress().say(word);
                return Reply.changed("You say \"" + word + "\", and something that was shut gives way.");
            }
        }
        boolean isLearnt = journey.wordsLearnt().stream().map(Nouns::words).anyMatch(words::equals);
        return Reply.refused(
                isLearnt
                        ? "Nothing here is waiting for that word."
                        : "Nothing happens. A word works only once you have learnt it from something.");
    }

    /** Tells of each hidden way that starts in a place already seen. */
    private static List<String> discovery(Journey journey, String id) {
        List<String> news = new ArrayList<>();
        for (String seen : journey.progress().visited()) {
            Location place = journey.atlas().location(seen);
            for (Exit exit : journey.gates().visible(place)) {
                if (exit.locks().stream().anyMatch(lock -> lock.hidden().equals(id))) {
                    news.add("You discover a way " + exit.direction().word()
                            + (seen.equals(journey.location()) ? "." : " from " + place.name() + "."));
                }
            }
        }
        return news.isEmpty() && journey.thing(id).teaches().isEmpty()
                ? List.of("It tells of a hidden way, which you will know when you come to it.")
                : news;
    }
}
