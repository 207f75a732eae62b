package dev.mazeway.api.request;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.mazeway.api.request.maze.MazeFields;
import dev.mazeway.maze.Dialect;
import dev.mazeway.maze.Location;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Role;
import dev.mazeway.service.Limits;
import dev.mazeway.service.RequestBudget;
import dev.mazeway.solve.Problem;
import dev.mazeway.solve.Query;
import jakarta.validation.Valid;
import java.util.List;
import java.util.Objects;

/** A maze and a question about it. Only the maze is required. */
public record SearchRequest(
        @JsonUnwrapped @Valid MazeFields maze,
        @JsonUnwrapped EndFields ends,
        @JsonUnwrapped @Valid MovementFields movement,
        @JsonUnwrapped @Valid ObjectiveFields objective,
        @JsonUnwrapped @Valid StrategyFields strategy,
        @JsonUnwrapped @Valid MazeSearchFields more,
        @JsonUnwrapped @Valid OutputFields output)
        implements MazeQuestion {

    public Query toQuery(Maze maze, Limits limits) {
        Query query = new Query(
                locations(),
                movement.toAgent(maze, objective.toTurning()),
                objectiveIn(maze),
                strategy.toStrategy(more, null),
                output.toOutput(more, limits));
        return withinTourLimit(query, maze.marks(Role.GOAL).length, limits);
    }

    /** A goal that is listed twice counts once, unless the tour has stages. Without any, the marked ones count. */
    public static Query withinTourLimit(Query query, int marks, Limits limits) {
        if (query.objective().problem() == Problem.TOUR) {
            List<? extends Location> given = query.locations().goals();
            boolean hasStages = !query.objective().schedule().stageSizes().isEmpty();
            long goals = given.isEmpty()
                    ? marks
                    : hasStages ? given.size() : given.stream().distinct().count();
            if (goals > limits.tourGoals()) {
                throw Refusal.tooLarge("A tour of " + goals + " goals", limits.tourGoals(), "tour-goals");
            }
        }
        return query;
    }

    public RequestBudget toBudget(Limits limits) {
        return strategy.toBudget(Objects.requireNonNullElse(more.prepare(), false), limits);
    }

    @Override
    public Query.Locations locations() {
        return movement.toLocations(ends.allStarts(), objective.goalsOr(ends), objective.noExit());
    }

    @Override
    public boolean suits(Maze maze) {
        Query.Objective objective = objectiveIn(maze);
        Query.Locations locations = locations();
        return MazeQuestion.super.suits(maze)
                && allOn(locations.goals(), maze, cell -> objective.goalMayBeWall() || maze.isOpenOrShelf(cell))
                && (!locations.starts().isEmpty() || maze.marks(Role.START).length > 0)
                && (!locations.goals().isEmpty() || objective.isTour() || maze.marks(Role.GOAL).length > 0);
    }

    /** In Pac-Man, several dots are all to be eaten. */
    private Query.Objective objectiveIn(Maze maze) {
        boolean eatsDots = !ends.hasGoals() && maze.dialect() == Dialect.PACMAN && maze.marks(Role.GOAL).length > 1;
        return objective.toObjective(eatsDots ? Problem.TOUR : Problem.PATH);
    }
}
