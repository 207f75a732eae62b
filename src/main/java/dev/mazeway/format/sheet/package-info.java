/** Spreadsheets and other tables of numbers or words, in which a field is a cell. */
@NullMarked
package dev.mazeway.format.sheet;

import org.jspecify.annotations.NullMarked;
