package dev.parlour.adventure.internal.parser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.adventure.internal.rules.AdventurePlay;
import dev.parlour.core.Reply;
import dev.parlour.core.testing.GameKit;
import dev.parlour.core.testing.Play;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommonCommandsTest {
    @ParameterizedTest
    @ValueSource(strings = {"common-commands.txt", "more-commands.txt"})
    void eachIsUnderstoodAndDoesOnlyWhatIsMeant(String list) throws IOException {
        GameKit kit = GameKit.find("adventure");
        String world = read("courtyard.yaml");
        List<String> faults = new ArrayList<>();
        for (String line : read(list).lines().skip(1).toList()) {
            List<String> parts = List.of(line.split(" > ", -1));
            Play play = kit.playText(world, 0);
            Reply reply = play.send(parts.get(0));
            List<String> effects = effects(play.state(AdventurePlay.class));
            String text = String.join(" ", reply.messages());
            if (reply.kind() == Reply.Kind.REFUSED && !isRefusedByTheWorld(text)) {
                effects.add("refused");
            }
            if (!effects.equals(parts.subList(1, parts.size()))) {
                faults.add(line + " gave " + effects + ": " + text);
            }
        }

        assertThat(faults).isEmpty();
    }

    private static boolean isRefusedByTheWorld(String text) {
        return text.contains("The gate is shut.") || text.startsWith("There is no way ");
    }

    private static List<String> effects(AdventurePlay play) {
        List<String> effects = new ArrayList<>(play.progress().done());
        if (!play.location().equals("courtyard")) {
            effects.add(play.location());
        }
        return effects;
    }

    private static String read(String name) throws IOException {
        try (InputStream in = CommonCommandsTest.class.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
