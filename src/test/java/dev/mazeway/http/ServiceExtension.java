package dev.mazeway.http;

import java.util.List;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.testcontainers.DockerClientFactory;

/** Starts a service when a test first needs it. JUnit stops it after the last test. */
final class ServiceExtension implements ExecutionCondition, ParameterResolver {
    private static final boolean IMAGE = "image".equals(System.getProperty("contract.target"));
    private static final boolean CI = Boolean.parseBoolean(System.getenv("CI"));

    @Override
    public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
        if (!IMAGE || CI || DockerClientFactory.instance().isDockerAvailable()) {
            return ConditionEvaluationResult.enabled("The service can start, or must");
        }
        String reason = "Docker is not running, so the image is not tested";
        // Maven shows no reason for a skip.
        System.err.println("Skipped " + context.getDisplayName() + ": " + reason);
        return ConditionEvaluationResult.disabled(reason);
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        Class<?> type = parameter.getParameter().getType();
        return type == Api.class || Service.class.isAssignableFrom(type);
    }

    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
        List<String> settings = List.of(
                context.getRequiredTestClass().getAnnotation(Contract.class).value());
        Service service = context.getRoot()
                .getStore(ExtensionContext.Namespace.create(ServiceExtension.class))
                .getOrComputeIfAbsent(settings, ServiceExtension::start, Service.class);
        return parameter.getParameter().getType() == Api.class ? new Api(service.address()) : service;
    }

    private static Service start(List<String> settings) {
        return IMAGE ? Service.InImage.start(settings) : Service.InProcess.start(settings);
    }
}
