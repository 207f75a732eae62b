package dev.mazeway.api;

import dev.mazeway.api.json.RequestBinder;
import dev.mazeway.api.json.write.ReplyJson;
import dev.mazeway.api.reply.SearchReply;
import dev.mazeway.api.request.SearchRequest;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Refusal;
import dev.mazeway.render.SolvedMaze;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.service.Limits;
import dev.mazeway.service.admission.Admission;
import dev.mazeway.service.admission.RequestResources;
import dev.mazeway.solve.PreparedMaze;
import dev.mazeway.solve.Query;
import dev.mazeway.solve.Solution;
import dev.mazeway.solve.Solver;
import jakarta.validation.Validator;
import java.nio.charset.StandardCharsets;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.stereotype.Component;

/**
 * Reads, searches and writes one small maze before the server opens its port, so that the first caller does not wait for those classes to load. It
 * goes around the services, whose metrics should count callers alone.
 */
@Component
class WarmUp implements InitializingBean {
    private static final Logger log = LoggerFactory.getLogger(WarmUp.class);
    private static final String REQUEST = "{\"layout\": [\"S.\", \"#.\", \"G.\"], \"start\": {\"x\": 0, \"y\": 0}}";

    private final Admission admission;
    private final Validator validator;
    private final Limits limits;

    WarmUp(Admission admission, Validator validator, Limits limits) {
        this.admission = admission;
        this.validator = validator;
        this.limits = limits;
    }

    @Override
    public void afterPropertiesSet() {
        try {
            search();
        } catch (Refusal refusal) {
            log.debug("The limits are too low for the warm-up's maze", refusal);
        }
    }

    private void search() {
        byte[] body = REQUEST.getBytes(StandardCharsets.UTF_8);
        SearchRequest request = new RequestBinder(limits).fromJson(body, SearchRequest.class);
        validator.validate(request);
        try (RequestResources resources = admission.enter(() -> false)) {
            Maze maze = request.maze().sent().read(resources, request::suits);
            Query query = request.toQuery(maze, limits);
            Solution solution = new Solver().solve(new PreparedMaze(maze), query, Budget.unlimited());
            ReplyJson.writeAhead(SearchReply.of(new SolvedMaze(maze, query, solution), request, null));
        }
    }
}
