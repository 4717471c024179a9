package org.novaris.api.report;

/** Determines the year to which a loss ratio or triangle assigns a claim and the earned premium. */
public enum YearBasis {
    /** A claim belongs to the year of its loss, and each day's premium to the year of that day. */
    ACCIDENT,
    /** A term's claims and premium belong to the year in which the term began. */
    UNDERWRITING
}
