package dev.parlour.core.internal.play;

import dev.parlour.core.Choice;
import dev.parlour.core.Input;
import dev.parlour.core.internal.dispatch.Suggestions;
import dev.parlour.core.internal.dispatch.Vocabulary;
import java.util.List;

/** Builds the reply to {@code help}, and to a line that matches no command. */
record HelpPages(Vocabulary vocabulary, List<Choice> menu) {

    Turn help(Input topic) {
        if (topic.name().isEmpty()) {
            String hint = menu.isEmpty() ? "Type a command." : "Type a command, or a number from the menu.";
            return new Turn(
                    Turn.Outcome.HELP, List.of(new Message.Prose(hint), Message.Table.of(vocabulary.usages())), "");
        }
        return vocabulary.usages().stream()
                .filter(usage -> usage.names().contains(topic.name()))
                .findFirst()
                .map(usage -> new Turn(Turn.Outcome.TOLD, List.of(Message.Table.of(List.of(usage))), ""))
                .orElseGet(() -> notUnderstood(topic.toString()));
    }

    Turn notUnderstood(String line) {
        Input input = Input.of(line);
        String what = Suggestions.isNumber(input.toString())
                ? Suggestions.notOnMenu(input.toString(), menu.size())
                : Suggestions.quote(line) + " is not a command."
                        + Suggestions.suggestion(input.name(), vocabulary.names());
        return Turn.refused(what + " Type help for the commands.");
    }
}
