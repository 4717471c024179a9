/** Runs the packaged product as its users do, for the server tests. Start at {@link org.novaris.harness.Server}. */
package org.novaris.harness;
