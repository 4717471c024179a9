package org.novaris.claims;

/** The number of days from a claim's notice date until its first action is due, and until its decision is due. */
public record Deadlines(int actionDays, int decisionDays) {}
