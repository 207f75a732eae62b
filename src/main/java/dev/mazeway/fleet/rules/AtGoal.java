package dev.mazeway.fleet.rules;

/** What an agent does once it has arrived. */
public enum AtGoal {
    /** It remains on its goal. */
    STAY,
    /** It is gone after the tick in which it first gets there, so agents can share a goal. */
    LEAVE
}
