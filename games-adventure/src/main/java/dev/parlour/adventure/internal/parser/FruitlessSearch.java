package dev.parlour.adventure.internal.parser;

import dev.parlour.adventure.internal.rules.ActionRules;
import dev.parlour.adventure.internal.rules.AdventurePlay;
import dev.parlour.adventure.internal.world.Thing;
import dev.parlour.core.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** In a world where searching can find objects, a search that finds none counts as a move. */
final class FruitlessSearch {
    private FruitlessSearch() {}

    /** Returns nothing unless the sentence searches one thing that has nothing to give. */
    static Optional<Reply> answer(AdventurePlay play, Sentence sentence) {
        List<Thing> things = sentence.things();
        if (things.size() != 1 || sentence.phrases().size() != 1 || !isSearch(play, sentence)) {
            return Optional.empty();
        }
        Thing thing = things.get(0);
        ActionRules rules = new ActionRules(play);
        if (play.hasSecret(thing) || rules.isOfUse(things)) {
            return Optional.empty();
        }
        List<String> story = new ArrayList<>(LookParser.examine(play, thing).messages());
        story.addAll(rules.wrongTry("You find nothing hidden.").messages());
        return Optional.of(Reply.of(Reply.Kind.CHANGED, story));
    }

    private static boolean isSearch(AdventurePlay play, Sentence sentence) {
        boolean isMoreThanALook = sentence.verb() == Verb.HANDLE
                || Verb.synonymsOf("search").contains(sentence.word())
                || Verb.synonymsOf("look under").contains(sentence.word());
        return isMoreThanALook
                && play.world().actions().values().stream()
                        .filter(action ->
                                !action.gives().isEmpty() && action.needs().isEmpty())
                        .flatMap(action -> action.verbs().stream())
                        .anyMatch(Verb.synonymsOf(sentence.word())::contains);
    }
}
