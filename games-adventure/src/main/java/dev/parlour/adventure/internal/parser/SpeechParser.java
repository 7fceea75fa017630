package dev.parlour.adventure.internal.parser;

import dev.parlour.adventure.internal.rules.ActionRules;
import dev.parlour.adventure.internal.rules.AdventurePlay;
import dev.parlour.adventure.internal.rules.ExamineAndSay;
import dev.parlour.adventure.internal.rules.Narration;
import dev.parlour.adventure.internal.world.Nouns;
import dev.parlour.adventure.internal.world.Thing;
import dev.parlour.core.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Handles talking. Talking to a person who has no topics examines them. */
final class SpeechParser {
    private static final Pattern SUBJECT = Pattern.compile("(?i)^ ?(?:(?:about|for|that|to|on)(?: |$))?");

    private SpeechParser() {}

    static Reply talk(AdventurePlay play, Sentence typed) {
        Sentence sentence = Sentence.parse(play, typed.line().replaceFirst("(?i)^(tell .*?) that ", "$1 about "));
        Questions questions = new Questions(play);
        List<Phrase> listener = sentence.phrases().stream()
                .limit(1)
                .filter(phrase -> !phrase.preposition().matches("about|for"))
                .toList();
        boolean hasTopics = listener.stream()
                .anyMatch(one -> one.isThing() && !one.thing().topics().isEmpty());
        if (isAwaited(play, sentence) && !(hasTopics && sentence.word().equals("ask"))) {
            return ExamineAndSay.say(play, sentence.rest());
        }
        if (listener.isEmpty() && sentence.word().startsWith("wake")) {
            return Reply.told("You are wide awake.");
        }
        if (listener.isEmpty()) {
            List<Thing> people = play.here().scenery().stream()
                    .filter(thing -> !thing.topics().isEmpty())
                    .toList();
            return people.size() == 1
                    ? ExamineAndSay.ask(
                            play,
                            people.get(0),
                            SUBJECT.matcher(sentence.rest()).replaceFirst(""))
                    : questions.what("talk to");
        }
        return questions.aboutUnclear(sentence, listener).orElseGet(() -> {
            Phrase person = listener.get(0);
            if (!hasTopics) {
                return LookParser.examine(play, person.thing());
            }
            String subject = SUBJECT.matcher(sentence.line()
                            .substring(person.start() + person.text().length()))
                    .replaceFirst("");
            String meant = Nouns.isPronoun(subject)
                    ? new NounResolver(play)
                            .thingsCalled(subject).stream()
                                    .map(Thing::name)
                                    .findFirst()
                                    .orElse(subject)
                    : subject;
            play.memory().mention(person.thing());
            return ExamineAndSay.ask(play, person.thing(), meant);
        });
    }

    /** Counting things is looking at them, and counting aloud is saying words. */
    static Reply count(AdventurePlay play, Sentence sentence) {
        if (isAwaited(play, sentence)) {
            return ExamineAndSay.say(play, sentence.rest());
        }
        if (sentence.phrases().stream().anyMatch(Phrase::isThing)) {
            return LookParser.examine(play, sentence);
        }
        List<String> story = new ArrayList<>(List.of("You count. If one word matters, type say and that word."));
        story.addAll(LookParser.describeLocks(play));
        return Reply.of(Reply.Kind.TOLD, story);
    }

    /** Replies to a yes or a no that confirms nothing. */
    static Reply yesOrNo(AdventurePlay play, Sentence sentence) {
        return Reply.told(
                sentence.word().equals("no")
                        ? "Very well."
                        : "There is no question to say yes to. " + Narration.describeExits(play.exits()));
    }

    private static boolean isAwaited(AdventurePlay play, Sentence sentence) {
        ActionRules rules = new ActionRules(play);
        return ExamineAndSay.wordIn(play.exitRules().wordsToSay(), sentence.rest())
                        .isPresent()
                || ExamineAndSay.wordIn(rules.bareVerbs(), sentence.rest())
                        .filter(word -> play.exitRules().wordsLearnt().contains(word))
                        .filter(word -> !rules.meantBy(word, List.of()).isEmpty())
                        .isPresent();
    }
}
