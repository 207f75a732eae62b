package dev.mazeway.service;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Map;
import java.util.concurrent.Semaphore;
import org.springframework.stereotype.Component;

/**
 * Shares out memory and cores among requests. Bodies have a pool of their own, so that those which wait cannot take the
 * memory that the running ones need to finish.
 */
@Component
public class Admission {
    final MemoryPool bodies;
    final MemoryPool work;

    /** One for each long-running request. Short ones need none, and so never wait behind the long. */
    final Semaphore cores;

    final Limits limits;

    Admission(Limits limits, MeterRegistry meters) {
        this.limits = limits;
        this.bodies = new MemoryPool(limits.bodyMemory().toBytes());
        this.work = new MemoryPool(limits.workMemory().toBytes());
        this.cores = new Semaphore(limits.threads(), true);
        Map.of("bodies", bodies, "work", work)
                .forEach((name, pool) -> Gauge.builder("mazeway.reserved", pool, MemoryPool::used)
                        .tag("pool", name)
                        .baseUnit("bytes")
                        .register(meters));
        meters.gauge("mazeway.threads.busy", cores, free -> limits.threads() - free.availablePermits());
    }

    public Ticket enter() {
        return new Ticket(this);
    }
}
