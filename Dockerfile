FROM maven:3.9-eclipse-temurin-25 AS build
WORKDIR /build
# Building without sources fetches just what the real build needs, into a layer that lasts until pom.xml changes.
COPY pom.xml .
RUN mvn -B -q -Dquick -Dmaven.test.skip -Dspring-boot.repackage.skip package && rm -r target
COPY src/main src/main
RUN mvn -B -q -Dquick -Dmaven.test.skip package

FROM eclipse-temurin:25-jre
RUN useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin mazeway
WORKDIR /app
COPY --from=build /build/target/mazeway.jar .
COPY deploy/probe .
USER 10001
# The jar's own default, 127.0.0.1, cannot be reached from outside a container.
ENV SERVER_ADDRESS=0.0.0.0 \
    JDK_JAVA_OPTIONS="-XX:MaxRAMPercentage=70 -XX:+ExitOnOutOfMemoryError"
EXPOSE 8080
HEALTHCHECK --interval=5s --timeout=3s --start-period=60s CMD bash /app/probe
ENTRYPOINT ["java", "-jar", "mazeway.jar"]
