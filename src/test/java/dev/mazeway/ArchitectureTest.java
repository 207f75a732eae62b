package dev.mazeway;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.name;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.mazeway.fleet.AtGoal;
import dev.mazeway.fleet.FleetResult;
import dev.mazeway.fleet.Rules;
import dev.mazeway.graph.Costs;
import dev.mazeway.graph.HeuristicCheck;
import dev.mazeway.graph.NamedGraph;
import dev.mazeway.graph.Path;
import dev.mazeway.graph.Reach;
import dev.mazeway.grid.Diagonal;
import dev.mazeway.grid.Footprint;
import dev.mazeway.grid.Movement;
import dev.mazeway.grid.Turning;
import dev.mazeway.grid.Waypoints;
import dev.mazeway.maze.Location;
import dev.mazeway.maze.Names;
import dev.mazeway.maze.Refusal;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.Status;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.search.budget.Deadline;
import dev.mazeway.search.budget.OverBudget;
import dev.mazeway.search.budget.ResourceListener;
import dev.mazeway.search.frontier.TieBreak;
import dev.mazeway.search.memory.MemoryScope;
import dev.mazeway.search.trace.Expansion;
import dev.mazeway.search.trace.Statistics;
import dev.mazeway.solve.PreparedMaze;
import dev.mazeway.solve.Solver;
import dev.mazeway.solve.world.GraphWorld;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ArchitectureTest {
    private static final String ROOT = "dev.mazeway";

    private static final Map<String, List<String>> MAY_IMPORT = Map.ofEntries(
            Map.entry("search", List.of()),
            Map.entry("maze", List.of()),
            Map.entry("format", List.of("maze", "graph")),
            Map.entry("graph", List.of("search")),
            Map.entry("grid", List.of("search", "maze", "graph")),
            Map.entry("tour", List.of("search", "graph")),
            Map.entry("fleet", List.of("search", "graph")),
            Map.entry("solve", List.of("search", "maze", "graph", "grid", "tour", "fleet")),
            Map.entry("render", List.of("solve", "maze")),
            Map.entry("service", List.of("solve", "format", "maze")),
            Map.entry("api", List.of("service", "solve", "format", "render", "maze")));

    /** The plain values in the solver's signature. Whoever may import {@code solve} may use them. */
    private static final DescribedPredicate<JavaClass> SOLVER_VALUES = belongToAnyOf(
            Budget.class,
            Deadline.class,
            ResourceListener.class,
            Status.class,
            Statistics.class,
            Path.class,
            Costs.class,
            Reach.class,
            AtGoal.class,
            Rules.class,
            FleetResult.class,
            Waypoints.class,
            SearchContext.class,
            HeuristicCheck.class,
            OverBudget.class,
            MemoryScope.class,
            Footprint.class,
            Movement.class,
            Diagonal.class,
            Turning.class,
            TieBreak.class,
            NamedGraph.class,
            Expansion.Side.class);

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages(ROOT);

    static Set<String> packages() {
        return new TreeSet<>(MAY_IMPORT.keySet());
    }

    @ParameterizedTest
    @MethodSource("packages")
    void importsFollowTheArrows(String name) {
        List<String> imports = MAY_IMPORT.get(name);
        var packages = resideInAnyPackage(patterns(Stream.concat(Stream.of(name), imports.stream())));
        var allowed = imports.contains("solve") ? packages.or(SOLVER_VALUES) : packages;
        noClasses()
                .that()
                .resideInAPackage(pattern(name))
                .should()
                .dependOnClassesThat(resideInAPackage(ROOT + "..").and(not(allowed)))
                .allowEmptyShould(true)
                .check(PRODUCT);
    }

    /** Jobs work in node numbers, so they run on any world. Only the caller's own terms and errors come from {@code maze}. */
    @Test
    void aJobKnowsNoKindOfWorld() {
        noClasses()
                .that()
                .resideInAnyPackage(patterns(Stream.of("method", "path", "tour", "field", "matrix", "fleet", "check")
                        .map(job -> "solve." + job)))
                .should()
                .dependOnClassesThat(
                        resideInAnyPackage(patterns(Stream.of("maze", "grid", "solve.world.maze", "solve.table")))
                                .or(belongToAnyOf(GraphWorld.class, NamedGraph.class, PreparedMaze.class))
                                .and(not(belongToAnyOf(Refusal.class, Names.class, Location.class))))
                .check(PRODUCT);
    }

    @Test
    void aControllerRunsJobsOnlyThroughTheJobRunner() {
        noClasses()
                .that()
                .resideInAPackage(pattern("api"))
                .and()
                .doNotHaveSimpleName("WarmUp")
                .should()
                .callMethodWhere(target(owner(belongToAnyOf(Solver.class)))
                        .and(target(name("run").or(name("solve")))))
                .check(PRODUCT);
    }

    @Test
    void noTwoFilesImportEachOther() {
        Set<List<String>> imports = PRODUCT.stream()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .filter(use -> !use.getOriginClass()
                        .getPackageName()
                        .equals(use.getTargetClass().getPackageName()))
                .map(use -> List.of(fileOf(use.getOriginClass()), fileOf(use.getTargetClass())))
                .collect(Collectors.toSet());
        assertThat(imports)
                .filteredOn(pair -> imports.contains(List.of(pair.get(1), pair.get(0))))
                .isEmpty();
    }

    private static String fileOf(JavaClass type) {
        return type.getName().split("\\$", 2)[0];
    }

    @Test
    void everyPackageHasItsArrows() {
        classes()
                .that()
                .resideOutsideOfPackage(ROOT)
                .should()
                .resideInAnyPackage(patterns(packages().stream()))
                .check(PRODUCT);
    }

    @Test
    void theLibraryKnowsNoFramework() {
        noClasses()
                .that()
                .resideOutsideOfPackages(ROOT, pattern("api"), pattern("service"))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.springframework..", "org.springdoc..", "jakarta..", "io.swagger..")
                .check(PRODUCT);
    }

    @Test
    void theOracleSharesNoCodeWithTheProduct() {
        noClasses()
                .should()
                .dependOnClassesThat(resideInAPackage(ROOT + "..").and(not(resideInAPackage(pattern("oracle")))))
                .check(new ClassFileImporter().importPackages(ROOT + ".oracle"));
    }

    private static String pattern(String name) {
        return ROOT + "." + name + "..";
    }

    private static String[] patterns(Stream<String> names) {
        return names.map(ArchitectureTest::pattern).toArray(String[]::new);
    }
}
