package dev.mazeway.fleet;

/** Where the agents are to go. Agents without goals of their own are called a squad. */
public sealed interface Targets {
    /** One goal for each agent. They are distinct, unless agents leave. */
    record Own(int[] goals) implements Targets {}

    /** Any agent to any of these distinct goals. With fewer goals than agents there is no plan. */
    record AnyOf(int[] goals) implements Targets {}

    /** The nodes fewest steps from this one, as many as the agents. Ties go to the lower node number. */
    record GatherAt(int node) implements Targets {}
}
