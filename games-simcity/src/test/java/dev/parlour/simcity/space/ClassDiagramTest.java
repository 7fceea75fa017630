package dev.parlour.simcity.space;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** Keeps the class diagram in the docs true to this package. */
class ClassDiagramTest {
    private static final Path SOURCE = Path.of("../docs/simcity-uml.puml");
    private static final Path PICTURE = Path.of("../docs/simcity-uml.png");
    private static final Pattern BLOCK =
            Pattern.compile("(?m)^((?:abstract class|class|interface|enum) \\w+).* \\{\\n([^}]*)}");

    @Test
    void everyTypeIsDrawnWithItsFieldsAndItsOwnPublicMethods() throws Exception {
        Map<String, List<String>> drawn = new TreeMap<>();
        Matcher block = BLOCK.matcher(source().replace("{abstract} ", ""));
        while (block.find()) {
            drawn.put(
                    block.group(1),
                    block.group(2).lines().map(String::strip).sorted().toList());
        }
        Map<String, List<String>> real = new TreeMap<>();
        for (Class<?> type : types()) {
            real.put(heading(type), members(type));
        }

        assertThat(drawn).containsExactlyEntriesOf(real);
    }

    @Test
    void everyInheritanceArrowIsDrawnAndNoOther() throws Exception {
        List<Class<?>> types = types();
        List<String> real = new ArrayList<>();
        for (Class<?> type : types) {
            Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
                    .filter(types::contains)
                    .forEach(parent -> real.add(parent.getSimpleName()
                            + (parent.isInterface() && !type.isInterface() ? " <|.. " : " <|-- ")
                            + type.getSimpleName()));
        }

        assertThat(source().lines().filter(line -> line.contains("<|"))).containsExactlyInAnyOrderElementsOf(real);
    }

    /** PlantUML stores the source in the picture, so this needs neither PlantUML nor fonts. */
    @Test
    void thePictureWasDrawnFromThisSource() throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (ImageInputStream in = ImageIO.createImageInputStream(PICTURE.toFile())) {
            reader.setInput(in);
            NodeList texts = ((IIOMetadataNode) reader.getImageMetadata(0).getAsTree("javax_imageio_png_1.0"))
                    .getElementsByTagName("iTXtEntry");

            assertThat(((Element) texts.item(0)).getAttribute("text").replace("\r", ""))
                    .as("redraw it with: mvn -pl games-simcity -am -Dquick -Puml compile")
                    .startsWith(source().strip());
        }
    }

    private static String source() throws IOException {
        return Files.readString(SOURCE).replace("\r", "");
    }

    /** Returns the public types, and the hidden class that the items extend. */
    private static List<Class<?>> types() throws IOException, ClassNotFoundException {
        List<Class<?>> types = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of("src/main/java/dev/parlour/simcity/space"))) {
            for (Path file :
                    files.filter(path -> !path.endsWith("package-info.java")).toList()) {
                Class<?> type = Class.forName(Item.class.getPackageName() + "."
                        + file.getFileName().toString().replace(".java", ""));
                if (Modifier.isPublic(type.getModifiers()) || Item.class.isAssignableFrom(type)) {
                    types.add(type);
                }
            }
        }
        return types;
    }

    private static String heading(Class<?> type) {
        if (type.isInterface() || type.isEnum()) {
            return (type.isEnum() ? "enum " : "interface ") + type.getSimpleName();
        }
        return (Modifier.isAbstract(type.getModifiers()) ? "abstract class " : "class ") + type.getSimpleName();
    }

    private static List<String> members(Class<?> type) {
        Stream<String> fields = Stream.of(type.getDeclaredFields())
                .filter(field -> field.isEnumConstant() || !Modifier.isStatic(field.getModifiers()))
                .map(field -> field.isEnumConstant()
                        ? field.getName()
                        : "-" + field.getName() + " : " + name(field.getGenericType()));
        Set<String> fromTheLanguage = Set.of("equals", "hashCode", "toString", "values", "valueOf");
        Stream<String> methods = Stream.of(type.getDeclaredMethods())
                .filter(method -> Modifier.isPublic(method.getModifiers()) && !method.isSynthetic())
                .filter(method -> !fromTheLanguage.contains(method.getName()))
                .map(method ->
                        "+" + method.getName() + parameters(method) + " : " + name(method.getGenericReturnType()));
        return Stream.concat(fields, methods).sorted().toList();
    }

    private static String parameters(Executable method) {
        return Stream.of(method.getGenericParameterTypes())
                .map(ClassDiagramTest::name)
                .collect(joining(", ", "(", ")"));
    }

    private static String name(Type type) {
        return type.getTypeName().replaceAll("[a-z]+\\.", "");
    }
}
