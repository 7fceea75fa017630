package dev.parlour.adventure.internal.rules;

import static java.util.stream.Collectors.joining;

import dev.parlour.adventure.internal.world.Action;
import dev.parlour.adventure.internal.world.Nouns;
import dev.parlour.adventure.internal.world.Thing;
import dev.parlour.core.Choice;
import dev.parlour.core.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The submenus for "Use…", "Say…", "Do…" and "Ask…". They list everything that the player has or knows, whether or not
 * it is useful here, so that they reveal no solution.
 */
public record Submenus(AdventurePlay play) {
    private static final String USE = "use";
    private static final String USE_ON = "on ";
    private static final String SAY = "say";
    private static final String DO = "do";
    private static final String ASK = "ask ";
    private static final String WHICH = "which ";

    public Reply openUse() {
        return play.thingsInReach().isEmpty() ? Reply.told("There is nothing here to use.") : open(USE, "Use what?");
    }

    public Reply openUseOn(Thing thing) {
        return open(USE_ON + thing.id(), "Use " + Narration.withArticle(thing) + " on what?");
    }

    public Reply openSay() {
        return play.exitRules().wordsLearnt().isEmpty()
                ? Reply.told("You have not learnt any word worth saying.")
                : open(SAY, "Say what?");
    }

    public Reply openDo() {
        return untaughtVerbs().isEmpty() ? Reply.refused("Do what? Type a verb and a thing.") : open(DO, "Do what?");
    }

    Reply openAsk(Thing person) {
        return open(ASK + person.id(), "Ask " + Narration.withArticle(person) + " about what?");
    }

    /** An id may hold a space, but never a tab. */
    Reply openWhich(List<Action> actions) {
        return open(
                WHICH + actions.stream().map(Action::id).collect(joining("\t")),
                "Do you want to "
                        + Narration.joinWith(actions.stream().map(this::wording).toList(), "or") + "?");
    }

    /** Returns the choices that open a list. */
    List<Choice> openers() {
        List<Choice> choices = new ArrayList<>();
        play.here().scenery().stream()
                .filter(thing -> !ExamineAndSay.openTopics(play, thing).isEmpty())
                .forEach(person ->
                        choices.add(Choice.of("Ask " + person.name() + "…", "ask " + noun(person) + " about")));
        choices.add(Choice.of("Use…", "use"));
        choices.add(Choice.of("Say…", "say"));
        if (!untaughtVerbs().isEmpty()) {
            choices.add(Choice.of("Do…", "do"));
        }
        return choices;
    }

    /** Returns the choices of the list that is open; nothing if none is. */
    List<Choice> choices() {
        String open = play.memory().submenu;
        Stream<Choice> listed = Stream.empty();
        if (open.equals(USE)) {
            listed = play.thingsInReach().stream().map(thing -> Choice.of(thing.name(), "use " + noun(thing) + " on"));
        } else if (open.startsWith(USE_ON)) {
            listed = inReach(open.substring(USE_ON.length())).flatMap(this::uses);
        } else if (open.equals(SAY)) {
            listed = play.exitRules().wordsLearnt().stream()
                    .distinct()
                    .map(word -> Choice.of("Say " + word, "say " + word));
        } else if (open.equals(DO)) {
            listed = untaughtVerbs().stream().map(verb -> Choice.of(verb, "do " + verb));
        } else if (open.startsWith(ASK)) {
            listed = inReach(open.substring(ASK.length()))
                    .flatMap(person -> ExamineAndSay.openTopics(play, person).stream()
                            .map(topic -> topic.names().get(0))
                            .distinct()
                            .map(name -> Choice.of("About " + name, "ask " + noun(person) + " about " + name)));
        } else if (open.startsWith(WHICH)) {
            listed = Stream.of(open.substring(WHICH.length()).split("\t", -1))
                    .filter(play.world().actions()::containsKey)
                    .map(id -> Choice.of(wording(play.world().action(id)), "do " + Nouns.ID_PREFIX + id));
        }
        return listed.toList();
    }

    /** Returns an action as a player would type it. */
    public String wording(Action action) {
        return action.wording(
                id -> Narration.withArticle(play.world().thing(id)),
                play.world().actions().values());
    }

    private Stream<Choice> uses(Thing thing) {
        return Stream.concat(
                Stream.of(Choice.of("By itself", "use " + noun(thing))),
                play.thingsInReach().stream()
                        .filter(other -> !other.equals(thing))
                        .map(other -> Choice.of("On " + other.name(), "use " + noun(thing) + " on " + noun(other))));
    }

    private List<String> untaughtVerbs() {
        return play.world().actions().values().stream()
                .filter(action -> action.isBareVerb() && action.word().isEmpty())
                .map(action -> action.verbs().get(0))
                .distinct()
                .sorted()
                .toList();
    }

    private Stream<Thing> inReach(String id) {
        return play.thingsInReach().stream().filter(thing -> thing.id().equals(id));
    }

    private String noun(Thing thing) {
        return Nouns.unambiguousName(thing, play.thingsInReach());
    }

    private Reply open(String submenu, String question) {
        play.memory().submenu = submenu;
        return Reply.noted(question);
    }
}
