package dev.parlour.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.util.JavacTask;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaType;
import com.tngtech.archunit.core.domain.properties.HasModifiers;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.parlour.core.Command;
import dev.parlour.core.World;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;

/** Holds what core and the games offer to docs/api.md. It reads their compiled classes and their sources. */
class ApiIT {
    private static final List<Path> MODULES = Stream.of("core", "games-city", "games-adventure", "games-simcity")
            .map(module -> Path.of("..", module))
            .toList();
    private static final List<Path> CLASSES =
            MODULES.stream().map(module -> module.resolve("target/classes")).toList();
    private static final List<JavaClass> OFFERED = new ClassFileImporter()
            .importPaths(CLASSES).stream().filter(ApiIT::isOffered).toList();

    /** A summary that says "Returns the row" needs no tag that says it again. */
    private static final Pattern MISSING_TAG = Pattern.compile("no @(param|return|throws).*");

    @Test
    void thePageListsEveryOfferedTypeAndNoOther() throws IOException {
        List<String> listed = new ArrayList<>();
        String inPackage = "";
        for (String line : Files.readAllLines(Path.of("../docs/api.md"))) {
            if (line.startsWith("#")) {
                inPackage = line.startsWith("### `") ? line.replaceAll("[#` ]", "") : "";
            } else if (line.startsWith("|") && !inPackage.isEmpty()) {
                Matcher type = Pattern.compile("`([A-Z][\\w.]*)`").matcher(line.split("\\|", -1)[1]);
                while (type.find()) {
                    listed.add(inPackage + "." + type.group(1));
                }
            }
        }

        assertThat(listed)
                .as("the first column of docs/api.md; list a new type there, or hide it")
                .containsExactlyInAnyOrderElementsOf(OFFERED.stream()
                        .map(type -> type.getName().replace('$', '.'))
                        .toList());
    }

    @Test
    void signaturesHoldOnlyOfferedTypesAndTheJdks() {
        List<String> leaks = new ArrayList<>();
        for (JavaClass type : OFFERED) {
            // What a hidden superclass declares is offered too, through its subclass.
            type.getAllMembers().stream()
                    .filter(member ->
                            isVisible(member) && !member.getModifiers().contains(JavaModifier.SYNTHETIC))
                    .forEach(member -> hidden(member.getAllInvolvedRawTypes())
                            .forEach(leak -> leaks.add(leak + " in " + member.getFullName())));
            for (JavaType supertype : type.getInterfaces()) {
                hidden(supertype.getAllInvolvedRawTypes())
                        .forEach(leak -> leaks.add(leak + " above " + type.getName()));
            }
        }

        assertThat(leaks).isEmpty();
    }

    @Test
    void coresValuesAreFinalAndMadeByFactoriesSoTheyCanGrow() {
        assertThat(OFFERED)
                .filteredOn(type -> type.getPackageName().startsWith("dev.parlour.core"))
                .filteredOn(type -> !type.isInterface() && !type.isAssignableTo(Exception.class))
                .filteredOn(type -> !type.isAssignableTo(Command.class) && !type.isAssignableTo(World.class))
                .isNotEmpty()
                .allSatisfy(type -> {
                    assertThat(type.getModifiers()).containsAnyOf(JavaModifier.FINAL, JavaModifier.ABSTRACT);
                    assertThat(type.getConstructors()).noneMatch(ApiIT::isVisible);
                });
    }

    @Test
    void allThatIsOfferedHasSoundJavadoc() throws IOException {
        List<Path> sources = OFFERED.stream()
                .filter(JavaClass::isTopLevelClass)
                .flatMap(type -> MODULES.stream()
                        .map(module ->
                                module.resolve("src/main/java/" + type.getName().replace('.', '/') + ".java")))
                .filter(Files::exists)
                .toList();
        String classPath =
                CLASSES.stream().map(classes -> classes + File.pathSeparator).collect(joining())
                        + System.getProperty("java.class.path");
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();

        try (StandardJavaFileManager files = javac.getStandardFileManager(found, Locale.ROOT, UTF_8)) {
            List<String> options =
                    List.of("-Xdoclint:all/protected", "-Xmaxwarns", "100000", "-proc:none", "-cp", classPath);
            ((JavacTask) javac.getTask(null, files, found, options, null, files.getJavaFileObjectsFromPaths(sources)))
                    .analyze();
        }

        assertThat(sources).isNotEmpty();
        assertThat(found.getDiagnostics())
                .filteredOn(fault ->
                        !MISSING_TAG.matcher(fault.getMessage(Locale.ROOT)).matches())
                .isEmpty();
    }

    private static boolean isOffered(JavaClass type) {
        return !(type.getPackageName() + ".").contains(".internal.")
                && isVisible(type)
                && type.getEnclosingClass().map(ApiIT::isOffered).orElse(true);
    }

    private static boolean isVisible(HasModifiers element) {
        return element.getModifiers().contains(JavaModifier.PUBLIC)
                || element.getModifiers().contains(JavaModifier.PROTECTED);
    }

    private static Stream<String> hidden(Set<JavaClass> types) {
        return types.stream()
                .map(JavaClass::getBaseComponentType)
                .filter(type -> !type.isPrimitive() && !type.getName().startsWith("java.") && !OFFERED.contains(type))
                .map(JavaClass::getName);
    }
}
