package org.novaris.platform.store;

import jakarta.persistence.Column;
import jakarta.persistence.MappedSuperclass;
import jakarta.persistence.Version;

/**
 * An entity that can be updated. Its row is updated only at the version that was read, so a stale read can fail a write
 * but never commit. Its table needs the column {@code row_version integer default 0 not null}.
 */
@MappedSuperclass
public abstract class VersionedEntity {
    @Version
    @Column(name = "row_version")
    private int rowVersion;
}
