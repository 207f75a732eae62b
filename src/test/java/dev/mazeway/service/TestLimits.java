package dev.mazeway.service;

import java.util.HashMap;
import java.util.Map;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;

/** Limits from some settings, with the defaults for the rest. */
public final class TestLimits {
    private TestLimits() {}

    public static Limits of(Map<String, String> settings) {
        Map<String, String> prefixed = new HashMap<>();
        settings.forEach((name, value) -> prefixed.put("limits." + name, value));
        return new Binder(new MapConfigurationPropertySource(prefixed)).bindOrCreate("limits", Limits.class);
    }
}
