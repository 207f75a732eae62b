/** Slow, plain answers to check the product against. Nothing here imports the product. */
package dev.mazeway.oracle;
