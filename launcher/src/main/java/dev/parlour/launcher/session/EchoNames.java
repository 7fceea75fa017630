package dev.parlour.launcher.session;

import dev.parlour.core.Choice;
import dev.parlour.core.view.Panel;
import dev.parlour.core.view.Place;
import dev.parlour.core.view.PlaceMap;
import dev.parlour.core.view.View;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The text that a transcript shows for a clicked command that contains an {@code #id}: the label of its choice, or the
 * command with the name of the place instead of the id. Other commands are shown unchanged.
 */
record EchoNames(Map<String, String> byLine) {
    static final EchoNames NONE = new EchoNames(Map.of());

    static EchoNames of(List<Choice> choices, View view) {
        Map<String, String> byLine = new HashMap<>();
        for (Choice choice : choices) {
            if (choice.command().contains(" #")) {
                byLine.put(choice.command(), choice.label());
            }
        }
        for (Panel panel : view.panels()) {
            if (panel instanceof PlaceMap map) {
                for (Place place : map.places()) {
                    place.click().ifPresent(line -> byLine.put(line, line.replace("#" + place.id(), place.name())));
                }
            }
        }
        return new EchoNames(byLine);
    }

    String echo(String line) {
        return byLine.getOrDefault(line, line);
    }
}
