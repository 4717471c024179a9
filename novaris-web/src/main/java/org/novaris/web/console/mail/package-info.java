/** The pages that list documents and e-mail, for one policy and for the whole server. */
@NullMarked
package org.novaris.web.console.mail;

import org.jspecify.annotations.NullMarked;
