package dev.mazeway.format;

/** One format of file. {@link MapFiles} lists them. */
interface MapReader {
    /** Goes by the content, never by a name or a media type. */
    boolean recognises(Reading reading);

    /** Checks sizes before it allocates or unpacks, and throws nothing but a {@link Refusal}. */
    Level read(Reading reading);
}
