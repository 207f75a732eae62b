package dev.mazeway.service.admission;

/** Ends a search of a batch that would fit into memory alone, but not beside the batch's other searches. */
public final class NoRoomBesideOthers extends RuntimeException {
    private static final long serialVersionUID = 1L;

    NoRoomBesideOthers() {
        super(null, null, false, false);
    }
}
