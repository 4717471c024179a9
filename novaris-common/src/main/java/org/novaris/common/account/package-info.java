/** Accounts, roles and the limit on failed logins, which apply to HTTP and to the broker alike. */
@NullMarked
package org.novaris.common.account;

import org.jspecify.annotations.NullMarked;
