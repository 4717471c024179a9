/** Compares the storage format with golden files, so that a rename in the code cannot change it unnoticed. */
package org.novaris.storage;
