package dev.mazeway.format;

/** One format of file. {@link MapFiles} lists them. */
interface MapReader {
    /** Goes by the content, never by a name or a media type. */
    boolean recognises(Reading reading);

    /** Whether a file is a map that may need others, and so is the one to read when several are sent. */
    default boolean leads(MapFile file) {
        return false;
    }

    /** Checks sizes before it allocates or unpacks, and throws nothing but a {@link Refusal}. */
    Level read(Reading reading);
}
