/** The shapes of replies. */
@NullMarked
package dev.mazeway.api.reply;

import org.jspecify.annotations.NullMarked;
