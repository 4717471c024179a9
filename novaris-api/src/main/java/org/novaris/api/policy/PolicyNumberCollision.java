package org.novaris.api.policy;

import java.util.List;

/**
 * Distinct policies whose numbers differ only in letter case, Unicode form or whitespace. Each is addressed by its
 * exact number. Only an upgraded database can contain them.
 *
 * @param policies the policies as of today, oldest first
 */
public record PolicyNumberCollision(List<Policy> policies) {}
