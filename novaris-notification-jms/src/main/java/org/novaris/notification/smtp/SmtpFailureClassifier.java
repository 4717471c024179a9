package org.novaris.notification.smtp;

import static java.util.Objects.requireNonNullElse;

import jakarta.mail.MessagingException;
import java.util.regex.Pattern;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.novaris.platform.outbound.DeliveryAttempt;
import org.novaris.platform.outbound.DeliveryAttempt.Result;

/** Classifies a failed SMTP transaction by its reply. */
final class SmtpFailureClassifier {
    private static final Pattern NEGATIVE_REPLY = Pattern.compile("[45]\\d\\d\\b");
    private static final Pattern ADDRESS = Pattern.compile("\\S+@\\S+");

    /**
     * Replies about the sender, the login or a sending limit. The command does not identify them: Postfix delays them
     * until RCPT TO, and Microsoft 365 until the end of the content. Neither does the generic status 5.7.1.
     */
    private static final Pattern SENDER_REJECTION = Pattern.compile("""
            ^53[0458]\\b
            | ^\\d{3}[\\s-][45]\\.(1\\.(7|8|90) | 2\\.252 | 7\\.(8|9|57|60|232|233))\\b
            | sender\\s(address\\s)?(rejected|verify\\sfailed) | send\\s?as\\s?denied | address\\sis\\snot\\sverified
            | (client\\shost|helo\\scommand)\\srejected | authentication\\s(is\\s)?required | not\\sauthenticated
            | relay(ing)?\\s(access\\s)?(denied|not\\spermitted) | unable\\sto\\srelay
            | submission\\s?quota | (daily|sending)\\s(\\w+\\s){0,3}(limit|quota)
            """, Pattern.COMMENTS | Pattern.CASE_INSENSITIVE);

    private SmtpFailureClassifier() {}

    static DeliveryAttempt classifyFailure(MessagingException failure, boolean isContentSent) {
        String detail = getRootCauseMessage(failure);
        if (!isNegativeReply(detail)) {
            return new DeliveryAttempt(isContentSent ? Result.UNANSWERED : Result.DEFERRED, detail);
        }
        boolean isPermanent = detail.startsWith("5");
        // Jakarta Mail nests a reply to RCPT TO in another exception. MAIL FROM and DATA are the same for all e-mails.
        boolean isSenderCommand = !isContentSent && isNegativeReply(String.valueOf(failure.getMessage()));
        if ((isPermanent && isSenderCommand)
                || SENDER_REJECTION
                        .matcher(ADDRESS.matcher(detail).replaceAll(""))
                        .find()) {
            return new DeliveryAttempt(Result.SENDER_REJECTED, detail);
        }
        return new DeliveryAttempt(isPermanent ? Result.REJECTED : Result.DEFERRED, detail);
    }

    static String getRootCauseMessage(Exception failure) {
        Throwable root = ExceptionUtils.getRootCause(failure);
        return requireNonNullElse(root.getMessage(), root.toString());
    }

    private static boolean isNegativeReply(String text) {
        return NEGATIVE_REPLY.matcher(text).lookingAt();
    }
}
