package dev.parlour.adventure.internal.parser;

import dev.parlour.adventure.internal.rules.ActionRules;
import dev.parlour.adventure.internal.rules.AdventurePlay;
import dev.parlour.adventure.internal.rules.ExamineAndSay;
import dev.parlour.adventure.internal.rules.Hints;
import dev.parlour.adventure.internal.rules.Narration;
import dev.parlour.adventure.internal.rules.Submenus;
import dev.parlour.adventure.internal.world.Direction;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Executes sentences. A matching action of the world takes priority over a verb's built-in meaning. */
public final class Interpreter {
    private Interpreter() {}

    /** Answers a line of one command. After {@code do}, any verb may follow. */
    public static Reply answer(AdventurePlay play, Input input) {
        if (!input.name().equals("do")) {
            return answerSentence(play, input.toString());
        }
        return input.arguments().isEmpty()
                ? new Submenus(play).openDo()
                : ActionParser.byId(play, input.rest()).orElseGet(() -> answerSentence(play, input.rest()));
    }

    /** Executes commands in order, until one is rejected or asks a question, or the game is won or unwinnable. */
    public static Reply answerAll(AdventurePlay play, List<String> commands) {
        List<String> story = new ArrayList<>();
        Reply.Kind kind = Reply.Kind.NOTED;
        String last = play.memory().lastLine();
        for (int i = 0; i < commands.size(); i++) {
            String command = LineRewriter.withoutFullStop(commands.get(i));
            last = command.matches("(?i)again|g") && i > 0 ? last : LineRewriter.rewriteIdiom(play, command);
            Reply reply = answer(play, Input.of(last));
            boolean isRefused = reply.kind() == Reply.Kind.REFUSED;
            if (isRefused && i == 0) {
                return reply;
            }
            story.addAll(reply.messages());
            kind = reply.kind() == Reply.Kind.CHANGED ? reply.kind() : kind;
            if (play.status() != Status.PLAYING || reply.messages().contains(Narration.STRANDED)) {
                break;
            }
            if ((isRefused || play.memory().awaitsAnswer()) && i + 1 < commands.size()) {
                story.add("The rest of the line, from \"" + commands.get(i + 1) + "\", was not done.");
                break;
            }
        }
        return Reply.of(kind, story);
    }

    /** Returns whether some words start with a direction, a built-in verb or a verb of the world. */
    static boolean knowsVerb(AdventurePlay play, String words) {
        String name = Input.of(words).name();
        return Direction.parse(name).isPresent()
                || Verb.of(name) != Verb.OTHER
                || Verb.of(words.toLowerCase(Locale.ROOT)) != Verb.OTHER
                || new ActionRules(play)
                        .verbs().stream().anyMatch(verb -> Input.of(verb).name().equals(name));
    }

    private static Reply answerSentence(AdventurePlay play, String line) {
        Sentence sentence = Sentence.parse(play, line.replaceFirst("(?i)^please ", ""));
        return new ActionParser(play, sentence).answer().orElseGet(() -> builtIn(play, sentence));
    }

    private static Reply builtIn(AdventurePlay play, Sentence sentence) {
        if (Direction.parse(sentence.word()).isPresent()
                || !MovementParser.route(sentence.line()).isEmpty()) {
            return new MovementParser(play, Sentence.parse(play, "go " + sentence.line())).go();
        }
        if (MovementParser.isMeant(sentence)) {
            return new MovementParser(play, sentence).go();
        }
        StockReplies stock = new StockReplies(play, sentence);
        return switch (sentence.verb()) {
            case LOOK -> LookParser.look(play, sentence);
            case EXAMINE -> FruitlessSearch.answer(play, sentence).orElseGet(() -> LookParser.examine(play, sentence));
            case HANDLE -> FruitlessSearch.answer(play, sentence).orElseGet(stock::handle);
            case TAKE -> stock.take();
            case OPEN -> stock.open();
            case USE -> stock.use();
            case TALK -> SpeechParser.talk(play, sentence);
            case SAY -> ExamineAndSay.say(play, sentence.rest());
            case COUNT -> SpeechParser.count(play, sentence);
            case INVENTORY ->
                LookParser.inventory(play, Input.of(sentence.line().replaceFirst("(?i)^take ", "")));
            case EXITS -> Reply.told(Narration.describeExits(play.exits()));
            case MAP -> Reply.told(play.map().text());
            case HINT -> Hints.give(play);
            case ABOUT ->
                Reply.told("You are playing " + play.world().title() + ", an adventure in Parlour. Type help for the"
                        + " commands, or hint if you are stuck.");
            case VERBOSE -> Reply.told("Every place is described in full each time that you enter it.");
            case ANSWER -> SpeechParser.yesOrNo(play, sentence);
            case OOPS ->
                Reply.refused("After a word that was not understood, type oops and the right word. To take a move"
                        + " back, type undo.");
            case OTHER -> stock.unknownVerb();
            default -> stock.attempt();
        };
    }
}
