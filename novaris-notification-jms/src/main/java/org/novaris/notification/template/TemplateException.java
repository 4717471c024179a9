package org.novaris.notification.template;

/** A template that cannot be read, parsed or rendered. */
public final class TemplateException extends Exception {
    private static final long serialVersionUID = 1;

    TemplateException(String templateName, int lineNumber, String cause) {
        super("templates/" + templateName + ".txt, line " + lineNumber + ": " + cause);
    }

    TemplateException(String templateName, String cause) {
        super("templates/" + templateName + ".txt: " + cause);
    }

    public String describeError() {
        return getMessage() + ". Its mail waits until the file is fixed.";
    }
}
