package dev.parlour.launcher.ui.plain;

import dev.parlour.core.internal.dispatch.Suggestions;
import dev.parlour.launcher.menu.MenuChoice;
import dev.parlour.launcher.menu.SetupForm;
import dev.parlour.launcher.menu.SetupForm.Field;
import dev.parlour.launcher.menu.SetupForms;
import dev.parlour.launcher.session.PlayRequest;
import dev.parlour.launcher.system.Failure;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** A world's form in plain lines. */
final class PlainSetupForm {
    private final PlainConsole console;
    private final SetupForms forms;

    @Inject
    PlainSetupForm(PlainConsole console, SetupForms forms) {
        this.console = console;
        this.forms = forms;
    }

    /** Returns the play that the player sets up, or nothing if they go back. */
    Optional<PlayRequest> ask(MenuChoice.SetUp world) throws Failure {
        SetupForm form = forms.open(world.gameId(), world.world(), Map.of());
        boolean hasChanged = true;
        while (!form.fields().isEmpty()) {
            if (hasChanged) {
                show(form);
            }
            String line = console.ask().orElse("back").strip();
            if (line.isEmpty()) {
                break;
            } else if (PlainConsole.meansBack(line)) {
                return Optional.empty();
            }
            try {
                form = change(form, line);
                hasChanged = true;
            } catch (Failure failure) {
                console.say(failure.getMessage());
                hasChanged = false;
            }
        }
        return Optional.of(forms.accept(form, OptionalLong.empty()));
    }

    private void show(SetupForm form) {
        console.show(form.title());
        int number = 1;
        for (Field field : form.fields()) {
            console.say("  " + number++ + ". " + field.option().label() + ": " + field.value() + "  (" + field.allowed()
                    + ")");
        }
        console.say(
                "Enter starts the game, and b goes back. To change a value, type its number or name and the new value: 1 "
                        + form.fields().get(0).stepped(1));
    }

    /** A label may hold spaces, so each split into a field and a value is tried, longest field first. */
    private SetupForm change(SetupForm form, String line) throws Failure {
        List<Field> fields = form.fields();
        for (int split = line.length(); split > 0; split--) {
            if (split < line.length() && " \t=:".indexOf(line.charAt(split)) < 0) {
                continue;
            }
            Optional<Field> named = named(fields, line.substring(0, split));
            String value = line.substring(split).replaceFirst("^[\\s=:]+", "");
            if (named.isPresent() && value.isEmpty()) {
                throw new Failure("Add the new value, as in: " + line.substring(0, split) + " "
                        + named.get().stepped(1));
            } else if (named.isPresent()) {
                return forms.change(form, named.get(), value);
            }
        }
        throw new Failure(Suggestions.quote(line) + " names nothing on the form. Type a number from 1 to "
                + fields.size() + " and a value, or press Enter to start.");
    }

    private static Optional<Field> named(List<Field> fields, String name) {
        int index = Suggestions.index(name, fields.size());
        return index >= 0
                ? Optional.of(fields.get(index))
                : fields.stream()
                        .filter(field -> field.option().name().equalsIgnoreCase(name)
                                || field.option().label().equalsIgnoreCase(name))
                        .findFirst();
    }
}
