package dev.mazeway.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import org.junit.jupiter.api.Test;
import org.springframework.boot.tomcat.TomcatWebServer;
import org.springframework.boot.web.server.context.WebServerApplicationContext;

@Contract
class LoopbackTest {
    @Test
    void listensOnLoopbackUnlessToldOtherwise(Service.InProcess service) {
        var server = (TomcatWebServer) ((WebServerApplicationContext) service.application()).getWebServer();
        assertThat(server.getTomcat().getConnector().getProperty("address"))
                .isInstanceOfSatisfying(
                        InetAddress.class,
                        address -> assertThat(address.getHostAddress()).isEqualTo("127.0.0.1"));
    }
}
