/** Times every feature through every entry point, on generated books of several sizes. CI compiles it and does not run it. */
package org.novaris.benchmark;
