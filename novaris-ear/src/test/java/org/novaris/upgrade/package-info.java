/** Tests that what users stored and wrote with a released version works with the current build. */
package org.novaris.upgrade;
