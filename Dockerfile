FROM maven:3.9-eclipse-temurin-25 AS build
WORKDIR /build
# Building without sources fetches just what the real build needs, into a layer that lasts until pom.xml changes.
COPY pom.xml .
RUN mvn -B -q -Dquick -Dmaven.test.skip -Dspring-boot.repackage.skip package && rm -r target
COPY src/main src/main
# The JVM caches classes only from plain jars, so the libraries come out of the application's.
RUN mvn -B -q -Dquick -Dmaven.test.skip package && java -Djarmode=tools -jar target/mazeway.jar extract --destination app

FROM eclipse-temurin:25-jre
RUN useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin mazeway
WORKDIR /app
COPY --from=build /build/app .
COPY deploy/probe deploy/train-aot-cache ./
RUN bash train-aot-cache
USER 10001
# The jar's own default, 127.0.0.1, cannot be reached from outside a container.
# Compressed pointers, which the AOT cache needs, keep the heap under 32 GiB on a large host.
ENV SERVER_ADDRESS=0.0.0.0 \
    JDK_JAVA_OPTIONS="-XX:MaxRAMPercentage=70 -XX:+UseCompressedOops -XX:+ExitOnOutOfMemoryError"
EXPOSE 8080
HEALTHCHECK --interval=5s --timeout=3s --start-period=60s CMD bash /app/probe
ENTRYPOINT ["java", "-XX:AOTCache=mazeway.aot", "-jar", "mazeway.jar"]
