package org.novaris.platform.store;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;

/** An inclusive range of numbers that a restore has skipped, because they may have been assigned after the backup. */
@Entity
@Table(name = "number_gap")
public class NumberGap {
    @Id
    @Column(name = "first_number")
    long firstNumber;

    @Column(name = "last_number")
    long lastNumber;
}
