package dev.parlour.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.util.JavacTask;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaMember;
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
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Checks the public API of core and the games against docs/api.md, using their classes and their sources. */
class ApiIT {
    private static final List<Path> MODULES = Stream.of("core", "games-city", "games-adventure", "games-simcity")
            .map(module -> Path.of("..", module))
            .toList();
    private static final List<Path> CLASSES =
            MODULES.stream().map(module -> module.resolve("target/classes")).toList();
    private static final List<JavaClass> PUBLIC_TYPES = new ClassFileImporter()
            .importPaths(CLASSES).stream().filter(ApiIT::isPublicApi).toList();

    /** A summary that says "Returns the row" needs no tag that says it again. */
    private static final Pattern MISSING_TAG = Pattern.compile("no @(param|return|throws).*");

    /** A sentence of up to 200 characters, before any other paragraph or tag. */
    private static final Pattern SUMMARY =
            Pattern.compile("(?s)\\A\\s*[A-Z](?:(?!\\n\\s*[\\n@]).){1,200}?\\.(\\s|\\z)");

    private static final List<ApiMember> MEMBERS = new ArrayList<>();
    private static final DiagnosticCollector<JavaFileObject> DOCLINT = new DiagnosticCollector<>();

    @Test
    void thePageListsEveryPublicTypeAndNoOther() throws IOException {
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
                .containsExactlyInAnyOrderElementsOf(PUBLIC_TYPES.stream()
                        .map(type -> type.getName().replace('$', '.'))
                        .toList());
    }

    @Test
    void signaturesHoldOnlyPublicTypesAndTheJdks() {
        List<String> leaks = new ArrayList<>();
        for (JavaClass type : PUBLIC_TYPES) {
            // What a hidden superclass declares is public too, through its subclass.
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
        assertThat(PUBLIC_TYPES)
                .filteredOn(type -> type.getPackageName().startsWith("dev.parlour.core"))
                .filteredOn(type -> !type.isInterface() && !type.isAssignableTo(Exception.class))
                .filteredOn(type -> !type.isAssignableTo(Command.class) && !type.isAssignableTo(World.class))
                .isNotEmpty()
                .allSatisfy(type -> {
                    assertThat(type.getModifiers()).containsAnyOf(JavaModifier.FINAL, JavaModifier.ABSTRACT);
                    assertThat(type.getConstructors()).noneMatch(ApiIT::isVisible);
                });
    }

    @BeforeAll
    static void readTheSources() throws IOException {
        List<Path> sources = PUBLIC_TYPES.stream()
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

        try (StandardJavaFileManager files = javac.getStandardFileManager(DOCLINT, Locale.ROOT, UTF_8)) {
            List<String> options =
                    List.of("-Xdoclint:all/protected", "-Xmaxwarns", "100000", "-proc:none", "-cp", classPath);
            JavacTask task = (JavacTask)
                    javac.getTask(null, files, DOCLINT, options, null, files.getJavaFileObjectsFromPaths(sources));
            for (TypeElement type : ElementFilter.typesIn(task.analyze())) {
                if (type.getModifiers().contains(Modifier.PUBLIC)) {
                    MEMBERS.addAll(ApiMember.allIn(type, "", task.getElements(), task.getTypes()));
                }
            }
        }
    }

    @Test
    void everyPublicMemberHasValidJavadoc() {
        assertThat(MEMBERS).filteredOn(ApiMember::isType).hasSameSizeAs(PUBLIC_TYPES);
        assertThat(DOCLINT.getDiagnostics())
                .filteredOn(fault ->
                        !MISSING_TAG.matcher(fault.getMessage(Locale.ROOT)).matches())
                .isEmpty();
    }

    @Test
    void exactlyTheMembersAddedAfterApi1HaveASinceTag() throws IOException {
        Set<String> api1 = Set.copyOf(Files.readAllLines(Path.of("src/test/resources/api-1.txt")));

        assertThat(MEMBERS)
                .filteredOn(member ->
                        api1.contains(member.signature()) != member.since().isEmpty())
                .extracting(ApiMember::signature)
                .as("a new member needs @since, on itself or on its type, and a member of API 1 has none")
                .isEmpty();
    }

    @Test
    void everyMemberAddedAfterApi1HasAOneSentenceSummary() {
        assertThat(MEMBERS)
                .filteredOn(member -> !member.since().isEmpty())
                .isNotEmpty()
                .allSatisfy(member -> {
                    assertThat(member.since()).as(member.signature()).matches("API [0-9]+");
                    assertThat(member.javadoc()).as(member.signature()).containsPattern(SUMMARY);
                });
    }

    @Test
    void theFrozenPluginUsesEveryMemberOfApi2() throws IOException {
        Set<String> used = new HashSet<>();
        try (JarFile jar = new JarFile(FrozenPluginsIT.API_2_JAR.toFile())) {
            new ClassFileImporter().importJar(jar).forEach(type -> addUses(type, used));
        }

        assertThat(MEMBERS)
                .filteredOn(member -> member.since().equals("API 2"))
                .extracting(ApiMember::signature)
                .isNotEmpty()
                .filteredOn(signature -> !used.contains(signature))
                .isEmpty();
    }

    /** Adds each member that a class calls, reads or overrides, and the type that declares it. */
    private static void addUses(JavaClass type, Set<String> used) {
        for (JavaAccess<?> access : type.getAccessesFromSelf()) {
            access.getTarget().resolveMember().ifPresent(member -> addUse(member.getOwner(), member, used));
        }
        for (JavaClass supertype : type.getAllClassesSelfIsAssignableTo()) {
            type.getMethods().forEach(method -> addUse(supertype, method, used));
        }
    }

    private static void addUse(JavaClass owner, JavaMember member, Set<String> used) {
        used.add(owner.getName());
        used.add(
                member instanceof JavaCodeUnit code
                        ? ApiMember.signature(
                                owner.getName(),
                                code.getName(),
                                code.getRawParameterTypes().stream().map(JavaClass::getSimpleName))
                        : owner.getName() + "#" + member.getName());
    }

    private static boolean isPublicApi(JavaClass type) {
        return !(type.getPackageName() + ".").contains(".internal.")
                && isVisible(type)
                && type.getEnclosingClass().map(ApiIT::isPublicApi).orElse(true);
    }

    private static boolean isVisible(HasModifiers element) {
        return element.getModifiers().contains(JavaModifier.PUBLIC)
                || element.getModifiers().contains(JavaModifier.PROTECTED);
    }

    private static Stream<String> hidden(Set<JavaClass> types) {
        return types.stream()
                .map(JavaClass::getBaseComponentType)
                .filter(type ->
                        !type.isPrimitive() && !type.getName().startsWith("java.") && !PUBLIC_TYPES.contains(type))
                .map(JavaClass::getName);
    }
}
