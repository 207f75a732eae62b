server:
  address: 127.0.0.1
  tomcat:
    # Reading on past a refused body lets the client see the 413 instead of a broken pipe.
    max-swallow-size: 256MB
    max-keep-alive-requests: -1
    connection-timeout: ${mazeway.limits.body-time:30s}
    # A legend in a query string is JSON, which browsers leave partly unescaped.
    relaxed-query-chars: ['[', ']', '{', '}', '"', '|', '<', '>', '^', '`', '\']

spring:
  application.name: mazeway
  main.banner-mode: "off"
  mvc:
    formcontent.filter.enabled: false
    publish-request-handled-events: false
    servlet.load-on-startup: 1
  servlet.multipart.enabled: false
  web:
    locale: en
    locale-resolver: fixed
  # Errors outside the controllers go to TomcatErrors instead of an error page.
  autoconfigure.exclude: org.springframework.boot.webmvc.autoconfigure.error.ErrorMvcAutoConfiguration

springdoc:
  api-docs.enabled: true
  swagger-ui:
    enabled: true
    try-it-out-enabled: true
    disable-swagger-default-url: true
    validator-url: none
