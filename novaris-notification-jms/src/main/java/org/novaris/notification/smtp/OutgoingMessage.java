package org.novaris.notification.smtp;

import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.internet.MimeMessage;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** A message with a fixed {@code Message-ID}, which reports when the transport has written its content. */
final class OutgoingMessage extends MimeMessage {
    @FunctionalInterface
    interface ContentListener {
        void onContentWritten() throws IOException;
    }

    private final String messageId;
    private ContentListener listener = () -> {};

    OutgoingMessage(Session session, String messageId) {
        super(session);
        this.messageId = messageId;
    }

    void setContentListener(ContentListener listener) {
        this.listener = listener;
    }

    @Override
    public void writeTo(OutputStream out, String @Nullable [] ignoredHeaders) throws IOException, MessagingException {
        super.writeTo(out, ignoredHeaders);
        listener.onContentWritten();
    }

    @Override
    protected void updateMessageID() throws MessagingException {
        setHeader("Message-ID", messageId);
    }
}
