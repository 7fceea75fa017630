package dev.parlour.launcher;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Rules for all five modules. They read the compiled classes, since the launcher has no game on its class path. */
class ArchitectureIT {
    private static final String[] GAMES = {"dev.parlour.city..", "dev.parlour.adventure..", "dev.parlour.simcity.."};
    private static final JavaClasses ALL = new ClassFileImporter()
            .importPaths(Stream.of("core", "games-city", "games-adventure", "games-simcity", "launcher")
                    .map(module -> Path.of("..", module, "target", "classes"))
                    .toList());

    @Test
    void packagesFormNoCycles() {
        slices().matching("dev.parlour.(**)").should().beFreeOfCycles().check(ALL);
    }

    @Test
    void neitherTheLauncherNorCoreKnowsAGame() {
        noClasses()
                .that()
                .resideOutsideOfPackages(GAMES)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(GAMES)
                .check(ALL);
    }

    @Test
    void gamesUseOnlyWhatCoreOffers() {
        noClasses()
                .that()
                .resideInAnyPackage(GAMES)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.parlour.core..internal..", "dev.parlour.launcher..", "com.google..")
                .check(ALL);
    }

    @Test
    void coreAndTheGamesLeaveTheStandardStreamsAlone() {
        noClasses()
                .that(not(resideInAnyPackage("dev.parlour.launcher..")))
                .and()
                .doNotHaveFullyQualifiedName("dev.parlour.simcity.Driver")
                .should(ACCESS_STANDARD_STREAMS)
                .orShould()
                .accessField(System.class, "in")
                .check(ALL);
    }

    @Test
    void nothingKeepsStaticState() {
        fields().that().areStatic().should().beFinal().check(ALL);
    }
}
