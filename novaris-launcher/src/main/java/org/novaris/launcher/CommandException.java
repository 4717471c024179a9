package org.novaris.launcher;

/** Aborts a command. The message is printed without a stack trace and tells the operator what to change. */
final class CommandException extends RuntimeException {
    CommandException(String message) {
        super(message);
    }
}
