package dev.mazeway.api;

import java.io.IOException;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ErrorReportValve;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import tools.jackson.core.JacksonException;

/** Gives the errors that never reach a controller, such as an address with a stray blank, the form of all the others. */
@Component
class TomcatErrors implements WebServerFactoryCustomizer<TomcatServletWebServerFactory> {
    private final Bodies bodies;

    TomcatErrors(Bodies bodies) {
        this.bodies = bodies;
    }

    @Override
    public void customize(TomcatServletWebServerFactory factory) {
        factory.addContextCustomizers(
                context -> context.getParent().getPipeline().addValve(new ProblemValve()));
    }

    private final class ProblemValve extends ErrorReportValve {
        @Override
        protected void report(Request request, Response response, @Nullable Throwable failure) {
            if (response.getStatus() < HttpStatus.BAD_REQUEST.value()
                    || response.getContentWritten() > 0
                    || !response.setErrorReported()) {
                return;
            }
            try {
                boolean bodyStalled = response.getStatus() == HttpStatus.REQUEST_TIMEOUT.value();
                ProblemReply.of(bodyStalled ? bodies.tooSlow() : ErrorHandler.forStatus(response.getStatus()))
                        .send(response);
            } catch (IOException | JacksonException gone) {
                containerLog.debug("The caller left before its error was sent", gone);
            }
        }
    }
}
