package org.novaris.notification.template;

/** A rendered template. */
public record Letter(String subject, String text) {}
