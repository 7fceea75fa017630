package dev.parlour.launcher.ui.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.TextFiles;
import dev.parlour.core.view.Board;
import dev.parlour.core.view.Cards;
import dev.parlour.core.view.Cell;
import dev.parlour.core.view.Chart;
import dev.parlour.core.view.Fact;
import dev.parlour.core.view.Facts;
import dev.parlour.core.view.PlaceMap;
import dev.parlour.core.view.Scene;
import dev.parlour.core.view.Text;
import dev.parlour.core.view.Tone;
import dev.parlour.launcher.session.Frame;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Holds the types in the page's {@code protocol.js}, which tsc checks the page against, to the server's records. */
class ProtocolTest {
    private final Map<String, String> typedefs = new LinkedHashMap<>();

    @Test
    void thePageDeclaresExactlyWhatTheRecordsSend() throws Exception {
        Stream.of(
                        MenuApi.MenuJson.class,
                        ContinueApi.SavePageJson.class,
                        FrameJson.class,
                        BoardWindow.BoardWindowJson.class,
                        PagePictures.PicturesJson.class,
                        WebPlay.CaptionJson.class,
                        SceneDiff.SceneChangesJson.class)
                .forEach(this::typeOf);
        String page = TextFiles.resource(getClass(), "/page/protocol.js").replaceAll("\\s*\\n \\*\\s+", " ");

        assertThat(page)
                .contains(typedefs.entrySet().stream()
                        .map(type -> "@typedef {" + type.getValue() + "} " + type.getKey())
                        .toList());
    }

    @Test
    void everyPanelNamesItsKindAsThePageExpects() {
        assertThat(List.of(
                        Text.of(""),
                        Facts.of(),
                        Chart.of("", ""),
                        Cards.of(List.of()),
                        PlaceMap.of("", List.of(), List.of()),
                        Board.of(1, 1, (row, column) -> Cell.of("", "")),
                        Scene.of(1, 1, (region, grain) -> Stream.empty())))
                .map(PanelJson::of)
                .hasSameSizeAs(PanelJson.class.getPermittedSubclasses())
                .allSatisfy(json -> assertThat(json).extracting("kind").isEqualTo(kind(json.getClass())));
    }

    @Test
    void enumsAreInLowerCaseAndNullsAreLeftOut() {
        assertThat(new String(
                        PageJson.bytes(
                                PanelJson.FactJson.of(Fact.of("Cheese", 2).withTone(Tone.GOOD))),
                        UTF_8))
                .isEqualTo("{\"actions\":[],\"label\":\"Cheese\",\"tone\":\"good\",\"value\":\"2\"}");
        assertThat(new String(PageJson.bytes(new Frame.Undo(true, true, false)), UTF_8))
                .isEqualTo("{\"canRedo\":false,\"canUndo\":true,\"enabled\":true}");
    }

    private String typeOf(Type type) {
        if (type instanceof ParameterizedType generic) {
            Type[] arguments = generic.getActualTypeArguments();
            return arguments.length == 1 ? typeOf(arguments[0]) + "[]" : "Record<string, " + typeOf(arguments[1]) + ">";
        }
        Class<?> plain = (Class<?>) type;
        if (plain == String.class || plain == boolean.class) {
            return plain.getSimpleName().toLowerCase(Locale.ROOT);
        }
        if (plain.isPrimitive() || Number.class.isAssignableFrom(plain)) {
            return "number";
        }
        String name = plain.getSimpleName().replaceFirst("Json$", "");
        typedefs.put(name, definition(plain));
        return name;
    }

    private String definition(Class<?> type) {
        if (type.isEnum()) {
            return Stream.of(type.getEnumConstants())
                    .map(one -> "'" + ((Enum<?>) one).name().toLowerCase(Locale.ROOT) + "'")
                    .collect(joining(" | "));
        }
        if (type.isSealed()) {
            return Stream.of(type.getPermittedSubclasses())
                    .map(this::typeOf)
                    .sorted()
                    .collect(joining(" | "));
        }
        return Stream.of(type.getRecordComponents()).map(this::property).collect(joining(", ", "{", "}"));
    }

    private String property(RecordComponent component) {
        if (component.getName().equals("kind")) {
            return "kind: '" + kind(component.getDeclaringRecord()) + "'";
        }
        assertThat(component.getName()).as("Jackson would drop this prefix").doesNotMatch("(is|get)[A-Z].*");
        boolean isOptional = component.getAnnotatedType().isAnnotationPresent(Nullable.class);
        return component.getName() + (isOptional ? "?: " : ": ") + typeOf(component.getGenericType());
    }

    private static String kind(Class<?> panel) {
        return panel.getSimpleName().replace("PanelJson", "").toLowerCase(Locale.ROOT);
    }
}
